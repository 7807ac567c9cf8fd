"""The small changes that move a character's price."""

from collections.abc import Iterator

from cardgen.games.heroclix.characters.dial_cells import MOST_VALUE, DialCell
from cardgen.games.heroclix.characters.schema import MOST_CLICKS, Character, cells, last_click
from cardgen.games.heroclix.rules.powers import ROWS, SPECIAL
from cardgen.model.small_changes import SmallChange, steps

_SHORTEST_RANGE, _MOST_TARGETS = 2, 3


def small_changes(entry: Character) -> Iterator[SmallChange]:
    for row in ROWS:
        yield from _shifts(row, cells(entry, row))
        yield from _dropped_powers(row, cells(entry, row))
    yield from _lengths(entry)
    yield from steps("range", entry.range, _SHORTEST_RANGE, MOST_VALUE)
    if entry.range:
        yield from steps("targets", entry.targets, 1, _MOST_TARGETS)


def _shifts(name: str, row: list[DialCell]) -> Iterator[SmallChange]:
    values = [cell.value for cell in row if cell.value]
    for verb, step in (("lower", -1), ("raise", 1)):
        if values and all(0 < value + step <= MOST_VALUE for value in values):
            moved = [cell._replace(value=cell.value + step) if cell.value else cell for cell in row]
            where = "on every click" + (" where it is above 0" if _has_zero(row) else "")
            yield SmallChange(name, f"{verb} {name} by 1 {where}", {name: moved})


def _has_zero(row: list[DialCell]) -> bool:
    return any(cell.value == 0 for cell in row)


def _dropped_powers(name: str, row: list[DialCell]) -> Iterator[SmallChange]:
    for power in dict.fromkeys(cell.power for cell in row):
        # A box with a power and no value would turn into a KO.
        if power and power != SPECIAL and DialCell(None, power) not in row:
            left = [DialCell(cell.value) if cell.power == power else cell for cell in row]
            yield SmallChange(power, f"drop {power}", {name: left})


def _lengths(entry: Character) -> Iterator[SmallChange]:
    """A dial that is written out with KO clicks keeps its written length where it can."""
    last = last_click(entry)
    rows = {row: cells(entry, row) for row in ROWS}
    if any(len(row) < last for row in rows.values()):
        return
    if last > 1:
        shorter = {
            name: [*row[: last - 1], *row[last:], *row[last : last + 1]]
            for name, row in rows.items()
        }
        yield SmallChange("clicks", "remove the last click", shorter)
    if 0 < last < MOST_CLICKS:
        longer = {
            name: [*row[:last], row[last - 1], *row[last + 1 :]] for name, row in rows.items()
        }
        yield SmallChange("clicks", "add a click like the last", longer)
