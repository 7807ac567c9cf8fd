"""The stats that the rules derive for a character."""

from cardgen.games.heroscape.characters.schema import Character
from cardgen.games.heroscape.settings import version_of
from cardgen.model.sets import CardSet, Derived


def derive(entry: Character, card_set: CardSet) -> Derived:
    version, strong = version_of(card_set), entry.has_super_strength()
    ranges = version.ranges(super_strength=strong)
    dice = version.dice_by_size
    return {
        "super_strength": strong,
        "throw_ranges": ranges,
        "throw_dice": {size: dice[size] for size in ranges} if dice else None,
    }
