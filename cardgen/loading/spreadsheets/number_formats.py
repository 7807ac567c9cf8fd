"""What a number format such as `"$"#,##0;(0);"-"` shows. Dates are not its job."""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[-+]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_COLOR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.I)
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
            "=": operator.eq, "<>": operator.ne}  # fmt: skip
# In a pattern, each piece of literal text is an underscore.
_FRACTION = re.compile(r"(_*)(?:([0#?,]+)_+)?[0#?]+_*/_*([1-9]\d*|[0#?]+)(_*)")
_PADDING = {"0": "0", "?": " ", "#": ""}
_GENERAL_WIDTH = 11


class UnknownFormat(ValueError):
    """The format has a part that is not rendered here."""


class _Section(NamedTuple):
    pattern: str
    literals: tuple[str, ...]
    condition: re.Match[str] | None


def rounded(value: Decimal, places: int) -> Decimal:
    return value.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)


def general(value: Decimal) -> str:
    """As a wide column shows a number with no format, but with every digit before the point."""
    places = max(0, _GENERAL_WIDTH - 1 - len(str(abs(int(value)))))
    near = rounded(value, places if abs(value) >= Decimal("1e-4") else 20)
    return f"{near.normalize() + 0:f}"


def show_number(value: Decimal, code: str) -> str:
    sections = [each for each in _sections(code) if "@" not in each.pattern]
    if not sections:
        return general(value)
    section, signed = _section_for(value, sections)
    if "/" in section.pattern and (fraction := _FRACTION.fullmatch(section.pattern)):
        text = _fraction(abs(value), fraction, section.literals).strip()
    else:
        text = _filled(_digits(abs(value), section.pattern), section.literals)
    is_zero = "0" in text and not re.search("[1-9]", text)
    return f"-{text}" if signed and value < 0 and text and not is_zero else text


def show_text(text: str, code: str) -> str:
    for section in _sections(code):
        if "@" in section.pattern:
            return _filled(section.pattern, section.literals).replace("@", text, 1)
    return text


@lru_cache(maxsize=1024)
def _sections(code: str) -> list[_Section]:
    sections = []
    pattern, literals, condition = "", list[str](), None
    for token in (*_TOKEN.findall(code), ";"):
        if token == ";":
            sections.append(_Section(pattern, tuple(literals), condition))
            pattern, literals, condition = "", [], None
        elif found := _CONDITION.fullmatch(token):
            condition = found
        elif (literal := _literal(token)) is not None:
            pattern += "_"
            literals.append(literal)
        elif not _COLOR.fullmatch(token):
            pattern += "G" if token.lower() == "general" else token.lower()
    return sections


def _literal(token: str) -> str | None:
    if token.startswith("[$"):  # a currency and its locale
        return token[2:-1].partition("-")[0]
    if token[0] in '"\\':
        return token[1:-1] if token[0] == '"' else token[1:]
    if token[0] in "_*":  # room that lines a column up
        return ""
    is_code = len(token) > 1 or token.lower() in "0123456789#?.,%/@bdeghmsy"
    return None if is_code else token


def _section_for(value: Decimal, sections: list[_Section]) -> tuple[_Section, bool]:
    """Gives the format's section for this value, and whether a minus sign must be added."""
    for index, section in enumerate(sections):
        if section.condition:
            sign, bound = section.condition[1], Decimal(section.condition[2])
            if _COMPARE[sign](value, bound):
                return section, not (sign in ("<", "<=", "=") and bound <= 0)
        elif index == len(sections) - 1:
            return section, index == 0 or sections[0].condition is not None
        elif (index == 0 and (value > 0 or (value == 0 and len(sections) == 2))) or (
            index == 1 and value < 0
        ):
            return section, False
    raise UnknownFormat


def _filled(pattern: str, literals: tuple[str, ...]) -> str:
    pieces = zip(pattern.split("_"), (*literals, ""), strict=True)
    return " ".join("".join(digits + literal for digits, literal in pieces).split())


def _digits(value: Decimal, pattern: str) -> str:
    """Fills the pattern's places with digits, and keeps the underscores that stand for text."""
    if re.fullmatch("_*G_*", pattern):
        return pattern.replace("G", general(value))
    if not re.fullmatch(r"[\d#?,%_]*(\.[\d#?,%_]*)?(e[-+][0#]+_*)?", pattern):
        raise UnknownFormat
    value *= 100 ** pattern.count("%")
    pattern, _, power = pattern.partition("e")
    if commas := re.search(r"(?<=[0#?.]),+(?=[^0#?]*$)", pattern):
        value /= 1000 ** len(commas[0])
    whole, point, part = pattern.partition(".")
    places = _places(part)
    if power:
        if _places(whole) != 1:
            raise UnknownFormat
        exponent = rounded(value, places - value.adjusted()).adjusted() if value else 0
        value = value.scaleb(-exponent)
        sign = "-" if exponent < 0 else power[0].strip("-")
        power = f"E{sign}{_whole(str(abs(exponent)), power[1:])}"
    before, _, after = f"{rounded(value, places):.{places}f}".partition(".")
    decimals = iter(after.rstrip("0"))
    part = re.sub("[0#?]", lambda mark: next(decimals, _PADDING[mark[0]]), part.replace(",", ""))
    if point and not _places(whole):
        whole += "#"
    point *= any(map(str.isdigit, part)) or not places
    return _whole(before, whole) + point + part + power


def _places(pattern: str) -> int:
    return sum(map(pattern.count, _PADDING))


def _whole(digits: str, pattern: str) -> str:
    """Fills the places from the right. The first place takes all the digits that are left."""
    grouped = re.search("[0#?],+[0#?]", pattern)
    left, places, count, filled = digits.lstrip("0"), _places(pattern), 0, ""
    for mark in reversed(pattern.replace(",", "")):
        if mark not in _PADDING:
            filled = mark + filled
            continue
        places -= 1
        left, taken = (left[:-1], left[-1:]) if places else ("", left)
        for digit in reversed(taken or mark.strip("#?")):
            filled = digit + ("," if grouped and count and count % 3 == 0 else "") + filled
            count += 1
    return filled


def _fraction(value: Decimal, pattern: re.Match[str], literals: tuple[str, ...]) -> str:
    before, mixed, below, after = pattern.groups()
    if below[0] in _PADDING:
        top, bottom = Fraction(value).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = int(rounded(value * int(below), 0)), int(below)
    whole, top = divmod(top, bottom) if mixed else (0, top)
    text = f"{whole or ''} {top}/{bottom}".strip() if top or not mixed else str(whole)
    return "".join((*literals[: len(before)], text, *literals[len(literals) - len(after) :]))
