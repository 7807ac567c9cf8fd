"""Balance on the page: the buttons beside a figure, and the grid of who beats whom."""

from playwright.sync_api import expect

from tests.page.steps import field, press, saved, show

# One die against none wounds half of the time. So whoever strikes first wins 2 times in 3.
UNITS = """\
game: heroscape
characters:
  - {name: Ape, life: 1, move: 5, range: 1, attack: 1, defense: 0, points: 10}
  - name: Owl
    life: 1
    move: 5
    range: 1
    attack: 1
    defense: 0
    points: 15
    powers: [{name: Hoot, text: Everyone wakes.}]
  - {name: Bear, life: 5, move: 5, range: 1, attack: 4, defense: 4, points: 5}
"""


def test_a_button_is_one_step_and_the_grid_waits_to_be_asked(folder, editing, visit):
    (file := folder / "set.yaml").write_text(UNITS)
    page = visit(editing("set.yaml"), "?set=set&at=entry/characters/2")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    field(page, "Points").fill("6")
    typed = saved(page, file)
    page.locator("#remedies").get_by_role("button", name="Set the points to").first.click()
    expect(page.locator("#numbers .verdict")).to_have_text("Fair")
    expect(page.locator("#remedies button")).to_have_count(0)
    assert saved(page, file)["characters"][2]["points"] > 50
    page.keyboard.press("Control+z")
    expect(field(page, "Points")).to_have_value("6")
    assert file.read_text() == UNITS.replace("points: 5}", "points: 6}")
    assert typed["characters"][2]["points"] == 6

    show(page, "Pieces")
    expect(page.locator(".tile")).to_have_count(3)
    assert not [url for url in asked if "/duels?" in url]
    page.get_by_text("Who beats whom").click()
    press(page, "Ape against Owl: 50%")
    pair = page.locator(".duels .pair")
    for words in ("67% of the time when it strikes first", "33% when", "2 turns", "counted: Hoot"):
        expect(pair).to_contain_text(words)
    press(pair, "Open Owl")
    page.locator("#detail-edit").click()
    expect(field(page, "Name").first).to_have_value("Owl")
