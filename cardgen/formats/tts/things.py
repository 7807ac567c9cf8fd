"""What comes to the table besides cards and tokens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.model.maps import Board
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing


class DrawnPose(NamedTuple):
    name: str
    description: str
    picture: Drawing


class StandingFigure(NamedTuple):
    id: str
    copies: int
    width: float  # of its base
    height: float
    shape: Shape  # of its pictures
    poses: Sequence[DrawnPose]
    start: int  # an index into `poses`
    stock_art: bool


@dataclass
class Things:
    figures: Sequence[StandingFigure] = ()
    descriptions: Mapping[str, str] = field(default_factory=dict)  # by a piece's id
    boards: Mapping[str, Board] = field(default_factory=dict)  # likewise
    # The pieces that a figure stands for, and that therefore stay off the table.
    replaced: frozenset[str] = frozenset()
