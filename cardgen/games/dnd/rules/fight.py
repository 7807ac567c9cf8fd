"""A duel of two characters. Each attacks once a turn, with its best weapon against that foe."""

from functools import lru_cache, reduce
from typing import NamedTuple

from cardgen.games.dnd.rules.dice import Die
from cardgen.games.shared.attrition import Blow, Side, added, steps_of, wear_down
from cardgen.model.duels import BothOrders

Weapon = tuple[Die, ...]


class Combatant(NamedTuple):
    hit_points: int
    armour_class: int
    weapons: tuple[Weapon, ...]


def fight(one: Combatant, other: Combatant) -> BothOrders:
    return wear_down(_side(one, other), _side(other, one))


def steps(one: Combatant, other: Combatant) -> int:
    return steps_of(one.hit_points, _most_swords(one), other.hit_points, _most_swords(other))


@lru_cache(maxsize=1024)
def _most_swords(combatant: Combatant) -> int:
    return max((sum(map(max, weapon)) for weapon in combatant.weapons), default=0)


@lru_cache(maxsize=1024)
def _swords(weapon: Weapon) -> list[float]:
    """The chance of each number of swords."""
    dice = ([die.count(face) / len(die) for face in range(max(die) + 1)] for die in weapon)
    return reduce(added, dice, [1.0])


def _blow(weapon: Weapon, foe: Combatant) -> Blow:
    swords, stopped = _swords(weapon), foe.armour_class + 1
    return Blow.of([sum(swords[:stopped]), *swords[stopped:]], foe.hit_points)


def _worth(blow: Blow) -> tuple[float, float]:
    """The mean damage decides, and then the chance to wound. Rounding lets equal means tie."""
    mean = sum(damage * chance for damage, chance in enumerate(blow.damage, 1))
    return round(mean, 12), blow.hit


def _side(combatant: Combatant, foe: Combatant) -> Side:
    best = max((_blow(weapon, foe) for weapon in combatant.weapons or ((),)), key=_worth)
    return Side(combatant.hit_points, lambda health, foes_health: best)
