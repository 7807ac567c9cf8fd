"""The closed lines along which a piece is cut. The origin is its centre, and y runs up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import atan, atan2, ceil, cos, dist, pi, sin, tan
from typing import NamedTuple

Point = tuple[float, float]

_QUARTER = tan(pi / 8)  # the bulge of a quarter circle
_FLAT = pi / 72  # the most that an arc turns along one of the chords that stand for it


class Vertex(NamedTuple):
    x: float
    y: float
    bulge: float = 0  # of the edge to the next vertex: tan(its turn to the left / 4)


Contour = tuple[Vertex, ...]  # anticlockwise
Outline = tuple[Contour, ...]  # a piece's edge, then its holes
Line = tuple[Point, Point]


class Edge(NamedTuple):
    """A straight line, or an arc of up to a quarter circle."""

    start: Point
    end: Point
    turn: float

    def heading(self, share: float) -> float:
        """Gives the direction of the edge at this share of its length."""
        (x1, y1), (x2, y2) = self.start, self.end
        return atan2(y2 - y1, x2 - x1) + (share - 0.5) * self.turn

    def at(self, share: float) -> Point:
        part = sin(share * self.turn / 2) / sin(self.turn / 2) if self.turn else share
        return _from(self.start, self.heading(share / 2), part * dist(self.start, self.end))

    @property
    def handles(self) -> tuple[Point, Point]:
        """Gives the control points of the Bézier curve that follows this edge."""
        reach = dist(self.start, self.end) / (3 * cos(self.turn / 4) ** 2)
        return _from(self.start, self.heading(0), reach), _from(self.end, self.heading(1), -reach)


def _from(point: Point, heading: float, length: float) -> Point:
    return point[0] + length * cos(heading), point[1] + length * sin(heading)


def edges(contour: Contour) -> Iterator[Edge]:
    for one, other in zip(contour, (*contour[1:], contour[0]), strict=True):
        yield Edge(one[:2], other[:2], 4 * atan(one.bulge))


def polygon(points: Iterable[Point]) -> Contour:
    """Makes a contour of corners, which may be listed clockwise or anticlockwise."""
    contour = tuple(Vertex(x, y) for x, y in points)
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2), _ in edges(contour))
    return contour if area > 0 else contour[::-1]


def rectangle(width: float, height: float) -> Contour:
    x, y = width / 2, height / 2
    return polygon(((-x, -y), (x, -y), (x, y), (-x, y)))


def hexagon(across_flats: float) -> Contour:
    """Makes a regular hexagon with a flat side on top."""
    x, y = across_flats / 2 * tan(pi / 6), across_flats / 2
    return polygon(((2 * x, 0), (x, y), (-x, y), (-2 * x, 0), (-x, -y), (x, -y)))


def circle(diameter: float, x: float = 0, y: float = 0) -> Contour:
    r = diameter / 2
    return tuple(Vertex(x + a, y + b, _QUARTER) for a, b in ((r, 0), (0, r), (-r, 0), (0, -r)))


def is_circle(contour: Contour) -> bool:
    return [each.bulge for each in contour] == [_QUARTER] * 4


def rounded_rectangle(width: float, height: float, radius: float) -> Contour:
    x, y = width / 2, height / 2
    arcs = ((x - radius, -y), (x, radius - y)), ((x, y - radius), (x - radius, y))
    right = [vertex for start, end in arcs for vertex in (Vertex(*start, _QUARTER), Vertex(*end))]
    return *right, *(Vertex(-each.x, -each.y, each.bulge) for each in right)


def mirrored(contour: Contour) -> Contour:
    """Gives the contour as it is seen from behind."""
    arriving = (contour[-1], *contour[:-1])
    pairs = zip(contour, arriving, strict=True)
    return tuple(Vertex(-each.x, each.y, before.bulge) for each, before in pairs)[::-1]


def grown(contour: Contour, by: float) -> Contour:
    """Moves a contour outwards, with sharp corners. `by` must be small beside its edges."""
    leaving = list(edges(contour))
    moved = []
    for vertex, before, after in zip(contour, (leaving[-1], *leaving), leaving, strict=False):
        corner = (after.heading(0) - before.heading(1) + pi) % (2 * pi) - pi
        outward = before.heading(1) + corner / 2 - pi / 2
        moved.append(Vertex(*_from(vertex[:2], outward, by / cos(corner / 2)), vertex.bulge))
    return tuple(moved)


@lru_cache(maxsize=256)
def chords(contour: Contour) -> Sequence[Line]:
    """Gives straight lines that follow the curve closely."""
    points = []
    for edge in edges(contour):
        steps = max(1, ceil(abs(edge.turn) / _FLAT))
        points += [edge.at(step / steps) for step in range(steps)]
    return list(zip(points, (*points[1:], points[0]), strict=True))


def encloses(outline: Outline, low: Point, high: Point) -> bool:
    """Whether the box with these corners lies inside the edge, and clear of the holes."""
    (left, bottom), (right, top) = low, high
    corners = (left, bottom), (right, bottom), (right, top), (left, top)
    inside = False
    for (x1, y1), (x2, y2) in (chord for contour in outline for chord in chords(contour)):
        if (y1 > bottom) != (y2 > bottom) and left < x1 + (bottom - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
        if (
            min(x1, x2) < right
            and max(x1, x2) > left
            and min(y1, y2) < top
            and max(y1, y2) > bottom
        ):
            sides = {(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1) for x, y in corners}
            if len(sides) == 2:
                return False
    return inside
