"""The errors and advice for an object."""

from collections.abc import Iterator
from functools import partial

from cardgen.games.heroscape.common import (
    MOST_HEIGHT,
    height_suits_size,
    powers_differ,
    standee_is_true_to_height,
    values_are_usual,
)
from cardgen.games.heroscape.objects.schema import Object
from cardgen.model.diagnostics import Finding, warning
from cardgen.model.sets import CardSet

_OBJECTS_MOST = {"defense": 20, "height": MOST_HEIGHT, "points": 2500}
_OBJECT_HEIGHTS = {"small": (0, 6), "medium": (0, 12), "large": (0, 40), "huge": (2, 40)}
_MOST_HEXES = {"small": 3, "medium": 7, "large": 19, "huge": 61}


def height_comes_with_size(entry: Object, card_set: CardSet) -> Iterator[Finding]:
    if entry.height is not None and entry.size is None:
        yield warning(
            "height-without-size",
            "this object has a `height` but no `size`, and one with no size cannot be thrown",
            "height",
            hint="add `size`, or remove `height` if it is fixed in place",
        )


def hexes_suit_size(entry: Object, card_set: CardSet) -> Iterator[Finding]:
    if entry.size and entry.hexes > (most := _MOST_HEXES[entry.size]):
        yield warning(
            "hexes-for-size",
            f"it covers {entry.hexes} hexes, but is thrown as a {entry.size} object, which covers "
            f"up to {most}",
            "hexes",
            hint="lower `hexes`, or raise `size`. With no `size`, it cannot be thrown",
        )


CHECKS = (
    height_comes_with_size,
    powers_differ,
    partial(values_are_usual, _OBJECTS_MOST),
    partial(height_suits_size, _OBJECT_HEIGHTS),
    hexes_suit_size,
    standee_is_true_to_height,
)
