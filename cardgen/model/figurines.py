"""What stands for a figure on a virtual table. A game says what states it goes through."""

from typing import NamedTuple

from cardgen.model.markup import Rich
from cardgen.model.pieces import Face


class StateValue(NamedTuple):
    """A number that a figure has in one state, and the power that goes with it."""

    symbol: str
    text: str
    power: str = ""
    color: str | None = None
    ink: str | None = None  # reads on `color`


class FigureState(NamedTuple):
    label: str  # such as `Click 3`
    lines: tuple[Rich, ...] = ()  # what holds in this state
    values: tuple[StateValue, ...] = ()
    is_start: bool = False
    is_out: bool = False  # whether the figure has left the game


class Pose(NamedTuple):
    name: str
    lines: tuple[Rich, ...]  # with none, its card describes it
    face: Face


class Figurine(NamedTuple):
    part: str  # added to the entry's id
    width: float  # of its base
    height: float
    poses: tuple[Pose, ...]  # one for each state
    start: int = 0  # an index into `poses`
