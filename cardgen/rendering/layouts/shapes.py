"""A box's shape, and how a box that touches the cut runs on into the bleed."""

from math import cos, hypot, radians, sin
from typing import NamedTuple

from cardgen.model.layouts import PlacedBox
from cardgen.model.lengths import MM
from cardgen.model.outlines import Point, edges
from cardgen.model.pieces import BLEED, Shape
from cardgen.rendering.art.pictures import Area, ink
from cardgen.rendering.engine.canvas import Canvas

TOUCHING = 0.1 * MM
OVERLAP = 0.2  # points, so that no seam shows on the cut
_BORDER = 1.5  # points: a stroke this wide on the cut gives the bleed its colour
_STEPS = 24  # along each edge of a piece, which may be an arc
_HANDLE = 0.4477  # of a radius: how far from the corner a quarter circle's control points lie


class Reach(NamedTuple):
    """How far each side of a box has to run on, to cover the bleed."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def around(self, box: PlacedBox) -> Area:
        across, down = self.left + self.right, self.top + self.bottom
        return Area(-self.left, -self.top, box.width + across, box.height + down)


def matrix(box: PlacedBox) -> tuple[float, float, float, float, float, float]:
    """From the box's own corner to the cut's."""
    if not box.rotate:
        return 1, 0, 0, 1, box.x, box.y
    along, across = round(cos(radians(box.rotate)), 9), round(sin(radians(box.rotate)), 9)
    x, y = box.width / 2, box.height / 2
    left, top = box.x + x - along * x + across * y, box.y + y - across * x - along * y
    return along, across, -across, along, left, top


def corners(box: PlacedBox, area: Area) -> list[Point]:
    """Where on the piece the corners of an area in the box lie."""
    a, b, c, d, e, f = matrix(box)
    left, top, width, height = area
    points = ((x, y) for x in (left, left + width) for y in (top, top + height))
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def reach(box: PlacedBox, piece: Shape) -> Reach:
    """A box that lies askew has no side along the cut."""
    if box.rotate % 90:
        return Reach()
    across, down = zip(*corners(box, Reach().around(box)), strict=True)
    gaps = min(across), min(down), piece.width - max(across), piece.height - max(down)
    sides = [max(gap + BLEED, 0) if gap <= TOUCHING else 0 for gap in gaps]
    turns = round(box.rotate / 90) % 4
    return Reach(*sides[turns:], *sides[:turns])


def path(shape: str, area: Area, radius: float = 0) -> bytes:
    left, top, width, height = area
    right, bottom = left + width, top + height
    if shape == "hex":
        # Its points lie along the box's longer side, and a square's lie across.
        shares = (0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)
        turned = shares if width >= height else [(y, x) for x, y in shares]
        return _polygon([(left + x * width, top + y * height) for x, y in turned])
    if shape != "circle" and radius <= 0:
        return b"%.3f %.3f %.3f %.3f re" % area
    radius = min(radius, width / 2, height / 2)
    x, y = (width / 2, height / 2) if shape == "circle" else (radius, radius)
    a, b = x * _HANDLE, y * _HANDLE
    numbers = (
        left + x, top,
        right - x, top, right - a, top, right, top + b, right, top + y,
        right, bottom - y, right, bottom - b, right - a, bottom, right - x, bottom,
        left + x, bottom, left + a, bottom, left, bottom - b, left, bottom - y,
        left, top + y, left, top + b, left + a, top, left + x, top,
    )  # fmt: skip
    return (b"%.3f %.3f m " + (b"%.3f %.3f l " + b"%.3f " * 6 + b"c ") * 4 + b"h") % numbers


def _polygon(points: list[Point]) -> bytes:
    first, *rest = (b"%.3f %.3f" % point for point in points)
    return b"%s m %s l h" % (first, b" l ".join(rest))


def paint_shape(canvas: Canvas, box: PlacedBox, piece: Shape, fill: bool, stroke: bool) -> None:
    """Paints the box's fill, its stroke or both. The stroke lies within the box."""
    inside = box.fill if fill else None
    edge = box.stroke if stroke and box.stroke_width else None
    if not (inside or edge):
        return
    beyond = reach(box, piece)
    if not (box.radius or edge) and box.shape in ("", "rectangle"):
        _paint(canvas, box, beyond.around(box), inside, None)
        return
    if box.whole and box.shape in ("", "rectangle") and not piece.is_rectangle:
        _paint_piece(canvas, box, piece, inside, edge)
        return
    if box.shape == "hex" and not all(beyond):  # Only a flat side lies along the cut.
        left, top, right, bottom = beyond
        beyond = Reach(0, top, 0, bottom) if box.width >= box.height else Reach(left, 0, right, 0)
    # A circle that crosses a straight cut runs on by itself.
    if all(beyond) or (any(beyond) and box.shape != "circle"):
        canvas.stream.append(
            b"q %s %s W* n" % (_edge(box, piece, 2 * BLEED), _edge(box, piece, -OVERLAP))
        )
        is_border = edge and box.stroke_width >= _BORDER
        is_edge_cut = is_border and max(beyond) > BLEED - box.stroke_width
        _paint(canvas, box, beyond.around(box), edge if is_edge_cut else inside, edge, True)
        canvas.stream.append(b"Q")
    _paint(canvas, box, Reach().around(box), inside, edge)


