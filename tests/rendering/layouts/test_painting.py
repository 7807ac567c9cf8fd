"""What a layout's boxes print, measured in the PDF."""

import json
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image, ImageChops

from cardgen.model.layouts import TEMPLATE, PlacedBox
from cardgen.model.looks import Look, palette
from cardgen.model.markup import OwnSymbol, rich
from cardgen.model.pieces import POKER, TOKEN, Art, Face
from cardgen.pdf.raster import rasterise
from cardgen.rendering.batch import load
from tests.rendering.faces import draw
from tests.support import run, write_set

MM = 72 / 25.4
BLEED = 9
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
YELLOW = 255, 255, 0
RULES = "Deal **three** damage to each other creature here, and then draw a card for each of them."


def text(words, *at, **more):
    return PlacedBox(0, "text", *at, text=rich(words), **more)


def shape(*at, **more):
    return PlacedBox(0, "shape", *at, **{"shape": "rectangle"} | more)


def face(*boxes, piece=POKER, **look):
    numbered = tuple(replace(box, index=index) for index, box in enumerate(boxes))
    return Face(TEMPLATE, piece, palette("#224488"), Look(**look), {"boxes": numbered})


def pixels(face, dpi=72):
    drawn = draw(face)
    assert not drawn.findings
    return rasterise(drawn.pdfs[0], dpi)


def at(image, x, y):
    return image.getpixel((x + BLEED, y + BLEED))


def bounds(image, color, dpi):
    """Left, top, right and bottom of a colour, in points from the image's corner."""
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, color)).split()
    unlike = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return [each * 72 / dpi for each in unlike.point(lambda value: 255 * (value < 100)).getbbox()]


def read(pdf):
    return " ".join(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().split())


@pytest.mark.parametrize(("unit", "points"), [("mm", MM), ("in", 72), ("pt", 1), ("px", 0.24)])
def test_each_box_lies_within_a_tenth_of_a_millimetre(tmp_path, unit, points):
    Image.new("RGB", (400, 300), GREEN).save(tmp_path / "green.png")
    wanted = {
        RED: ({"shape": "circle", "stroke": "red", "stroke_width": 3}, (12.3, 14.1, 41.7, 33.2)),
        GREEN: ({"picture": "green.png"}, (70.9, 20.4, 60.2, 71.3)),
        BLUE: ({"text": "{{ name }}", "fill": "blue"}, (20.6, 120.7, 99.9, 30.1)),
        (255, 0, 255): ({"shape": "hex", "fill": "magenta"}, (100.2, 170.5, 30.3, 60.8)),
    }
    boxes = [box | {"at": [round(n / points, 4) for n in place]} for box, place in wanted.values()]
    ground = {"shape": "rectangle", "fill": "yellow", "at": [0, 0, 180 / points, 252 / points]}
    written = {
        "custom": {"cards": {"fields": {"cost": "line"}}},
        "layouts": {"mine": {"unit": unit, "boxes": [ground, *boxes]}},
        "cards": [{"name": "Ember", "layout": "mine"}],
    }
    path = write_set(tmp_path, json.dumps(written))
    run("build", path, "-o", tmp_path / "out", "-j1", "--bleed", "0", "--no-crop-marks")
    (pdf,) = (tmp_path / "out").rglob("*.pdf")
    page = pypdfium2.PdfDocument(pdf)[0]
    rough = page.render().to_pil().convert("RGB")
    left, top, right, bottom = bounds(rough, YELLOW, 72)
    crop = left - 3, rough.height - bottom - 3, rough.width - right - 3, top - 3
    image = page.render(scale=8, crop=crop).to_pil().convert("RGB")
    x, y, far_x, far_y = bounds(image, YELLOW, 576)
    assert (far_x - x, far_y - y) == pytest.approx((180, 252), abs=0.1 * MM)
    for color, (_, (left, top, width, height)) in wanted.items():
        expected = x + left, y + top, x + left + width, y + top + height
        assert bounds(image, color, 576) == pytest.approx(expected, abs=0.1 * MM)


def test_each_text_shrinks_by_itself_and_a_misfit_names_its_box():
    layout = face(
        text(RULES, 10, 10, 160, 60, size=10),
        text(RULES, 10, 80, 160, 15.5, size=10),
        text("Incomprehensibilities", 10, 110, 30, 100),
        text(RULES, 50, 110, 60, 12),
        text("| a | b |\n|-|-|\n| 1 | 2 |", 50, 130, 60, 8),
    )
    sizes = load().fitted_sizes(layout)
    # Two lines take 2.14 times their size.
    assert sizes == {0: 10, 1: 7, 2: None, 3: None, 4: None}
    drawn = draw(layout)
    assert [(each.code, each.field) for each in drawn.findings] == [
        ("does-not-fit", ("boxes", index)) for index in (2, 3, 4)
    ]
    assert "`Incomprehensibilities` is too wide" in drawn.findings[0].message


@pytest.mark.parametrize("words", [RULES, RULES + "\n| a | b |\n|-|-|\n| 1 | 2 |"])
def test_turned_text_stays_in_its_box_and_an_outline_is_read_once(words):
    box = text(words, 30, 100, 120, 40, size=30, rotate=90, outline="#ff0000", outline_width=2)
    drawn = draw(face(box))
    left, top, right, bottom = bounds(rasterise(drawn.pdfs[0], 288), RED, 288)
    assert 69 < left - BLEED < right - BLEED < 111
    assert 59 < top - BLEED < top - BLEED + 90 < bottom - BLEED < 181
    assert read(drawn.pdfs[0]).count("creature") == 1


