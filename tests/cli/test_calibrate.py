"""Reads the calibration page as a user would, after a printer with a known drift."""

import pypdfium2 as pdfium
import pytest

from tests.sheets.paper import MM
from tests.support import font_sizes, page_texts, raster, run

pytestmark = pytest.mark.slow

PDF = "output/calibration.pdf"
DOTS = 10  # to the point


def middle_of_ink(strip):
    dark = [place for place, level in enumerate(strip.tobytes()) if level < 128]
    return (dark[0] + dark[-1] + 1) / 2 / DOTS


def reading(flip, drift):
    """The numbers of the dashes that lie on the front's lines, with the back moved by `drift`."""
    front, back = (raster(PDF, page, 72 * DOTS).convert("L") for page in (0, 1))
    front = front.transpose(0 if flip == "long" else 1)  # as it shows through from behind
    x, y = front.width // 2, front.height // 2
    line_x = middle_of_ink(front.crop((x - 200, y - 1500, x + 200, y - 1499))) - drift[0] * MM
    line_y = middle_of_ink(front.crop((x - 1500, y - 200, x - 1499, y + 200))) + drift[1] * MM
    line_x, line_y = (x - 200) / DOTS + line_x, (y - 200) / DOTS + line_y
    with pdfium.PdfDocument(PDF) as document:
        page = document[1]
        text, height = page.get_textpage(), page.get_height()

        def dash(points):
            on = [point for point in points if back.getpixel([int(v * DOTS) for v in point]) < 128]
            return next(on[n] for n in range(len(on) - 6) if _apart(on[n], on[n + 6]) == 6)

        _, top = dash((line_x, y / DOTS - n) for n in range(340, 25, -1))
        left, _ = dash((x / DOTS + n, line_y) for n in range(-250, 250))
        beside = text.get_text_bounded(line_x + 2, height - top - 5, line_x + 30, height - top - 2)
        near = text.get_text_bounded(
            left - 1, height - line_y - 11, left + 12, height - line_y + 11
        )
    return float(beside), float(near)


def _apart(a, b):
    return round(abs(a[0] - b[0]) + abs(a[1] - b[1]))


@pytest.mark.parametrize(("paper", "flip"), [("letter", "long"), ("a4", "short")])
def test_the_page_reads_as_the_offset_that_cancels_the_drift(folder, paper, flip):
    drift = (-2, 1)
    assert run("calibrate", "--paper", paper, "--duplex", flip).code == 0
    assert reading(flip, drift) == (2, -1)
    assert all(f"flip on the {flip} edge" in page for page in page_texts(PDF))
    assert run("calibrate", "--paper", paper, "--duplex", flip, "--offset", "2,-1").code == 0
    assert reading(flip, drift) == (0, 0)
    assert "already moved by 2,-1" in page_texts(PDF)[1]


def test_in_spanish(folder):
    assert run("calibrate", "--lang", "es", "--offset", "-1,0.25").code == 0
    assert "Reverso" in page_texts(PDF)[1]
    assert min(font_sizes(PDF)) >= 6


@pytest.mark.parametrize("flags", [("--duplex", "off"), ("--paper", "a5")])
def test_wrong_usage(folder, flags):
    assert run("calibrate", *flags).code == 2
