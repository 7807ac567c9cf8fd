"""What Heroscape's rules forbid, and what is only unusual."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from cardgen.games.heroscape.entries import SUPER_STRENGTH, Character, Object, Target
from cardgen.games.heroscape.rules import HERO_FIGURES, USUAL_SQUAD_LIFE
from cardgen.games.shared.checks import excesses, unusual_values
from cardgen.games.shared.powers import folded_name
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.sets import CardSet
from cardgen.model.written.values import fold

# Well above the official units, to leave room for the fans' superheroes.
_UNITS_MOST = {
    "life": 30, "move": 16, "range": 20, "attack": 14, "defense": 14, "height": 40, "points": 2500,
}  # fmt: skip
_OBJECTS_MOST = {"defense": 20, "height": 40, "points": 2500}
_UNIT_HEIGHTS = {"small": (1, 5), "medium": (3, 8), "large": (3, 14), "huge": (5, 40)}
_OBJECT_HEIGHTS = {"small": (0, 6), "medium": (0, 12), "large": (0, 40), "huge": (2, 40)}
_MOST_HEXES = {"small": 3, "medium": 7, "large": 19, "huge": 61}


def hero_is_one_figure(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.unit == "hero" and entry.figures not in (None, HERO_FIGURES):
        yield error(
            "hero-figures",
            f"a hero is one figure, but this one has {entry.figures}",
            "figures",
            hint="write `unit: squad`, or `figures: 1`. To print more cards, use `copies`",
        )


def squad_has_several_figures(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.unit == "squad" and entry.figures in (None, HERO_FIGURES):
        found = "has only one" if entry.figures else "does not say how many"
        yield warning(
            "squad-figures",
            f"a squad is several figures on one card, but this one {found}",
            "figures" if entry.figures else "unit",
            hint="set `figures` to 2 or more, or write `unit: hero`",
        )


def squad_has_one_life(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.is_squad() and USUAL_SQUAD_LIFE < entry.life <= _UNITS_MOST["life"]:
        yield warning(
            "squad-life",
            f"life {entry.life} is unusual: a squad's figures have {USUAL_SQUAD_LIFE} life each",
            "life",
            hint="`life` is that of one figure; their number goes in `figures`",
        )


def super_strength_is_spelt_right(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.super_strength or entry.lists_super_strength():
        return
    for index, power in enumerate(entry.powers):
        if _is_near_super_strength(folded_name(power)):
            yield warning(
                "misspelt-power",
                f"{quote(power.name)} is not Super Strength, so it adds no throw to the card",
                "powers",
                index,
                hint="write `Super Strength`, or keep this name and add `super_strength: true`",
            )


@lru_cache(maxsize=1024)
def _is_near_super_strength(name: str) -> bool:
    return bool(get_close_matches(name, SUPER_STRENGTH, cutoff=0.85))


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


def height_comes_with_size(entry: Object, card_set: CardSet) -> Iterator[Finding]:
    if entry.height is not None and entry.size is None:
        yield warning(
            "height-without-size",
            "this object has a `height` but no `size`, and one with no size cannot be thrown",
            "height",
            hint="add `size`, or remove `height` if it is fixed in place",
        )


def values_are_usual(entry: Target, card_set: CardSet) -> Iterator[Finding]:
    found = excesses(entry, _UNITS_MOST if isinstance(entry, Character) else _OBJECTS_MOST)
    return unusual_values(list(found), "check for a stray digit, or a number in the wrong field")


def range_reaches(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.attack and not entry.range:
        message = "with range 0 its attack reaches nobody, not even an adjacent figure"
        hint = "write `range: 1` for a figure that attacks only adjacent ones"
        yield warning("no-range", message, "range", hint=hint)


def height_suits_size(entry: Target, card_set: CardSet) -> Iterator[Finding]:
    if entry.size is None or entry.height is None or entry.height > _UNITS_MOST["height"]:
        return
    least, most = (_UNIT_HEIGHTS if isinstance(entry, Character) else _OBJECT_HEIGHTS)[entry.size]
    if not least <= entry.height <= most:
        message = (
            f"height {entry.height} does not suit {entry.size}, which is {least} to {most} levels"
        )
        hint = "change `size` or `height`; a person is medium, and 5 levels tall"
        yield warning("height-for-size", message, "height", hint=hint)


def hexes_suit_size(entry: Object, card_set: CardSet) -> Iterator[Finding]:
    if entry.size and entry.hexes > (most := _MOST_HEXES[entry.size]):
        yield warning(
            "hexes-for-size",
            f"it covers {entry.hexes} hexes, but is thrown as a {entry.size} object, which covers "
            f"up to {most}",
            "hexes",
            hint="lower `hexes`, or raise `size`. With no `size`, it cannot be thrown",
        )


def super_strength_is_not_denied(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.lists_super_strength() and not entry.has_super_strength():
        yield warning(
            "super-strength-denied",
            "Super Strength is among its powers, but `super_strength: false` leaves its throw out",
            "super_strength",
            hint="remove the power, or leave `super_strength` out",
        )
