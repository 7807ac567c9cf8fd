"""The designer's stage. Places are millimetres from the cut's top left, on a poker card."""

import base64
import io
from collections import defaultdict

import pypdfium2 as pdfium
import pytest
import yaml
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.page.steps import press, saved
from tests.support import raster, run, write_set

MM = 72 / 25.4
CARDS = """custom:
  cards:
    fields:
      type: line
      faction: line
      cost: line
      attack: whole number
      health: whole number
      text: text
cards: cards.csv
"""
ROWS = """Name,Art,Type,Faction,Cost,Attack,Health,Text
Cinder Fox,🦊,Unit,flame,2,5,3,Look at the top card.
Backdraft,🔥,Spell,flame,X,,,"Each foe loses X life. Then shuffle this card into your deck."
Reef Hermit,🦀,Unit,wave,7,1,8,**Guard.**
"""
GROUNDS = {"flame": (70, 25, 15), "wave": (15, 40, 75)}
# Each field's part of the frame: its left, top, right and bottom, and its colour.
PARTS = {
    "name": ((15, 4, 59, 11), "wheat"),
    "art": ((5, 14, 58.5, 46), (0, 0, 0, 0)),
    "type": ((5, 48, 58.5, 53), "wheat"),
    "text": ((5, 55, 58.5, 80), "wheat"),
    "cost": ((3, 3, 12.5, 12.5), "navy"),
    "attack": ((3, 76.5, 12.5, 86), "darkred"),
    "health": ((51, 76.5, 60.5, 86), "palegreen"),
}
ROUND = ("cost", "attack", "health")
_FILES = """(files) => {
  const data = new DataTransfer();
  for (const [name, text] of files) {
    const bytes = Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
    data.items.add(new File([bytes], name, { type: "image/png" }));
  }
  return data;
}"""
_ON_SCREEN = """(svg, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
  return [point.x, point.y];
}"""


def frame(ground):
    picture = Image.new("RGBA", (635, 889), ground)
    pen = ImageDraw.Draw(picture)
    for name, (box, color) in PARTS.items():
        draw = pen.ellipse if name in ROUND else pen.rectangle
        draw([10 * side for side in box], color, "goldenrod", 4)
    picture.save(out := io.BytesIO(), "PNG")
    return base64.b64encode(out.getvalue()).decode()


def drop_frame(page, faction):
    data = page.evaluate_handle(_FILES, [(f"{faction}.png", frame(GROUNDS[faction]))])
    page.dispatch_event("#design", "drop", {"dataTransfer": data})


def on_screen(page, x, y):
    return page.locator("#stage-boxes").evaluate(_ON_SCREEN, [x * MM, y * MM])


def drag(page, start, end, *, release=True):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    if release:
        page.mouse.up()


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def lies_in(inner, outer):
    starts = all(inner[side] >= outer[side] for side in (0, 1))
    return starts and all(inner[side] <= outer[side] for side in (2, 3))


def printed(pdf, index):
    """A page's letters, by the part of the frame that each lies wholly in, or else by None."""
    found = defaultdict(str)
    with pdfium.PdfDocument(pdf) as document:
        x, _, _, y = document[index].get_trimbox()
        text = document[index].get_textpage()
        for at in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(at)
            box = [side / MM for side in (left - x, y - top, right - x, y - bottom)]
            part = next((name for name in reversed(PARTS) if lies_in(box, PARTS[name][0])), None)
            if letter := text.get_text_range(at, 1).strip():
                found[part] += letter
    return found


