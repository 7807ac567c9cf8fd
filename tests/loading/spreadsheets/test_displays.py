"""A workbook reads as it shows."""

import io
import re

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from PIL import Image as Picture

import cardgen
from tests.loading.spreadsheets.books import (
    ITEMS,
    faults,
    fields,
    ods,
    save,
    unzipped,
    xlsx,
    zipped,
)

SHEET = "xl/worksheets/sheet1.xml"
ROPE = {"Name": "Rope", "Size": "small", "Weight (kg)": 1}


def rope(cells):
    row = ROPE | cells
    return [list(row), list(row.values())]


def book(folder, data):
    return save(folder, data, "cards.xlsx")


def messages(path):
    return " ".join(each.message for each in cardgen.validate(path, quick=True, as_section=ITEMS))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@pytest.mark.parametrize(
    ("heading", "value", "code", "shown", "read", "warned"),
    [
        ("Text", 2400, '"$"#,##0', "$2,400", "$2,400", False),
        ("Text", 2 / 3, "General", "0.666666666666667", "0.666666667", False),
        ("Copies", 11 / 3, "0", "4", 4, False),
        ("Copies", 2, '"$"0.00', "2,00 €", 2, False),
        ("Copies", 0, '0;-0;"-"', "-", 0, False),
        ("Copies", 0, "0;-0;", " ", 0, False),
        ("Weight (kg)", 4.04, '0.0" lb"', "4,0 lb", "4 lb", False),
        ("Weight (kg)", 4, '0" stone"', "4 stone", "4 kg", True),
    ],
)
def test_a_field_gets_what_is_shown(tmp_path, kind, heading, value, code, shown, read, warned):
    def edit(sheet):
        sheet.cell(2, sheet.max_column).number_format = code

    typed = f'office:value-type="float" office:value="{value}"', shown
    data = xlsx(rope({heading: value}), edit) if kind == "xlsx" else ods(rope({heading: typed}))
    path = book(tmp_path, data)
    assert fields(path, heading.split()[0].lower()) == [(read,)]
    assert faults(path) == [("unclear-cell", 2, 3)] * warned


def test_a_format_that_cannot_be_followed_names_its_cell(tmp_path):
    data = xlsx(rope({"Text": 3}), lambda s: setattr(s["D2"], "number_format", "[DBNum1]0"))
    assert "cell D2 is read as `3`" in messages(book(tmp_path, data))


def styled(kind, heading, written):
    """`<b:so>` is bold, `<i:so>` is italic and `<s:so>` is struck out."""
    pieces = re.split(r"<(\w):([^>]*)>", written)
    if kind == "xlsx":
        runs = [pieces[0]]
        for mark, text, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            runs += [TextBlock(InlineFont(**{mark.replace("s", "strike"): True}), text), after]
        return xlsx(rope({heading: CellRichText([run for run in runs if run])}))
    marks = {"b": 'fo:font-weight="bold"', "i": 'fo:font-style="italic"',
             "s": 'style:text-line-through-type="single"'}  # fmt: skip
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties {mark}/></style:style>'
        for name, mark in marks.items()
    )
    spans = re.sub(r"<(\w):([^>]*)>", r'<text:span text:style-name="\1">\2</text:span>', written)
    return ods_edited(rope({heading: "@"}), {"@": spans, "<office:body>": f"{styles}<office:body>"})


def ods_edited(rows, changes):
    parts = unzipped(ods(rows))
    for old, new in changes.items():
        parts["content.xml"] = parts["content.xml"].replace(old.encode(), new.encode(), 1)
    return zipped(parts)


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@pytest.mark.parametrize(
    ("heading", "written", "read"),
    [
        ("Text", "<b:Tie. >Holds <s:4 >5 <i:men>.", "**Tie.** Holds 5 *men*."),
        ("Text", "<b:All of it>", "All of it"),
        ("Text", "2*3 and *so* <b:far>", "2*3 and *so* **far**"),
        ("Text", "<b:**Typed**> too", "**Typed** too"),
        ("Text", "un<i:tie>d <b:now>", "untied **now**"),
        ("Name", "<b:Long> <s:Old> Rope", "Long Rope"),
        ("Size", "<s:large> <b:ti>ny", "tiny"),
        ("Copies", "<s:1>2", 2),
    ],
)
def test_emphasis_is_kept_and_struck_text_is_not(tmp_path, kind, heading, written, read):
    path = book(tmp_path, styled(kind, heading, written))
    assert fields(path, heading.lower()) == [(read,)]
    assert faults(path) == []


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
@pytest.mark.parametrize("mark", [":", ".", ""])
def test_a_bold_name_starts_a_power(tmp_path, kind, mark):
    written = f"<b:Knot{mark}> Holds <i:fast.> <b:Coil{mark}> Packs <b:small>."
    ((powers,),) = fields(book(tmp_path, styled(kind, "Powers", written)), "powers")
    read = [(power["name"], power["text"]) for power in powers]
    assert read == [("Knot", "Holds *fast.*"), ("Coil", "Packs **small**.")]


