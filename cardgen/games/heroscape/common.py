"""What characters and objects share: their fields, labels, standees and checks."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroscape.rules import SIZES, Version
from cardgen.games.heroscape.settings import hex_size
from cardgen.games.shared.blocks import Stat
from cardgen.games.shared.checks import excesses, unusual_values
from cardgen.games.shared.fields import word_partings
from cardgen.games.shared.miniatures import Stance
from cardgen.games.shared.powers import Power
from cardgen.model.diagnostics import Finding, quote, warning
from cardgen.model.entries import Entry, Focus
from cardgen.model.fields import FileName, choice, whole
from cardgen.model.lengths import INCH
from cardgen.model.sets import CardSet
from cardgen.model.words import Words
from cardgen.model.written.values import fold

SIZE = choice(*SIZES, also=vocabulary("heroscape", "sizes"))

Value = Annotated[int, whole(0, 99)]

# A value keeps its colour on every card, whatever the band's.
_COLORS = {
    "life": "#8c1d40",
    "move": "#25683a",
    "range": "#4b525c",
    "attack": "#b03a12",
    "defense": "#1f5596",
}

_LEVEL = 3 / 8 * INCH
_FEWEST_LEVELS, _MOST_LEVELS = 1, 21  # half of a taller one would not fit on a page
_USUAL_LEVELS = {"small": 3, "medium": 5, "large": 7, "huge": 10, None: 5}
_WIDTH, _DEPTH = 0.77, 0.57  # in hexes: it may face any way, and clears the waist between two

MOST_HEIGHT = 40


class HeroscapePower(Power):
    bare_names: ClassVar[tuple[str, ...]] = ("Flying", "Super Strength")


class Target(Entry):
    """Whatever stands on the map and can be attacked."""

    life: Annotated[int, whole(1, 99)] = Field(description="The wounds that destroy it.")
    defense: Value = Field(description="The dice that it defends with.")
    size: Annotated[str, SIZE] | None = Field(None, description="Its size.")
    height: Value | None = Field(None, description="Its height in levels.")
    powers: list[HeroscapePower] = Field([], description="Its named powers.")
    points: Annotated[int, whole(0, 9999)] | None = Field(None, description="Its cost in an army.")
    hit_zone: FileName | None = Field(
        None, description="A picture of it for the army card. Default: the art's silhouette."
    )
    target_point: Focus | None = Field(
        None, description="Where in the hit zone it sees from: `50% 10%`. Default: near the top."
    )

    more_pictures: ClassVar[Collection[str]] = ("hit_zone",)
    other_names = vocabulary("heroscape", "target.other_names")
    loose_names = vocabulary("heroscape", "target.loose_names")
    share_a_value: ClassVar[Collection[str]] = ("size", "height")

    @classmethod
    def partings(cls, name: str, text: str) -> Iterable[Mapping[str, str]]:
        return word_partings(text, ("size", "height"))


def stat(words: Words, name: str, value: int, symbol: str | None = None, label: str = "") -> Stat:
    return Stat(words(f"heroscape.stat.{label or name}"), str(value), symbol, _COLORS[name])


def points(entry: Target, words: Words) -> Stat | None:
    return None if entry.points is None else Stat(words("heroscape.stat.points"), str(entry.points))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def stature(entry: Target, words: Words) -> str:
    """Its size and height, as in `Medium 5`, or as much of it as is known."""
    height = "" if entry.height is None else str(entry.height)
    if entry.size:
        return f"{words(f'heroscape.size.{entry.size}')} {height}".strip()
    return height and words("heroscape.height", n=height)


def version_name(version: Version, words: Words) -> str:
    return words(f"heroscape.{version.name}.name")


def _levels(entry: Target) -> int:
    if entry.height is None:
        return _USUAL_LEVELS[entry.size]
    return min(max(entry.height, _FEWEST_LEVELS), _MOST_LEVELS)


def stance(entry: Target, card_set: CardSet, hexes: int = 1) -> Stance:
    size = hex_size(card_set)
    return Stance((_WIDTH + hexes - 1) * size, _DEPTH * size, _levels(entry) * _LEVEL)


def true_height(entry: Target, card_set: CardSet) -> str:
    """A standee that cannot be as tall as its entry says states the height on its base."""
    is_true = entry.height in (None, _levels(entry))
    return "" if is_true else card_set.words("heroscape.height", n=entry.height)


def standee_is_true_to_height(entry: Target, card_set: CardSet) -> Iterator[Finding]:
    if entry.asked_for().keys() & {"standee", "paper-mini"} and true_height(entry, card_set):
        yield warning(
            "standee-height",
            f"a standee is {_FEWEST_LEVELS} to {_MOST_LEVELS} levels tall, so this one has a "
            f"height of {_levels(entry)}, not {entry.height}",
            "height",
            hint="in play, go by the height that its card and its base state",
        )


def powers_differ(entry: Target, card_set: CardSet) -> Iterator[Finding]:
    names = [fold(power.name) or power.name for power in entry.powers]
    for index, name in enumerate(names):
        if name in names[:index]:
            yield warning(
                "duplicate-power",
                f"a card has each power once, but {quote(entry.powers[index].name)} is here again",
                "powers",
                index,
                hint="remove one, or rename it",
            )


def values_are_usual(
    most: Mapping[str, int], entry: Target, card_set: CardSet
) -> Iterator[Finding]:
    found = excesses(entry, most)
    return unusual_values(list(found), "check for a stray digit, or a number in the wrong field")


def height_suits_size(
    heights: Mapping[str, tuple[int, int]], entry: Target, card_set: CardSet
) -> Iterator[Finding]:
    if entry.size is None or entry.height is None or entry.height > MOST_HEIGHT:
        return
    least, most = heights[entry.size]
    if not least <= entry.height <= most:
        message = (
            f"height {entry.height} does not suit {entry.size}, which is {least} to {most} levels"
        )
        hint = "change `size` or `height`; a person is medium, and 5 levels tall"
        yield warning("height-for-size", message, "height", hint=hint)
