"""A set's frame, which must leave a built-in card's text clear."""

from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

import cardgen
from tests.checking.looks.printing import MAGENTA, UNIT, WARES, build, faults, picture, share
from tests.support import pdf_text, raster, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]
LAMP = WARES + "wares: [{name: Lamp, art: 🔥, text: Discard one and draw two.}, {name: Wick}]"
DIAL = ", ".join(f"{row}: {[10] * 11}" for row in ("speed", "attack", "defense"))
DIAL += f", damage: {[3] * 11}"
SETS = {
    "custom": LAMP,
    "heroclix": f"game: heroclix\ncharacters: [{{name: Lamp, points: 90, {DIAL}}}]",
    "heroscape": f"game: heroscape\ncharacters: [{{name: Lamp, {UNIT}}}]",
}


def frame(*windows, size=(750, 1050), color=MAGENTA):
    image = Image.new("RGBA", size, color)
    for window in windows:
        ImageDraw.Draw(image).rectangle(window, (0, 0, 0, 0))
    image.save("frame.png")


def svg_frame(left, top, right, bottom):
    Path("frame.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 750 1050"><path fill="#f0f" '
        f'fill-rule="evenodd" d="M0 0H750V1050H0Z M{left} {top}H{right}V{bottom}H{left}Z"/></svg>'
    )


@pytest.mark.parametrize(
    ("game", "file", "window"),
    [
        ("custom", "frame.png", (45, 45, 705, 1005)),
        ("custom", "frame.svg", (20, 180, 660, 1000)),
        ("heroclix", "frame.png", (80, 60, 670, 990)),
        ("heroscape", "frame.png", (90, 20, 730, 900)),
    ],
)
def test_every_letter_lies_in_the_opening(game, file, window):
    frame(window)
    svg_frame(*window)
    pdf = build(f"{SETS[game]}\nlook: {{frame: {file}}}", "--paper", "piece")
    left, top, right, bottom = (pixels * 72 / 300 for pixels in window)
    with pdfium.PdfDocument(pdf) as document:
        page = document[0]
        x, _, _, y = page.get_trimbox()
        text = page.get_textpage()
        letters = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
        boxes = [text.get_charbox(n) for n in letters]
    assert "lamp" in pdf_text(pdf).lower()
    assert left < min(box[0] - x for box in boxes) and max(box[2] - x for box in boxes) < right
    assert top < min(y - box[3] for box in boxes) and max(y - box[1] for box in boxes) < bottom
    opening = (window[2] - window[0]) * (window[3] - window[1]) / 750 / 1050
    assert share(raster(pdf), MAGENTA) > 0.8 * (1 - opening)


@pytest.mark.parametrize(
    ("windows", "cause"),
    [
        ([(60, 140, 690, 560)], "no transparent opening large enough"),
        ([], "no transparent opening large enough"),
        ([(40, 40, 710, 130), (40, 160, 710, 1010)], "several windows"),
    ],
)
def test_a_frame_with_no_room_is_one_error_that_points_to_layouts(windows, cause):
    frame(*windows)
    (fault,) = cardgen.validate(write_set(".", "look: {frame: frame.png}\n" + LAMP))
    assert (fault.code, fault.line, fault.column) == ("frame-hides-text", 1, 15)
    assert cause in fault.message and "`layouts`" in fault.hint


def test_upgrade_leaves_such_a_frame_out():
    frame()
    write_set(".", "look: {frame: frame.png}\n" + LAMP)
    assert run("upgrade", "set.yaml").code == 0
    assert cardgen.validate("set.yaml") == [] and Path("frame.png").exists()


def test_text_that_an_army_card_s_frame_would_hide_is_an_error():
    unit = f"name: Lamp, {UNIT}, pieces: [army-card], powers: ['Glow: It lights the way.']"
    text = f"look: {{frame: frame.png}}\ngame: heroscape\ncharacters: [{{{unit}}}]"
    frame((500, 0, 1455, 1368), size=(1455, 1368), color="black")
    assert [each.code for each in cardgen.validate(write_set(".", text))] == ["frame-hides-text"]
    frame((30, 30, 1425, 1338), size=(1455, 1368), color="black")
    assert cardgen.validate("set.yaml") == []


def test_low_ink_leaves_the_frame_out():
    frame((45, 45, 705, 1005))
    assert not share(raster(build(LAMP + "\nlook: {frame: frame.png}", "--low-ink")), MAGENTA)


def test_a_frame_that_fits_no_piece_is_an_error():
    picture("frame.png")
    (fault,) = faults(WARES + "look: {frame: frame.png}\nwares: [{name: A}]")
    assert (fault.code, fault.line) == ("wrong-proportions", 2)