@pytest.mark.parametrize(("cells", "column", "left"), [("B", 2, [("Rope", None)]), ("ABC", 1, [])])
def test_what_is_all_struck_out_is_left_out_with_a_warning(tmp_path, cells, column, left):
    def edit(sheet):
        for letter in cells:
            sheet[f"{letter}2"].font = Font(strike=True)

    path = book(tmp_path, xlsx(rope({}), edit))
    assert fields(path, "name", "size") == left
    assert faults(path)[-1] == ("struck-out", 2, column)


def with_formulas(rows, *formulas):
    """Each cell that holds 99 becomes a formula that stores 0."""

    def edit(sheet):
        other = sheet.parent.create_sheet("My data")
        for row in (["Rope", None], ["Axe", 0]):
            other.append(row)

    parts = unzipped(xlsx(rows, edit))
    for formula in formulas:
        parts[SHEET] = parts[SHEET].replace(b"<v>99</v>", f"{formula}<v>0</v>".encode(), 1)
    return zipped(parts)


@pytest.mark.parametrize(
    ("formula", "read", "warned"),
    [
        ("$Q$7", None, False),
        ("'My data'!B2", "0", False),
        ("Q7+Q8", "0", False),
        ("VLOOKUP(A2,'My data'!A:B,2,FALSE)", None, False),
        ("VLOOKUP(\"Axe\",'My data'!A1:B2,2,0)", "0", False),
        ("IFERROR(INDEX('My data'!B:B,MATCH(A2,'My data'!A:A,0)),\"\")", None, False),
        ("OFFSET(Q7,1,1)", "0", True),
        ("D2", "0", True),
    ],
)
def test_a_reference_to_an_empty_cell_is_empty(tmp_path, formula, read, warned):
    path = book(tmp_path, with_formulas(rope({"Text": 99}), f"<f>{formula}</f>"))
    assert fields(path, "text") == [(read,)]
    assert faults(path) == [("unclear-cell", 2, 4)] * warned


def test_a_shared_formula_moves_with_its_cell(tmp_path):
    rows = [*rope({"Text": 99}), ["Axe", "small", 1, 99]]
    first = '<f t="shared" si="0" ref="D2:D3">\'My data\'!B1</f>'
    data = with_formulas(rows, first, '<f t="shared" si="0"/>')
    assert fields(book(tmp_path, data), "text") == [(None,), ("0",)]


def test_an_ods_reference_to_an_empty_cell_is_empty(tmp_path):
    cell = 'table:formula="of:=[$Cards.$Q7]" office:value-type="float" office:value="0"', "0"
    assert fields(book(tmp_path, ods(rope({"Text": cell}))), "text") == [(None,)]


def test_a_required_field_keeps_the_zero_of_an_empty_reference(tmp_path):
    path = book(tmp_path, with_formulas(rope({"Name": 99}), "<f>Q7</f>"))
    assert fields(path, "name") == [("0",)]
    assert faults(path) == [("unclear-cell", 2, 1)]


def laid_over(cell):
    Picture.new("RGB", (4, 4)).save(png := io.BytesIO(), "PNG")
    return xlsx(rope({"Art": None}), lambda sheet: sheet.add_image(Image(png), cell))


def placed_in_cell():
    parts = unzipped(xlsx(rope({"Art": "#VALUE!"})))
    parts[SHEET] = parts[SHEET].replace(b't="e"', b't="e" vm="1"')
    return zipped(parts | {"xl/richData/richValueRel.xml": "<richValueRels/>"})


def on_ods_page():
    sizes = '<style:style style:name="s"><style:p style:column-width="1in"/></style:style>'
    frame = '<draw:frame svg:x="3.2in" svg:y="1.1in"><draw:image/></draw:frame>'
    columns = '<table:table-column table:style-name="s" table:number-columns-repeated="9"/>'
    parts = unzipped(
        ods_edited(
            rope({"Art": ""}),
            {"<office:body>": f"{sizes}<office:body>", '"Cards">': f'"Cards">{frame}{columns}'},
        )
    )
    xml = parts["content.xml"].replace(
        b"<table:table-row", b'<table:table-row table:style-name="s"'
    )
    return zipped(parts | {"content.xml": xml})


PICTURES = {
    "laid over": lambda: laid_over("D2"),
    "placed in": placed_in_cell,
    "formula": lambda: xlsx(rope({"Art": '=_xlfn.IMAGE("rope.png")'})),
    "ods cell": lambda: ods_edited(
        rope({"Art": "@"}), {"<text:p>@</text:p>": "<draw:frame><draw:image/></draw:frame>"}
    ),
    "ods page": on_ods_page,
}


@pytest.mark.parametrize("kind", PICTURES)
def test_a_picture_in_the_table_is_named(tmp_path, kind):
    path = book(tmp_path, PICTURES[kind]())
    assert faults(path) == [("picture-in-cell", 2, 4)]
    assert "D2" in messages(path)


@pytest.mark.parametrize("cell", ["A1", "G2", "B9"])
def test_a_logo_is_passed_over(tmp_path, cell):
    assert faults(book(tmp_path, laid_over(cell))) == []


@pytest.mark.parametrize("cell", ["C1048576", "XFD2"])
def test_a_stray_cell_past_a_limit_is_named(tmp_path, cell):
    data = xlsx(rope({}), lambda sheet: sheet.__setitem__(cell, "x"))
    assert f"worksheet `Sheet` reaches to {cell}" in messages(book(tmp_path, data))
