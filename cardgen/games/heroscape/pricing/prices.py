"""A unit's price, and what it would be without each thing."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from cardgen.games.heroscape.characters.schema import Character
from cardgen.games.heroscape.pricing.features import USUAL_SQUAD, Unit, features, unit_of
from cardgen.games.shared.prices import Appraisal, PriceFormula, price, read_formula
from cardgen.model.prices import Price
from cardgen.model.sets import CardSet

FITTED = Path(__file__).with_name("fitted.json")
_MOST_NAMED_POWERS = 12
_SUPERHERO_DICE = 8  # attack and defense together. A big figure needs one more, as monsters have 8
_SUPERHERO = (
    "it has Super Strength with a superhero's attack and defense, and none of them is a superhero"
)


@cache
def _formula() -> PriceFormula:
    return read_formula(FITTED)


def _points(unit: Unit) -> float:
    return _formula().points(_formula().score(features(unit)))


def prices(entry: Character, card_set: CardSet) -> Iterator[Price]:
    unit = unit_of(entry)
    is_uncounted = entry.is_squad() and not entry.figures
    dice = unit.attack + unit.defense - unit.is_big
    is_superhero = entry.has_super_strength() and dice >= _SUPERHERO_DICE
    appraisal = Appraisal(
        _points(unit),
        without=((what, _points(rest)) for what, rest in _without(unit, entry)),
        without_text=_points(unit._replace(abilities=())),
        letters=unit.letters(),
        stats=unit.stats(),
        outline=unit.outline(),
        unlike=_SUPERHERO if is_superhero else None,
        doubts=[f"It gives no `figures`: priced as {USUAL_SQUAD}"] if is_uncounted else [],
    )
    yield price(appraisal, _formula(), entry.points)


def _without(unit: Unit, entry: Character) -> Iterator[tuple[str, Unit]]:
    yield f"Having {unit.figures} figures, against 1,", unit._replace(figures=1)
    yield f"Life {unit.life}, against 1,", unit._replace(life=1)
    yield f"Move {unit.move}, against 5,", unit._replace(move=5)
    yield f"Range {unit.range}, against 1,", unit._replace(range=1)
    yield f"Attack {unit.attack}, against 3,", unit._replace(attack=3)
    yield f"Defense {unit.defense}, against 3,", unit._replace(defense=3)
    yield f"Being {entry.size}", unit._replace(is_big=False)
    for index, power in enumerate(entry.powers[:_MOST_NAMED_POWERS]):
        others = unit.abilities[:index] + unit.abilities[index + 1 :]
        yield f"{power.name}, judged only by its wording,", unit._replace(abilities=others)