def test_a_card_on_ones_own_frames_is_made_by_dragging_alone(folder, editing, visit):
    file = write_set(folder / "content", CARDS)
    file.with_name("cards.csv").write_text(ROWS, encoding="utf-8")
    page = visit(editing(), "?view=design", viewport={"width": 1400, "height": 900})
    page.wait_for_selector("#beginning .frame-drop")
    drop_frame(page, "flame")
    page.locator("#stage img").evaluate("(picture) => picture.decode()")
    for count, (name, ((left, top, right, bottom), _)) in enumerate(PARTS.items(), 2):
        # The drop is careless: a fifth of the way off the middle.
        aim = on_screen(page, 0.6 * left + 0.4 * right, 0.6 * top + 0.4 * bottom)
        drag(page, middle(page.locator(f"[data-offer={name}]")), aim)
        expect(page.locator(".stage-box")).to_have_count(count)
    drop_frame(page, "wave")
    expect(page.get_by_text("Each faction now has its own frame.")).to_be_visible()

    written = saved(page, file)
    boxes = written["layouts"][written["defaults"]["cards"]["layout"]]["boxes"]
    assert [box.get("picture") for box in boxes[:2]] == ["{{ art }}", "art/{{ faction }}.png"]
    colors = {box["text"].strip("{ }"): box["color"] for box in boxes[2:]}
    light = {name for name, color in colors.items() if color == "white"}
    assert (set(colors), light) == (set(PARTS) - {"art"}, {"cost", "attack"})
    assert boxes[0]["at"] == pytest.approx([5, 14, 53.5, 32], abs=0.7)

    ran = run("build", file, "--paper", "piece", "-j1")
    assert ran.code == 0, ran.err
    (pdf,) = (folder / "output").rglob("cards.pdf")
    fox, backdraft, hermit = map(printed, [pdf] * 3, range(3))
    assert fox == {
        "name": "CinderFox", "type": "Unit", "text": "Lookatthetopcard.",
        "cost": "2", "attack": "5", "health": "3",
    }  # fmt: skip
    assert (set(backdraft), backdraft["cost"]) == ({"name", "type", "text", "cost"}, "X")
    assert (hermit["attack"], hermit["health"], hermit["text"]) == ("1", "8", "Guard.")
    for index, faction in enumerate(["flame", "flame", "wave"]):
        picture = raster(pdf, index, dpi=50)
        ground = picture.getpixel((picture.width // 2, round(0.93 * picture.height)))
        assert ground == pytest.approx(GROUNDS[faction], abs=6)


LAID_OUT = """custom:
  cards:
    fields: {level: whole number}
defaults:
  cards: {layout: plain}
layouts:
  plain:
    boxes:
      - {shape: rectangle, at: [10, 10, 20, 10], fill: gold}
      - {text: "{{ name }}", at: [10, 10, 20, 10]}
      - {shape: circle, at: [40, 40, 8, 8], fill: teal}
      - {shape: hex, at: ["{{ level * 5 }}", 60, 6, 6], fill: navy, repeat: level}
      - {shape: rectangle, at: [45, 72, 10, 6], fill: red, when: level > 5}
cards:
  - {name: Moth, level: 2}
"""


def test_boxes_are_moved_sized_and_turned_by_pointer_and_by_keys(folder, editing, visit):
    file = write_set(folder / "content", LAID_OUT)
    page = visit(editing(), "?view=design", viewport={"width": 1400, "height": 900})

    def comes_to(index, key, value):
        for _ in range(300):
            boxes = yaml.safe_load(file.read_text(encoding="utf-8"))["layouts"]["plain"]["boxes"]
            if (now := boxes[index].get(key)) == value:
                break
            page.wait_for_timeout(100)
        assert now == value

    def at(x, y):
        return on_screen(page, x, y)

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    # A second click reaches the shape under the name, which then snaps to the card's middle.
    for _ in range(2):
        page.mouse.click(*at(20, 15))
    drag(page, at(20, 15), at(31.5, 28), release=False)
    expect(page.locator(".snap-line")).to_have_count(1)
    page.mouse.up()
    comes_to(0, "at", [21.75, 23, 20, 10])
    drag(page, middle(page.locator("[data-handle='1,1']")), at(52, 36))
    comes_to(0, "at", [21.75, 23, 30.25, 13])
    drag(page, middle(page.locator("[data-handle=turn]")), at(60, 30.5))
    comes_to(0, "rotate", 90)

    # Escape puts a box back, a formula stays, and a box that is not drawn can still be moved.
    drag(page, at(44, 46), at(20, 50), release=False)
    keys("Escape")
    page.mouse.up()
    drag(page, at(19, 63), at(30, 68))
    comes_to(3, "at", ["{{ level * 5 }}", 65, 6, 6])
    expect(page.locator("#stage-status")).to_contain_text("A formula sets its x")
    comes_to(2, "at", [40, 40, 8, 8])
    drag(page, at(58, 83), at(5, 69))
    press(page, "Align top")
    comes_to(4, "at", [45, 65, 10, 6])

    # The turned shape ends at 44.625, so the circle of 8 goes midway between that and 65.
    page.mouse.click(*at(50, 68))
    page.keyboard.down("Shift")
    page.mouse.click(*at(46, 46))
    page.mouse.click(*at(37, 30))
    page.keyboard.up("Shift")
    press(page, "Space evenly down")
    comes_to(2, "at", [40, 50.81, 8, 8])

    page.locator("#stage-boxes").focus()
    keys("Escape", "n", "n", "ArrowRight", "Shift+ArrowDown", "Control+ArrowLeft")
    comes_to(1, "at", [10.5, 15, 19.5, 10])
    keys("Shift+R")
    comes_to(1, "rotate", -15)
    keys("Control+d", *["Control+Shift+ArrowLeft"] * 4)
    expect(page.locator(".stage-box.faulty")).to_have_id("stage-box-2")
    keys("Delete")
    comes_to(2, "shape", "circle")
