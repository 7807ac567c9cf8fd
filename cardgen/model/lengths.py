"""Lengths. Inside cardgen every length is in points."""

import re

from cardgen.model.diagnostics import Fault, quote

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_LENGTH = re.compile(r'([-+]?(?:\d{1,6}(?:[.,]\d{0,9})?|[.,]\d{1,9}))\s*(mm|cm|in|pt|")?')


def parse_length(text: str, unit: str | None = None) -> float:
    """Read `3mm` or `0.125 in`. Only 0 may go without a unit."""
    match = _LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    number = float(match[1].replace(",", ".")) if match else 0.0
    unit = (match[2] or unit) if match else None
    if not match or (number and not unit):
        raise Fault(
            "bad-length", f"{quote(text)} is not a length", "give a unit, as in 3mm or 0.125in"
        )
    return number * _UNITS[unit or "pt"]


def parse_size(text: str) -> tuple[float, float]:
    """Read `63x88mm` or `2.5in x 3.5in`."""
    sides = re.split("[x×]", text.lower())
    last = _LENGTH.fullmatch(sides[-1].strip())
    if len(sides) != 2 or not last or not last[2]:
        raise Fault(
            "bad-length", f"{quote(text)} is not a size", "write width x height, as in 63x88mm"
        )
    return parse_length(sides[0], last[2]), parse_length(sides[1])
