"""The worksheets of an XLSX workbook.

openpyxl supplies addresses, built-in formats and dates. Its `load_workbook` is not used: it refuses
a file over one odd style, keeps no limits, and gives a formula or its result but never both.
"""

from collections.abc import Iterator
from datetime import datetime
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import column_index_from_string, coordinate_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.exceptions import CellCoordinatesException

from cardgen.loading.spreadsheets import limits
from cardgen.loading.spreadsheets.archive import Archive
from cardgen.loading.spreadsheets.displays import is_picture
from cardgen.loading.spreadsheets.worksheets import Formula, Worksheets, span
from cardgen.loading.spreadsheets.xlsx_cells import Written, read_cell, read_text, unescaped
from cardgen.loading.spreadsheets.xlsx_parts import linked, links_of, picture_cells
from cardgen.loading.spreadsheets.xlsx_styles import Style, read_styles

_PLAIN = Style()


def read_xlsx(archive: Archive, sheets: Worksheets) -> None:
    book = linked(links_of(archive, ""), "officedocument", "xl/workbook.xml")
    links, epoch, parts = links_of(archive, book), WINDOWS_EPOCH, []
    strings = list(_strings(archive, linked(links, "sharedstrings", "xl/sharedStrings.xml")))
    listed = read_styles(archive, linked(links, "styles", "xl/styles.xml"))
    styles = {str(number): style for number, style in enumerate(listed)}
    for element in archive.elements(book):
        if element.tag == "workbookPr" and element.get("date1904") in ("1", "true"):
            epoch = MAC_EPOCH
        elif element.tag == "sheet":
            (link,) = (links[value] for key, value in element.items() if key.endswith(":id"))
            if link.kind.endswith(("chartsheet", "dialogsheet", "macrosheet")):
                sheets.charts += 1
                continue
            sheets.add(
                unescaped(element.attrib["name"]), element.get("state", "visible") == "visible"
            )
            _read_cells(archive, link.part, sheets, strings, styles, epoch)
            parts.append(link.part)
    # Pictures are read last, because their XML counts towards the limits too.
    for sheet, part in zip(sheets.all, parts, strict=True):
        sheet.pictures.update(picture_cells(archive, part))


def _read_cells(
    archive: Archive,
    part: str,
    sheets: Worksheets,
    strings: list[Written],
    styles: dict[str, Style],
    epoch: datetime,
) -> None:
    sheet, shared = sheets.all[-1], {}
    holds_pictures = any("richvaluerel" in name for name in archive.parts)
    for row, column, stored, hidden in _stored_cells(archive, part, sheets):
        formula, value = stored.find("f"), stored.findtext("v", "")
        text = "" if formula is None else formula.text or ""
        is_placed = holds_pictures and value == "#VALUE!" and stored.get("vm")
        if is_placed or (text and is_picture(text, value)):
            sheet.pictures.add((row, column))
            continue
        style = styles.get(stored.get("s") or "0", _PLAIN)
        cell = read_cell(stored, strings, style, epoch)
        if cell.display:  # what is struck out takes work and room too
            sheets.count_characters(max(0, len(cell.display.with_struck) - len(cell.text)))
        if any(hidden):
            cell = cell._replace(in_hidden_row=hidden[0], in_hidden_column=hidden[1])
        if cell.text:
            sheets.fill(span(row), span(column), cell)
        if formula is not None:
            if text:
                shared[formula.get("si")] = text, row, column
            if cell.text and value in ("0", "0.0") and stored.get("t", "n") == "n":
                text, top, left = shared.get(formula.get("si"), ("", row, column))
                sheet.zeros[row, column] = Formula(text, row - top, column - left)


def _strings(archive: Archive, part: str) -> Iterator[Written]:
    if part.lower() in archive.parts:
        items = (e for e in archive.elements(part, "si") if e.tag == "si")
        for count, item in enumerate(items, 1):
            limits.hold(count, limits.CELLS, "filled cells")
            yield read_text(item)


def _stored_cells(
    archive: Archive, part: str, sheets: Worksheets
) -> Iterator[tuple[int, int, Element, tuple[bool, bool]]]:
    """Gives each stored cell, with whether its row and its column are hidden."""
    row = column = hidden_columns = 0  # a bit for each column
    hides_row = False
    for element in archive.elements(part, "c"):
        if element.tag == "row":
            row, column = int(element.get("r", row + 1)), 0
            hides_row = _is_hidden(element)
        elif element.tag == "col" and _is_hidden(element):
            first, last = (min(int(element.get(end, 0)), limits.COLUMNS) for end in ("min", "max"))
            hidden_columns |= (2 << last) - (1 << first)
        elif element.tag == "c":
            address = element.get("r")
            row, column = _place(address) if address else (row, column + 1)
            yield row, column, element, (hides_row, bool(hidden_columns >> column & 1))
        elif element.tag == "mergeCell":
            corners = element.attrib["ref"].split(":")
            (top, left), (bottom, right) = _place(corners[0]), _place(corners[-1])
            sheets.merge(span(top, bottom - top + 1), span(left, right - left + 1))


def _is_hidden(line: Element) -> bool:
    return line.get("hidden") in ("1", "true") or "0" in (line.get("ht"), line.get("width"))


def _place(address: str) -> tuple[int, int]:
    try:
        letters, row = coordinate_from_string(address)
    except CellCoordinatesException as problem:
        raise ValueError(address) from problem
    return row, column_index_from_string(letters)
