"""Makes cells that know how a workbook displays them, in XLSX and ODS alike."""

import re
from collections.abc import Sequence
from decimal import Decimal

from cardgen.loading.spreadsheets.number_formats import rounded
from cardgen.loading.spreadsheets.worksheets import tidy
from cardgen.model.written.tables import BOLD, ITALIC, Cell, Display

STRUCK = 4  # beside BOLD and ITALIC
Run = tuple[str, int]  # text and its style

_AMOUNT = re.compile(r"(\D*?)([.,]?\d(?:\d|[.,'’\s](?=\d))*(/\d+)?)\.?(.*)", re.DOTALL)
_PICTURE = re.compile(r"\b(IMAGE|DISPIMG)\(", re.IGNORECASE)


def text_cell(runs: Sequence[Run]) -> Cell:
    written = tidy("".join(text for text, _ in runs))
    used = {style for text, style in runs if text.strip()}
    if len(used) < 2 or all(style & STRUCK for style in used):
        return struck(Cell(written)) if any(style & STRUCK for style in used) else Cell(written)
    kept = [style for style in used if not style & STRUCK]
    # A style that covers the whole cell decorates the table, and is not emphasis.
    emphasis = sum(mark for mark in (BOLD, ITALIC) if not all(style & mark for style in kept))
    pieces, styles, last, after_gap = [], bytearray(), "\n", False
    for text, style in runs:
        if style & STRUCK:
            after_gap = True
            continue
        piece = text.replace("\r\n", "\n").replace("\r", "\n")
        if after_gap and last.isspace():
            piece = piece.lstrip(" \n" if last == "\n" else " ")
        if piece:
            pieces.append(piece)
            styles += bytes([style & emphasis]) * len(piece)
            last, after_gap = piece[-1], False
    text = "".join(pieces).lstrip()
    styles, text = styles[len(styles) - len(text) :], text.rstrip()
    marks = bytes(styles[: len(text)]) if any(styles) else b""
    return Cell(text, display=Display(text, styles=marks, with_struck=written * (written != text)))


def struck(cell: Cell) -> Cell:
    return cell._replace(display=(cell.display or Display(cell.text))._replace(struck=True))


def number_cell(stored: str, value: Decimal, shown: str) -> Cell:
    """The digits are matched with the value, which tells `1,500` from `1,5` in any language."""
    if shown == stored:
        return Cell(stored)
    if not (amount := _AMOUNT.fullmatch(shown)) or stored.endswith("%"):
        return Cell(stored, display=Display(shown))
    before, digits, fraction, after = amount.groups()
    unit = after.strip(" \u00a0\u202f()-") or before.strip() * before.strip().isalpha()
    number = stored if fraction else ""
    for places in (0, len(re.split(r"\D", digits)[-1])):
        near = rounded(value, places)
        if abs(near).scaleb(places) == Decimal(re.sub(r"\D", "", digits)) and not fraction:
            number = f"{near.normalize() + 0:f}"
    return Cell(stored, display=Display(shown, number, unit))


def is_picture(formula: str, result: str) -> bool:
    """A formula that shows a picture stores an error, itself or nothing."""
    return (result in ("", "0") or result[0] in "#=") and bool(_PICTURE.search(formula))
