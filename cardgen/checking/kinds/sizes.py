"""The cut of a declared kind, from its `shape` and `size`."""

import re
from dataclasses import replace

from cardgen.checking.looks.fields import read_card_size
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.lengths import INCH, parse_length, parse_size
from cardgen.model.outlines import hexagon
from cardgen.model.pieces import Shape

_SMALLEST, _LARGEST = 0.5, 6  # inches
_TWO_SIDES = re.compile("[x×]", re.IGNORECASE)


def usual_cut(shape: str | None) -> Shape | None:
    return read_cut(shape, "1in") if shape in ("square", "hex") else None


def read_cut(shape: str | None, size: str) -> Shape:
    """With no `shape`, a size that is too small for a card makes a square counter."""
    if shape == "token":
        across = _within(parse_length(size), "token", size)
        return Shape(across, across, round=True)
    if shape == "hex":
        across = _within(parse_length(size), "hex", size)
        edge = hexagon(across)
        return Shape(2 * max(each.x for each in edge), across, edge=edge, small=True)
    if shape == "square":
        sides = parse_size(size) if _TWO_SIDES.search(size) else (parse_length(size),) * 2
        width, height = (_within(each, "square", size) for each in sides)
        return Shape(width, height, small=True)
    try:
        return read_card_size(size)
    except Fault as fault:
        if fault.finding.code == "out-of-range" and max(parse_size(size)) <= _LARGEST * INCH:
            if shape is None:
                return read_cut("square", size)
            fault.finding = replace(fault.finding, hint="for a counter, write `shape: square`")
        raise


def _within(across: float, what: str, written: str) -> float:
    if not _SMALLEST <= round(across / INCH, 2) <= _LARGEST:
        message = f"a {what} is from {_SMALLEST} to {_LARGEST} in across, not {quote(written)}"
        raise Fault("out-of-range", message)
    return across
