"""What a workbook stores beside its words: numbers, escapes, parts and hidden lines."""

from pathlib import Path

import pytest
from openpyxl.styles import Font

import cardgen
from tests.loading.spreadsheets.books import delimited, ods, save, unzipped, xlsx, zipped
from tests.support import write_set


def kind(data, fields, keys=""):
    name = "a.csv" if isinstance(data, str) else "a.xlsx"
    save(Path(), data, name)
    text = f"custom: {{units: {{fields: {{{fields}}}}}}}\nunits: {{file: {name}, {keys}}}"
    return write_set(".", text)


def values(path, field="name"):
    (loaded,) = cardgen.load(path)
    return [entry.fields[field] for entry in loaded.entries]


def found(path):
    return [(f.severity, f.code, f.line) for f in cardgen.validate(path, quick=True)]


def edited(data, old, new):
    parts = unzipped(data)
    assert any(old.encode() in part for part in parts.values())
    return zipped({name: part.replace(old.encode(), new.encode()) for name, part in parts.items()})


def formatted(number, code):
    return xlsx(
        [["Name", "Cost"], ["A", number]], lambda s: setattr(s["B2"], "number_format", code)
    )


def shown_as(number, shown, type="float"):
    cell = f'office:value-type="{type}" office:value="{number}"', shown
    return ods([["Name", "Cost"], ["A", cell]])


THREE_DECIMALS = [
    formatted(12.375, "General"),
    formatted(12.375, "0.000"),
    formatted(12.375, '"$"#,##0.000'),
    shown_as(12.375, "12.375"),
    shown_as(12.375, "12,375"),
]


@pytest.mark.parametrize("book", THREE_DECIMALS, ids=range(len(THREE_DECIMALS)))
def test_a_stored_number_has_no_thousands_separator(book):
    assert values(kind(book, "cost: number"), "cost") == [12.375]
    (fault,) = cardgen.validate(kind(book, "cost: whole number"), quick=True)
    assert "12.375" in fault.message
    assert "not a whole number" in fault.message


@pytest.mark.parametrize("book", [formatted(8.125, "0.0"), shown_as(8.125, "8,1")], ids=[1, 2])
def test_a_rounded_number_is_not_read_as_thousands_either(book):
    assert found(kind(book, "cost: whole number")) == [("error", "bad-number", 2)]


def test_one_number_is_one_item_of_a_list():
    assert values(kind(formatted(12500, "#,##0"), "cost: list"), "cost") == [["12,500"]]
    assert values(kind(shown_as(1.5, "1,5"), "cost: list"), "cost") == [["1,5"]]


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_stored_weight_keeps_its_decimals(write):
    save(Path(), write([["Name", "Size", "Weight (kg)"], ["A", "tiny", 1.125]]), "a.xlsx")
    (loaded,) = cardgen.load("a.xlsx", as_section="havokk.items")
    assert loaded.entries[0].fields["weight"] == "1.125 kg"


@pytest.mark.parametrize(
    ("stored", "meant"),
    [("_xD83D__xDD25_ a_x2014_b", "🔥 a—b"), ("_x005F_x2014_", "_x2014_"), ("_x00e9_", "é")],
)
def test_escapes_are_read(stored, meant):
    book = edited(xlsx([["Name"], ["HERE"]]), "HERE", stored)
    assert values(kind(book, "cost: line")) == [meant]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("styles.xml", "s2.xml"),
        ("workbook.xml", "b2.xml"),
        ("sharedStrings.xml", "w.xml"),
        ("xl/", "book/"),
    ],
)
def test_parts_are_found_by_their_relationships(old, new):
    parts = unzipped(formatted(0.25, "0%")).items()
    book = zipped({n.replace(old, new): p.replace(old.encode(), new.encode()) for n, p in parts})
    assert values(kind(book, "cost: line"), "cost") == ["25%"]


ROWS = [["Name", "Cost"], ["A", 1], ["Old", 2], ["B", 3]]


