"""What Heroscape's rules forbid, and what is only unusual."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from cardgen.games.heroscape.entries import SUPER_STRENGTH, Character, Object, Target
from cardgen.games.heroscape.rules import HERO_FIGURES, USUAL_SQUAD_LIFE
from cardgen.games.shared.powers import folded_name
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.sets import CardSet
from cardgen.model.values import fold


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
    if entry.is_squad() and entry.life != USUAL_SQUAD_LIFE:
        yield warning(
            "squad-life",
            f"life {entry.life} is unusual: a squad's figures have {USUAL_SQUAD_LIFE} life each",
            "life",
            hint="`life` is that of one figure; their number goes in `figures`",
        )


def super_strength_is_spelt_right(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.has_super_strength():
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
