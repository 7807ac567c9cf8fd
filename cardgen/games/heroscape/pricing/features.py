"""The numbers that a unit's price is worked out from. Refit after changing one.

None may fall when a stat rises or a power is added.
"""

import re
from math import log, sqrt
from typing import NamedTuple

from cardgen.games.heroscape.characters.schema import Character
from cardgen.games.shared.likeness import Outline
from cardgen.games.shared.powers import Power
from cardgen.games.shared.prices import Features

USUAL_SQUAD = 3
_RANGED = 4
_SPECIAL_ATTACK = "special attack"
# What a power seems to do, by its wording. A gap is bounded, so that a long text is read quickly.
_KINDS = {
    "flying": r"^\W*(?:stealth )?(?:flying|flight|vuelo)\b",
    _SPECIAL_ATTACK: r"^[^.]{0,60}(?:special attack|ataque especial)",
    "further attacks": r"(?:double|triple) attack|attack [^.]{0,30}(?:additional time|again|twice)"
    r"|(?:additional|more) (?:attack\b(?! di)|times)|attack (?:any or all|each|up to)",
    "further turns": r"bonding|take (?:a|another) turn|take turns",
    "wounds without attacking": r"receives? (?:\w+ ){1,2}wounds?|destroy (?:the|that|it)\b",
    "attack dice": r"(?:add|additional|extra)[^.]{0,30}attack di|adds? \w+ [^.]{0,30}attack",
    "protection": r"(?:add|additional|extra)[^.]{0,30}(?:defense|shield)|ignore [^.]{0,12}wound"
    r"|no damage|block all|remove [^.]{0,12}wound|counter strike",
    "aids friends": r"\baura\b|enhancement|leadership|\ball [^.]{0,30}(?:you control|friendly)",
}
_WORDINGS = {kind: re.compile(pattern) for kind, pattern in _KINDS.items()}
_NUMBERS = {stat: re.compile(rf"\b{stat}:? (\d\d?)\b") for stat in ("range", "attack")}


class Ability(NamedTuple):
    """What can be told of a power from its words."""

    kinds: frozenset[str]
    letters: int
    range: int  # of a special attack
    attack: int


class Unit(NamedTuple):
    figures: int
    life: int
    move: int
    range: int
    attack: int
    defense: int
    is_big: bool
    abilities: tuple[Ability, ...]

    def stats(self) -> dict[str, int]:
        names = "figures", "life", "move", "range", "attack", "defense"
        return {name: getattr(self, name) for name in names}

    def outline(self) -> Outline:
        shape = self.stats()
        shape["figure count"] = shape.pop("figures")
        dice = self.attack + self.defense
        squad = self.figures if self.figures > 1 else 0
        might = self.life + dice
        strengths = {
            "figure count": self.figures,
            "attack plus defense": dice,
            "total of life, attack and defense": might,
            "total of life, attack and defense, at medium size or less,": might * (not self.is_big),
            "life over the whole squad": squad * self.life,
            "attack plus defense over the whole squad": squad * dice,
            "ranged attack over the whole squad": squad * self.attack * (self.range >= _RANGED),
        }
        return Outline(shape, strengths)

    def letters(self) -> int:
        return sum(each.letters for each in self.abilities)


def unit_of(entry: Character) -> Unit:
    figures = entry.figures or (USUAL_SQUAD if entry.is_squad() else 1)
    stats = entry.life, entry.move, entry.range, entry.attack, entry.defense
    is_big = entry.size in ("large", "huge")
    return Unit(figures, *stats, is_big, tuple(map(_ability, entry.powers)))


def _ability(power: Power) -> Ability:
    words = " ".join(f"{power.name} {power.text or ''}".casefold().split())
    kinds = frozenset(kind for kind, wording in _WORDINGS.items() if wording.search(words))

    def number(stat: str) -> int:
        found = _NUMBERS[stat].search(words) if _SPECIAL_ATTACK in kinds else None
        return int(found[1]) if found else 0

    return Ability(kinds, len(words), number("range"), number("attack"))


def features(unit: Unit) -> Features:
    """These are logarithms, as stats multiply: two figures of one life last as one of two."""
    reach = max([unit.range, 1, *(each.range for each in unit.abilities)])
    attack = max([unit.attack, *(each.attack for each in unit.abilities)])
    figures, life = log(unit.figures), log(unit.life)
    return {
        "figures": figures,
        "squad": unit.figures > 1,
        "life": life,
        "life, each": unit.life / 4,
        "move": log(1 + unit.move),
        "range": log(max(unit.range, 1)),
        "best range": log(reach),
        "squad's range": figures * log(max(unit.range, 1)),
        "attack": log(1 + unit.attack),
        "best attack": log(1 + attack),
        "attack, each": unit.attack / 4,
        "defense": log(1 + unit.defense),
        "defense, each": unit.defense / 4,
        "defense past 4": max(unit.defense - 4, 0) / 2,
        "squad's defense": figures * unit.defense / 4,
        "squad's attack": figures * unit.attack / 4,
        "big": unit.is_big,
        "special text": sqrt(unit.letters()) / 20,
    } | {kind: 0.5 for each in unit.abilities for kind in sorted(each.kinds)}
