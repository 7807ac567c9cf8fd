"""What a game says of an entry that a team may field."""

from typing import Any, NamedTuple

from cardgen.model.sets import Record
from cardgen.model.written.values import fold

_COSTS = ("points", "cost", "pts", "puntos", "coste")


class Fielded(NamedTuple):
    """A game's entry gives this from a method `fielded`."""

    costs: tuple[int, ...] = ()  # the first counts, unless a team chooses another
    figures: int = 1
    spaces: int = 1  # that each figure covers
    shares_card: bool = True  # whether one card serves all that a team has of it


def fielded(record: Record[Any]) -> Fielded:
    """Where the game gives no cost, a declared field such as `points` does."""
    describe = getattr(record.entry, "fielded", None)
    found: Fielded = describe() if describe else Fielded(shares_card=False)
    return found if found.costs else found._replace(costs=_declared_cost(record))


def _declared_cost(record: Record[Any]) -> tuple[int, ...]:
    section = record.section
    added = (field for each in section.additions for field in each.fields)
    fields = (*(section.kind.fields if section.kind else ()), *added)
    numbers = {fold(each.name): each for each in fields if each.is_number and each.attribute}
    field = next((numbers[name] for name in _COSTS if name in numbers), None)
    value = getattr(record.entry, field.attribute) if field else None
    return () if value is None or value != int(value) else (int(value),)
