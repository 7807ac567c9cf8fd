"""Moving, climbing, falling and swimming."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cardgen.games.havokk.rules.encumbrance import FULL_LOAD

USUAL_MOVE = 5
MOVE_PER_HEIGHT = 1
CLIMB_CHECK_FROM = 3
FALLS_IF_FAILED_BY = 5
SWIM = Fraction(1, 2)
SWIM_AT_FULL_LOAD = Fraction(1, 4)


class Fall(NamedTuple):
    least: int
    most: int
    share: Fraction  # of maximum HP

    @property
    def heights(self) -> str:
        return f"{self.least}-{self.most}"

    def damage(self, hp: int) -> int:
        return ceil(hp * self.share)


FALLS = (Fall(3, 5, Fraction(1, 3)), Fall(6, 9, Fraction(1, 2)))
SAFE_FALL = FALLS[0].least - 1
DEADLY_FALL = FALLS[-1].most + 1


def swim(move: int, laden_move: int, load: Fraction, *, freed: bool = False) -> int:
    """A swimmer has half its laden move, and at full load at most a quarter of its unladen one."""
    if load > FULL_LOAD:
        return 0
    pace = laden_move if freed else ceil(laden_move * SWIM)
    return min(pace, ceil(move * SWIM_AT_FULL_LOAD)) if load == FULL_LOAD else pace
