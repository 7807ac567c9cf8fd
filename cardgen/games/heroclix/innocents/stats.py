"""The stats that the rules derive for an Innocent."""

from cardgen.games.heroclix.innocents.schema import Innocent
from cardgen.games.heroclix.rules import innocents as rules
from cardgen.model.sets import CardSet, Derived


def derive(entry: Innocent, card_set: CardSet) -> Derived:
    return {
        "move": entry.evasion,
        "roll_needed": entry.evasion,
        "capture_chance": float(rules.capture_chance(entry.evasion)),
        "max_from_center": entry.evasion,
    }
