"""The counts and curves of a set."""

from playwright.sync_api import expect

from tests.support import write_set

DECK = """\
custom:
  spells:
    fields: {type: line?, cost: line?}
spells:
  - {name: Ash, type: Beast, cost: 3, copies: 3}
  - {name: Elm, type: Beast, cost: 1}
  - {name: Fire, type: Trick, cost: X}
"""


def test_a_bar_leads_to_its_entries(folder, viewing, visit):
    write_set(folder / "content", DECK)
    page = visit(viewing())
    page.get_by_text("Counts and curves").click()
    expect(page.get_by_role("button", name="Cost X: 1 piece")).to_be_visible()
    page.get_by_role("button", name="Type Beast: 4 pieces").click()
    listed = page.get_by_role("list", name="Type Beast").get_by_role("button")
    expect(listed).to_have_text(["Ash ×3", "Elm"])
    listed.last.click()
    expect(page.get_by_role("dialog")).to_contain_text("Elm")
