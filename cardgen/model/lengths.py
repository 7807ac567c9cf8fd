"""Lengths. Inside cardgen every length is in points."""

import re
import unicodedata

from cardgen.model.diagnostics import Fault, quote

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_DECIMAL = r"\d{1,6}(?:[.,]\d{0,9})?|[.,]\d{1,9}"
_FRACTION = r"(?:(?P<whole>\d{1,6})[ -]+)?(?P<over>\d{1,6}) ?[/⁄] ?(?P<under>[1-9]\d{0,5})"
_LENGTH = re.compile(
    rf'(?P<sign>[-+]?)(?:(?P<decimal>{_DECIMAL})|{_FRACTION})\s*(?P<unit>mm|cm|in|pt|")?'
)
_FRACTION_SIGN = re.compile(r"(\d?)([¼-¾⅐-⅞])")


def parse_length(text: str, unit: str | None = None) -> float:
    """Read `3mm`, `0.125 in` or `1 1/8in`. Only 0 may go without a unit."""
    match = _match(text)
    number = _number(match) if match else 0.0
    unit = (match["unit"] or unit) if match else None
    if not match or (number and not unit):
        raise Fault(
            "bad-length", f"{quote(text)} is not a length", "give a unit, as in 3mm or 0.125in"
        )
    return number * _UNITS[unit or "pt"]


def parse_size(text: str) -> tuple[float, float]:
    """Read `63x88mm` or `2.5in x 3.5in`."""
    sides = re.split("[x×]", text.lower())
    last = _match(sides[-1])
    if len(sides) != 2 or not last or not last["unit"]:
        raise Fault(
            "bad-length", f"{quote(text)} is not a size", "write width x height, as in 63x88mm"
        )
    return parse_length(sides[0], last["unit"]), parse_length(sides[1])


def _match(text: str) -> re.Match[str] | None:
    """A sign such as ½ is first spelt out, apart from the whole number before it."""

    def spelt(sign: re.Match[str]) -> str:
        return (sign[1] and f"{sign[1]} ") + unicodedata.normalize("NFKC", sign[2])

    return _LENGTH.fullmatch(_FRACTION_SIGN.sub(spelt, text.strip().lower().replace("−", "-")))


def _number(match: re.Match[str]) -> float:
    if match["decimal"]:
        size = float(match["decimal"].replace(",", "."))
    else:
        size = int(match["whole"] or 0) + int(match["over"]) / int(match["under"])
    return -size if match["sign"] == "-" else size
