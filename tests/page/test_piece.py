"""Work on the piece itself. Where things print is read from the picture's own pixels."""

import io
from urllib.request import urlopen

import pytest
from PIL import Image, ImageChops, ImageDraw
from playwright.sync_api import expect

from tests.page.steps import field, press, saved
from tests.support import write_set

APE = """game: heroscape
characters:
  - name: Ape
    life: 4
    move: 4
    range: 1
    attack: 3
    defense: 3
    points: 70
    flavor: He was here first.
    powers:
      - {name: Climb, text: Add 2 to his height when he climbs.}
      - {name: Roar, text: Figures next to him roll one die less.}
"""
SPOT, DOT = (255, 0, 255), (77, 230, 77)
_SHOWN = """async (picture) => {
  await picture.decode();
  return [picture.src, picture.getBoundingClientRect().toJSON()];
}"""


def printed_at(page, color):
    """The middle of what the large picture has in this colour, on the screen."""
    address, box = page.locator("#large img").evaluate(_SHOWN)
    with urlopen(address) as answer:
        picture = Image.open(io.BytesIO(answer.read())).convert("RGB")
    if picture.height > 2 * picture.width:  # A standee has its art twice, and its front below.
        picture.paste("white", (0, 0, picture.width, round(0.45 * picture.height)))
    off = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).convert("L")
    left, top, right, bottom = off.point(lambda value: 255 * (value < 6)).getbbox()
    scale = box["width"] / picture.width / 2
    return box["x"] + (left + right) * scale, box["y"] + (top + bottom) * scale


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)


def redrawn(page, step):
    before = page.locator("#large img").get_attribute("src")
    step()
    expect(page.locator("#large img")).not_to_have_attribute("src", before)
    expect(page.locator(".crop-preview.shown")).to_have_count(0)


def with_photo(folder, more, ground="teal"):
    photo = Image.new("RGBA", (1200, 900))
    ImageDraw.Draw(photo).rectangle((0, 0, 1200, 900) if ground else (200, 100, 1000, 800), "teal")
    ImageDraw.Draw(photo).ellipse((580, 430, 620, 470), SPOT)
    file = write_set(folder / "content", f"{APE}    art: ape.png\n{more}")
    photo.save(file.with_name("ape.png"))
    return file


@pytest.mark.parametrize("ground", ["teal", None], ids=["photo", "cut-out"])
def test_the_art_prints_where_it_was_dropped(visit, editing, folder, ground):
    more = "    focus: 50% 50%\n    zoom: 3\n    pieces: [card, army-card, token, standee]\n"
    file = with_photo(folder, more, ground)
    page = visit(editing())
    drags = {"card": (22, -14), "army card": (-30, 9), "token": (17, 20), "standee": (-8, -6)}
    for piece, (across, down) in drags.items():
        press(page, f"Show the {piece}")
        x, y = printed_at(page, SPOT)
        drag(page, (x, y), (x + across, y + down))
        ahead = middle(page.locator(".crop-preview.shown image.outside").last)
        redrawn(page, page.mouse.up)
        assert ahead == pytest.approx((x + across, y + down), abs=1.5)
        assert printed_at(page, SPOT) == pytest.approx((x + across, y + down), abs=1.5)
    [ape] = saved(page, file)["characters"]
    assert (ape["zoom"], ape["focus"] == "50% 50%") == (3, False)


def test_the_art_is_zoomed_by_slider_keys_wheel_and_pinch(visit, editing, folder):
    file = with_photo(folder, "    focus: 50% 50%\n")
    page = visit(editing(), has_touch=True)
    art, zoom = page.locator(".art-handle"), page.get_by_label("Zoom slider")

    def zoom_after(step):
        redrawn(page, step)
        return saved(page, file)["characters"][0].get("zoom")

    def pinch():
        (x, y), screen = middle(art), page.context.new_cdp_session(page)
        for kind, apart in ("touchStart", 20), ("touchMove", 30), ("touchEnd", 0):
            fingers = [{"x": x + way * apart, "y": y, "id": way + 1} for way in (-1, 1) if apart]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    assert zoom_after(lambda: zoom.fill("2")) == 2
    assert zoom_after(pinch) == pytest.approx(3, abs=0.02)
    assert zoom_after(lambda: art.press("+")) == pytest.approx(3.3, abs=0.02)
    x, y = printed_at(page, SPOT)
    redrawn(page, lambda: art.press("Shift+ArrowLeft"))
    assert printed_at(page, SPOT)[0] < x - 20
    expect(art).to_be_focused()
    page.mouse.move(x, y)
    assert zoom_after(lambda: page.mouse.wheel(0, 100)) < 3.1
    assert zoom_after(lambda: press(page, "Reset the crop")) is None
    assert saved(page, file)["characters"][0].get("focus") is None


def test_the_ring_is_where_the_target_point_prints(visit, editing, folder):
    file = write_set(folder / "content", APE + "    art: 🦍\n    pieces: [army-card]\n")
    page = visit(editing())
    ring = page.locator(".target-handle .ring")
    x, y = automatic = middle(ring)
    assert printed_at(page, DOT) == pytest.approx(automatic, abs=1)
    drag(page, automatic, (x + 9, y + 30))
    redrawn(page, page.mouse.up)
    assert printed_at(page, DOT) == pytest.approx((x + 9, y + 30), abs=1)
    redrawn(page, lambda: page.keyboard.press("Shift+ArrowUp"))
    assert printed_at(page, DOT) == pytest.approx(middle(ring), abs=1)
    assert middle(ring)[1] < y + 27
    assert "target_point" in saved(page, file)["characters"][0]
    redrawn(page, lambda: page.keyboard.press("Delete"))
    assert printed_at(page, DOT) == pytest.approx(automatic, abs=1)


def test_a_part_leads_to_its_field_even_on_the_last_good_picture(visit, editing, folder):
    write_set(folder / "content", APE)
    page = visit(editing())
    for path in "name", "points", "defense", "powers/1/text", "flavor", "art":
        page.locator(f'[data-part="{path}"] polygon').first.click()
        expect(page.locator(f'[data-path="{path}"]:focus-within')).to_have_count(1)
    field(page, "Life").fill("four")
    expect(page.locator("#draft-note")).to_contain_text("last good picture")
    page.locator("[data-part=move] polygon").click()
    expect(field(page, "Move")).to_be_focused()


def test_the_card_can_be_unticked_first(visit, editing, folder):
    file = write_set(folder / "content", APE)
    page = visit(editing())
    offers = page.get_by_role("group", name="Pieces to print")
    expect(offers.locator("img")).to_have_count(5)
    offers.get_by_label("Card", exact=True).uncheck()
    expect(page.locator("#draft-note")).to_contain_text("nothing prints")
    assert saved(page, file)["characters"][0]["pieces"] in ([{"card": 0}], {"card": 0}, ["card: 0"])
    offers.get_by_label("Token", exact=True).check()
    expect(page.locator("#sides").get_by_label("Token, back")).to_be_visible()
    assert saved(page, file)["characters"][0]["pieces"] == "token"
    offers.get_by_label("How many: Token").fill("")
    page.wait_for_timeout(600)
    expect(offers.get_by_label("Token", exact=True)).to_be_checked()
    page.keyboard.type("6")
    expect(page.locator("#status")).not_to_contain_text("Saved")
    assert saved(page, file)["characters"][0]["pieces"] in ([{"token": 6}], {"token": 6})
