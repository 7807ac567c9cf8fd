"""The form's controls, as a hobbyist uses them."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.page.steps import field, press, saved
from tests.support import write_set

pytestmark = pytest.mark.browser

PAUSE = 700  # milliseconds, which is longer than the wait before a save
HEROES = """\
game: heroclix
characters:
  - name: Night Heron
    points: 65
    speed: 9 stealth, 8, 7
    attack: 11, 10, 9
    defense: 17, 16, 15
    damage: 2, 2, 1
  - name: Day Heron
    from: Night Heron
    speed: 5, 5, 5
    keywords: [Bird]
"""
SPELLS = """\
game: custom
custom:
  spells:
    fields:
      cost: whole number
      reach: whole number
spells:
  - {name: Zap, cost: 2, reach: 1}
"""
_SEND_FILE = """([type, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "My Ape.png", { type: "image/png" }));
  const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


@pytest.fixture
def opening(visit, editing, folder):
    def opened(text):
        file = write_set(folder / "content", text)
        return visit(editing()), file

    return opened


def open_form(page, **at):
    page.evaluate("async (at) => (await import('/static/shell/state.js')).go({ at })", at)


def only_fault(page, words, box):
    """Waits for the save too, which brings the file's own copy of the fault."""
    page.wait_for_timeout(PAUSE)
    expect(page.locator("#status")).to_contain_text("error")
    expect(page.locator("#form .fault.error")).to_have_text([re.compile(words)])
    expect(page.locator("#form [aria-invalid=true]")).to_have_count(1)
    expect(box).to_have_attribute("aria-invalid", "true")


def test_a_fault_shows_once_and_marks_only_its_own_box(opening):
    page, _ = opening(HEROES)
    field(page, "Attack, click 1").fill("x")
    only_fault(page, "Attack, click 1", field(page, "Attack, click 1"))
    field(page, "Attack, click 1").fill("11")
    field(page, "Points 1").fill("many, 30")
    only_fault(page, "many", field(page, "Points 1"))
    field(page, "Points 1").fill("")
    field(page, "Points 2").fill("few")
    only_fault(page, "few", field(page, "Points 2"))


def test_a_dial_is_typed_with_its_keys_and_cleared(opening):
    page, file = opening(HEROES)
    field(page, "Speed, click 1").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Backspace")
    page.wait_for_timeout(PAUSE)
    page.keyboard.type("12")
    field(page, "Damage, click 1, power").select_option("Outwit")
    outwit = page.locator("[data-path='damage/0']")
    expect(outwit).to_have_css("background-color", "rgb(20, 20, 20)")
    page.get_by_role("button", name="Add to keywords").dblclick()
    page.keyboard.type("Animal\nSpy")
    page.get_by_role("button", name="Add to powers").dblclick()
    page.keyboard.type("Wade")
    power = page.get_by_role("group", name="Powers 1")
    expect(power.get_by_label("Slot")).to_be_visible()
    field(page, "Text").fill("Ignores <s>water</s>: ")
    press(power, "Insert a symbol")
    press(page, "swim")
    page.keyboard.type(".")
    page.get_by_role("button", name="Stock art…").first.click()
    page.keyboard.type("anchor")
    press(page, "anchor")
    page.wait_for_timeout(PAUSE)
    hero = saved(page, file)["characters"][0]
    assert (hero["attack"], hero["keywords"]) == ("12, 10, 9", ["Animal", "Spy"])
    assert hero["powers"] == [{"name": "Wade", "text": "Ignores <s>water</s>: {swim}."}]
    assert hero["art"].startswith("⚓")

    open_form(page, part="entry", name="characters", index=1)
    expect(field(page, "Speed, click 1")).to_have_value("5")
    press(page, "Clear the dial")
    expect(field(page, "Speed, click 1")).to_have_value("9")
    expect(field(page, "Speed, click 1")).to_be_focused()
    assert saved(page, file)["characters"][1].get("speed") is None


