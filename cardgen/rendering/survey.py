"""Where a face's words and pictures were painted. Only the editor asks, so a build notes none."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import cos, sin
from typing import NamedTuple

from cardgen.model.outlines import Point
from cardgen.model.pieces import Art

Box = tuple[float, float, float, float]  # left, top, width, height
# From a note's own units to points right of and below the corner of the bleed, as SVG writes it.
Matrix = tuple[float, ...]
_ARC_STEPS = 12


class Lettered(NamedTuple):
    """Words on one line, in one style."""

    text: str
    box: Box
    paragraph: int = 0  # alike for the words of one paragraph; 0 if they stand alone
    centre: Point | None = None  # of the circle that they curve along


class Labelled(NamedTuple):
    """A stat's tile, or a row of a grid with each cell's text and box."""

    label: str
    box: Box
    cells: tuple[tuple[str, Box], ...] = ()


class Framed(NamedTuple):
    """Art in its box, with all that decides where another `focus` or `zoom` would put it."""

    art: Art
    box: Box
    whole: Box  # where the whole picture lies now
    unzoomed: Box  # where it lies at a zoom of 1
    room: Box  # the focus goes to the middle of this
    filling: Box  # the share of the picture that is kept over the room
    focus: Point  # the one that is given, or else one that shows much the same
    is_cropped: bool  # if not, `focus` counts only once it is zoomed
    is_round: bool


class Marked(NamedTuple):
    """A silhouette, and the point on it."""

    art: Art
    box: Box
    whole: Box
    ink: Box  # the share of the picture that the point stays within
    point: Point


Note = Lettered | Labelled | Framed | Marked


@dataclass
class Survey:
    notes: list[tuple[Note, Matrix]] = field(default_factory=list)  # in the order of painting
    paragraphs: dict[int, int] = field(default_factory=dict)  # by the id of a text box
    sizes: dict[int, float] = field(default_factory=dict)  # of a layout's texts, by box

    def next_paragraph(self) -> int:
        """A number that no paragraph so far has."""
        noted = (note.paragraph for note, _ in self.notes if isinstance(note, Lettered))
        return max(noted, default=0) + 1


def outline(box: Box, matrix: Matrix, centre: Point | None = None) -> list[Point]:
    a, b, c, d, e, f = matrix
    left, top, width, height = box
    right, bottom = left + width, top + height
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    points = _bent(box, centre) if centre else corners
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def _bent(box: Box, centre: Point) -> Iterator[Point]:
    left, top, width, height = box
    baseline = centre[1] - top - 0.8 * height
    places = (left + width * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
    angles = [(x - centre[0]) / (baseline or 1) for x in places]
    for y, way in ((top, angles), (top + height, angles[::-1])):
        radius = centre[1] - y
        yield from ((centre[0] + radius * sin(at), centre[1] - radius * cos(at)) for at in way)
