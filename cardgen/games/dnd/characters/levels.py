"""Reads numbers that may go by a hero's level, such as Hit Points."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.fields import ValueType, read_whole, whole

ByLevel = int | list[int]

_MOST_LEVELS = 6
_BETWEEN = re.compile(r"\s*[,;/|]\s*|\s+")
_NUMBER = r"(?:0|[1-9]\d{0,2})"
_SEVERAL = re.compile(rf"{_NUMBER}(?:(?:{_BETWEEN.pattern}){_NUMBER})+", re.ASCII)


@dataclass(frozen=True)
class _ReadsLevels(ValueType):
    def __call__(self, value: object) -> object:
        if not isinstance(value, list):
            return super().__call__(value)
        _check_count(value)
        numbers = [ValueType.__call__(self, each) for each in value]
        if not all(isinstance(each, int) for each in numbers):
            raise Fault("wrong-shape", "each level takes one number", "write `[8, 10, 12]`")
        return numbers if len(numbers) > 1 else numbers[0]


def _check_count(levels: Sequence[object]) -> None:
    if not 1 <= len(levels) <= _MOST_LEVELS:
        message = f"this list has {len(levels)} levels; it may have from 1 to {_MOST_LEVELS}"
        raise Fault("out-of-range", message)


def whole_by_level(least: int, most: int) -> ValueType:
    """One number, or one for each level: a list, or text such as `8, 10, 12` or `8/10/12`."""

    def read(text: str) -> ByLevel:
        listed = text.removeprefix("[").removesuffix("]").strip()
        if not _SEVERAL.fullmatch(listed) or re.fullmatch(r"\d+,0", text):
            return read_whole(text, least, most)
        if re.fullmatch(r"\d+,\d", text):
            message = f"{quote(text)} could be a decimal, or two levels"
            raise Fault("ambiguous-number", message, "for levels, put a space after the comma")
        _check_count(parts := _BETWEEN.split(listed))
        return [read_whole(part, least, most) for part in parts]

    one = whole(least, most)
    listed = {"type": "array", "items": one.json_schema, "minItems": 1, "maxItems": _MOST_LEVELS}
    schema = {"anyOf": [one.json_schema, listed, {"type": "string", "pattern": "[0-9][ ,;/|]"}]}
    return _ReadsLevels(read, f"{one.expects}, or a list of them by level", schema, or_list=True)


def level_headings(field: str, *names: str) -> dict[str, str]:
    """The headings such as `HP Level 2` or `Nivel 2 PG` that give a field, less their number."""
    pairs = [(name, level) for name in names for level in ("level", "lvl", "lv", "l", "nivel")]
    return {" ".join(order): field for pair in pairs for order in (pair, pair[::-1])}