def test_hidden_rows_and_columns_print_and_are_told():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True

    row = '><table:table-cell office:value-type="string"><text:p>Old'
    column = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    filtered = edited(ods(ROWS), row, f' table:visibility="filter"{row}')
    for book in xlsx(ROWS, hide), edited(filtered, '"Cards">', f'"Cards">{column}'):
        assert values(path := kind(book, "cost: number")) == ["A", "Old", "B"]
        assert found(path) == [("warning", "hidden-column", 1), ("warning", "hidden-row", 3)]


def striking(*cells):
    return xlsx(ROWS, lambda s: [setattr(s[each], "font", Font(strike=True)) for each in cells])


@pytest.mark.parametrize("cells", [("A3", "B3"), ("A3",)])
def test_a_struck_out_row_is_left_out_unless_the_set_asks_for_it(cells):
    assert values(kind(striking(*cells), "cost: number")) == ["A", "B"]
    path = kind(striking(*cells), "cost: number", "struck_out: print")
    assert (values(path), found(path)) == (["A", "Old", "B"], [])


def test_a_struck_out_cell_is_empty():
    assert values(kind(striking("B3"), "cost: number"), "cost") == [1, None, 3]
    path = kind(striking("B3"), "cost: {type: number, required: true}")
    (fault,) = cardgen.validate(path, quick=True)
    assert (fault.severity, fault.code, fault.line) == ("error", "struck-out", 3)
    assert [(each.path, each.value) for each in fault.upgrade.edits] == [(("struck_out",), "print")]


@pytest.mark.slow
@pytest.mark.parametrize("write", [delimited, xlsx, ods])
@pytest.mark.parametrize(
    ("row", "is_entry"),
    [
        (["Average", 2, "Roll as usual."], True),
        (["Average", 7, ""], True),
        (["Total", 9, "Wins it all."], True),
        (["Average", 2, ""], False),
        (["Total", 4, ""], False),
        (["Total", 4, "both ranks"], False),
        (["Subtotal", 9, "2 cards"], False),
    ],
)
def test_the_rest_of_a_row_tells_an_entry_from_totals(write, row, is_entry):
    rows = [["Name", "Cost", "Text"], ["A", 1, "One."], ["B", 3, "Two."], row, ["C", 5, "Three."]]
    path = kind(write(rows), "cost: number, text: text")
    assert values(path) == ["A", "B", *row[:is_entry], "C"]


@pytest.mark.parametrize("text", ["Old,2\nName,Cost\nA,1\n", "Name,Cost\nSum,2\nA,1\n"])
def test_a_row_that_may_be_an_entry_is_not_left_out_unasked(text):
    (fault,) = cardgen.validate(kind(text, "cost: number"), quick=True)
    assert (fault.severity, fault.code) == ("error", "stray-row")
    assert [(each.path, each.value) for each in fault.upgrade.edits] == [
        (("other_rows",), "ignore")
    ]
    assert values(kind(text, "cost: number", "other_rows: ignore")) == ["A"]


def test_a_choice_takes_its_one_value():
    assert found(kind("Name\nA\n", "cost: number", "pictures: yes")) == [("error", "bad-value", 2)]


def test_a_remark_is_left_out_with_no_message():
    path = kind("```\nName,Cost\n# to do\nA,1\n```", "cost: number")
    assert (values(path), found(path)) == (["A"], [])


def test_a_picture_in_place_of_the_art_is_an_error_until_it_is_done_without():
    book = xlsx([["Name", "Art"], ["A", '=_xlfn.IMAGE("a.png")']])
    assert found(kind(book, "cost: number")) == [("error", "picture-in-cell", 2)]
    assert found(kind(book, "cost: number", "pictures: ignore")) == []


def test_what_is_no_entry_in_a_json_list_is_an_error():
    save(Path(), '[{"name": "A"},\n"B"]', "a.json")
    text = "custom: {units: {fields: {cost: number}}}\nunits: {file: a.json, %s}"
    assert found(write_set(".", text % "")) == [("error", "stray-row", 2)]
    assert values(write_set(".", text % "other_rows: ignore")) == ["A"]
