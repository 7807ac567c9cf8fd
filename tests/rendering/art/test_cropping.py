import pytest
from PIL import Image, ImageChops, ImageDraw

import cardgen
from tests.rendering.art.test_art import images_in
from tests.rendering.faces import card, token
from tests.support import raster, write_set

pytestmark = pytest.mark.slow

HEAD = (255, 0, 255)  # a colour that no template uses
LONG = "Once in each turn, step over one figure that is smaller than you are. " * 9


def figure(size, x, top, head, ground="white"):
    image = Image.new("RGB" if ground else "RGBA", size, ground or 0)
    pen = ImageDraw.Draw(image)
    pen.rectangle((x - 0.8 * head, top + head, x + 0.8 * head, top + 5 * head), "#132")
    pen.ellipse((x - head / 2, top, x + head / 2, top + head), HEAD)
    return image


def head_in(drawn):
    """Its width and height in pixels, and the share of that box that it fills."""
    image = raster(drawn.pdfs[0], dpi=300).convert("RGB")
    away = ImageChops.difference(image, Image.new("RGB", image.size, HEAD)).convert("L")
    mask = away.point(lambda value: 255 * (value < 20))
    left, top, right, bottom = mask.getbbox()
    width, height = right - left, bottom - top
    return width, height, mask.histogram()[255] / width / height


def assert_whole(drawn):
    width, height, filled = head_in(drawn)
    assert (height / width, filled) == pytest.approx((1, 3.14 / 4), abs=0.07)


FRAMINGS = {
    "touching the top": ((900, 1200), 450, -2, 240),
    "much headroom": ((900, 1200), 450, 640, 110),
    "a bust": ((900, 1200), 450, 120, 480),
    "tall": ((600, 1800), 300, 40, 300, "#a98"),
    "wide, off centre": ((2000, 900), 1800, 50, 160, "#8bd"),
    "transparent": ((900, 1200), 300, 100, 200, None),
}


@pytest.mark.parametrize("framing", FRAMINGS)
def test_the_head_stays_whole_on_a_token_and_in_a_strip(tmp_path, framing):
    figure(*FRAMINGS[framing]).save(tmp_path / "a.png")
    assert_whole(token(tmp_path, art="a.png"))
    assert_whole(card(tmp_path, art="a.png", text=LONG))


def test_the_head_stays_below_a_name_that_cannot_curve(tmp_path):
    figure(*FRAMINGS["touching the top"]).save(tmp_path / "a.png")
    assert_whole(token(tmp_path, art="a.png", name="רופא"))


@pytest.mark.parametrize("entry", [{"fit": "cover"}, {"focus": "top"}])
def test_art_that_is_told_how_to_crop_spans_the_card(tmp_path, entry):
    figure(*FRAMINGS["a bust"]).save(tmp_path / "a.png")
    ((width, _),) = images_in(card(tmp_path, art="a.png", text=LONG, **entry).pdfs[0])
    assert width >= 2.75 * 300


@pytest.mark.parametrize("focus", [{}, {"focus": "30% 40%"}])
@pytest.mark.parametrize("fit", ["cover", "contain"])
def test_zoom_closes_in_on_the_head_or_the_focus(tmp_path, fit, focus):
    figure((1500, 1500), 450, 530, 140).save(tmp_path / "a.png")
    far, near = (token(tmp_path, art="a.png", fit=fit, zoom=zoom, **focus) for zoom in (1, 3))
    assert head_in(near)[0] / head_in(far)[0] == pytest.approx(3, rel=0.12)
    assert_whole(near)


def test_a_close_view_stores_only_its_part_at_print_resolution(tmp_path):
    figure((4000, 3000), 2000, 1400, 200).save(tmp_path / "a.jpg")
    ((width, _),) = images_in(card(tmp_path, art="a.jpg", zoom=4, focus="50% 50%").pdfs[0])
    assert 300 <= width / 2.75 <= 375


def test_a_small_picture_gets_one_warning_with_its_worst_figure(tmp_path):
    for name in ("a.png", "b.png"):
        Image.new("RGB", (55, 55)).save(tmp_path / name)
    path = write_set(
        tmp_path,
        "game: heroclix\n"
        "innocents: [{name: A, evasion: 4, art: a.png}, {name: B, evasion: 4, art: b.png}]\n"
        "reminders: [{name: C, text: Text., art: a.png}]\n",
    )
    for _ in ("drawn", "from the cache"):
        # 55 pixels span a card's panel of about 2.4 inches, and a token's window of 96 points.
        assert sorted(fault.message.split(",")[0] for fault in cardgen.validate(path)) == [
            "`a.png` prints at 23 dpi",
            "`b.png` prints at 41 dpi",
        ]
