"""The game's dice. A die is the tuple of its faces, and a blank is 0."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

Die = tuple[int, ...]

BLANK = 0
STAR = 1
SWORD_DICE = ("yellow", "orange", "red", "blue")
# The box is taken to hold as many dice of each colour as a charge can use.
IN_THE_BOX = {
    "yellow": 2,
    "orange": 2,
    "red": 1,
    "blue": 1,
    "special": 1,
    "skull": 1,
}


class Dice(NamedTuple):
    charge: Die = (0, 1, 1, 2, 2, 3)  # suggested: no source counts its faces
    yellow: Die = (0, 0, 0, 1, 1, 1)
    orange: Die = (1, 1, 1, 1, 2, 2)
    red: Die = (0, 1, 2, 2, 2, 3)
    blue: Die = (2, 2, 2, 2, 3, 3)
    skull: Die = (0, 0, 0, 1, 2, 3)
    special: Die = (BLANK, BLANK, BLANK, STAR, STAR, STAR)


class Swords(NamedTuple):
    least: int
    mean: Fraction
    most: int


def mean(die: Die) -> Fraction:
    return Fraction(sum(die), len(die))


def swords(dice: Dice, names: Iterable[str]) -> Swords:
    """What some dice show when rolled together. The Special and Skull dice have no swords."""
    rolled: list[Die] = [getattr(dice, name) for name in names if name in SWORD_DICE]
    return Swords(sum(map(min, rolled)), sum(map(mean, rolled), Fraction()), sum(map(max, rolled)))
