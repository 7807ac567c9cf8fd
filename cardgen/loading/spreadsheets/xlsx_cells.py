"""The value in one cell of an XLSX workbook."""

import re
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

from cardgen.loading.spreadsheets.displays import STRUCK, number_cell, struck, text_cell
from cardgen.loading.spreadsheets.number_formats import (
    UnknownFormat,
    rounded,
    show_number,
    show_text,
)
from cardgen.loading.spreadsheets.worksheets import date_cell, tidy
from cardgen.loading.spreadsheets.xlsx_styles import Style, font_style
from cardgen.model.diagnostics import quote
from cardgen.model.written.tables import NO_STORED_VALUE, Cell, Display, formula_fault

_ESCAPE = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")


class Runs(NamedTuple):
    pieces: list[tuple[str, int | None]]  # one with no font of its own has the cell's
    cells: dict[int, Cell]  # by the cell's font


Written = str | Runs


def read_text(item: Element) -> Written:
    """Reads a cell's text with its fonts, leaving out any phonetic guides."""
    plain = unescaped(item.findtext("t", ""))
    runs = [
        (
            unescaped(run.findtext("t", "")),
            None if (font := run.find("rPr")) is None else font_style(font),
        )
        for run in item.findall("r")
    ]
    return Runs([(plain, None), *runs], {}) if runs else tidy(plain)


def unescaped(text: str) -> str:
    """`_xHHHH_` is one unit of UTF-16, so an emoji takes two."""
    return _ESCAPE.sub(
        lambda run: bytes.fromhex(re.sub("[_x]", "", run[0])).decode("utf-16-be", "replace"), text
    )


def read_cell(stored: Element, strings: list[Written], style: Style, epoch: datetime) -> Cell:
    kind, value = stored.get("t", "n"), stored.findtext("v")
    if kind == "e" and len(stored):
        return Cell(value or "#N/A", formula_fault(value or ""))
    if (inline := stored.find("is")) is not None:
        return _words(read_text(inline), style)
    if not value:
        formula, gives_no_text = stored.findtext("f"), kind == "str" and value is not None
        lost = formula is not None and not gives_no_text
        return Cell(f"={formula}", NO_STORED_VALUE) if lost else Cell("")
    if kind == "s":
        return _words(strings[int(value)], style)
    if kind == "b":
        return _words("FALSE" if value in ("0", "false") else "TRUE", Style(font=style.font))
    if kind == "d":
        return date_cell(value.replace("T", " "))
    if kind == "n":
        with suppress(ValueError):  # some writers leave text untyped
            cell = _number(value, style, epoch)._replace(is_number=True)
            return struck(cell) if style.font & STRUCK else cell
    return _words(tidy(unescaped(value)), style)


def _words(written: Written, style: Style) -> Cell:
    if not isinstance(written, str):
        return _styled(written, style.font)
    shown = show_text(written, style.code) if style.code else written
    cell = Cell(written) if shown == written else Cell(written, display=Display(shown))
    return struck(cell) if style.font & STRUCK else cell


def _styled(runs: Runs, around: int) -> Cell:
    if around not in runs.cells:  # many cells may share one text
        styled = [(text, around if font is None else font) for text, font in runs.pieces]
        runs.cells[around] = text_cell(styled)
    return runs.cells[around]


def _number(value: str, style: Style, epoch: datetime) -> Cell:
    digits = f"{float(value):.15g}"  # as many as a spreadsheet keeps
    number, stored = Decimal(digits), digits
    if not number.is_finite() or (not style.code and len(digits) < 10):
        return Cell(digits)
    if style.bare and not style.bare.strip("0") and value.isdecimal():
        stored = value.zfill(len(style.bare))
    elif "%" in style.bare or "％" in style.bare:
        places = sum(map(style.bare.partition(".")[2].count, "0#?"))
        stored = f"{rounded(number * (100 if '%' in style.bare else 1), places).normalize():f}%"
    elif is_date_format(style.bare):
        with suppress(OverflowError):  # past the calendar's end, it stays a number
            moment = from_excel(float(value), epoch, timedelta=is_timedelta_format(style.bare))
            return date_cell(str(moment).removesuffix(" 00:00:00"))
    try:
        return number_cell(stored, number, show_number(number, style.code or "General"))
    except UnknownFormat:
        doubt = f"is stored there, as cardgen cannot follow the format {quote(style.code)}"
        return Cell(stored, display=Display(stored, doubt=doubt))
