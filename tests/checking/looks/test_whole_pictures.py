"""Finished faces and backs, pale symbols, and the smallest tokens."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw

from cardgen.games.heroscape.geometry.army_outline import ARMY_CARD
from tests.checking.looks.printing import (
    CYAN,
    MAGENTA,
    UNIT,
    WARES,
    build,
    exported,
    faults,
    share,
)
from tests.support import pdf_text, raster

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]
CLEAR, WHITE, GREEN = (0, 0, 0, 0), (255, 255, 255), (0, 160, 0)


def card(name, size=(750, 1050), ground=CLEAR, radius=0, page=None, border=24):
    """Cyan within a magenta border, with a green mark at its top left."""
    image = Image.new("RGBA", page or size, ground)
    left, top = (image.width - size[0]) // 2, (image.height - size[1]) // 2
    right, bottom, pen = left + size[0] - 1, top + size[1] - 1, ImageDraw.Draw(image)
    pen.rounded_rectangle((left, top, right, bottom), radius, MAGENTA)
    inner = left + border, top + border, right - border, bottom - border
    pen.rounded_rectangle(inner, max(0, radius - border), CYAN)
    pen.rectangle((left + 150, top + 150, left + 210, top + 210), GREEN)
    image.save(name)


def ordered(text):
    """The pictures for a print service, which have 36 pixels of bleed."""
    exported(text, "--to=mpc", "--dpi=300")
    files = sorted(Path("output/set/mpc").rglob("*.png"))
    return [Image.open(path).convert("RGB") for path in files]


def box_of(image, color):
    apart = ImageChops.difference(image, Image.new("RGB", image.size, color)).convert("L")
    return apart.point(lambda value: value < 12).getbbox()


@pytest.mark.parametrize(
    "drawing",
    [
        {},
        {"size": (825, 1125), "border": 61},
        {"radius": 36},
        {"radius": 36, "ground": WHITE},
        {"radius": 36, "page": (1100, 1100)},
        {"radius": 36, "page": (1100, 1100), "ground": WHITE},
    ],
)
def test_a_back_prints_as_a_face_does_and_its_border_makes_the_bleed(drawing):
    card("a.png", **drawing)
    images = ordered(WARES + "wares: [{name: A, face: a.png, back: a.png}]")
    assert len(images) == 2
    for image in images:
        assert box_of(image, CYAN) == pytest.approx((60, 60, 762, 1062), abs=2)
        image.paste(MAGENTA, (56, 56, 766, 1066))
        assert share(image, MAGENTA) > 0.995


@pytest.mark.parametrize("size", [(750, 1050), (1050, 750)])
def test_upright_and_landscape_cards_have_the_same_back_once_cut(size):
    card("back.png", size, radius=36)
    one, other, *_ = ordered("""
        back: back.png
        custom: {goods: {}, places: {size: poker landscape}}
        goods: [{name: Salt}]
        places: [{name: Well}]
    """)
    assert box_of(one, GREEN) == pytest.approx(box_of(other, GREEN), abs=2)
    assert box_of(other, CYAN) == pytest.approx((60, 60, 762, 1062), abs=2)


def test_a_disc_fills_the_back_of_a_round_token():
    card("disc.png", (450, 450), radius=225, border=30)
    back = exported("back: disc.png\ncustom: {a: {shape: token}}\na: [{name: A}]")["a_back"]
    assert box_of(back, CYAN) == pytest.approx((10, 10, 140, 140), abs=2)


def test_a_logo_stays_on_the_pattern():
    card("logo.png", radius=375)
    back = exported(WARES + "back: logo.png\nwares: [{name: A}]")["a_back"]
    assert box_of(back, MAGENTA)[0] > 15


@pytest.mark.parametrize("white", [(0, 0, 40, 40), (0, 500, 200, 540), (0, 0, 749, 20)])
def test_white_that_is_a_part_of_a_face_stays(white):
    image = Image.new("RGB", (750, 1050), CYAN)
    ImageDraw.Draw(image).rectangle(white, WHITE)
    image.save("a.png")
    face = exported(WARES + "wares: [{name: A, face: a.png}]", "--dpi=300")["a"]
    assert share(face, WHITE) == pytest.approx(share(image, WHITE), rel=0.15)


@pytest.mark.parametrize("ground", [WHITE, (90, 90, 90)])
def test_an_army_card_on_a_plain_square_is_trimmed(ground):
    image = Image.new("RGB", (1500, 1500), ground)
    corners = [(750 + x * 300 / 72, 750 - y * 300 / 72) for x, y, _ in ARMY_CARD.edge]
    ImageDraw.Draw(image).polygon(corners, MAGENTA)
    image.save("a.png")
    text = f"game: heroscape\ncharacters: [{{name: A, {UNIT}, pieces: [army-card], face: a.png}}]"
    left, _, right, _ = box_of(raster(build(text, "--bleed=3mm"), dpi=100), MAGENTA)
    assert right - left == pytest.approx((4.85 + 6 / 25.4) * 100, abs=3)


def test_an_even_border_of_a_colour_is_not_taken_for_a_margin():
    card("a.png", ground=GREEN, page=(950, 1250))
    (fault,) = faults(WARES + "wares: [{name: A, face: a.png}]")
    assert (fault.code, "crop any margin" in fault.hint) == ("wrong-proportions", True)


@pytest.mark.parametrize(
    ("fill", "kind", "entry"),
    [
        ("#fff", "{fields: {t: text}}", "name: A"),
        ("#ffd", "{fields: {t: text}}", "name: A"),
        ("#111", "{shape: square, color: '#111', fields: {t: line}}", "name: A"),
    ],
)
def test_a_symbol_of_its_grounds_colour_can_be_seen(fill, kind, entry):
    def printed(paint):
        shape = f'<path fill="{paint}" d="M5 0 10 10H0z"/>'
        Path("s.svg").write_text(f'<svg viewBox="0 0 10 10">{shape}</svg>')
        text = f"a: [{{{entry}, art: none, t: '{{peak}}'}}]"
        return exported(f"symbols: {{peak: s.svg}}\ncustom: {{a: {kind}}}\n{text}", "--dpi=300")[
            "a"
        ]

    apart = ImageChops.difference(printed(fill), printed("none")).convert("L")
    assert sum(apart.histogram()[128:]) > 80


def test_a_round_token_of_half_an_inch_prints_its_name_and_number():
    text = """
        custom: {stops: {shape: token, size: 0.5in, fields: {pays: whole number}}}
        stops: [{name: NE, art: none}, {name: Mine, pays: 40, art: 🪙}]
    """
    assert {"NE", "Mine", "40"} <= set(pdf_text(build(text, file="tokens.pdf")).split())
    assert exported(text)["ne"].size == (50, 50)


def test_a_back_has_the_whole_of_a_long_title():
    title = "The long tale of the harbour and of all who ever sailed out of it by moonlight"
    text = WARES + f"title: {title}\nwares: [{{name: A}}]"
    assert "MOONLIGHT" in pdf_text(build(text, "--duplex=long"))
