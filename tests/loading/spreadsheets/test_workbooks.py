"""XLSX and ODS."""

import datetime

import pytest

from tests.loading.spreadsheets.books import (
    MEANT,
    ROWS,
    faults,
    fields,
    ods,
    save,
    unzipped,
    xlsx,
    zipped,
)

HEAD = ["Name", "Size", "Weight"]
SHEET = "xl/worksheets/sheet1.xml"


def book(folder, data):
    return save(folder, data, "cards.xlsx")


def cover_sheet(sheet):
    sheet.parent.create_sheet("Read me", 0).append(["Name", "Version"])


def hidden_sheet(sheet):
    old = sheet.parent.copy_worksheet(sheet)
    old["A2"], old.sheet_state = "Old Lamp", "hidden"
    sheet.parent.move_sheet(old, -1)


SAME = {
    "xlsx": lambda: xlsx(ROWS),
    "ods": lambda: ods(ROWS),
    "ods padded to its end": lambda: ods(
        [*ROWS, [('table:number-columns-repeated="16384"', "")]], 1_048_000
    ),
    "merged title": lambda: xlsx([["Gear"], [], *ROWS], lambda s: s.merge_cells("A1:E1")),
    "away from A1": lambda: xlsx(ROWS, lambda s: s.move_range("A1:E3", rows=4, cols=2)),
    "numbers as text": lambda: xlsx([[str(cell) for cell in row] for row in ROWS]),
    "cover sheet": lambda: xlsx(ROWS, cover_sheet),
    "hidden sheet": lambda: xlsx(ROWS, hidden_sheet),
    "styled far cell": lambda: xlsx(ROWS, lambda s: setattr(s["XFD99999"], "number_format", "0%")),
}


@pytest.mark.parametrize("kind", SAME)
def test_the_layout_of_a_workbook_makes_no_difference(tmp_path, kind):
    path = book(tmp_path, SAME[kind]())
    assert fields(path) == MEANT
    assert faults(path) == []


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.07, "0%", "7%"),
        (1, "0%", "100%"),
        (0.125, "0%", "13%"),
        (0.125, "0.00%", "12.5%"),
        (0.12345, "0.0%;[Red]-0.0%", "12.3%"),
        (7, '0"%"', "7%"),
    ],
)
def test_a_percent_cell_is_read_as_displayed(tmp_path, value, code, shown):
    data = xlsx([HEAD, ["Rope", "small", value]], lambda s: setattr(s["C2"], "number_format", code))
    assert fields(book(tmp_path, data), "weight") == [(shown,)]


def test_an_ods_percent_cell_is_read_as_displayed(tmp_path):
    cell = 'office:value-type="percentage" office:value="0.125"', "12,5 %"
    assert fields(book(tmp_path, ods([HEAD, ["Rope", "small", cell]])), "weight") == [("12.5%",)]


@pytest.mark.parametrize(
    ("write", "cell", "code"),
    [
        (xlsx, datetime.date(2025, 5, 10), "date-for-range"),
        (xlsx, "#DIV/0!", "formula-error"),
        (xlsx, "=1+1", "formula-without-value"),
        (ods, ('office:value-type="date" office:date-value="2025-05-10"', "x"), "date-for-range"),
        (ods, ('table:formula="of:=1/0" office:value-type="string"', "#DIV/0!"), "formula-error"),
        (ods, ('table:formula="of:=1+1"', ""), "formula-without-value"),
    ],
)
@pytest.mark.parametrize("heading", ["Copies", "Text", "Powers"])
def test_a_cell_that_lost_its_value_is_one_error(tmp_path, write, cell, code, heading):
    data = write([["Gear"], [*HEAD, heading], ["Rope", "small", "1%", cell]])
    assert faults(book(tmp_path, data)) == [(code, 3, 4)]


def test_a_formula_gives_its_stored_value(tmp_path):
    parts = unzipped(xlsx([[*HEAD, "Copies"], ["Rope", "small", "1%", 6]]))
    parts[SHEET] = parts[SHEET].replace(b"<v>6</v>", b"<f>2*3</f><v>6</v>")
    assert fields(book(tmp_path, zipped(parts)), "copies") == [(6,)]


def merged(folder, cells):
    rows = [HEAD, ["Rope", "small", "1%"], ["Axe", "tiny", "2%"]]
    return book(folder, xlsx(rows, lambda sheet: sheet.merge_cells(cells)))


def test_a_value_merged_down_holds_for_each_row(tmp_path):
    assert fields(merged(tmp_path, "B2:B3"), "size") == [("small",), ("small",)]


@pytest.mark.parametrize(
    ("cells", "fault"),
    [("A2:A3", ("merged-cell", 3, 1)), ("B2:C2", ("merged-cell", 2, 3)),
     ("A2:C2", ("skipped-row", 2, 1))],
)  # fmt: skip
def test_other_merged_cells_are_reported(tmp_path, cells, fault):
    assert faults(merged(tmp_path, cells)) == [fault]


def test_a_second_worksheet_of_entries_is_not_passed_over_in_silence(tmp_path):
    data = xlsx(ROWS, lambda sheet: sheet.parent.copy_worksheet(sheet))
    assert faults(book(tmp_path, data)) == [("unused-sheet", 1, 1)]


def with_part(name, change):
    parts = unzipped(xlsx(ROWS))
    return zipped(parts | {name: change(parts.get(name, b""))})


def one_long_text_in_many_cells():
    parts = unzipped(xlsx(ROWS))
    parts["xl/sharedStrings.xml"] = b"<sst><si><t>%s</t></si></sst>" % (b"a" * 10**6)
    rows = b'<row><c t="s"><v>0</v></c></row>' * 5000
    return zipped(parts | {SHEET: b"<worksheet><sheetData>%s</sheetData></worksheet>" % rows})


TOO_LARGE = {
    "zip bomb": lambda: with_part(SHEET, lambda xml: xml + b" " * 2**26),
    "sparse": lambda: xlsx(ROWS, lambda sheet: sheet.cell(1_048_576, 900, "x")),
    "shared text": one_long_text_in_many_cells,
    "merge": lambda: with_part(
        SHEET,
        lambda xml: xml.replace(b"</sheetData>", b'</sheetData><mergeCell ref="A1:ZZ99999"/>'),
    ),
    "long tag": lambda: with_part(SHEET, lambda xml: b'<a b="%s"/>' % (b"c" * 2**21)),
    "repeated rows": lambda: ods(ROWS, 10**9),
    "repeated gap": lambda: ods([[('table:number-columns-repeated="999999999"', ""), "x"]]),
}


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_a_small_file_that_stands_for_a_huge_sheet_is_refused(tmp_path, kind):
    assert faults(book(tmp_path, TOO_LARGE[kind]())) == [("table-too-large", 1, 1)]


@pytest.mark.parametrize(
    "data",
    [xlsx(ROWS)[:900], zipped({"a.txt": "hi"}), b"\xd0\xcf\x11\xe0" + bytes(600)],
    ids=["cut short", "another zip", "old or locked"],
)
def test_a_file_that_is_no_workbook_says_so(tmp_path, data):
    assert faults(book(tmp_path, data)) == [("bad-spreadsheet", 1, 1)]
