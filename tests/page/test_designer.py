"""The Design view's panels. Dragging on the stage has its own test."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.page.steps import field, press, saved, show

SPELLS = """\
custom:
  spells:
    fields: {school: line, level: whole number, text: text}
spells:
  - {name: Spark, school: fire, level: 0, text: Deal 1.}
  - {name: Flood, school: sea's edge, level: 3, text: %s}
""" % ("The water rises over every wall. " * 7)
DESIGNED = (
    SPELLS
    + """\
defaults:
  spells: {layout: spell}
layouts:
  spell:
    boxes:
      - {text: "{{ name }}", at: [6, 6, 50, 8]}  # the title
      - {text: "{{ text }}", at: [6, 50, 50, 22], size: 12}
"""
)


@pytest.fixture
def file(folder):
    (folder / "content").mkdir(exist_ok=True)
    return folder / "content" / "spells.yaml"


def boxes(page, file):
    (layout,) = saved(page, file)["layouts"].values()
    return layout["boxes"]


def layer(page, name):
    return page.locator(".layer-name", has_text=name)


def test_a_card_is_designed_with_no_formula_typed(file, editing, visit):
    file.write_text(SPELLS, encoding="utf-8")
    page = visit(editing())
    press(page, "Design this card yourself…")
    press(page, "Begin with a blank card")
    press(page.locator("#palette"), "Name")
    press(page.locator("#palette"), "Circle")
    field(page, "Show it").select_option(label="Only when level…")
    field(page, "Draw it").select_option(label="As many times as level")
    field(page, "Fill: more choices").select_option(label="One for each school")
    field(page, "Fire").fill("red")
    field(page, "Sea's edge").fill("navy")
    press(page, "Send backward")

    circle, name = boxes(page, file)
    assert name["text"] == "{{ name }}"
    assert (circle["when"], circle["repeat"]) == ("level is not none", "level")
    assert circle["fill"] == (
        r"{{ 'red' if school == 'fire' else 'navy' if school == 'sea\'s edge' else 'tint' }}"
    )
    expect(page.locator("#status:is(.fine, .warning)")).to_be_visible()

    press(page, "Lock Name")
    press(page, "Undo")
    expect(page.locator(".layer-name")).to_have_text(["Circle", "Name"])
    expect(page.get_by_label("Lock Name")).to_have_attribute("aria-pressed", "true")
    page.reload()
    layer(page, "Circle").click()
    expect(field(page, "Fill")).to_have_value("by school")
    expect(field(page, "Level")).to_have_value("filled")
    show(page, "Edit")
    expect(field(page, "Name")).to_have_value("Spark")


def test_the_tightest_text_is_found_and_a_fault_is_shown_at_its_box(file, editing, visit):
    file.write_text(DESIGNED, encoding="utf-8")
    page = visit(editing(), "?view=design")
    press(page, "Tightest text")
    expect(page.locator("#design-entries")).to_contain_text("2 of 2")

    press(page, "Previous entry")
    layer(page, "Text").click()
    field(page, "Height").fill("6")
    layer(page, "Name").click()
    page.locator("#status.error").click()
    expect(page.locator("#design-entries")).to_contain_text("2 of 2")
    expect(page.locator("#design-panel .fault")).to_contain_text("fit")
    expect(layer(page, "Text").get_by_role("img", name="has a fault")).to_be_visible()
    expect(layer(page, "Name").get_by_role("img")).to_have_count(0)


def test_an_edit_outlasts_a_stopped_server_a_reload_and_an_outside_change(file, editing, visit):
    file.write_text(DESIGNED, encoding="utf-8")
    server = editing()
    page = visit(server, "?view=design")
    layer(page, "Name").click()
    server.stop()
    field(page, "Largest size, in pt").fill("14")
    expect(page.locator("#status")).to_have_text("Not saved")
    page.goto("about:blank")
    file.write_text(DESIGNED.replace("size: 12", "size: 11"), encoding="utf-8")

    page.goto(editing("--port", server.address.rsplit(":", 1)[1]).page("?view=design"))
    expect(layer(page, "Name")).to_be_visible()
    assert [box["size"] for box in boxes(page, file)] == [14, 11]
    assert "# the title" in file.read_text(encoding="utf-8")
    assert yaml.safe_load(SPELLS)["spells"] == saved(page, file)["spells"]


def test_an_undo_stops_a_drag_and_a_layout_can_be_left_and_taken_up_again(file, editing, visit):
    file.write_text(DESIGNED, encoding="utf-8")
    page = visit(editing(), "?view=design")
    before = boxes(page, file)
    layer(page, "Name").click()
    press(page.locator("#layers"), "Delete")
    expect(page.get_by_title("Undo deleting “Name”")).to_be_visible()
    card = page.locator("#stage img").first.bounding_box()
    x, y = card["x"] + card["width"] / 2, card["y"] + card["height"] * 0.67
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 30)
    page.keyboard.press("Control+z")
    expect(layer(page, "Name")).to_be_visible()
    page.mouse.move(x, y - 60)
    page.mouse.up()
    assert boxes(page, file) == before

    press(page, "Start again…")
    press(page, "Use cardgen’s own design")
    expect(page.get_by_title("Undo going back to cardgen’s own design")).to_be_visible()
    assert saved(page, file)["defaults"] in (None, {"spells": None}, {"spells": {"layout": None}})
    press(page, "Spell")
    expect(layer(page, "Name")).to_be_visible()
    assert saved(page, file)["defaults"] == {"spells": {"layout": "spell"}}
