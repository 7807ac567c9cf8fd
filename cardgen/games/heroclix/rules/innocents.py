"""Innocents: bystanders whose one value, Evasion, is their move, defense and starting distance."""

from collections.abc import Iterable
from fractions import Fraction

DICE = 2
DIE_SIDES = 6
LEAST_EVASION, MOST_EVASION = DICE, DICE * DIE_SIDES
USUAL_EVASIONS = range(3, 6)
USUAL_MOST_ON_BOARD = 5  # in a regular game
CAPTOR_SPEED_PENALTY = 3
ROLLS = DIE_SIDES**DICE


def capturing_rolls(evasion: int) -> int:
    """How many of the `ROLLS` reach an Evasion."""
    ways = (DIE_SIDES - abs(total - DIE_SIDES - 1) for total in range(evasion, MOST_EVASION + 1))
    return sum(ways)


def capture_chance(evasion: int) -> Fraction:
    return Fraction(capturing_rolls(evasion), ROLLS)


def captor_speed(speed: int) -> int:
    return max(0, speed - CAPTOR_SPEED_PENALTY)


def evasion_counts(total: int, evasions: Iterable[int]) -> dict[int, int]:
    """Each Evasion gets an equal number. What is left over goes to the highest, one each."""
    values = sorted(set(evasions))
    return {value: (total + index) // len(values) for index, value in enumerate(values)}