def test_text_is_proofed_where_it_lands():
    drawn = draw(
        face(
            text("Near", 2, 100, 50, 12),
            text("Turned off the card", 50, 10, 80, 12, rotate=60),
            text("Gone \U000f0fff\u0378", 20, 150, 80, 12, constant=True),
        )
    )
    assert [(each.code, each.field[1]) for each in drawn.findings] == [
        ("text-near-cut", 0),
        ("text-clipped", 1),
        ("missing-glyph", 2),
    ]


@pytest.mark.parametrize("number", ["1", "4", "17"])
def test_a_number_is_centred_by_its_ink(number):
    box = text(number, 20, 20, 26, 26, size=16, color="#ff0000", align="center", valign="middle")
    left, top, right, bottom = bounds(pixels(face(box), 432), RED, 432)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((42, 42), abs=0.2)


def test_right_to_left_text_starts_at_the_right():
    drawn = draw(face(text("\u200f12", 20, 20, 100, 20, color="#ff0000")))
    assert bounds(rasterise(drawn.pdfs[0], 144), RED, 144)[2] == pytest.approx(129, abs=1.5)


def test_an_own_symbol_stands_in_its_line(tmp_path):
    Image.new("RGB", (200, 100), GREEN).save(file := tmp_path / "mana.png")
    words = rich("Pay {mana}", {"mana": OwnSymbol("mana", file)})
    box = replace(text("", 20, 20, 100, 20, size=10, align="right"), text=words)
    left, top, right, bottom = bounds(pixels(face(box, roots=(tmp_path,)), 288), GREEN, 288)
    assert (right - left, bottom - top, right - BLEED) == pytest.approx((20, 10, 119.5), abs=0.6)


def test_boxes_lie_in_order_and_those_on_the_cut_fill_the_bleed(tmp_path):
    Image.new("RGB", (900, 300), GREEN).save(file := tmp_path / "green.png")
    image = pixels(
        face(
            shape(0, 0, 180, 40, fill="#ff0000", constant=True),
            shape(20, 20, 40, 40, fill="#0000ff"),
            shape(40, 20, 40, 40, fill="#ff0000", constant=True),
            shape(100, 100, 40, 40, fill="#000000", stroke="#000000", stroke_width=8, opacity=0.5),
            shape(0, 100, 40, 40, fill="#0000ff", radius=5),
            PlacedBox(0, "picture", 90, 212, 90, 40, picture=Art((file,))),
            roots=(tmp_path,),
        )
    )
    wanted = {
        (-8, -8): RED, (188, 39): RED, (188, 41): WHITE, (30, 30): BLUE, (50, 50): RED,
        (-8, 120): BLUE, (188, 260): GREEN, (92, 260): GREEN, (88, 260): WHITE,
    }  # fmt: skip
    assert {point: at(image, *point) for point in wanted} == wanted
    assert at(image, 105, 120) == at(image, 120, 120) == pytest.approx((127,) * 3, abs=2)


@pytest.mark.parametrize("bleed", [0, 9])
def test_a_whole_picture_fills_the_face_with_or_without_bleed(tmp_path, bleed):
    picture = Image.new("RGB", ((180 + 2 * bleed) * 4, (252 + 2 * bleed) * 4), BLUE)
    picture.paste(RED, [4 * (bleed + each) for each in (20, 30, 60, 90)])
    picture.save(file := tmp_path / "frame.png")
    box = PlacedBox(0, "picture", 0, 0, 180, 252, whole=True, picture=Art((file,)))
    image = pixels(face(box, roots=(tmp_path,)), 288)
    assert bounds(image, RED, 288) == pytest.approx((29, 39, 69, 99), abs=0.1 * MM)
    assert image.getpixel((0, 0)) == BLUE


def test_a_stroke_with_no_place_follows_a_round_piece():
    ring = shape(0, 0, 108, 108, whole=True, fill="#0000ff", stroke="#ff0000", stroke_width=6)
    image = pixels(face(ring, piece=TOKEN))
    assert [at(image, n, n) for n in (-8, 17, 23)] == [RED, RED, BLUE]


def test_low_ink_empties_a_panel_and_darkens_its_text():
    boxes = (
        shape(10, 10, 160, 60, fill="#0000ff"),
        text("I", 20, 20, 40, 40, size=40, bold=True, color="#ffffff"),
        shape(100, 20, 20, 20, fill="#ff0000"),
    )
    image = pixels(face(*boxes, low_ink=True))
    assert (at(image, 80, 40), at(image, 110, 30)) == (WHITE, RED)
    assert max(at(image, 24, 40)) < 60


def test_a_box_that_is_drawn_once_follows_its_file(tmp_path):
    file = tmp_path / "logo.png"
    box = PlacedBox(0, "picture", 20, 20, 40, 40, constant=True, picture=Art((file,)))
    for color in RED, BLUE:
        Image.new("RGB", (200, 200), color).save(file)
        assert at(pixels(face(box, roots=(tmp_path,))), 40, 40) == color