def _paint_piece(
    canvas: Canvas, box: PlacedBox, piece: Shape, inside: str | None, edge: str | None
) -> None:
    """With no `at`, a stroke follows the piece's own edge."""
    whole = reach(box, piece).around(box)
    if inside:
        _paint(canvas, box, whole, inside, None, True)
    if edge:
        paths = path("", whole), _edge(box, piece, -box.stroke_width)
        canvas.stream.append(b"%s %s %s f*" % (ink(edge), *paths))


def _edge(box: PlacedBox, piece: Shape, beyond: float) -> bytes:
    """The path of the piece's edge, moved so far outwards, in the box's own space."""
    a, b, c, d, e, f = matrix(box)
    edge = (
        each.at(step / _STEPS)
        for each in edges(piece.outline(beyond)[0])
        for step in range(1 if piece.is_rectangle else _STEPS)
    )
    points = ((piece.width / 2 + x - e, piece.height / 2 - y - f) for x, y in edge)
    return _polygon([(a * x + b * y, c * x + d * y) for x, y in points])


def _paint(
    canvas: Canvas,
    box: PlacedBox,
    area: Area,
    inside: str | None,
    edge: str | None,
    in_bleed: bool = False,
) -> None:
    radius = 0 if in_bleed else box.radius
    half = min(box.stroke_width, area.width / 2, area.height / 2) / 2 if edge else 0
    area = Area(area.left + half, area.top + half, area.width - 2 * half, area.height - 2 * half)
    if inside:
        canvas.stream.append(ink(inside))
    if edge:
        canvas.stream.append(b"%s %.3f w" % (ink(edge).upper(), 2 * half))
    operator = b"B" if inside and edge else b"f" if inside else b"S"
    canvas.stream.append(b"%s %s" % (path(box.shape, area, radius - half), operator))


def paint_line(canvas: Canvas, box: PlacedBox, piece: Shape) -> None:
    color, length = box.stroke or box.fill, hypot(box.width, box.height)
    if not (color and length and box.stroke_width):
        return
    start, _, _, end = corners(box, Reach().around(box))
    before, after = (
        2 * BLEED / length * (min(x, y, piece.width - x, piece.height - y) <= TOUCHING)
        for x, y in (start, end)
    )
    ends = (share * side for share in (-before, 1 + after) for side in (box.width, box.height))
    canvas.stream.append(b"%s %.3f w" % (ink(color).upper(), box.stroke_width))
    canvas.stream.append(b"%.3f %.3f m %.3f %.3f l S" % tuple(ends))
