"""Objects, light and heavy, and the attacks made with them."""

from typing import NamedTuple


class Weight(NamedTuple):
    close_bonus: int  # added to a close attack's damage
    thrown_damage: int  # all that a range attack deals
    needs_super_strength: bool


WEIGHTS = {"light": Weight(1, 2, False), "heavy": Weight(2, 3, True)}
LEAST_THROW_RANGE = 6


def throw_range(printed_range: int) -> int:
    return max(printed_range, LEAST_THROW_RANGE)
