"""The errors and advice for a character."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache, partial

from cardgen.games.heroscape.characters.schema import SUPER_STRENGTH, Character
from cardgen.games.heroscape.common import (
    MOST_HEIGHT,
    height_suits_size,
    powers_differ,
    standee_is_true_to_height,
    values_are_usual,
)
from cardgen.games.heroscape.rules import HERO_FIGURES, USUAL_SQUAD_LIFE
from cardgen.games.shared.powers import folded_name
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.hints import setting
from cardgen.model.sets import CardSet

# These limits are well above the official units, to leave room for the fans' superheroes.
_UNITS_MOST = {
    "life": 30, "move": 16, "range": 20, "attack": 14, "defense": 14, "height": MOST_HEIGHT,
    "points": 2500,
}  # fmt: skip
_UNIT_HEIGHTS = {"small": (1, 5), "medium": (3, 8), "large": (3, 14), "huge": (5, 40)}


def hero_is_one_figure(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.unit == "hero" and entry.figures not in (None, HERO_FIGURES):
        yield error(
            "hero-figures",
            f"a hero is one figure, but this one has {entry.figures}",
            "figures",
            hint=setting("write `unit: squad`, or `figures: 1`. To print more cards, use `copies`"),
        )


def squad_has_several_figures(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.unit == "squad" and entry.figures in (None, HERO_FIGURES):
        found = "has only one" if entry.figures else "does not say how many"
        yield warning(
            "squad-figures",
            f"a squad is several figures on one card, but this one {found}",
            "figures" if entry.figures else "unit",
            hint=setting("set `figures` to 2 or more, or write `unit: hero`"),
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
                hint=setting(
                    "write `Super Strength`, or keep this name and add `super_strength: true`"
                ),
            )


@lru_cache(maxsize=1024)
def _is_near_super_strength(name: str) -> bool:
    return bool(get_close_matches(name, SUPER_STRENGTH, cutoff=0.85))


def range_reaches(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.attack and not entry.range:
        message = "with range 0 its attack reaches nobody, not even an adjacent figure"
        hint = setting("write `range: 1` for a figure that attacks only adjacent ones")
        yield warning("no-range", message, "range", hint=hint)


def super_strength_is_not_denied(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.lists_super_strength() and not entry.has_super_strength():
        yield warning(
            "super-strength-denied",
            "Super Strength is among its powers, but `super_strength: false` leaves its throw out",
            "super_strength",
            hint="remove the power, or leave `super_strength` out",
        )


CHECKS = (
    hero_is_one_figure,
    squad_has_several_figures,
    squad_has_one_life,
    super_strength_is_spelt_right,
    super_strength_is_not_denied,
    powers_differ,
    partial(values_are_usual, _UNITS_MOST),
    range_reaches,
    partial(height_suits_size, _UNIT_HEIGHTS),
    standee_is_true_to_height,
)
