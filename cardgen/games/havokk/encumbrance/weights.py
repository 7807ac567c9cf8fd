"""Reads weights, table cells and shares of move, exactly."""

import re
from fractions import Fraction
from typing import Annotated

from cardgen.games.havokk.rules.encumbrance import FULL_LOAD, PERCENT, Weight
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.fields import ValueType, mangled_range, read_number, within

_MOST_MASS = 500_000
_MOST_LOAD = 1000
_LEAST_BODY = 0.001
_UNITS = {
    **dict.fromkeys(("%", "percent"), PERCENT),
    **dict.fromkeys(("kg", "kgs", "kilo", "kilos", "kilogram", "kilograms"), "kg"),
    **dict.fromkeys(("lb", "lbs", "pound", "pounds", "libra", "libras"), "lb"),
}
_AMOUNT = re.compile(r"([-+]?[\d.,][\d.,'’ ]*)([^\d.,]*)\.?")
_RANGE_MARK = re.compile(r"(?<=.)-| to ")
_RATIO = re.compile(r"(\d{1,2}) ?[/⁄] ?([1-9]\d?)", re.ASCII)
# A day and a month, or the count of days that a spreadsheet keeps for a date.
_BARE_DATE = re.compile(r"\d\d?/\d\d?|[345]\d{4}(\.0)?")
_NAMED_SHARES = {"full": 100, "half": 50, "none": 0, "0": 0}
_HOW = "write a load such as `10%` or `0-5%`, or a mass such as `30 kg` or `66 lb`"


def _amount(text: str, written: str) -> tuple[Fraction, str | None]:
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise Fault("bad-weight", f"{quote(written)} is not a weight", _HOW)
    unit = match[2].strip()
    if unit and unit not in _UNITS:
        raise Fault("unknown-unit", f"{quote(unit)} is not one of the units: %, kg, lb", _HOW)
    # A float's repr is the decimal that was typed, so 0.1 stays a tenth.
    return Fraction(repr(read_number(match[1].strip()))), _UNITS.get(unit)


def read_weight(text: str, default_unit: str | None = None, hint: str = _HOW) -> Weight:
    ends = [_amount(end, text) for end in _RANGE_MARK.split(text.lower(), maxsplit=1)]
    (low, first_unit), (high, unit) = ends[0], ends[-1]
    unit = unit or first_unit or default_unit
    if unit is None:
        raise Fault("missing-unit", f"{quote(text)} has no unit", hint)
    if first_unit not in (None, unit):
        raise Fault("bad-weight", f"{quote(text)} mixes two units", hint)
    for end in (low, high):
        within(float(end), 0, _MOST_LOAD if unit == PERCENT else _MOST_MASS)
    if low > high:
        raise Fault("backward-range", f"{quote(text)} runs downward", "put the low end first")
    return Weight(low, high, unit)


def _read_body_weight(text: str) -> Weight:
    hint = "a body weight is one mass, such as `75 kg` or `165 lb`"
    weight = read_weight(text, hint=hint)
    if not weight.is_mass or weight.low != weight.high:
        raise Fault("bad-weight", f"{quote(text)} is not a body weight", hint)
    within(float(weight.high), _LEAST_BODY, _MOST_MASS)
    return weight


def _read_cell(text: str) -> Weight:
    if _BARE_DATE.fullmatch(text):
        raise mangled_range(text)
    cell = read_weight(text, PERCENT)
    if cell.is_mass:
        raise Fault("bad-weight", f"{quote(text)} is a mass", "a cell is a load in percent: `5-25`")
    within(float(cell.high), 0, FULL_LOAD)
    return cell


def _read_percent(text: str, least: int, most: int) -> Fraction:
    hint = "write one percentage, such as `50%`"
    share = read_weight(text, hint=hint)
    if share.is_mass or share.low != share.high:
        raise Fault("bad-value", f"{quote(text)} is not a percentage", hint)
    within(float(share.high), least, most)
    return share.high


def _read_move_share(text: str) -> Fraction:
    if text.lower() in _NAMED_SHARES:
        return Fraction(_NAMED_SHARES[text.lower()])
    if ratio := _RATIO.fullmatch(text):
        share = Fraction(100 * int(ratio[1]), int(ratio[2]))
        within(float(share), 0, 100)
        return share
    return _read_percent(text, 0, 100)


def written(weight: Weight) -> str:
    ends = "-".join(f"{float(end):.12g}" for end in sorted({weight.low, weight.high}))
    return f"{ends} {weight.unit}" if weight.is_mass else ends + PERCENT


def _written_percent(share: Fraction) -> str:
    return written(Weight(share, share))


ItemWeight = Annotated[Weight, ValueType(read_weight, "a percentage or a mass", write=written)]
BodyWeight = Annotated[Weight, ValueType(_read_body_weight, "a mass in kg or lb", write=written)]
Cell = Annotated[Weight, ValueType(_read_cell, "a load from 0 to 100, or a range", write=written)]
Load = Annotated[
    Fraction,
    ValueType(
        lambda text: _read_percent(text, 1, _MOST_LOAD), "a percentage", write=_written_percent
    ),
]
MoveShare = Annotated[
    Fraction, ValueType(_read_move_share, "a percentage or a fraction", write=_written_percent)
]
