"""The stats that the rules derive for an object."""

from cardgen.games.heroclix.objects.schema import Liftable
from cardgen.games.heroclix.rules.objects import LEAST_THROW_RANGE, WEIGHTS
from cardgen.model.sets import CardSet, Derived


def derive(entry: Liftable, card_set: CardSet) -> Derived:
    weight = WEIGHTS[entry.weight]
    return {
        "close_damage_bonus": weight.close_bonus,
        "throw_damage": weight.thrown_damage,
        "throw_range": LEAST_THROW_RANGE,
        "needs_super_strength": weight.needs_super_strength,
    }
