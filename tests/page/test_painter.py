"""The map painter. Points are in squares from the map's top left."""

import json

import pytest
from playwright.sync_api import expect

from tests.page.steps import press, saved

pytestmark = pytest.mark.browser

YARD = """game: heroclix
maps:
  - name: Yard
    legend:
      T: hindering  # trees
      _: clear
    plan: |
      S S _ _
      _ _ _ T
      _ _ _ _
    walls: [B2 left]
"""
_ON_SCREEN = """(svg, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
  return [point.x, point.y];
}"""


def drag(page, paint, *points):
    press(page.locator("#paints"), paint)
    first, *rest = (page.locator("#easel").evaluate(_ON_SCREEN, each) for each in points)
    page.mouse.move(*first)
    page.mouse.down()
    for each in rest:
        page.mouse.move(*each, steps=2)
    page.mouse.up()


def test_strokes_keep_the_letters_and_spacing_and_are_undone_one_by_one(folder, editing, visit):
    (file := folder / "night.yaml").write_text(YARD)
    page = visit(editing("."))
    page.locator("#sections").get_by_role("button", name="Yard").click()
    drag(page, "Hindering", [0.5, 2.5], [2.5, 2.5])
    drag(page, "Water", [2.5, 0.5])
    page.keyboard.press("Control+z")
    expect(page.locator("#easel .letters")).to_have_text("SSTTTT")
    saved(page, file)
    assert file.read_text() == YARD.replace("_ _ _ _", "T T T _")

    drag(page, "Wall", [2.1, 0.9], [3.9, 1.1])
    drag(page, "Door", [3.5, 1.05])
    press(page, "Add a column at the left")
    press(page, "Add a row at the top")
    (yard,) = saved(page, file)["maps"]
    assert yard["plan"] == "_ _ _ _ _\n_ S S _ _\n_ _ _ _ T\n_ T T T _\n"
    assert (yard["walls"], yard["doors"]) == (["C3 left", "D3 top"], ["E3 top"])


def test_a_new_map_of_hexes_is_painted_with_the_keys(folder, editing, visit):
    (file := folder / "night.yaml").write_text("game: heroscape\n")
    page = visit(editing("."))
    press(page.get_by_role("group", name="maps"), "Add one")
    for name, count in (("Columns", "3"), ("Rows", "2")):
        page.locator("#painter").get_by_label(name, exact=True).fill(count)
        page.keyboard.press("Enter")
    for paint, keys in (("Water", ["ArrowDown"]), ("Level", ["ArrowRight"]), ("Wall", ["t"])):
        press(page.locator("#paints"), paint)
        for key in (*keys, "Space"):
            page.locator("#easel").press(key)
    assert saved(page, file)["maps"] == [
        {"name": "New map", "plan": "..S\nw.S", "levels": "...\n.2.", "walls": ["C2 left"]}
    ]
    expect(page.get_by_alt_text("New map, as it prints")).to_be_visible()


def test_an_hcmaps_file_makes_a_map_and_then_a_plan(folder, editing, visit):
    (file := folder / "night.yaml").write_text("game: heroclix\n")
    rows = [[{"terrain": "water", "isStartingZone": True}, {}], [{"elevation": 2}, {}]]
    bank = {
        "name": "Bank",
        "rows": [{"tiles": each} for each in rows],
        "walls": [{"x0": 0, "y0": 2, "x1": 2, "y1": 2}],
    }
    page = visit(editing("."))
    page.locator("#additions [type=file]").set_input_files(
        {"name": "bank.json", "mimeType": "text/plain", "buffer": json.dumps(bank).encode()}
    )
    expect(page.locator("#painter").get_by_alt_text("Bank, as it prints")).to_be_visible()
    assert saved(page, file)["maps"] == [{"source": "maps/bank.json"}]
    press(page, "Turn it into a plan to paint on")
    expect(page.locator("#easel")).to_be_visible()
    assert saved(page, file)["maps"] == [
        {
            "name": "Bank",
            "plan": "W.\n..",
            "legend": [{"letter": "W", "terrain": "water", "start": True}],
            "levels": "..\n2.",
            "walls": ["A2-B2 bottom"],
        }
    ]
