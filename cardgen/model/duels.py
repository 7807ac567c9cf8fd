"""Two figures that stand side by side and attack in turn until one is gone."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

Stats = TypeVar("Stats", bound=Hashable)


@dataclass(frozen=True)
class Fighter(Generic[Stats]):
    stats: Stats | None  # all that its game's fight reads, or None if it cannot fight
    ignored: tuple[str, ...] = ()  # the names of its powers that the fight does not count
    variant: str = ""  # tells one entry's fighters apart, such as "50 points"
    lacks: str = ""  # what it would need in order to fight, such as "Hit Points"


class Outcome(NamedTuple):
    """How a duel ends. `first` is the figure that strikes first, and the chances add up to 1."""

    first_wins: float
    second_wins: float
    draw: float  # neither can finish the other, or both fall at once
    # The mean length of the duels that end, or None if none does. Each side's go is one turn.
    turns: float | None


# The outcome when one figure strikes first, and then the outcome when the other does.
BothOrders = tuple[Outcome, Outcome]
ENDLESS = Outcome(0.0, 0.0, 1.0, None)


@dataclass(frozen=True)
class Duel:
    """An outcome with its figures' names. This class is part of the public API."""

    set: str
    first: str
    second: str
    first_wins: float
    second_wins: float
    draw: float
    turns: float | None
    ignored: tuple[str, ...]  # the powers of either figure that were not counted
