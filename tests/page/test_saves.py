"""Typing on the page, at a person's pace, while other programs change the file."""

from playwright.sync_api import expect

from tests.page.steps import field, press
from tests.support import write_set
from tools.browser import previewing

CROWD = """\
game: heroclix
innocents:
  - name: Ann
    evasion:   4    # was 3
  - name: Bob
    evasion: 4
"""
HERON = """\
game: heroscape
characters:
  - name: Heron
    Pts: 40  # was 30
    size: Small 3
    life: 4
    move: 5
    range: 1
    attack: 2
    defense: 2
    powers:
      - Wade: Go.
      - Updraft: Move 2.  # nerfed
"""


def box(page, path):
    return (
        page.locator(f'#form :is([data-path="{path}"], [data-path="{path}"] *)')
        .and_(page.locator("input, textarea"))
        .first
    )


def holds(page, file, wanted):
    """Waits for the file, since the status may still tell of the save before."""
    for _ in range(600):
        if file.read_bytes() == wanted:
            break
        page.wait_for_timeout(50)
    assert file.read_bytes() == wanted


def retype(page, file, path, text):
    before = file.read_bytes()
    box(page, path).select_text()
    page.keyboard.press("Backspace")
    for _ in range(300):
        if file.read_bytes() != before:
            break
        page.wait_for_timeout(100)
    page.keyboard.type(text, delay=30)


def meanwhile(page, file, text):
    """Changes the file while the next save is on its way."""
    page.route("**/edit/save", lambda save: (file.write_text(text), save.continue_()), times=1)


def test_a_pause_in_an_empty_field_and_a_neighbour_with_the_same_numbers(visit, editing, folder):
    file = write_set(folder, CROWD)
    page = visit(editing("."))
    retype(page, file, "evasion", "5")
    holds(page, file, CROWD.replace("  4  ", "  5  ").encode())

    meanwhile(
        page, file, only_bob := CROWD.replace("Ann\n    evasion:   4    # was 3\n  - name: ", "")
    )
    box(page, "evasion").fill("6")
    expect(page.locator("#notice")).to_contain_text("Removed elsewhere")
    assert file.read_text() == only_bob
    page.get_by_role("button", name="Add mine again").dblclick()
    holds(page, file, (only_bob + "  - name: Ann\n    evasion: 6\n").encode())


def test_short_forms_stay_and_keep_mine_keeps_their_other_changes(visit, editing, folder):
    file = write_set(folder, text := HERON)
    page = visit(editing("."))
    for path, old, new in (
        ("points", "40", "55"),
        ("height", "3\n", "4\n"),
        ("powers/1/text", "Move 2.", "Move 3 more."),
    ):
        retype(page, file, path, new.strip())
        holds(page, file, (text := text.replace(old, new)).encode())

    text = text.replace("Go.", "Run.").replace("3 more", "1") + "      - Nest: Rest.\n"
    meanwhile(page, file, text)
    box(page, "powers/1/text").fill("Move 9.")
    expect(page.locator("#notice mark")).to_have_text(["9.", "1."])
    expect(box(page, "powers/0/text")).to_have_value("Run.")
    assert file.read_text() == text
    page.get_by_role("button", name="Keep mine").dblclick()
    holds(page, file, text.replace("Move 1.", "Move 9.").encode())


def test_a_table_that_lacks_a_character_saves_the_rest_and_offers_utf8(visit, editing, folder):
    text = "Name,Life,Move,Range,Atk,Def,Species,Powers\r\nHéron café,4,5,1,2,2,,Zap: Go.\r\n"
    write_set(folder, "game: heroscape\ncharacters: units.csv\n")
    (file := folder / "units.csv").write_bytes(text.encode("cp1252"))
    page = visit(editing("."))
    field(page, "Species").fill("🐉")
    expect(page.locator("#notice")).to_contain_text("Not saved: Species")
    box(page, "life").fill("7")
    holds(page, file, (text := text.replace("4", "7")).encode("cp1252"))
    press(page, "Save the file as UTF-8")
    holds(page, file, text.replace(",,", ",🐉,").encode("utf-8-sig"))


def test_an_old_tab_writes_nothing_into_another_folder(visit, folder):
    files = [write_set(folder / name, CROWD) for name in ("one", "two")]
    with previewing(folder / "one", ".", name="edit") as first:
        old = visit(first)
        expect(box(old, "evasion")).to_have_value("4")
    box(old, "evasion").fill("6")
    port = first.address.rpartition(":")[2]
    with previewing(folder / "two", ".", "--port", port, name="edit") as second:
        new = visit(second, beside=old)
        expect(box(new, "evasion")).to_have_value("4")
        expect(old.locator("body")).to_contain_text("another folder")
        new.wait_for_timeout(600)
    assert [each.read_text() for each in files] == [CROWD, CROWD]
