"""Errors and advice for a character and the things that it holds."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from cardgen.games.havokk.characters.schema import Character
from cardgen.games.havokk.characters.stats import burden, held, laden_move, total_burden
from cardgen.games.havokk.common import SIZED_CHECKS
from cardgen.games.havokk.encumbrance.loads import load_digits
from cardgen.games.havokk.encumbrance.weights import written
from cardgen.games.havokk.rules.encumbrance import HAND_SLOTS, KILOGRAMS, LoadTable, can_lift
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.games.shared.checks import excesses, unusual_values
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.sets import CardSet

# These body weights are our own, and range widely enough for a wisp and a stone golem.
_BODY_KILOGRAMS = {
    "tiny": (0, 150), "small": (0.5, 800), "medium": (5, 3000), "large": (25, 50_000),
    "colossal": (100, 500_000),
}  # fmt: skip
_USUAL_MOST = {"move": 30}
_MOST_WORN_ALIKE = 2  # a pair


def _has_a_size(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.known_size() is None:
        hint = f"add `size` ({', '.join(SIZES)}) or `longest_side`: reach and load go by it"
        yield error("missing-field", f"{quote(entry.name)} has no `size`", hint=hint)


# The two lists are checked apart, so that a fault in one does not hide those in the other.
def _equipped_exist(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for place, holding in enumerate(entry.equipped):
        yield from card_set.check_reference("items", holding.item, "equipped", place, "item")


def _carried_exist(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for place, holding in enumerate(entry.carries):
        yield from card_set.check_reference("items", holding.item, "carries", place, "item")


def _one_item_to_a_slot(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    taken: dict[str, str] = {}
    for thing in held(entry, card_set):
        if thing.field != "equipped" or not thing.item.slot:
            continue
        slot = thing.item.slot_key()
        if slot in taken or thing.number > 1:
            yield error(
                "slot-taken",
                f"the {thing.item.slot} slot already holds {quote(taken.get(slot, thing.name))}, "
                f"so {quote(thing.name)} cannot go there",
                *(thing.field, thing.place),
                hint="a slot holds one item: move the other to `carries`",
            )
        taken.setdefault(slot, thing.name)


def _hands_are_free(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    things = list(held(entry, card_set))
    in_hand = [
        thing
        for thing in things
        if thing.field == "equipped" and thing.item.slot_key() in HAND_SLOTS
    ]
    # A weapon or shield that is not equipped is stowed, however many hands it takes to use.
    lifted = [
        thing
        for thing in things
        if thing.item.both_hands
        and (thing.field == "equipped" or thing.item.slot_key() not in HAND_SLOTS)
    ]
    for thing in lifted[:1]:
        others = [other for other in (*in_hand, *lifted) if other != thing]
        if others or thing.number > 1:
            rival = quote(others[0].name) if others else "another"
            yield error(
                "hands-full",
                f"{quote(thing.name)} takes both hands, which leaves none for {rival}",
                *(thing.field, thing.place),
                hint="lifting with both hands means putting down weapon and shield",
            )


def _loads_are_known(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for thing in held(entry, card_set):
        weight = thing.item.weight
        if weight and weight.is_mass and entry.weight is None:
            yield error(
                "no-body-weight",
                f"{quote(thing.name)} states a mass, but {quote(entry.name)} has no `weight`",
                *(thing.field, thing.place),
                hint="a mass counts as a share of body weight: add one, such as `weight: 75 kg`",
            )
        elif not weight and thing.field == "carries" and not thing.item.known_size():
            yield error(
                "unknown-load",
                f"{quote(thing.name)} is carried, but has neither `size` nor `weight`",
                *(thing.field, thing.place),
                hint="a carried item counts its own weight, or the table's for its size: add one",
            )


def _can_move(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for thing in held(entry, card_set):
        if not burden(thing, entry, card_set).liftable:
            yield warning(
                "cannot-lift",
                f"{quote(entry.name)} cannot lift {quote(thing.name)}, and so cannot move",
                *(thing.field, thing.place),
                hint=f"the table gives a flat 100 for a {thing.item.known_size()} object "
                f"on a {entry.known_size()} carrier",
            )
    span, liftable = total_burden(entry, card_set)
    if liftable and entry.move and not laden_move(entry, card_set):
        table = entry.load_table(card_set)
        load = table.counted(span)
        hint = f"loads add up, and no move is left over {_shown(table.limit, table)}%"
        if span.low != span.high:
            hint += (
                f". Its range is {_shown(span.low, table)} to {_shown(span.high, table)}%: state "
                "each item's `weight`, or set `loads` to high, middle or low at the top of the set"
            )
        yield warning(
            "overloaded",
            f"{quote(entry.name)} has a load of {_shown(load, table)}%, and cannot move",
            "carries" if entry.carries else "equipped",
            hint=hint,
        )


def _shown(load: Fraction, table: LoadTable) -> str:
    return f"{float(round(load, load_digits(load, table))):.12g}"


def _can_lift_equipment(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    carrier = entry.known_size()
    for thing in held(entry, card_set):
        size = thing.item.known_size()
        if thing.field != "equipped" or thing.item.weight or not (carrier and size):
            continue
        if not can_lift(entry.load_table(card_set).cell(carrier, size)):
            yield warning(
                "cannot-lift",
                f"{quote(entry.name)} equips {quote(thing.name)}, but could not lift it",
                *(thing.field, thing.place),
                hint=f"the table gives a flat 100 for a {size} object on a {carrier} carrier. "
                "Equipped, it counts as load only if it states a `weight`",
            )


def _usual_values(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    return unusual_values(list(excesses(entry, _USUAL_MOST)), "`move` is in units, and usually 5")


def _weight_suits_size(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if not (entry.weight and (size := entry.known_size())):
        return
    least, most = _BODY_KILOGRAMS[size]
    if not least <= entry.weight.high * KILOGRAMS[entry.weight.unit] <= most:
        yield warning(
            "weight-for-size",
            f"{written(entry.weight)} is far from a {size} body's {least} to {most} kg, and every "
            "mass that it holds counts as a share of that weight",
            "weight",
            hint="check the number and its unit, or change its size",
        )


def _bulky_equipment_has_a_slot(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if not (carrier := entry.known_size()):
        return
    worn: Counter[str] = Counter()
    for thing in held(entry, card_set):
        size = thing.item.known_size()
        if thing.field != "equipped" or thing.item.slot or thing.item.weight or size == "tiny":
            continue
        if size and not can_lift(entry.load_table(card_set).cell(carrier, size)):
            continue  # `cannot-lift` says so
        worn[thing.name] += thing.number
        is_bulky = size and SIZES.index(size) >= SIZES.index(carrier)
        if is_bulky or worn[thing.name] > _MOST_WORN_ALIKE:
            yield warning(
                "equipped-without-slot",
                f"{worn[thing.name]} × {quote(thing.name)} is equipped in no slot, and so adds no "
                "load at all",
                *(thing.field, thing.place),
                hint="move it to `carries`, or give the item a `slot` or a `weight`",
            )
            return


CHECKS = (
    _has_a_size,
    *SIZED_CHECKS,
    _equipped_exist,
    _carried_exist,
    _one_item_to_a_slot,
    _hands_are_free,
    _loads_are_known,
    _can_move,
    _can_lift_equipment,
    _usual_values,
    _weight_suits_size,
    _bulky_equipment_has_a_slot,
)
