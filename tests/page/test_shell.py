"""The top bar, its tabs and the one status."""

from playwright.sync_api import expect

from tests.support import write_set

TOWN = "game: heroclix\ninnocents:\n  - {name: Doctor, evasion: 4}\n"


def test_only_the_editor_offers_the_edit_view(visit, editing, viewing, folder):
    write_set(folder / "content", TOWN, "town.yaml")
    page = visit(editing())
    expect(page.locator("#views a")).to_have_text(["Edit", "Pieces", "Sheets", "Print"])
    expect(page.locator("#sections .item")).to_have_text(["Doctor"])
    expect(visit(viewing()).locator("#views a")).to_have_text(["Pieces", "Sheets", "Print"])
