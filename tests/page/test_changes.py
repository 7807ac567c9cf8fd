"""Renaming, deleting and attaching a spreadsheet, at a person's pace."""

from playwright.sync_api import expect

from tests.page.steps import field, press, saved
from tests.support import write_set

PAUSE = 700  # milliseconds, which is long enough for a save
GEAR = """\
game: havokk
items:
  - name: Rope   # hemp
    weight: 2%
  - name: Lamp
    weight: 1%
characters:
  - {name: Corin, size: medium, hp: 9, carries: Rope x2}
"""
UNITS = """\
custom:
  units:
    fields:
      cost: whole number  # gold
      attack: whole number
    derived:
      power: attack - cost
units:
  - name: Knight
    cost: 4   # was 5
    attack: 9
"""
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "party.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def told(page, words):
    expect(page.locator("#toast")).to_contain_text(words)


def test_references_follow_a_typed_name_and_deleting_asks_first(editing, visit, folder):
    write_set(folder, GEAR)
    page, file = visit(editing(".")), folder / "set.yaml"
    page.locator("#sections").get_by_role("button", name="Rope").click()
    expect(field(page, "Name")).to_have_value("Rope")
    field(page, "Name").fill("")
    for keys in ("", "Lamp", " oil"):
        field(page, "Name").press_sequentially(keys, delay=40)
        page.wait_for_timeout(PAUSE)
    saved(page, file)
    renamed = GEAR.replace("Rope", "Lamp oil")
    assert file.read_text() == renamed

    page.locator("#delete").dblclick()
    dialog = page.get_by_role("dialog", name="Delete Lamp oil?")
    expect(dialog).to_contain_text("Corin")
    press(dialog, "Cancel")
    expect(page.locator("#delete")).to_be_focused()
    assert file.read_text() == renamed
    page.locator("#delete").click()
    dialog.get_by_role("button", name="Delete", exact=True).dblclick()
    told(page, "Deleted Lamp oil")
    page.wait_for_timeout(PAUSE)
    assert [each["name"] for each in saved(page, file)["items"]] == ["Lamp"]
    press(page.locator("#toast"), "Undo")
    expect(field(page, "Name")).to_have_value("Lamp oil")
    assert file.read_text() == renamed


def test_a_field_and_a_kind_are_renamed_and_the_set_comes_back(editing, visit, folder):
    write_set(folder, UNITS)
    page, file = visit(editing(".")), folder / "set.yaml"
    press(page, "Settings of units")
    box = page.locator('[data-path="fields/0/key"]').get_by_role("textbox")
    box.fill("")
    page.wait_for_timeout(PAUSE)
    box.press_sequentially("attack", delay=40)
    box.press("Enter")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("already")
    assert file.read_text() == UNITS
    page.keyboard.type("gold\n", delay=40)
    told(page, "Renamed cost to gold")
    expect(box).to_be_focused()
    assert file.read_text() == UNITS.replace("cost", "gold")

    page.get_by_role("button", name="Rename…").dblclick()
    dialog.get_by_label("New name").fill("troops")
    dialog.get_by_role("button", name="Rename", exact=True).dblclick()
    told(page, "Renamed units to troops")
    renamed = UNITS.replace("cost", "gold").replace("units", "troops")
    assert file.read_text() == renamed

    page.locator("#settings").click()
    press(page, "Delete the set")
    press(dialog, "Delete")
    told(page, "Deleted Set")
    assert not file.exists()
    press(page.locator("#toast"), "Undo")
    expect(page.locator("#sections")).to_contain_text("Knight")
    assert file.read_text() == renamed


def test_a_dropped_spreadsheet_becomes_a_section(editing, visit, folder):
    write_set(folder, "game: havokk\n")
    page, rows = visit(editing(".")), "Name,Size,Toughness,Move\nAda,small,4,5\n"
    page.evaluate(DROP, rows)
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Its rows are").select_option("Characters")
    expect(dialog.get_by_role("alert")).to_contain_text("hp")
    dialog.get_by_label("Field for Toughness").select_option("hp")
    dialog.get_by_role("button", name="Add to the set").dblclick()
    expect(field(page, "Name")).to_have_value("Ada")
    assert [each.read_text() for each in folder.glob("*.csv")] == [rows]

    press(page, "Settings of characters")
    press(page, "Columns…")
    dialog.get_by_label("Field for Move").select_option("Leave it out")
    press(dialog, "Save")
    told(page, "Saved the columns")
    columns = saved(page, folder / "set.yaml")["characters"]["columns"]
    assert columns == {"Toughness": "hp", "Move": "ignore"}
