"""A duel of two units. Each figure attacks once a turn, and always the most wounded foe."""

from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from cardgen.games.heroscape.rules import DIE_FACES
from cardgen.games.shared.attrition import Blow, Side, added, capped, steps_of, wear_down
from cardgen.model.duels import BothOrders


class Unit(NamedTuple):
    figures: int
    life: int  # of each figure
    attack: int
    defense: int

    @property
    def health(self) -> int:
        return self.figures * self.life


def fight(one: Unit, other: Unit) -> BothOrders:
    return wear_down(_side(one, other), _side(other, one))


def steps(one: Unit, other: Unit) -> int:
    ours, theirs = _most_wounds(one, other), _most_wounds(other, one)
    turns = _steps_of_turns(one, other) + _steps_of_turns(other, one)
    return turns + steps_of(one.health, ours, other.health, theirs)


def _most_wounds(unit: Unit, foe: Unit) -> int:
    return min(unit.figures * min(unit.attack, foe.life), foe.health)


def _steps_of_turns(unit: Unit, foe: Unit) -> int:
    starts = foe.life if foe.figures > 1 else 1
    return starts * unit.figures * min(unit.attack, foe.life) * _most_wounds(unit, foe) // 2


def _rolled(dice: int, face: str) -> list[float]:
    """The chance that each number of the dice shows a face."""
    sides, showing = sum(DIE_FACES.values()), DIE_FACES[face]
    return [
        comb(dice, count) * showing**count * (sides - showing) ** (dice - count) / sides**dice
        for count in range(dice + 1)
    ]


@lru_cache(maxsize=1024)
def _wounds(attack: int, defense: int) -> list[float]:
    """The chance of each number of skulls beyond the shields."""
    margins = added(_rolled(attack, "skull"), _rolled(defense, "shield")[::-1])
    return [sum(margins[: defense + 1]), *margins[defense + 1 :]]


def _side(unit: Unit, foe: Unit) -> Side:
    wounds = _wounds(unit.attack, foe.defense)

    @cache
    def dealt(attacks: int, life_left: int) -> list[float]:
        """The chance of each number of wounds. Those beyond a figure's life are lost."""
        if not attacks:
            return [1.0]
        if foe.figures == 1:
            return capped(added(dealt(attacks - 1, life_left), wounds), foe.life)
        totals = [0.0] * (attacks * min(unit.attack, foe.life) + 1)
        for first, chance in enumerate(capped(wounds, life_left)):
            later = dealt(attacks - 1, life_left - first or foe.life)
            for total, later_chance in enumerate(later, first):
                totals[total] += chance * later_chance
        return capped(totals, foe.health)

    @cache
    def turn(attacks: int, life_left: int) -> Blow:
        return Blow.of(dealt(attacks, life_left), foe.health)

    def blow(health: int, foes_health: int) -> Blow:
        # A lone figure has no next one to spare, so its wounds so far change nothing.
        life_left = (foes_health - 1) % foe.life + 1 if foe.figures > 1 else foe.life
        return turn((health - 1) // unit.life + 1, life_left)

    return Side(unit.health, blow)
