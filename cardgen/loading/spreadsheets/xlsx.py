"""The cells of an XLSX workbook.

openpyxl supplies addresses, built-in formats and dates. Its `load_workbook` is not used: it refuses
a file over one odd style, keeps no limits, and gives a formula or its result but never both.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import column_index_from_string, coordinate_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.exceptions import CellCoordinatesException

from cardgen.loading.spreadsheets import limits
from cardgen.loading.spreadsheets.archive import Archive
from cardgen.loading.spreadsheets.worksheets import Worksheets, date_cell, span, tidy
from cardgen.model.tables import NO_STORED_VALUE, Cell, formula_fault

_LITERAL = re.compile(r'"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|[_*].')
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")
_LONGEST_FORMAT = 255
# The built-in dates of East Asian and Thai editions, which openpyxl does not list.
_LOCAL_DATES = dict.fromkeys((*range(27, 37), *range(50, 59), *range(71, 82)), "yyyy-mm-dd")


def read_xlsx(archive: Archive, sheets: Worksheets) -> None:
    strings, formats, epoch = list(_strings(archive)), list(_formats(archive)), WINDOWS_EPOCH
    relations = islice(archive.elements("xl/_rels/workbook.xml.rels"), 10 * limits.WORKSHEETS)
    links = {link.get("Id"): link for link in relations if link.tag == "Relationship"}
    for element in archive.elements("xl/workbook.xml"):
        if element.tag == "workbookPr" and element.get("date1904") in ("1", "true"):
            epoch = MAC_EPOCH
        elif element.tag == "sheet":
            (link,) = (links[value] for key, value in element.items() if key.endswith(":id"))
            if link.get("Type", "").lower().endswith(("chartsheet", "dialogsheet", "macrosheet")):
                sheets.charts += 1
                continue
            sheets.add(element.attrib["name"], element.get("state", "visible") == "visible")
            part = "xl/" + link.attrib["Target"].lstrip("/").removeprefix("xl/")
            for row, column, stored in _stored_cells(archive, part, sheets):
                if (cell := _cell(stored, strings, formats, epoch)).text:
                    sheets.fill(span(row), span(column), cell)


def _strings(archive: Archive) -> Iterator[str]:
    if "xl/sharedstrings.xml" in archive.parts:
        items = (e for e in archive.elements("xl/sharedStrings.xml", "si") if e.tag == "si")
        for count, item in enumerate(items, 1):
            limits.hold(count, limits.CELLS, "filled cells")
            yield _text(item)


def _formats(archive: Archive) -> Iterator[str]:
    """For each cell style, its format for positive numbers, without literal text."""
    codes = {str(number): code for number, code in (BUILTIN_FORMATS | _LOCAL_DATES).items()}
    group = ""
    for element in archive.elements("xl/styles.xml") if "xl/styles.xml" in archive.parts else ():
        if element.tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
            group = element.tag
        elif (group, element.tag) == ("numFmts", "numFmt"):
            code = element.get("formatCode", "")[:_LONGEST_FORMAT]
            code = code.replace('"%"', "％").replace("\\%", "％")  # a sign that does not scale
            codes[element.attrib["numFmtId"]] = _LITERAL.sub("", code).split(";")[0]
        elif (group, element.tag) == ("cellXfs", "xf"):
            yield codes.get(element.get("numFmtId", ""), "")


def _stored_cells(
    archive: Archive, part: str, sheets: Worksheets
) -> Iterator[tuple[int, int, Element]]:
    row = column = 0
    for element in archive.elements(part, "c"):
        if element.tag == "row":
            row, column = int(element.get("r", row + 1)), 0
        elif element.tag == "c":
            address = element.get("r")
            row, column = _place(address) if address else (row, column + 1)
            yield row, column, element
        elif element.tag == "mergeCell":
            corners = element.attrib["ref"].split(":")
            (top, left), (bottom, right) = _place(corners[0]), _place(corners[-1])
            sheets.merge(span(top, bottom - top + 1), span(left, right - left + 1))


def _place(address: str) -> tuple[int, int]:
    try:
        letters, row = coordinate_from_string(address)
    except CellCoordinatesException as problem:
        raise ValueError(address) from problem
    return row, column_index_from_string(letters)


def _text(item: Element) -> str:
    """Plain text, or its styled runs joined. Phonetic guides are left out."""
    return _unescaped("".join(run.findtext("t", "") for run in (item, *item.findall("r"))))


def _unescaped(text: str) -> str:
    return tidy(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))


def _cell(stored: Element, strings: list[str], formats: list[str], epoch: datetime) -> Cell:
    kind, value = stored.get("t", "n"), stored.findtext("v")
    if kind == "e" and len(stored):
        return Cell(value or "#N/A", formula_fault(value or ""))
    if (inline := stored.find("is")) is not None:
        return Cell(_text(inline))
    if not value:
        formula, gives_no_text = stored.findtext("f"), kind == "str" and value is not None
        lost = formula is not None and not gives_no_text
        return Cell(f"={formula}", NO_STORED_VALUE) if lost else Cell("")
    if kind == "s":
        return Cell(strings[int(value)])
    if kind == "b":
        return Cell("FALSE" if value in ("0", "false") else "TRUE")
    if kind == "d":
        return date_cell(value.replace("T", " "))
    if kind == "n":
        style = int(stored.get("s") or 0)
        with suppress(ValueError):  # some writers leave text untyped
            return _number(value, formats[style] if style < len(formats) else "", epoch)
    return Cell(_unescaped(value))


def _number(value: str, code: str, epoch: datetime) -> Cell:
    if code and not code.strip("0") and value.isdecimal():
        return Cell(value.zfill(len(code)))
    digits = f"{float(value):.15g}"  # as many as a spreadsheet shows
    if code in ("", "General"):
        return Cell(digits)
    if "%" in code or "％" in code:
        places = sum(map(code.partition(".")[2].count, "0#?"))
        percent = Decimal(digits) * (100 if "%" in code else 1)
        rounded = percent.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
        return Cell(f"{rounded.normalize():f}%")
    if is_date_format(code):
        with suppress(OverflowError):  # past the calendar's end, it stays a number
            moment = from_excel(float(value), epoch, timedelta=is_timedelta_format(code))
            return date_cell(str(moment).removesuffix(" 00:00:00"))
    return Cell(digits)
