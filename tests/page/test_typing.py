"""Nothing that is typed is lost, whatever happens to the file, the server or the page."""

import pytest
from playwright.sync_api import expect

from tests.page.steps import field, press, saved
from tests.support import write_set

TOWN = """\
game: heroclix
innocents:
  - name: Doctor   # keep me
    evasion:   4    # was 3
  - name: Baker
    evasion: 3
"""
PAUSE = 700  # milliseconds, which is longer than the page waits before it saves


@pytest.fixture
def town(folder):
    return write_set(folder / "content", TOWN, "town.yaml")


def names(page, file):
    return [each["name"] for each in saved(page, file)["innocents"]]


def type_while_it_changes(page, file, label, typed, theirs):
    def meanwhile(route):
        file.write_text(theirs)
        route.continue_()

    page.route("**/edit/save", meanwhile, times=1)
    field(page, label).fill(typed)


def while_held(page, request, start, meanwhile):
    """Holds a request back, as a set of hundreds does, while the user goes on."""
    held = []
    page.route(f"**/edit/{request}", lambda route: held.append(route), times=1)
    start()
    while not held:
        page.wait_for_timeout(20)
    meanwhile()
    held[0].continue_()


def test_pauses_change_only_the_value_and_undo_keeps_the_caret(visit, editing, town):
    page = visit(editing())
    field(page, "Evasion").press("End")
    page.keyboard.press("Backspace")
    page.wait_for_timeout(PAUSE)
    page.keyboard.type("5")
    saved(page, town)
    assert town.read_text() == TOWN.replace(" 4 ", " 5 ")

    name = field(page, "Name")
    name.press("End")
    page.keyboard.type(" ")
    saved(page, town)
    page.keyboard.type("Who")
    assert names(page, town) == ["Doctor Who", "Baker"]
    page.keyboard.press("Control+z")
    expect(name).to_have_value("Doctor")
    name.press("Home")
    page.keyboard.type("Old ")
    press(page, "Undo")
    expect(name).to_have_value("Doctor")
    expect(page.locator("#toast")).to_contain_text("Undid")
    saved(page, town)
    page.keyboard.press("Control+Shift+z")
    expect(name).to_have_value("Old Doctor")
    saved(page, town)
    page.keyboard.type("Eye ")
    expect(name).to_have_value("Old Eye Doctor")
    page.keyboard.press("Alt+PageDown")
    expect(name).to_have_value("Baker")
    expect(name).to_be_focused()
    assert names(page, town) == ["Old Eye Doctor", "Baker"]
    page.reload()
    expect(name).to_have_value("Baker")


def test_typing_goes_on_through_slow_requests_and_a_double_click_acts_once(visit, editing, town):
    page = visit(editing())
    evasion = field(page, "Evasion")
    while_held(page, "arrange", lambda: press(page, "Move down"), lambda: evasion.fill("6"))
    assert saved(page, town)["innocents"][1] == {"name": "Doctor", "evasion": 6}

    while_held(page, "arrange", lambda: press(page, "Duplicate"), lambda: evasion.fill("2"))
    assert [each["evasion"] for each in saved(page, town)["innocents"]] == [3, 6, 2]

    add = page.get_by_role("button", name="Add to innocents")
    while_held(page, "arrange", add.click, lambda: page.keyboard.type("Night "))
    page.keyboard.type("Nurse", delay=60)
    assert names(page, town) == ["Baker", "Doctor", "Doctor copy", "Night Nurse"]

    baker = page.locator("#sections .item").first
    while_held(page, "form", baker.click, lambda: evasion.fill("1"))
    expect(field(page, "Name")).to_have_value("Baker")
    assert saved(page, town)["innocents"][3]["evasion"] == 1

    for button, count in ((add, 5), (page.locator("#delete"), 4)):
        button.hover()
        for click in (1, 2):  # the first is answered before the second comes
            page.mouse.down(click_count=click)
            page.mouse.up(click_count=click)
            expect(page.locator("#sections .item")).to_have_count(count)
        page.wait_for_timeout(300)
        assert len(names(page, town)) == count


