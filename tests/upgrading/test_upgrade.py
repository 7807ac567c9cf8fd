"""The command itself. tests/promises holds what older sets print once they are upgraded."""

from pathlib import Path

import openpyxl
import pytest

import cardgen
from tests.support import run, write_set

pytestmark = pytest.mark.usefixtures("folder")
KIND = "custom:\n  charms:\n    fields: {cost: whole number, text: text}\n"
CUT = KIND + "charms:  # mine\n  - name: Tally\n    text: Gain the # shown.\n"
UNITS = "Name,Life,Move,Range,Attack,Defense,Color\nOtter,1,5,1,2,3,bleu\n"
AS_UNITS = "--as", "heroscape.characters"


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def texts(path="set.yaml"):
    return [entry.fields["text"] for entry in cardgen.load(path)[0].entries]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("book.xlsx")


@pytest.mark.slow
@pytest.mark.parametrize("codec", ["utf-8", "utf-16", "cp1252"])
def test_it_shows_the_change_keeps_the_old_bytes_and_changes_nothing_twice(codec):
    old = CUT.replace("Tally", "Café").replace("\n", "\r\n").encode(codec)
    Path("set.yaml").write_bytes(old)
    assert "`cardgen upgrade` keeps `# shown.` as a comment" in run("validate", "set.yaml").out
    ran = run("upgrade", ".")
    assert ran.code == 0 and "+     text: Gain the ## shown." in ran.out
    new = old.decode(codec).replace("the #", "the ##").encode(codec)
    assert files() == {"set.yaml": new, "set.yaml.before-upgrade": old}
    assert texts() == ["Gain the"]
    assert "nothing to upgrade" in run("upgrade", ".").out
    assert files() == {"set.yaml": new, "set.yaml.before-upgrade": old}


def test_check_only_tells():
    write_set(".", CUT)
    before = files()
    ran = run("upgrade", "--check", "set.yaml")
    assert ran.code == 1 and "would change 1 file" in ran.out and files() == before


def test_an_earlier_copy_is_never_overwritten():
    write_set(".", CUT)
    Path("set.yaml.before-upgrade").write_text("older still")
    run("upgrade", "set.yaml")
    assert files()["set.yaml.before-upgrade"] == b"older still"
    assert files()["set-2.yaml.before-upgrade"] == CUT.encode()


def test_an_error_that_it_cannot_mend_is_reported_and_its_file_left_alone():
    write_set(".", KIND + "charms: [{name: Tally, cost: lots}]\n")
    ran = run("upgrade", "set.yaml")
    assert ran.code == 1 and "`lots` is not a number" in ran.out and [*files()] == ["set.yaml"]


def test_an_option_goes_to_the_section_and_the_set_that_name_the_worksheet():
    units = [line.split(",") for line in UNITS.splitlines()]
    workbook(Things=[["Name", "Size", "Life", "Defense"], ["Cart", "large", 3, 2]], Folk=units)
    write_set(".", "game: heroscape\nobjects: book.xlsx\ncharacters: book.xlsx  # all\n", "b.yaml")
    write_set(".", "game: heroscape\nuse: [b.yaml]\ncharacters: [{from: Otter}]\n")
    before = files()
    assert run("upgrade", "set.yaml").code == 0
    changed = {name for name, data in before.items() if files()[name] != data}
    text = Path("b.yaml").read_text()
    assert changed == {"b.yaml"} and "# all" in text and "objects: book.xlsx\n" in text
    assert [entry.name for entry in cardgen.load("set.yaml")[0].entries] == ["Otter"]


def test_a_text_table_with_no_set_gets_its_heading_marked():
    Path("units.csv").write_text(UNITS)
    assert run("upgrade", "units.csv", *AS_UNITS).code == 0
    assert Path("units.csv").read_text() == UNITS.replace("Color", "x-Color")


def test_a_workbook_with_no_set_gets_one_and_stays_as_it_is():
    workbook(Folk=[line.split(",") for line in UNITS.splitlines()])
    before = files()
    ran = run("upgrade", "book.xlsx", *AS_UNITS)
    assert ran.code == 0 and "Build it in place of the spreadsheet" in ran.out
    assert [entry.name for entry in cardgen.load("book.yaml")[0].entries] == ["Otter"]
    after = files()
    assert after.keys() == {"book.xlsx", "book.yaml"} and after.items() >= before.items()
    assert "`book.yaml`" in run("upgrade", "book.xlsx", *AS_UNITS).out and files() == after


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("text: |\n      Mark a foe.\n      cost: 2\n", "Mark a foe.\ncost: 2"),
        ("text: Tag the #cursed foe.\n", "Tag the"),
        ("text: Roll\n      # of dice\n", "Roll"),
        ("text: 'Tis the harpers'\n", "Tis the harpers"),
        ("text: &Co and so on\n", "and so on"),
    ],
)
def test_a_slip_is_an_error_and_its_upgrade_keeps_what_yaml_read(written, printed):
    write_set(".", f"{KIND}charms:\n  - name: Tally\n    {written}    copies: 2\n")
    (fault,) = cardgen.validate("set.yaml", quick=True)
    assert fault.severity == "error"
    assert run("upgrade", "set.yaml").code == 0
    assert texts() == [printed]


def test_an_upgrade_leaves_out_a_column_with_a_slip_only_in_a_table_read_alone():
    rows = "Cart,large,3,2,10\nSled,large,3,2,20\nRaft,large,3,2,2O\n"
    Path("things.csv").write_text(f"Name,Size,Life,Defense,Points\n{rows}")
    assert run("upgrade", "things.csv", "--as", "heroscape.objects").code == 0
    Path("units.csv").write_text(f"Name,Size,Life,Defense,Points\n{rows}")
    defaults = "defaults: {characters: {move: 5, range: 1, attack: 2}}"
    write_set(".", f"game: heroscape\n{defaults}\ncharacters: units.csv\n")
    assert "nothing to upgrade" in run("upgrade", "set.yaml").out


def test_a_comment_under_a_field_called_legend_stays_one():
    entry = "  - name: Tally\n    legend: Old.\n      #: say more\n"
    write_set(".", "custom: {charms: {fields: {legend: text}}}\ncharms:\n" + entry)
    assert run("upgrade", "set.yaml").code == 0
    assert cardgen.load("set.yaml")[0].entries[0].fields["legend"] == "Old."
