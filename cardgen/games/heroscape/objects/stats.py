"""The stats that the rules derive for an object."""

from cardgen.games.heroscape.objects.schema import Object
from cardgen.games.heroscape.rules import mean_skulls
from cardgen.games.heroscape.settings import version_of
from cardgen.model.sets import CardSet, Derived


def lives(entry: Object) -> range:
    return range(entry.life, 0, -1)


def derive(entry: Object, card_set: CardSet) -> Derived:
    version, size = version_of(card_set), entry.size or ""
    dice = version.dice(entry.size, entry.life)
    return {
        "throw_range": version.strong_ranges.get(size),
        "throw_dice": dice,
        "throw_range_anyone": version.anyones_ranges.get(size),
        "dice_by_life": {str(n): version.dice(size, n) for n in lives(entry)} if dice else None,
        "mean_skulls": float(mean_skulls(dice)) if dice else None,
    }
