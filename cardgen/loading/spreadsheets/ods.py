"""The cells of an ODS workbook."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from cardgen.loading.spreadsheets.archive import Archive
from cardgen.loading.spreadsheets.displays import (
    STRUCK,
    Run,
    is_picture,
    number_cell,
    struck,
    text_cell,
)
from cardgen.loading.spreadsheets.number_formats import general
from cardgen.loading.spreadsheets.ods_styles import Axis, Styles, points
from cardgen.loading.spreadsheets.worksheets import Formula, Worksheets, date_cell, span, tidy
from cardgen.model.written.tables import NO_STORED_VALUE, Cell, Display, formula_fault

_CELLS = ("table-cell", "covered-table-cell")
_TIME_OF_DAY = re.compile(r"PT([01]?\d|2[0-3])H(\d+)M([\d.]+)S")
_BLANKS = {"s": " ", "tab": "\t", "line-break": "\n"}
_REFERENCE = re.compile(r"\[\$?('[^']*'|[^.\[\]]*)\.([$\w]+)(?::[^.\[\]]*\.([$\w]+))?\]")
_INSET = 4  # points by which a picture may overhang its cell


def read_ods(archive: Archive, sheets: Worksheets) -> None:
    elements = archive.elements("content.xml", "style", "frame", *_CELLS)
    styles = _styles(archive, elements)
    rows = columns = range(1, 1)
    down, across, row_style = Axis(), Axis(), None
    loose = []  # pictures that are anchored to the page
    for element in elements:
        if element.tag == "table" and (name := element.get("table:name")) is not None:
            sheets.add(name, element.get("table:style-name") not in styles.hidden)
            rows, down, across = range(1, 1), Axis(), Axis()
        elif element.tag == "table-column":
            across.add(element, int(element.get("table:number-columns-repeated", 1)), styles)
        elif element.tag == "table-row":
            rows = span(rows.stop, element.get("table:number-rows-repeated", 1))
            columns, row_style = range(1, 1), element.get("table:default-cell-style-name")
            down.add(element, len(rows), styles)
        elif element.tag in _CELLS:
            columns = span(columns.stop, element.get("table:number-columns-repeated", 1))
            style = element.get("table:style-name") or row_style or across.cell_style(columns[0])
            hidden = down.hides(rows[0]), across.hides(columns[0])
            _read_cell(element, rows, columns, styles.font(style), hidden, styles, sheets)
        elif sheets.all and _is_picture(element):
            x, y = (points(element.get(key, "0")) + _INSET for key in ("svg:x", "svg:y"))
            loose.append((sheets.all[-1], down, y, across, x))
    for sheet, down, y, across, x in loose:
        sheet.pictures.add((down.number_at(y), across.number_at(x)))


def _styles(archive: Archive, content: Iterator[Element]) -> Styles:
    """Reads the content as far as the first table."""
    styles = Styles()
    with suppress(ExpatError, LookupError, ValueError):  # the cells can do without named styles
        for element in archive.elements("styles.xml", "style"):
            if element.tag == "style":
                styles.add(element)
    for element in content:
        if element.tag == "spreadsheet":
            return styles
        if element.tag == "style":
            styles.add(element)
    raise ValueError("this is another kind of document")


def _read_cell(
    element: Element,
    rows: range,
    columns: range,
    font: int,
    hidden: tuple[bool, bool],
    styles: Styles,
    sheets: Worksheets,
) -> None:
    down = span(rows[0], element.get("table:number-rows-spanned", 1))
    across = span(columns[0], element.get("table:number-columns-spanned", 1))
    if len(down) * len(across) > 1:
        sheets.merge(down, across)
    runs: list[Run] = []
    for line in element.findall("p"):
        runs += [("\n", 0), *_runs(line, font, styles, sheets)]
    shown, formula = tidy("".join(text for text, _ in runs)), element.get("table:formula", "")
    is_drawn = formula and is_picture(formula, shown)
    if is_drawn or any(map(_is_picture, element.iter("frame"))):
        sheets.all[-1].pictures.add((rows[0], columns[0]))
    cell = _typed(element, shown)
    if cell and font & STRUCK:
        cell = struck(cell)
    if (cell := cell or text_cell(runs)).text and not is_drawn:
        sheets.fill(
            rows, columns, cell._replace(in_hidden_row=hidden[0], in_hidden_column=hidden[1])
        )
        if formula and element.get("office:value") == "0":
            text = _REFERENCE.sub(_as_in_xlsx, formula.partition("=")[2])
            places = ((row, column) for row in rows for column in columns)
            sheets.all[-1].zeros |= dict.fromkeys(places, Formula(text))


def _is_picture(frame: Element) -> bool:
    """A chart is an object, with a picture of itself."""
    return frame.find("image") is not None and frame.find("object") is None


def _as_in_xlsx(reference: re.Match[str]) -> str:
    sheet, first, last = reference.groups()
    return (f"{sheet}!" if sheet else "") + first + (f":{last}" if last else "")


def _runs(element: Element, font: int, styles: Styles, sheets: Worksheets) -> Iterator[Run]:
    font = styles.font(element.get("text:style-name"), font)
    yield element.text or "", font
    for child in element:
        if child.tag in _BLANKS:
            repeats = len(span(1, child.get("text:c", 1)))
            sheets.count_characters(repeats)
            yield _BLANKS[child.tag] * repeats, font
        elif child.tag != "annotation":
            yield from _runs(child, font, styles, sheets)
        yield child.tail or "", font


def _typed(stored: Element, shown: str) -> Cell | None:
    """Reads a cell by its stored type. Gives None if the cell is only the text that it shows."""
    kind, formula = stored.get("office:value-type"), stored.get("table:formula")
    failed = formula and shown.startswith(("#", "Err:")) and shown.endswith(("!", "?", "N/A"))
    if failed or stored.get("calcext:value-type") == "error":
        return Cell(shown or "#N/A", formula_fault(shown))
    # LibreOffice stores a formula that gives "" with no type and an empty paragraph.
    if formula and kind is None and stored.find("p") is None:
        return Cell(formula.removeprefix("of:"), NO_STORED_VALUE)
    if number := stored.get("office:value"):
        if kind == "percentage":
            cell = _percentage(shown if shown.endswith("%") else f"{float(number) * 100:.12g}%")
        else:
            cell = _number(f"{float(number):.15g}", shown if stored.find("p") is not None else "#")
        return cell._replace(is_number=True)
    if date := stored.get("office:date-value"):
        return date_cell(date.replace("T", " "))
    if time := _TIME_OF_DAY.fullmatch(stored.get("office:time-value", "")):
        return date_cell(":".join(time.groups()))
    if truth := stored.get("office:boolean-value"):
        return Cell(truth.upper())
    text = tidy(stored.get("office:string-value", shown))
    return None if text == shown else Cell(text, display=Display(shown or text))


def _percentage(shown: str) -> Cell:
    """A field of numbers gets a percentage with a decimal point, in any workbook's language."""
    stored = re.sub(r"^(-?0|-?\d\d?),(?=\d+\s?%)", r"\1.", shown)
    return Cell(stored, display=None if stored == shown else Display(shown))


def _number(digits: str, shown: str) -> Cell:
    value = Decimal(digits)
    if not value.is_finite() or (shown == digits and len(digits) < 10):
        return Cell(digits)
    if set(shown) == {"#"}:  # the file does not say, or the column is too narrow
        shown = digits
    for point in ".,":  # General is stored with more digits than a column shows
        shown = shown.replace(digits.replace(".", point), general(value).replace(".", point))
    return number_cell(digits, value, " ".join(shown.split()))
