"""What the rules allow of a character, but is more likely a slip."""

from collections import Counter
from collections.abc import Iterator

from cardgen.games.havokk.characters.schema import Character, held
from cardgen.games.havokk.encumbrance.weights import written
from cardgen.games.havokk.rules.encumbrance import KILOGRAMS, can_lift
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.games.shared.checks import excesses, unusual_values
from cardgen.model.diagnostics import Finding, quote, warning
from cardgen.model.sets import CardSet

# Suggested, and wide enough for a wisp and a stone golem.
_BODY_KILOGRAMS = {
    "tiny": (0, 150), "small": (0.5, 800), "medium": (5, 3000), "large": (25, 50_000),
    "colossal": (100, 500_000),
}  # fmt: skip
_USUAL_MOST = {"move": 30}
_MOST_WORN_ALIKE = 2  # a pair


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


CHECKS = (_usual_values, _weight_suits_size, _bulky_equipment_has_a_slot)
