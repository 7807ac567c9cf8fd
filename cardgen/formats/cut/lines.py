"""A page's cut lines as SVG and as DXF."""

from collections.abc import Iterator
from math import dist, pi, tan
from typing import NamedTuple

from cardgen.model.cutting import CutPage
from cardgen.model.lengths import INCH, MM
from cardgen.model.sheets import Box
from cardgen.pdf.syntax import numbers

_HANDLE = 0.551915  # how far a Bézier curve's handles reach, for the best quarter circle
_BULGE = tan(pi / 8)  # DXF's word for a quarter circle

Point = tuple[float, float]


class Corner(NamedTuple):
    """A quarter circle, and the point of the box that it rounds off."""

    start: Point
    point: Point
    end: Point

    @property
    def curve(self) -> tuple[Point, Point, Point]:
        """As a Bézier curve from `start`."""
        x, y = self.point
        first, second = ((a + (x - a) * _HANDLE, b + (y - b) * _HANDLE) for a, b in self[::2])
        return first, second, self.end


def corners(box: Box, radius: float) -> Iterator[Corner]:
    """Anticlockwise. Straight lines between them complete the cut."""
    left, bottom, right, top = box
    yield Corner((right - radius, bottom), (right, bottom), (right, bottom + radius))
    yield Corner((right, top - radius), (right, top), (right - radius, top))
    yield Corner((left + radius, top), (left, top), (left, top - radius))
    yield Corner((left, bottom + radius), (left, bottom), (left + radius, bottom))


def cut_svg(page: CutPage) -> bytes:
    """One path, so that the cuts move as one. Its unit is the point, for software that assumes
    72 dpi and ignores the size in inches."""
    width, height = page.paper.width, page.paper.height
    lines = [
        b'<svg xmlns="http://www.w3.org/2000/svg" width="%sin" height="%sin" viewBox="0 0 %s">'
        % (numbers(width / INCH), numbers(height / INCH), numbers(width, height)),
        b'<path id="cut" fill="none" stroke="#f00" stroke-width="0.1" d="',
        *(b"".join(_svg_path(cut, page.radius, height)) for cut in page.cuts),
        b'"/>\n</svg>\n',
    ]
    return b"\n".join(lines)


def _svg_path(cut: Box, radius: float, height: float) -> Iterator[bytes]:
    def spelt(*points: Point) -> bytes:
        return b" ".join(numbers(x, height - y) for x, y in points)

    pen = None
    for corner in corners(cut, radius):
        if pen is None or _apart(pen, corner.start):
            yield (b"L" if pen else b"M") + spelt(corner.start)
        yield b"C" + spelt(*corner.curve)
        pen = corner.end
    yield b"Z"


def _apart(one: Point, other: Point) -> bool:
    """A line of no length makes a drag knife swivel."""
    return dist(one, other) > 0.001


def cut_dxf(page: CutPage) -> bytes:
    """Release 12, in millimetres, for the free Silhouette Studio, which opens no SVG."""
    entities = (pair for cut in page.cuts for pair in _dxf_entity(cut, page))
    pairs = [
        (0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, "4"),
        (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES"), *entities, (0, "ENDSEC"), (0, "EOF"),
    ]  # fmt: skip
    return "".join(f"{code}\r\n{value}\r\n" for code, value in pairs).encode()


def _dxf_entity(cut: Box, page: CutPage) -> Iterator[tuple[int, str]]:
    def at(kind: str, x: float, y: float) -> list[tuple[int, str]]:
        return [(0, kind), (8, "0"), (10, f"{x / MM:.4f}"), (20, f"{y / MM:.4f}")]

    if page.shape.round:
        yield from at("CIRCLE", cut.left + page.radius, cut.bottom + page.radius)
        yield 40, f"{page.radius / MM:.4f}"
        return
    yield from (*at("POLYLINE", 0, 0), (66, "1"), (70, "1"))  # vertices follow, and it is closed
    for corner in corners(cut, page.radius):
        yield from (*at("VERTEX", *corner.start), (42, f"{_BULGE:.6f}"), *at("VERTEX", *corner.end))
    yield 0, "SEQEND"
