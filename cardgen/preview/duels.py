"""Who beats whom in a set, as the page's grid needs it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.model.diagnostics import CardgenError
from cardgen.model.sets import CardSet, Record
from cardgen.pipeline.duels import SetDuels, TooManyDuels, duels_of
from cardgen.preview.live.one_set import LiveSet
from cardgen.preview.page_json import Json


class Arena(NamedTuple):
    """What the duels read. A save replaces these and changes neither, so any thread may fight."""

    card_set: CardSet
    pieces: Mapping[Record[Any], str]  # the id of each entry's first piece


def arena_of(live: LiveSet | None) -> Arena:
    if not (live and live.card_set):
        raise CardgenError("this set cannot be read as it stands")
    unprinted = {record: f"{record.id}:unprinted" for record, _ in live.unprinted}
    printed = {each.record: each.printable.id for each in reversed(live.pieces)}
    return Arena(live.card_set, unprinted | printed)


def duels_json(arena: Arena, only: str) -> Json:
    """Past the limit it gives one entry's duels: those of `only`, or else of the first."""
    records = {each.id: each for each in reversed(arena.card_set.records) if each.section.duels}
    try:
        found, only = duels_of(arena.card_set), ""
    except TooManyDuels:
        only = only if only in records else next(iter(_able(arena.card_set)))
        found = _duels_of_one(arena.card_set, only)
    index = {each.name: at for at, each in enumerate(found.figures)}
    ids = [each.id for each in found.figures]
    return {
        "only": only,
        "figures": [
            {
                "id": each.id,
                "name": each.name,
                "ignored": each.ignored,
                "piece": arena.pieces.get(records[each.id]),
                # An entry that fights at several point values has them in its names.
                "points": _points(records[each.id]) if ids.count(each.id) == 1 else "",
            }
            for each in found.figures
        ],
        "duels": {
            f"{index[each.first]} {index[each.second]}": {
                "wins": each.first_wins,
                "loses": each.second_wins,
                "draw": each.draw,
                "turns": each.turns,
            }
            for each in found.duels
        },
        "left_out": found.left_out,
    }


def _duels_of_one(card_set: CardSet, id: str) -> SetDuels:
    try:
        return duels_of(card_set, [id])
    except TooManyDuels:
        raise CardgenError("even one figure has too many duels here, so split the set") from None


def _able(card_set: CardSet) -> list[str]:
    return [
        record.id
        for record in card_set.records
        if (duels := record.section.duels)
        and any(each.stats is not None for each in duels.fighters(record.entry, card_set))
    ]


def _points(record: Record[Any]) -> str:
    points = getattr(record.entry, "points", None)
    values = points if isinstance(points, list) else [points]
    return " / ".join(str(each) for each in values if each is not None)
