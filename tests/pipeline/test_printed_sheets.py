"""From YAML to the PDF, measured as a printer would see it. Lengths here are inches."""

import math
from itertools import combinations
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium
import pytest

import cardgen
from tests.support import ROOT, font_sizes, page_texts, pdf_text, write_set

pytestmark = pytest.mark.slow

PAPERS = {"letter": (8.5, 11), "a4": (210 / 25.4, 297 / 25.4)}
SIZES = {"tokens": (1.5, 1.5), "cards": (2.5, 3.5)}
COPIES = {"tokens": 40, "cards": 10}
DPI = 600
FULL_SHEETS = """
    game: heroclix
    title: Harbour District
    innocents:
      - {name: Doctor, evasion: 4, copies: 38}
    treasures:
      - {name: Snood, weight: light, points: 30}
    objects:
      - {name: Dumpster, weight: heavy}
    reminders:
      - {name: House Rule, text: Ties go to the **defender**., copies: 10}
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    path = write_set(folder, FULL_SHEETS)

    def pdf(kind, paper="letter", bleed="0"):
        output = folder / f"{paper}-{bleed}"
        if not output.exists():
            cardgen.build(path, output=output, paper=paper, bleed=bleed)
        return output / "set" / f"{kind}.pdf"

    return pdf


def measure(pdf):
    """For each page, the box that each piece inks when it is rasterised without its neighbours."""
    with pdfium.PdfDocument(pdf) as document:
        return [list(_inked_boxes(page)) for page in document]


def _inked_boxes(page):
    width, height = page.get_size()
    objects = list(page.get_objects(max_depth=1))
    for each in objects:
        pdfium.raw.FPDFPageObj_SetIsActive(each, False)
    for each in objects:
        left, bottom, right, top = each.get_bounds()
        if each.type != pdfium.raw.FPDF_PAGEOBJ_FORM or min(right - left, top - bottom) < 72:
            continue  # a guide, or a strip in the margin
        crop = [max(gap - 9, 0) for gap in (left, bottom, width - right, height - top)]
        pdfium.raw.FPDFPageObj_SetIsActive(each, True)
        image = page.render(scale=DPI / 72, crop=crop, fill_color=(0, 0, 0, 0)).to_pil()
        pdfium.raw.FPDFPageObj_SetIsActive(each, False)
        box = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127)).getbbox()
        origin = (crop[0] / 72, crop[3] / 72) * 2
        yield [start + pixels / DPI for start, pixels in zip(origin, box, strict=True)]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("kind", SIZES)
def test_every_piece_is_true_to_size_whole_and_printable(build, kind, paper):
    pages = measure(build(kind, paper))
    with pdfium.PdfDocument(build(kind, paper)) as document:
        width, height = (side / 72 for side in document[0].get_size())
    assert sorted((width, height)) == pytest.approx(PAPERS[paper], abs=0.001)
    assert sum(map(len, pages)) == COPIES[kind]
    assert len(pages[0]) >= {"tokens": 30, "cards": 9}[kind]
    for boxes in pages:
        for left, top, right, bottom in boxes:
            assert sorted((right - left, bottom - top)) == pytest.approx(SIZES[kind], abs=0.005)
            assert min(left, top, width - right, height - bottom) >= 0.25 - 0.005
        for a, b in combinations(boxes, 2):
            if kind == "tokens":
                assert math.dist(a[:2], b[:2]) >= 1.5 - 0.005
            else:
                assert min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) <= 0.005


@pytest.mark.parametrize("kind", SIZES)
def test_bleed_adds_colour_on_every_side(build, kind):
    boxes = measure(build(kind, bleed="0.1in"))[0]
    assert boxes
    for left, top, right, bottom in boxes:
        expected = [side + 0.2 for side in SIZES[kind]]
        assert sorted((right - left, bottom - top)) == pytest.approx(expected, abs=0.005)


def test_text_is_real_text(build):
    tokens, cards = pdf_text(build("tokens")).lower(), pdf_text(build("cards"))
    assert [tokens.count(name) for name in ("doctor", "snood", "dumpster")] == [38, 1, 1]
    assert cards.count("Ties go to the defender.") == 10
    for page in page_texts(build("cards")):
        assert "harbour district" in page.lower() and "100%" in page


@pytest.mark.parametrize("kind", SIZES)
def test_fonts_are_embedded_and_printing_is_unscaled(build, kind):
    with pikepdf.open(build(kind)) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        dictionaries = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
        fonts = [each for each in dictionaries if each.get("/Type") == "/Font"]
        assert fonts
        for font in fonts:
            descriptor = font.get("/DescendantFonts", [font])[0].FontDescriptor
            assert descriptor.get("/FontFile2", descriptor.get("/FontFile3")).read_bytes()


def test_the_bundled_sets_build_without_a_warning_or_tiny_text(folder):
    built = cardgen.build()
    assert len(built) == len(list((ROOT / "content").rglob("*.yaml")))
    assert [fault for each in built for fault in each.diagnostics] == []
    assert all(each.files for each in built)
    for pdf in Path("output").rglob("*.pdf"):
        assert min(font_sizes(pdf)) >= 6, pdf
