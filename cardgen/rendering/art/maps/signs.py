"""Each terrain's sign and dashes, which tell it from the others where colour cannot."""

from functools import lru_cache

from cardgen.model.looks import INK, WHITE
from cardgen.model.maps import Board
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.maps.pen import Pen, box, disc, line, polygon, towards, wave


def _star(points: int, inner: float) -> bytes:
    turns = range(2 * points)
    return polygon(towards((0, 0), 180 * t / points - 90, inner if t % 2 else 7.5) for t in turns)


# Each has what is filled, what is stroked, and its line's dashes in widths of that line.
_SIGNS: dict[str, tuple[bytes, bytes, tuple[float, ...]]] = {
    "triangle": (_star(3, 3.75), b"", (4, 1.6)),
    "cross": (b"", line((-4, -4), (4, 4)) + line((4, -4), (-4, 4)), ()),
    "waves": (b"", wave(-6, -2.4, 12) + wave(-6, 2.4, 12), (7, 1.3, 1.3, 1.3)),
    "star": (_star(5, 3.2), b"", (2, 1.2)),
    "diamond": (_star(2, 5), b"", (2, 1.2, 5, 1.2)),
    "ring": (b"", disc(0, 0, 4.5), (1, 2)),
    "square": (box(-4.2, -4.2, 8.4, 8.4), b"", (9, 2)),
    "plus": (b"", line((-5, 0), (5, 0)) + line((0, -5), (0, 5)), (3, 3)),
    "dot": (disc(0, 0, 4.2), b"", (1, 1, 1, 3)),
    "bars": (b"", line((-2.5, -5), (-2.5, 5)) + line((2.5, -5), (2.5, 5)), (5, 3)),
    "peak": (b"", line((-5, 3), (0, -4), (5, 3)), (3, 1, 1, 1)),
    "frame": (b"", box(-4, -4, 8, 8), (6, 1)),
    "slash": (b"", line((-4, 4), (4, -4)), (2, 3)),
    "spark": (_star(4, 2), b"", (1, 1)),
    "dash": (b"", line((-5, 0), (5, 0)), (8, 4)),
    "glass": (polygon(((-5, -5), (5, -5), (-5, 5), (5, 5))), b"", (4, 1, 2, 1)),
    "cup": (b"", line((-4, -4), (-4, 4), (4, 4), (4, -4)), (5, 1, 1, 1, 1, 1)),
}
_USUAL = {
    "hindering": "triangle",
    "difficult": "triangle",
    "blocking": "cross",
    "water": "waves",
    "special": "star",
}
_SPARE = [name for name in _SIGNS if name not in _USUAL.values()] + ["star", "triangle", "cross"]


def signs_of(board: Board) -> dict[str, str]:
    """The name of each terrain's sign. Ordinary ground has none."""
    marked = [each.key for each in board.terrains if not each.plain]
    others = [key for key in marked if key not in _USUAL]
    spare = {key: _SPARE[at % len(_SPARE)] for at, key in enumerate(others)}
    return {key: _USUAL.get(key) or spare[key] for key in marked}


def dashes_of(sign: str) -> tuple[float, ...]:
    return _SIGNS[sign][2]


@lru_cache(maxsize=128)
def badge(sign: str, color: str, radius: float) -> Drawing:
    pen, (filled, stroked, _) = Pen(), _SIGNS[sign]
    with pen.moved((0, 0), scale=radius / 10):
        pen.shape(disc(0, 0, 10), WHITE, color, 1.6)
        pen.fill(filled, INK)
        pen.stroke(stroked, INK, 2)
    return pen.finish()
