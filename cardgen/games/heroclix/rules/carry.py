"""Carry: who may take whom along, and what it costs in speed."""

from collections.abc import Iterable

FLIGHT = "Flight"
PASSENGER = "Passenger:"  # a number follows this prefix
SIZES = ("tiny", "standard", "giant", "colossal")
BASIC_PASSENGERS = 1
WING_PASSENGERS = 1
OLDER_ABILITY_PASSENGERS = 1  # the "Carry ability" of older cards, if it names no number
HOLDING_PASSENGERS = 0  # with an object or an Innocent in hand
PENALTY_EACH = 1
MOST_PENALTY = 3  # the Rule of Three


def speed_penalty(carried: int) -> int:
    return min(carried * PENALTY_EACH, MOST_PENALTY)


def carry_speed(speed: int, carried: int) -> int:
    return max(0, speed - speed_penalty(carried))


def passengers_given(ability: str) -> int | None:
    """Returns the X that Flight or Passenger:X stands for, and None for any other power."""
    if ability.startswith(PASSENGER):
        return int(ability.removeprefix(PASSENGER))
    return WING_PASSENGERS if ability == FLIGHT else None


def passenger_value(symbols: Iterable[int]) -> int | None:
    """The highest Passenger symbol holds, but any 0 forbids carrying. None if there is none."""
    values = list(symbols)
    return 0 if 0 in values else max(values, default=None)


def carry_sizes(size: str, passenger: int | None) -> tuple[str, ...]:
    """Sizes come smallest first. Passenger adds the carrier's own, for friends without wings."""
    if passenger == 0:
        return ()
    return SIZES[: SIZES.index(size) + (passenger is not None)]


def passengers(size: str, passenger: int | None) -> int:
    return (passenger or BASIC_PASSENGERS) if carry_sizes(size, passenger) else 0
