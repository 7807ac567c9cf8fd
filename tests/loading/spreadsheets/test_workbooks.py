"""XLSX and ODS."""

import datetime
import re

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


def hidden_ods_sheet():
    parts = unzipped(ods(ROWS))
    start, table, end = re.split("(<table:table .*</table:table>)", parts["content.xml"].decode())
    old = table.replace('"Cards"', '"Old" table:style-name="h"').replace("Café", "Old")
    style = '<style:style style:name="h"><style:table-properties table:display="false"/>'
    start = start.replace("<office:body>", f"{style}</style:style><office:body>")
    return zipped(parts | {"content.xml": start + old + table + end})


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
    "blank far cell": lambda: xlsx(ROWS, lambda sheet: sheet.cell(1_048_576, 3, " ")),
    "chart sheet": lambda: xlsx(ROWS, lambda sheet: sheet.parent.create_chartsheet("Chart", 0)),
    "wrong dimension": lambda: with_part(SHEET, lambda xml: xml.replace(b"A1:E3", b"A1")),
    "odd style": lambda: with_part(
        "xl/styles.xml", lambda xml: xml.replace(b"<fill>", b"<fill/><fill>")
    ),
    "strict namespace": lambda: with_part(
        SHEET, lambda xml: xml.replace(b"schemas.openxmlformats.org", b"purl.oclc.org/ooxml")
    ),
    "hidden ods sheet": hidden_ods_sheet,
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


def test_ods_text_is_whole_and_without_its_annotation(tmp_path):
    data = ods_with(
        "<office:annotation><text:p>Check this</text:p></office:annotation>"
        "<text:p>A<text:s/><text:span>long</text:span> rope.<text:line-break/>Hemp.</text:p>"
    )
    assert fields(book(tmp_path, data), "text") == [("A long rope.\nHemp.",)]


def test_styled_runs_are_joined_and_escapes_are_read(tmp_path):
    runs = b"<r><rPr><b/></rPr><t>Old</t></r><r><t>_x0020_Lamp</t></r><rPh><t>guide</t></rPh>"
    parts = unzipped(xlsx([HEAD, [6, "small", "1%"]]))
    parts[SHEET] = parts[SHEET].replace(b't="n"><v>6</v>', b't="inlineStr"><is>%s</is>' % runs)
    assert fields(book(tmp_path, zipped(parts)), "name") == [("Old Lamp",)]


def test_a_built_in_date_of_another_language_is_a_date(tmp_path):
    parts = unzipped(xlsx([HEAD, ["Rope", "small", datetime.time(5, 10)]]))
    styles = parts["xl/styles.xml"].replace(b'numFmtId="21"', b'numFmtId="56"')
    assert styles != parts["xl/styles.xml"]
    data = zipped(parts | {"xl/styles.xml": styles})
    assert faults(book(tmp_path, data)) == [("date-for-range", 2, 3)]


def test_a_format_of_zeros_pads_a_number(tmp_path):
    data = xlsx([HEAD, [7, "small", "1%"]], lambda s: setattr(s["A2"], "number_format", "000"))
    assert fields(book(tmp_path, data), "name") == [("007",)]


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


def ods_with(content):
    parts = unzipped(ods([[*HEAD, "Text"], ["Rope", "small", "1%", "?"]]))
    xml = parts["content.xml"].replace(b"<text:p>?</text:p>", content.encode())
    return zipped(parts | {"content.xml": xml})


TOO_LARGE = {
    "zip bomb": lambda: with_part(SHEET, lambda xml: xml + b" " * 2**26),
    "sparse": lambda: xlsx(ROWS, lambda sheet: sheet.cell(1_048_576, 900, "x")),
    "shared text": one_long_text_in_many_cells,
    "merge": lambda: with_part(
        SHEET,
        lambda xml: xml.replace(b"</sheetData>", b'</sheetData><mergeCell ref="A1:ZZ99999"/>'),
    ),
    "long tag": lambda: with_part(SHEET, lambda xml: b'<a b="%s"/>' % (b"c" * 2**21)),
    "last cell": lambda: xlsx(ROWS, lambda sheet: sheet.cell(1_048_576, 16_384, "x")),
    "deep": lambda: with_part(SHEET, lambda xml: b"<a>" * 10**6),
    "crowded cell": lambda: with_part(SHEET, lambda xml: b"<c>" + b'<a b="" c="" d=""/>' * 10**6),
    "repeated spaces": lambda: ods_with('<text:p><text:s text:c="99999999999"/></text:p>'),
    "repeated rows": lambda: ods(ROWS, 10**9),
    "repeated gap": lambda: ods([[('table:number-columns-repeated="999999999"', ""), "x"]]),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", TOO_LARGE)
def test_a_small_file_that_stands_for_a_huge_sheet_is_refused(tmp_path, kind):
    assert faults(book(tmp_path, TOO_LARGE[kind]())) == [("table-too-large", 1, 1)]


@pytest.mark.parametrize(
    "data",
    [
        xlsx(ROWS)[:900],
        zipped({"a.txt": "hi"}),
        zipped({"content.xml": "<document><text/></document>"}),
        b"\xd0\xcf\x11\xe0" + bytes(600),
        with_part(SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'),
    ],
    ids=["cut short", "another zip", "a text document", "old or locked", "entities"],
)
def test_a_file_that_is_no_workbook_says_so(tmp_path, data):
    assert faults(book(tmp_path, data)) == [("bad-spreadsheet", 1, 1)]