def test_an_outside_edit_is_merged_or_put_to_the_user_at_phone_width(visit, editing, town):
    page = visit(editing(), viewport={"width": 390, "height": 700})
    notice, evasion = page.locator("#notice"), field(page, "Evasion")

    def with_evasion(number):
        return TOWN.replace("Doctor", "Nurse").replace(" 4 ", f" {number} ")

    type_while_it_changes(page, town, "Name", "Nurse", TOWN.replace(" 4 ", " 5 "))
    expect(evasion).to_have_value("5")
    assert town.read_text() == with_evasion(5)

    type_while_it_changes(page, town, "Evasion", "2", with_evasion(6))
    expect(notice.locator("mark")).to_have_text(["2", "6"])
    expect(page.locator("#status")).to_have_text("Not saved")
    page.mouse.wheel(0, 2000)
    expect(notice.get_by_role("button", name="Keep mine")).to_be_in_viewport()
    evasion.fill("5")  # which takes the typing back
    expect(evasion).to_have_value("6")
    expect(notice).to_be_empty()

    with page.expect_response("**/edit/start"):  # the page hears of the change while keys fall
        evasion.fill("2")
        town.write_text(with_evasion(5))
    evasion.fill("6")
    expect(evasion).to_have_value("5")

    type_while_it_changes(page, town, "Evasion", "2", with_evasion(3))
    press(notice, "Take the file’s")
    expect(evasion).to_have_value("3")
    expect(evasion).to_be_focused()

    type_while_it_changes(page, town, "Evasion", "2", with_evasion(1))
    expect(notice).to_contain_text("Changed elsewhere")
    page.reload()
    press(notice, "Keep mine")
    saved(page, town)
    assert town.read_text() == with_evasion(2)

    twin = "game: heroclix\ninnocents:\n  - name: Baker\n    evasion: 2\n"
    type_while_it_changes(page, town, "Evasion", "4", twin)
    expect(notice).to_contain_text("Removed elsewhere")
    assert town.read_text() == twin
    press(notice, "Add mine again")
    assert saved(page, town)["innocents"] == [
        {"name": "Baker", "evasion": 2},
        {"name": "Nurse", "evasion": 4},
    ]


def test_a_refused_value_does_not_hold_back_the_others(visit, editing, folder):
    write_set(folder / "content", "game: heroclix\ninnocents: folk.csv\n")
    table = folder / "content" / "folk.csv"
    table.write_bytes("name,evasion,art\nRenée the café owner,4,\n".encode("cp1252"))
    page = visit(editing())
    field(page, "Art").fill("🐦")
    expect(page.locator("#notice")).to_contain_text("Not saved: Art")
    field(page, "Evasion").fill("5")
    press(page, "Undo")
    expect(field(page, "Art")).to_have_value("")
    expect(page.locator("#status")).to_contain_text("Saved")
    assert table.read_text("cp1252").endswith("Renée the café owner,5,\n")
    field(page, "Art").fill("🐦")
    expect(page.locator("#notice")).to_contain_text("Not saved: Art")
    field(page, "Evasion").fill("3")
    press(page, "Discard this change")
    expect(field(page, "Art")).to_have_value("")
    field(page, "Art").fill("🐦")
    press(page, "Save the file as UTF-8")
    expect(page.locator("#status")).to_contain_text("Saved")
    assert table.read_text("utf-8-sig").endswith("Renée the café owner,3,🐦\n")


def test_typing_waits_for_the_editor_of_its_own_folder(visit, editing, town, folder):
    other = write_set(folder / "other", TOWN, "town.yaml")
    first = editing()
    page, port = visit(first), first.address.rpartition(":")[2]
    page.route("**/edit/save", lambda route: route.abort())
    field(page, "Name").fill("Nurse")
    expect(page.locator("#status")).to_have_text("Not saved")
    page.reload()
    expect(field(page, "Name")).to_have_value("Nurse")
    first.stop()
    page.unroute("**/edit/save")
    field(page, "Evasion").fill("5")
    expect(page.locator("#connection")).to_contain_text("Your typing is kept")

    second = editing("other", "--port", port)
    tab = visit(second, beside=page)
    expect(page.locator("#connection")).to_contain_text("another folder")
    expect(field(tab, "Name")).to_have_value("Doctor")
    tab.close()
    second.stop()
    assert town.read_text() == other.read_text() == TOWN

    tab = visit(editing("--port", port), beside=page)
    for each in (tab, page):
        assert saved(each, town)["innocents"][0] == {"name": "Nurse", "evasion": 5}
    field(page, "Name").fill("Vet")
    expect(field(tab, "Name")).to_have_value("Vet")


def test_a_ticked_piece_has_a_count(visit, editing, folder):
    imp = "game: dnd\ncharacters:\n  - name: Imp\n    hp: 1\n    pieces: {card: 1, token: 6}\n"
    file = write_set(folder / "content", imp)
    page = visit(editing())
    count = page.get_by_label("How many: Token")
    expect(count).to_have_value("6")
    count.fill("12")
    assert saved(page, file)["characters"][0]["pieces"] == {"card": 1, "token": 12}
