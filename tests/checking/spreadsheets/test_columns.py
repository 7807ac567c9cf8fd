"""A column or a worksheet is read, or plainly not needed, or else the set stops."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.model.fixes import TableOption
from tests.loading.spreadsheets.books import xlsx
from tests.support import write_set

SPELLS = "custom: {spells: {fields: {cost: whole number, text: text}}}\nspells: "
UNITS = "game: heroscape\ncharacters: "


def write(start, file="t.csv", options=""):
    return write_set(".", f"{start}{{file: {file}, {options}}}")


def errors(path, **options):
    found = cardgen.validate(path, quick=True, **options)
    return [each for each in found if each.severity == "error"]


def fields(path, name, **options):
    (loaded,) = cardgen.load(path, **options)
    return [each.fields[name] for each in loaded.entries]


def units(headings, *rows, options=""):
    lines = [f"Unit {index},4,5,1,3,3,{row}" for index, row in enumerate(rows)]
    Path("t.csv").write_text("\n".join([f"Name,Life,Move,Range,Attack,Defense,{headings}", *lines]))
    return write(UNITS, options=options)


def edits_of(fault):
    return tuple(replace(edit, at=None) for edit in fault.upgrade.edits)


def ignoring(*headings):
    return tuple(TableOption(("columns", each), "ignore") for each in headings)


@pytest.mark.parametrize(
    ("heading", "good", "bad"),
    [
        ("Point Value", "45", "14o"),
        ("Color", "red", "bleu"),
        ("Photo", "", "gone.png"),
        ("Target Point", "", "the nose"),
    ],
)
def test_a_bad_cell_is_an_error_whose_upgrade_leaves_the_column_out(heading, good, bad):
    (fault,) = errors(units(heading, good, bad))
    assert (fault.line, fault.column, edits_of(fault)) == (3, 7, ignoring(heading))
    assert not errors(units(heading, good, bad, options=f"columns: {{{heading}: ignore}}"))


def test_a_slip_under_a_plain_name_has_no_upgrade():
    (fault,) = errors(units("Points", "45", "14o"))
    assert (fault.line, fault.column, fault.upgrade) == (3, 7, None)


def test_the_upgrade_also_leaves_out_a_column_that_gave_way():
    (fault,) = errors(units("Point Value,PV", "14o,45"))
    assert edits_of(fault) == ignoring("Point Value", "PV")


def test_a_rule_that_a_loose_column_breaks_is_an_error():
    (fault,) = errors(units("Type,Figures", "Hero,3"))
    assert edits_of(fault) == ignoring("Type")


def test_of_two_names_for_a_field_the_upgrade_keeps_the_plainer():
    (fault,) = errors(units("Real Name,Identity", "Ada,Bea"))
    assert (fault.code, edits_of(fault)) == ("duplicate-column", ignoring("Real Name"))


@pytest.mark.parametrize(
    ("heading", "cell", "sure"),
    [
        ("Face", "ada.png", "Finished face"),
        ("Back", "ada.png", "Card back"),
        ("Pieces", "Standee", "Pieces to print"),
    ],
)
def test_an_everyday_heading_takes_no_words_off_a_piece_unless_asked(heading, cell, sure):
    Image.new("RGB", (750, 1050)).save("ada.png")
    field = heading.lower()
    mapping = f"columns: {{{heading}: {field}}}"
    (fault,) = errors(units(heading, cell))
    assert sure in fault.hint and mapping in fault.hint
    assert (fault.code, edits_of(fault)) == ("unclear-column", ignoring(heading))
    assert all(fields(units(sure, cell), field))
    assert all(fields(units(heading, cell, options=mapping), field))
    assert not any(fields(units(f"Figure {heading}", cell), field))


@pytest.mark.parametrize(
    ("heading", "meant"),
    [
        ("Pionts", "points"),
        ("Pst", "points"),
        ("Generl", "general"),
        ("Abilites", "powers"),
        ("Powr 2", "powers 2"),
        ("Power 1 Txet", "powers 1 text"),
        ("Power 1 Desc", "powers 1 text"),
    ],
)
def test_a_near_miss_of_a_field_with_no_column_is_an_error(heading, meant):
    first = "Power 1 Name" if meant[-1] in "2t" else "x-Note"
    (fault,) = errors(units(f"{first},{heading}", "Hop,5"))
    assert f"`{meant}`" in fault.hint
    assert (fault.code, fault.column, edits_of(fault)) == (
        "unused-column",
        8,
        ignoring(heading),
    )


def test_a_collection_with_many_other_columns_builds():
    others = "Weight Pack Price Wave Set Artist Base Owned Painted Notes Source Planet Rank Cart"
    path = units(others.replace(" ", ","), ",".join("x" * len(others.split())))
    assert not errors(path)


@pytest.mark.parametrize("heading", ["Txet", "Test", "ext", "Rules Text", ""])
def test_a_declared_field_is_not_lost_to_its_heading(heading):
    Path("t.csv").write_text(f"Name,{heading},Cost\nKindle,Burn.,2\n")
    (fault,) = errors(write(SPELLS))
    assert (fault.code, edits_of(fault)) == ("unused-column", ignoring(heading or "Column B"))


def test_a_cell_past_the_last_heading_is_an_error_until_its_column_is_ignored():
    Path("t.csv").write_text("Name,Cost,Text,\nKindle,2,Burn, then draw.\nWard,1,Block.,\n")
    (fault,) = errors(write(SPELLS))
    assert (fault.code, fault.line, fault.column) == ("ragged-row", 2, 4)
    assert edits_of(fault) == ignoring("Column D")
    ignored = write(SPELLS, options="columns: {Column D: ignore}")
    assert fields(ignored, "text") == ["Burn", "Block."]


def test_numbered_rows_need_no_heading():
    Path("t.csv").write_text(",Name,Cost\n0,Kindle,2\n1,Ward,1\n")
    assert fields(write(SPELLS), "cost") == [2, 1]


def test_a_row_of_loose_words_does_not_take_the_place_of_the_header():
    Path("t.csv").write_text("Name,Kind,Note,More\nFigure,Effect,Lore,Color\n")
    assert fields(write(SPELLS), "name") == ["Figure"]


def book(**sheets):
    def fill(first):
        for title, rows in sheets.items():
            sheet = first.parent.create_sheet(title)
            for row in rows:
                sheet.append(row.split(","))
        first.parent.remove(first)

    Path("t.xlsx").write_bytes(xlsx([], fill))


@pytest.mark.parametrize("first", ["Early", "Spells"])
def test_a_second_worksheet_of_entries_is_asked_about(first):
    book(**{first: ["Name,Cost", "Kindle,2"]}, Late=["Cost,Name", "1,Ward"])
    (fault,) = errors(write(SPELLS, "t.xlsx"))
    assert (fault.code, edits_of(fault)) == ("unused-sheet", (TableOption(("sheet",), first),))
    assert fields(write(SPELLS, "t.xlsx", f"sheet: [Late, {first}]"), "cost") == [1, 2]


def test_notes_and_empty_worksheets_are_passed_over():
    log = ["Date,Name,Winner,Turns", "May,Ada,Bea,4"]
    book(Deck=["Name,Cost,Text", "Kindle,2,Burn."], Log=log, Next=["Name,Cost,Text"])
    assert fields(write(SPELLS, "t.xlsx"), "name") == ["Kindle"]


def test_a_mapping_need_suit_only_one_of_the_worksheets():
    book(A=["Name,Mana", "Kindle,2"], B=["Name,Cost", "Ward,1"])
    assert fields(write(SPELLS, "t.xlsx", "sheet: [A, B], columns: {Mana: cost}"), "cost") == [2, 1]


def test_the_command_line_names_several_worksheets_unless_one_has_that_name():
    rows = {name: ["Name,Evasion", f"{name[0]},4"] for name in ("A", "B", "C, B")}
    book(**rows)
    assert fields("t.xlsx", "name", as_section="heroclix.innocents:B,A") == ["B", "A"]
    assert fields("t.xlsx", "name", as_section="heroclix.innocents:C, B") == ["C"]


@pytest.mark.parametrize(
    ("section", "code"),
    [
        ("{file: t.xlsx, sheet: [A, 1]}", "duplicate-key"),
        ("{file: t.xlsx, sheet: [A, C]}", "unknown-sheet"),
        ("{file: t.xlsx, sheet: []}", "wrong-shape"),
        ("[{file: t.xlsx, sheet: A}, {file: t.xlsx, sheet: B}]", "wrong-shape"),
    ],
)
def test_a_wrong_list_of_worksheets_is_an_error_in_the_set(section, code):
    book(A=["Name", "Kindle"], B=["Name", "Ward"])
    (fault,) = errors(write_set(".", SPELLS + section))
    assert (fault.code, fault.file, fault.line) == (code, "set.yaml", 2)
