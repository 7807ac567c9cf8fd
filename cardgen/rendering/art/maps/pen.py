"""Shapes in flat colour, gathered into a form that a PDF stores once."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import cos, radians, sin

from cardgen.model.outlines import Point
from cardgen.model.printed.drawings import PART, Drawing
from cardgen.rendering.art.pictures import ink

CELL = 100.0
BLACK = "#000000"
_ROUND = 0.5523  # how far along its tangents a quarter circle's handles lie


def line(*points: Point) -> bytes:
    return b"%.1f %.1f m " % points[0] + b"".join(b"%.1f %.1f l " % each for each in points[1:])


def polygon(points: Iterable[Point]) -> bytes:
    return line(*points) + b"h "


def box(left: float, top: float, width: float, height: float, corner: float = 0) -> bytes:
    if not corner:
        return b"%.1f %.1f %.1f %.1f re " % (left, top, width, height)
    right, bottom, near = left + width, top + height, corner * (1 - _ROUND)
    path = line((left + corner, top))
    for x, y, dx, dy in (
        (right, top, 1, 0),
        (right, bottom, 0, 1),
        (left, bottom, -1, 0),
        (left, top, 0, -1),
    ):
        path += b"%.1f %.1f l " % (x - dx * corner, y - dy * corner)
        path += _curve(
            (x - dx * near, y - dy * near),
            (x - dy * near, y + dx * near),
            (x - dy * corner, y + dx * corner),
        )
    return path + b"h "


def disc(x: float, y: float, radius: float) -> bytes:
    return box(x - radius, y - radius, 2 * radius, 2 * radius, radius)


def blob(points: Sequence[Point]) -> bytes:
    """A smooth closed curve that the points pull outwards."""
    middles = [between(points[at - 1], each) for at, each in enumerate(points)]
    bends = zip(middles, points, (*middles[1:], middles[0]), strict=True)
    curves = (_curve(between(a, b, 0.7), between(c, b, 0.7), c) for a, b, c in bends)
    return line(middles[0]) + b"".join(curves) + b"h "


def wave(x: float, y: float, length: float, crests: int = 2) -> bytes:
    step = length / crests
    path = line((x, y))
    for left in (x + step * crest for crest in range(crests)):
        path += _curve(
            (left + 0.4 * step, y - step / 2), (left + 0.6 * step, y + step / 2), (left + step, y)
        )
    return path


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: Point, degrees: float, length: float) -> Point:
    return start[0] + length * cos(radians(degrees)), start[1] + length * sin(radians(degrees))


def _curve(first: Point, second: Point, end: Point) -> bytes:
    return b"%.1f %.1f %.1f %.1f %.1f %.1f c " % (*first, *second, *end)


class Pen:
    def __init__(self) -> None:
        self._steps = [b"1 j"]
        self._parts: dict[str, Drawing] = {}
        self._opacities: set[int] = set()

    def fill(self, path: bytes, color: str, opacity: float = 1) -> None:
        if path:
            self._steps.append(b"q %s%s %sf Q" % (self._veil(opacity), ink(color), path))

    def stroke(
        self,
        path: bytes,
        color: str,
        width: float,
        opacity: float = 1,
        dashes: Sequence[float] = (),
        round_ends: bool = True,
    ) -> None:
        if path:
            pattern = b" ".join(b"%.2f" % each for each in dashes)
            style = b"%s %.2f w %d J [%s] 0 d" % (ink(color).upper(), width, round_ends, pattern)
            self._steps.append(b"q %s%s %sS Q" % (self._veil(opacity), style, path))

    def shape(self, path: bytes, color: str, edge: str, width: float = 1) -> None:
        self.fill(path, color)
        self.stroke(path, edge, width)

    def stamp(self, drawing: Drawing, at: Point) -> None:
        name = f"t{drawing.id[:8]}"
        self._parts[name] = drawing
        self._steps.append(b"q 1 0 0 1 %.2f %.2f cm /%s Do Q" % (*at, name.encode()))

    @contextmanager
    def moved(self, at: Point, degrees: float = 0, scale: float = 1) -> Iterator[None]:
        along, across = towards((0, 0), degrees, scale)
        matrix = along, across, -across, along, *at
        self._steps.append(b"q %.4f %.4f %.4f %.4f %.2f %.2f cm" % matrix)
        yield
        self._steps.append(b"Q")

    @contextmanager
    def within(self, path: bytes) -> Iterator[None]:
        self._steps.append(b"q %sW n" % (path or box(0, 0, 0, 0)))
        yield
        self._steps.append(b"Q")

    def finish(self, width: float = 0, height: float = 0) -> Drawing:
        """The form reaches a cell beyond this size on every side."""
        parts = b"".join(b"/%s %s" % (name.encode(), PART) for name in self._parts)
        veils = b"".join(
            b"/o%d<</ca %.2f/CA %.2f>>" % (each, each / 100, each / 100)
            for each in sorted(self._opacities)
        )
        entries = b"/Subtype/Form/BBox[%d %d %d %d]" % (-CELL, -CELL, width + CELL, height + CELL)
        entries += b"/Filter/FlateDecode/Resources<</XObject<<%s>>/ExtGState<<%s>>>>" % (
            parts,
            veils,
        )
        content = zlib.compress(b"\n".join(self._steps))
        return Drawing.of(entries, content, tuple(self._parts.values()))

    def _veil(self, opacity: float) -> bytes:
        if opacity >= 1:
            return b""
        self._opacities.add(percent := round(100 * opacity))
        return b"/o%d gs " % percent
