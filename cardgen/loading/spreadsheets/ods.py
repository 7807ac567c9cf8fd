"""The cells of an ODS workbook."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.loading.spreadsheets.archive import Archive
from cardgen.loading.spreadsheets.worksheets import Worksheets, date_cell, span, tidy
from cardgen.model.tables import NO_STORED_VALUE, Cell, formula_fault

_CELLS = ("table-cell", "covered-table-cell")
_TIME_OF_DAY = re.compile(r"PT([01]?\d|2[0-3])H(\d+)M([\d.]+)S")
_BLANKS = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_ods(archive: Archive, sheets: Worksheets) -> None:
    elements = archive.elements("content.xml", "style", *_CELLS)
    hidden = _hidden_styles(elements)
    rows = columns = range(1, 1)
    for element in elements:
        if element.tag == "table" and (name := element.get("table:name")) is not None:
            sheets.add(name, element.get("table:style-name") not in hidden)
            rows = range(1, 1)
        elif element.tag == "table-row":
            rows = span(rows.stop, element.get("table:number-rows-repeated", 1))
            columns = range(1, 1)
        elif element.tag in _CELLS:
            columns = span(columns.stop, element.get("table:number-columns-repeated", 1))
            down = span(rows[0], element.get("table:number-rows-spanned", 1))
            across = span(columns[0], element.get("table:number-columns-spanned", 1))
            if len(down) * len(across) > 1:
                sheets.merge(down, across)
            lines = ("".join(_pieces(line, sheets)) for line in element.findall("p"))
            if (cell := _cell(element, tidy("\n".join(lines)))).text:
                sheets.fill(rows, columns, cell)


def _hidden_styles(elements: Iterator[Element]) -> set[str]:
    """Reads as far as the first table."""
    hidden: set[str] = set()
    for element in elements:
        if element.tag == "spreadsheet":
            return hidden
        if any(properties.get("table:display") == "false" for properties in element):
            hidden.add(element.get("style:name", ""))
    raise ValueError("this is another kind of document")


def _pieces(element: Element, sheets: Worksheets) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in _BLANKS:
            repeats = len(span(1, child.get("text:c", 1)))
            sheets.count_characters(repeats)
            yield _BLANKS[child.tag] * repeats
        elif child.tag != "annotation":
            yield from _pieces(child, sheets)
        yield child.tail or ""


def _cell(stored: Element, shown: str) -> Cell:
    kind, formula = stored.get("office:value-type"), stored.get("table:formula")
    failed = formula and shown.startswith(("#", "Err:")) and shown.endswith(("!", "?", "N/A"))
    if failed or stored.get("calcext:value-type") == "error":
        return Cell(shown or "#N/A", formula_fault(shown))
    # LibreOffice stores a formula that gives "" with no type and an empty paragraph.
    if formula and kind is None and stored.find("p") is None:
        return Cell(formula.removeprefix("of:"), NO_STORED_VALUE)
    if number := stored.get("office:value"):
        if kind == "percentage":
            return Cell(shown if shown.endswith("%") else f"{float(number) * 100:.12g}%")
        return Cell(f"{float(number):.15g}")
    if date := stored.get("office:date-value"):
        return date_cell(date.replace("T", " "))
    if time := _TIME_OF_DAY.fullmatch(stored.get("office:time-value", "")):
        return date_cell(":".join(time.groups()))
    if truth := stored.get("office:boolean-value"):
        return Cell(truth.upper())
    return Cell(tidy(stored.get("office:string-value", shown)))
