"""The exact odds of a duel in which each side only wears the other's health down."""

from collections import deque
from collections.abc import Callable, Sequence
from operator import mul
from typing import NamedTuple

from cardgen.model.duels import ENDLESS, BothOrders, Outcome

_STEPS_OF_A_STATE = 20  # what a state costs, besides one step for each amount of damage


class Blow(NamedTuple):
    """What one turn does. `hit` is not `1 - miss`, which would round a slim chance to 0."""

    miss: float
    hit: float
    damage: Sequence[float]  # the chance of 1 damage, of 2, and so on

    @classmethod
    def of(cls, chances: Sequence[float], most: int) -> "Blow":
        """Takes the chance of each damage from 0 up, and counts any beyond `most` as `most`."""
        damage = capped(chances, most)[1:]
        return cls(chances[0], sum(damage), damage)


class Side(NamedTuple):
    health: int
    # Its turn, given its own health and its foe's. It can hit in every state or in none.
    blow: Callable[[int, int], Blow]


def capped(chances: Sequence[float], most: int) -> list[float]:
    return [*chances[:most], sum(chances[most:])] if len(chances) > most else list(chances)


def added(one: Sequence[float], other: Sequence[float]) -> list[float]:
    """The chance of each sum of two rolls."""
    sums = [0.0] * (len(one) + len(other) - 1)
    for first, chance in enumerate(one):
        for total, other_chance in enumerate(other, first):
            sums[total] += chance * other_chance
    return sums


def steps_of(health: int, most_damage: int, other_health: int, other_most_damage: int) -> int:
    amounts = min(most_damage, other_health) + min(other_most_damage, health)
    return health * other_health * (_STEPS_OF_A_STATE + amounts)


def wear_down(one: Side, other: Side) -> BothOrders:
    if not (one.blow(one.health, other.health).hit or other.blow(other.health, one.health).hit):
        return ENDLESS, ENDLESS
    # Losses are worked out apart from wins, so that a slim chance of either keeps its digits.
    wins, wins_second = _means(one, other, won=1.0)
    loses, loses_second = _means(one, other, lost=1.0)
    turns, turns_second = _means(one, other, each_turn=1.0)
    return _outcome(wins, loses, turns), _outcome(loses_second, wins_second, turns_second)


def _outcome(wins: float, loses: float, turns: float) -> Outcome:
    return Outcome(wins / (wins + loses), loses / (wins + loses), 0.0, turns)


def _means(
    one: Side, other: Side, won: float = 0.0, lost: float = 0.0, each_turn: float = 0.0
) -> tuple[float, float]:
    """The mean of a score when `one` strikes first, and when `other` does."""
    # Each queue holds the scores of the states that 1 damage leads to, then 2, and so on.
    after_theirs = [deque([lost] * one.health) for _ in range(other.health)]
    leading = trailing = 0.0
    for health in range(1, one.health + 1):
        after_ours = deque([won] * other.health)
        for foes_health, column in enumerate(after_theirs, 1):
            ours, theirs = one.blow(health, foes_health), other.blow(foes_health, health)
            by_us = each_turn + sum(map(mul, ours.damage, after_ours))
            by_them = each_turn + sum(map(mul, theirs.damage, column))
            # Two misses lead back to this state, and the division sums that series.
            leading = (by_us + ours.miss * by_them) / (ours.hit + ours.miss * theirs.hit)
            trailing = by_them + theirs.miss * leading
            column.appendleft(leading)
            after_ours.appendleft(trailing)
    return leading, trailing
