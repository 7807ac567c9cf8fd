"""Lets a number in a box carry a unit of its own, as in `6mm`, `12pt` or `50%`."""

import re
from contextlib import suppress

from cardgen.model.diagnostics import Fault
from cardgen.model.layouts import UNITS
from cardgen.model.lengths import parse_length
from cardgen.model.written.values import Fields, Items, Text, Value

IN_LAYOUTS_UNIT = ("at", "gap", "radius")
_IN_POINTS = ("size", "stroke_width", "outline_width")
_WITH_UNIT = re.compile(r'([^a-z{]{1,30}?) ?(mm|cm|in|pt|px|"|%|°|deg)', re.IGNORECASE)


def bare_number(key: str, text: str, layouts_unit: float) -> str:
    """Gives the number in the unit that its key takes. Anything else is left for its reader."""
    if not (match := _WITH_UNIT.fullmatch(text.strip())):
        return text
    number, unit = match[1], match[2].lower()
    if key == "rotate" and unit in ("°", "deg"):
        return number
    with suppress(Fault):
        if key == "opacity" and unit == "%":
            return f"{parse_length(number, 'pt') / 100:.6f}"
        if key in (*IN_LAYOUTS_UNIT, *_IN_POINTS):
            points = (
                parse_length(number, "pt") * UNITS[unit] if unit == "px" else parse_length(text)
            )
            return f"{points / (1 if key in _IN_POINTS else layouts_unit):.6f}"
    return text


def with_bare_numbers(box: Fields, layouts_unit: float) -> Fields:
    def bare(key: str, value: Value) -> Value:
        if isinstance(value, Items):
            return Items((bare(key, each) for each in value), value.position)
        if isinstance(value, Text) and (number := bare_number(key, value, layouts_unit)) != value:
            return value.part(number)
        return value

    return box.holding((key, bare(key, value)) for key, value in box.items())
