"""A fault's fix is a button, beside a field and for a set that cannot be read as forms."""

from playwright.sync_api import expect

from tests.page.steps import field

TOWN = "game: heroclix\ninnocents:\n  - name: Doctor\n    evasion: 4  # was 3\n"


def test_one_fix_leads_to_the_next(folder, editing, visit):
    (file := folder / "town.yaml").write_text(TOWN.replace("heroclix", "herclix"))
    page = visit(editing("."))
    page.get_by_role("button", name="Change it to “heroclix”").dblclick()
    field(page, "Evasion").fill("99")
    fix = page.get_by_role("button", name="Change it to “12”")
    expect(fix).to_be_visible()
    fix.press("Enter")
    expect(field(page, "Evasion")).to_have_value("12")
    expect(field(page, "Evasion")).to_be_focused()
    assert file.read_text() == TOWN.replace(": 4", ": 12")
    page.get_by_text("Undo", exact=True).click()
    expect(field(page, "Evasion")).to_have_value("99")
