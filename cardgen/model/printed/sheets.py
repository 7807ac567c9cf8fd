"""Where everything lies on a printed page. The origin is the page's lower left corner."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.model.lengths import INCH
from cardgen.model.outlines import Point
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.model.printed.map_pages import MapPage

UNPRINTABLE = 0.25 * INCH  # what a home printer loses at each edge

# Low enough for the side of a Letter sheet of 9 cards, and short enough to share one side of A4.
STRIP_HEIGHT = 11.0
TITLE_STRIP = Shape(4.75 * INCH, STRIP_HEIGHT)
RULER_STRIP = Shape(5.5 * INCH, STRIP_HEIGHT)
NUMBER_STRIP = Shape(0.6 * INCH, STRIP_HEIGHT)


@dataclass(frozen=True)
class Paper:
    """A size of paper. A sheet may use it upright or on its side."""

    name: str
    width: float
    height: float


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, other: "Box") -> bool:
        left, bottom, right, top = self.grown(1e-6)  # so that an exact fit is one
        across = left <= other.left and other.right <= right
        return across and bottom <= other.bottom and other.top <= top


def bounds(boxes: Iterable[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


class Segment(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


class Spot(NamedTuple):
    """The centre of something, and the quarter turns anticlockwise that it makes about it."""

    x: float
    y: float
    turns: int = 0

    def box(self, shape: Shape) -> Box:
        width, height = (shape.width, shape.height)[:: -1 if self.turns % 2 else 1]
        return Box(self.x - width / 2, self.y - height / 2, self.x + width / 2, self.y + height / 2)

    def on_page(self, x: float, y: float) -> Point:
        """Where a point of the thing lies."""
        across, up = ((x, y), (-y, x), (-x, -y), (y, -x))[self.turns % 4]
        return self.x + across, self.y + up

    def moved(self, right: float, up: float) -> "Spot":
        return Spot(self.x + right, self.y + up, self.turns)


class Placement(NamedTuple):
    drawing: Drawing
    spot: Spot
    shape: Shape  # as this side shows it

    @property
    def box(self) -> Box:
        return self.spot.box(self.shape)


class Margin(NamedTuple):
    """Where the strips go that explain a sheet."""

    title: Spot
    ruler: Spot
    number: Spot


@dataclass(frozen=True)
class Sheet:
    """One page of pieces."""

    width: float
    height: float
    bleed: float
    placements: tuple[Placement, ...]  # the fronts
    marks: tuple[Segment, ...]
    margin: Margin | None  # None if the page has no room for it
    backs: tuple[Placement, ...] = ()
    fold: Segment | None = None
    guides: bool = True  # whether the fronts' cuts are shown
    trim: Box | None = None  # the cut, if the page is one piece
    map: MapPage | None = None  # on a map's sheet, whose placements are only its words

    @property
    def marks_every_cut(self) -> bool:
        """False if there are no marks, or if a printer is sure to reach only those of one axis."""
        printable = Box(0, 0, self.width, self.height).grown(-UNPRINTABLE)
        sure = (mark for mark in self.marks if printable.holds(Box(*mark)))
        return {mark.x1 == mark.x2 for mark in sure} == {True, False}
