"""Reads the cells of a dial, such as `10 charge` or `KO`, and a range with its targets."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from cardgen.games.heroclix.characters.power_names import read_dial_power
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.fields import ValueType, read_whole
from cardgen.model.written.values import fold

MOST_VALUE = 99
_NUMBER = re.compile(r"(?:^-)?\d+(?:[.,]\d+)?", re.ASCII)
_NOTHING = re.compile(r"(?:k\.?o\.?|-+|~|null|none)(?:\s+|$)", re.IGNORECASE)
_EXPECTS = "a value, perhaps with a power, as in `10 charge`; or `KO`"

_BOLT = "[⚡🗲ϟ↯]"
_COUNTED = re.compile(
    rf"(\d+) ?(?:[/(\[x×]|, |{_BOLT}) ?(\d) ?(?:targets?|bolts?|objetivos?|{_BOLT})?[)\]]?",
    re.IGNORECASE,
)
_DRAWN = re.compile(rf"(\d*)[ /(]*((?:{_BOLT} ?)+)\)?")


class DialCell(NamedTuple):
    value: int | None = None
    power: str | None = None

    @property
    def empty(self) -> bool:
        return self.value is None and self.power is None

    def written(self) -> str:
        value = "-" if self.value is None else str(self.value)
        return f"{value} {self.power}" if self.power else value


@lru_cache(maxsize=4096)
def read_cell(text: str, row: str) -> DialCell:
    numbers = _NUMBER.findall(text)
    nothing = _NOTHING.match(text)
    if len(numbers) + bool(nothing) > 1:
        raise Fault(
            "bad-click",
            f"{quote(text)} holds more than one value",
            "a click has one value and at most one power: put commas between clicks",
        )
    if nothing:
        value, rest = None, text[nothing.end() :]
    elif numbers:
        value, rest = read_whole(numbers[0], 0, MOST_VALUE), _NUMBER.sub(" ", text)
    else:
        raise Fault("bad-click", f"{quote(text)} has no value", f"write {_EXPECTS}")
    if rest.strip() and not fold(rest):
        raise Fault("bad-click", f"{quote(text)} is not a click", f"write {_EXPECTS}")
    return DialCell(value, read_dial_power(rest.strip(" ():-"), row) if rest.strip() else None)


def cell_of(row: str) -> ValueType:
    return ValueType(partial(read_cell, row=row), _EXPECTS, write=DialCell.written)


def range_and_targets(text: str) -> Iterator[dict[str, str]]:
    """Reads a range with its targets: `6/2`, `6 (2)`, `6⚡⚡`, or the bolts alone."""
    text = " ".join(text.replace("\ufe0f", "").split())
    if counted := _COUNTED.fullmatch(text):
        yield {"range": counted[1], "targets": counted[2]}
    elif drawn := _DRAWN.fullmatch(text):
        reach = {"range": drawn[1]} if drawn[1] else {}
        yield reach | {"targets": str(len(drawn[2].replace(" ", "")))}
