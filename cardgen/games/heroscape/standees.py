"""A standee stands on one hex, as tall as its `height` in levels."""

from collections.abc import Iterator

from cardgen.games.heroscape.entries import Object, Target
from cardgen.games.heroscape.portraits import object_picture
from cardgen.games.heroscape.settings import hex_size
from cardgen.games.shared.miniatures import Figure, Miniatures, Stance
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


def standee_is_true_to_height(entry: Target, card_set: CardSet) -> Iterator[Finding]:
    if "standee" in entry.pieces and entry.height not in (None, _levels(entry)):
        yield warning(
            "standee-height",
            f"a standee is {_FEWEST_LEVELS} to {_MOST_LEVELS} levels tall, so this one has a "
            f"height of {_levels(entry)}, not {entry.height}",
            "height",
            hint="go by the card's height in play",
        )


def _object_figure(entry: Object, card_set: CardSet) -> Figure:
    return Figure(stance(entry, card_set, min(entry.hexes, 2)), object_picture(entry))


object_standees = Miniatures(_object_figure).standees