def test_the_focus_and_the_caret_survive_undo_and_the_next_entry(opening):
    page, file = opening(HEROES)
    field(page, "Speed, click 2").fill("6")
    saved(page, file)
    page.keyboard.press("Control+z")
    expect(field(page, "Speed, click 2")).to_have_value("8")
    expect(field(page, "Speed, click 2")).to_be_focused()
    real_name = field(page, "Real name")
    real_name.fill("Ann Lee")
    page.wait_for_timeout(PAUSE)
    field(page, "Range").fill("4")
    page.wait_for_timeout(PAUSE)
    real_name.press("Home")
    page.keyboard.type("Dr ")
    page.wait_for_timeout(PAUSE)
    page.keyboard.press("Control+z")
    expect(real_name).to_have_value("Ann Lee")
    page.keyboard.type("Ms ")
    expect(real_name).to_have_value("Ms Ann Lee")
    page.keyboard.press("Alt+PageDown")
    expect(field(page, "Name")).to_have_value("Day Heron")
    expect(real_name).to_be_focused()
    field(page, "Keywords 1").press("Alt+PageUp")
    expect(page.get_by_role("button", name="Add to keywords")).to_be_focused()


def test_a_new_picture_starts_without_the_old_ones_crop(opening, folder):
    unit = "name: Ape, life: 1, move: 1, range: 1, attack: 1, defense: 1"
    crop = "art: 🦍, focus: 10% 20%, zoom: 3"
    page, file = opening(f"game: heroscape\ncharacters:\n  - {{{unit}, {crop}}}\n")
    expect(field(page, "Art")).to_have_value("🦍")
    for how, color, path in (("drop", "red", "my-ape.png"), ("paste", "blue", "my-ape-2.png")):
        Image.new("RGB", (400, 200), color).save(picture := io.BytesIO(), "PNG")
        page.evaluate(_SEND_FILE, [how, list(picture.getvalue())])
        expect(field(page, "Art")).to_have_value(f"art/{path}")
        assert (folder / "content" / "art" / path).read_bytes() == picture.getvalue()
    [ape] = saved(page, file)["characters"]
    assert (ape.get("focus"), ape.get("zoom")) == (None, None)
    page.locator("[data-path=art] [type=file]").set_input_files(file)
    expect(page.locator("#toast")).to_contain_text("is not a picture")


def test_a_kind_gets_choices_and_a_formula_and_its_fields_are_renamed(opening):
    page, file = opening(SPELLS)
    open_form(page, part="kind", name="spells")
    expect(page.locator("#form .label").first).to_have_text("Fields")
    expect(field(page, "Template")).to_be_hidden()
    press(page, "Add to fields")
    page.keyboard.type("sch")
    school = page.get_by_role("group", name="Fields 3")
    only_fault(page, "needs filling in", school.get_by_label("Type"))
    page.keyboard.type("ool")
    press(school, "Add to choices")
    page.keyboard.type("Fire, Ice, Earth")
    press(page, "Add to formulas")
    page.keyboard.type("worth")
    only_fault(page, "needs filling in", field(page, "Formula"))
    for word in ("cost", "*", "reach"):
        press(page.get_by_role("group", name="Formulas 1"), word)
    page.get_by_role("group", name="Fields 1").get_by_role("textbox", name="Name").fill("mana")
    page.keyboard.press("Enter")
    expect(field(page, "Formula")).to_have_value("mana * reach")
    press(page, "Move Fields 1 down")
    expect(
        page.get_by_role("group", name="Fields 2").get_by_role("textbox", name="Name")
    ).to_have_value("mana")
    written = saved(page, file)
    fields = written["custom"]["spells"]["fields"]
    assert list(fields) == ["reach", "mana", "school"]
    assert fields["school"] in (["Fire", "Ice", "Earth"], {"choices": ["Fire", "Ice", "Earth"]})
    assert written["spells"] == [{"name": "Zap", "mana": 2, "reach": 1}]


def test_a_bundled_item_is_one_click_away(opening):
    page, file = opening(
        "game: havokk\nuse:\n  - cardgen:havokk/tables  # mine\n"
        "characters:\n  - {name: Bo, hp: 5, size: medium}\n"
    )
    press(page, "Choose for carries")
    page.get_by_role("dialog").get_by_role("button", name="Ferry Knife", exact=True).dblclick()
    expect(field(page, "Item")).to_have_value("Ferry Knife")
    expect(page.locator("datalist option[value='Ferry Knife']")).to_be_attached()
    written = saved(page, file)
    assert written["use"] == ["cardgen:havokk/tables", "cardgen:havokk/gear"]
    assert "tables  # mine" in file.read_text(encoding="utf-8")
    assert written["characters"][0]["carries"] in (["Ferry Knife"], [{"item": "Ferry Knife"}])
    expect(page.locator("#form .fault")).to_have_count(0)
