"""A standee stands on one hex, as tall as its `height` in levels."""

from collections.abc import Iterator

from cardgen.games.heroscape.entries import Object, Target
from cardgen.games.heroscape.portraits import object_picture
from cardgen.games.heroscape.settings import hex_size
from cardgen.games.shared.miniatures import Miniature, Miniatures, Stance
from cardgen.model.diagnostics import Finding, warning
from cardgen.model.lengths import INCH
from cardgen.model.sets import CardSet

_LEVEL = 3 / 8 * INCH
_FEWEST_LEVELS, _MOST_LEVELS = 1, 21  # half of a taller one would not fit on a page
_USUAL_LEVELS = {"small": 3, "medium": 5, "large": 7, "huge": 10, None: 5}
_WIDTH, _DEPTH = 0.77, 0.57  # in hexes: it may face any way, and clears the waist between two


def _levels(entry: Target) -> int:
    if entry.height is None:
        return _USUAL_LEVELS[entry.size]
    return min(max(entry.height, _FEWEST_LEVELS), _MOST_LEVELS)


def stance(entry: Target, card_set: CardSet, hexes: int = 1) -> Stance:
    size = hex_size(card_set)
    return Stance((_WIDTH + hexes - 1) * size, _DEPTH * size, _levels(entry) * _LEVEL)


def true_height(entry: Target, card_set: CardSet) -> str:
    """For the base of a standee that cannot be as tall as its entry says."""
    is_true = entry.height in (None, _levels(entry))
    return "" if is_true else card_set.words("heroscape.height", n=entry.height)


def standee_is_true_to_height(entry: Target, card_set: CardSet) -> Iterator[Finding]:
    if "standee" in entry.asked_for() and true_height(entry, card_set):
        yield warning(
            "standee-height",
            f"a standee is {_FEWEST_LEVELS} to {_MOST_LEVELS} levels tall, so this one has a "
            f"height of {_levels(entry)}, not {entry.height}",
            "height",
            hint="in play, go by the height that its card and its base state",
        )


def _object_figure(entry: Object, card_set: CardSet) -> Miniature:
    standing = stance(entry, card_set, min(entry.hexes, 2))
    return Miniature(standing, object_picture(entry), remark=true_height(entry, card_set))


object_standees = Miniatures(_object_figure).standees
