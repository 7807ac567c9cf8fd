"""Derived stats as a player reads them: each one a line of text or a table.

A game says what its numbers mean, in `Game.displays`. A set's own go by their names and shapes.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import isfinite
from typing import Any, NotRequired, TypedDict

from cardgen.games.shared.blocks import hundredths
from cardgen.model.sets import Derived, StatDisplay

_CHANCE = {"chance", "chances", "probability", "probabilidad"}
_PERCENT = {"percent", "percentage", "porcentaje"}
_NOTHING = "–"
_MOST_ACROSS = 6  # named values in one row; more go down the page


class Stat(TypedDict):
    label: str
    text: NotRequired[str]
    head: NotRequired[list[str]]
    rows: NotRequired[list[list[str]]]


def stats_of(derived: Derived, readings: Mapping[str, StatDisplay]) -> list[Stat]:
    """What does not apply to the entry is left out."""
    return _remembered(json.dumps(derived), tuple(readings.items()))


@lru_cache(maxsize=2048)  # each save sends the whole set again
def _remembered(as_json: str, declared: tuple[tuple[str, StatDisplay], ...]) -> list[Stat]:
    derived, readings = json.loads(as_json), dict(declared)
    given = ((key, value) for key, value in derived.items() if value not in (None, [], {}))
    stats = [stat for key, value in given for stat in _stats(key, value, readings)]
    return sorted(stats, key=lambda stat: "rows" in stat)


def _stats(key: str, value: Any, readings: Mapping[str, StatDisplay]) -> Iterator[Stat]:
    reading = _reading(key, readings.get(key), value)
    if not _is_many(value) or (reading.is_range and _is_pair(value)):
        yield {"label": reading.label, "text": _text(value, reading)}
        return
    names, items = _names(value, reading), _items(value)
    if all(isinstance(item, Mapping) for item in items):
        yield from _records(key, reading, items, names * isinstance(value, Mapping), readings)
    elif all(map(_is_many, items)) and not (reading.is_range and all(map(_is_pair, items))):
        yield _grid(reading, "", names * isinstance(value, Mapping), items)
    elif not names:
        yield {"label": reading.label, "text": _text(value, reading)}
    else:
        label, cells = _title(reading), [_text(item, reading) for item in items]
        if isinstance(value, Mapping) and len(cells) > _MOST_ACROSS:
            yield {"label": label, "rows": list(map(list, zip(names, cells, strict=True)))}
        else:
            yield {"label": label, "head": names, "rows": [cells]}


def _records(
    key: str,
    whole: StatDisplay,
    rows: list[Any],
    names: list[str],
    readings: Mapping[str, StatDisplay],
) -> Iterator[Stat]:
    """A column whose cells are numbered lists becomes a table of its own."""
    columns = {
        name: _reading(name, readings.get(f"{key}.{name}"), [row.get(name) for row in rows])
        for name in dict.fromkeys(name for row in rows for name in row)
    }
    plain = {name: each for name, each in columns.items() if each.steps is None}
    head = [""] * bool(names) + [each.label for each in plain.values()]
    body = [
        [*names[index : index + 1], *(_text(row.get(name), each) for name, each in plain.items())]
        for index, row in enumerate(rows)
    ]
    yield {"label": whole.label, "head": head, "rows": body}
    for name, each in columns.items():
        if name not in plain:
            titled = each._replace(label=f"{whole.label}: {each.label.lower()}")
            yield _grid(titled, head[0], [row[0] for row in body], [row[name] for row in rows])


def _grid(reading: StatDisplay, corner: str, names: list[str], rows: list[Any]) -> Stat:
    body = [
        [*names[index : index + 1], *(_text(cell, reading) for cell in _items(row))]
        for index, row in enumerate(rows)
    ]
    across = _names(max(rows, key=len), reading)
    head = [corner] * bool(names) + across if across else []
    return {"label": _title(reading), "head": head, "rows": body}


def _reading(key: object, declared: StatDisplay | None, value: object) -> StatDisplay:
    words = re.split(r"[\W_]+", str(key).lower())
    reading = declared or StatDisplay()
    unit = reading.unit
    if not unit and _PERCENT.intersection(words):
        unit = "percent"
    elif not unit and _CHANCE.intersection(words) and _are_shares(value):
        unit = "chance"
    is_range = reading.is_range or (len(words) > 1 and words[-1] == "range")
    return reading._replace(label=reading.label or _label(key), unit=unit, is_range=is_range)


def _are_shares(value: object) -> bool:
    if _is_many(value):
        return all(map(_are_shares, _items(value)))
    return not isinstance(value, int | float) or 0 <= value <= 1


def _text(value: Any, reading: StatDisplay) -> str:
    if value is None:
        return _NOTHING
    if isinstance(value, bool):
        return "yes" if value else "no"
    sign = "%" if reading.unit else ""
    if isinstance(value, int | float):
        return _number(value, reading) + sign
    if reading.is_range and _is_pair(value):
        return "–".join(dict.fromkeys(_number(end, reading) for end in value)) + sign
    if isinstance(value, Mapping):
        return ", ".join(f"{_label(key)} {_text(each, reading)}" for key, each in value.items())
    if _is_many(value):
        return ", ".join(_text(each, reading) for each in value) or _NOTHING
    return str(value)


def _number(value: float, reading: StatDisplay) -> str:
    if reading.unit == "chance":
        return hundredths(value)
    if isinstance(value, int) or not isfinite(value):
        return str(value)
    digits = 1 if reading.unit else 2
    if 0 < abs(value) < 10**-digits:  # else it would read as none
        return f"{value:.1g}"
    return f"{value:z.{digits}f}".rstrip("0").removesuffix(".")


def _names(value: Any, reading: StatDisplay) -> list[str]:
    if isinstance(value, Mapping):
        return list(map(_label, value))
    if isinstance(reading.steps, int):
        return [str(reading.steps + index) for index in range(len(value))]
    return list(map(_label, reading.steps or ()))


def _title(reading: StatDisplay) -> str:
    return f"{reading.label}, by {reading.across}" if reading.across else reading.label


def _label(key: object) -> str:
    text = re.sub(r"(?<=\d)-(?=\d)", "–", str(key).replace("_", " "))
    return text[:1].upper() + text[1:]


def _items(value: Any) -> list[Any]:
    return list(value.values() if isinstance(value, Mapping) else value)


def _is_many(value: object) -> bool:
    return isinstance(value, Mapping | Sequence) and not isinstance(value, str)


def _is_pair(value: object) -> bool:
    is_two = isinstance(value, list | tuple) and len(value) == 2
    return is_two and all(isinstance(end, int | float) for end in _items(value))
