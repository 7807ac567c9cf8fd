"""A character's derived stats: what its things weigh on it, and how it then moves."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cardgen.games.havokk.characters.schema import Character
from cardgen.games.havokk.encumbrance.stats import LOAD_UP_TO
from cardgen.games.havokk.items.schema import Item
from cardgen.games.havokk.rules import movement
from cardgen.games.havokk.rules.encumbrance import Weight, can_lift
from cardgen.games.havokk.rules.sizes import REACH
from cardgen.model.entries import Unread
from cardgen.model.sets import CardSet, Derived, StatDisplay

_NOTHING = Weight(Fraction(0), Fraction(0))


class Held(NamedTuple):
    field: str  # equipped or carries
    place: int
    number: int
    name: str
    item: Item


def held(entry: Character, card_set: CardSet) -> Iterator[Held]:
    """The things that a character holds. A bad reference is skipped, as a check reports it."""
    for field, holdings in (("equipped", entry.equipped), ("carries", entry.carries)):
        for place, holding in enumerate(holdings):
            found = card_set.matches("items", holding.item)
            if len(found) == 1 and isinstance(found[0].entry, Item):
                yield Held(field, place, holding.count, found[0].name, found[0].entry)


class Burden(NamedTuple):
    span: Weight  # the load at the low and the high end of its range
    liftable: bool = True


def burden(thing: Held, carrier: Character, card_set: CardSet) -> Burden:
    weight = thing.item.weight
    if weight and weight.is_mass:
        if carrier.weight is None:
            raise Unread("weight")
        return Burden(weight.share_of(carrier.weight).times(thing.number))
    if weight:
        return Burden(weight.times(thing.number))
    if thing.field == "equipped":
        return Burden(_NOTHING)
    row, column = carrier.known_size(), thing.item.known_size()
    if not (row and column):
        raise Unread("size")
    cell = carrier.load_table(card_set).cell(row, column)
    return Burden(cell.times(thing.number), can_lift(cell))


def total_burden(entry: Character, card_set: CardSet) -> Burden:
    each = [burden(thing, entry, card_set) for thing in held(entry, card_set)]
    low = sum((one.span.low for one in each), Fraction(0))
    high = sum((one.span.high for one in each), Fraction(0))
    return Burden(Weight(low, high), all(one.liftable for one in each))


def laden_move(entry: Character, card_set: CardSet) -> int:
    table = entry.load_table(card_set)
    span, liftable = total_burden(entry, card_set)
    return table.band(table.counted(span)).move_from(entry.move) if liftable else 0


def derive(entry: Character, card_set: CardSet) -> Derived:
    size = entry.known_size()
    assert size is not None
    table, span = entry.load_table(card_set), total_burden(entry, card_set).span
    load, move = table.counted(span), laden_move(entry, card_set)
    return {
        "size": size,
        "reach": REACH[size],
        "load": float(load),
        "load_range": [float(span.low), float(span.high)],
        "move": move,
        "swim": movement.swim(entry.move, move, load, freed=entry.free_swimmer),
        "fall_damage": {fall.heights: fall.damage(entry.hp) for fall in movement.FALLS},
        "holds": [
            {
                "item": thing.name,
                "count": thing.number,
                "equipped": thing.field == "equipped",
                "load": float(table.counted(burden(thing, entry, card_set).span)),
            }
            for thing in held(entry, card_set)
        ],
        "move_by_load": [
            {"up_to": float(band.up_to), "move": band.move_from(entry.move)}
            for band in table.moving_bands
        ],
    }


DISPLAYS = {
    "load": StatDisplay(unit="percent"),
    "load_range": StatDisplay(unit="percent"),
    "fall_damage": StatDisplay(across="height"),
    "holds.load": StatDisplay(unit="percent"),
    "move_by_load.up_to": LOAD_UP_TO,
}
