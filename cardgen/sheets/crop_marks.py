"""Crop marks: each straight cut, continued outside the block of pieces."""

from collections.abc import Iterable, Sequence

from cardgen.model.pieces import Shape
from cardgen.model.printed.sheets import Box, Segment, Spot, bounds

_LONGEST = 12.0
_SHORTEST = 2.0
_LEAST_OFFSET = 1.0  # from the cut, so that a mark never touches a piece


def crop_marks(
    spots: Sequence[Spot], shape: Shape, bleed: float, clear: Box
) -> tuple[Segment, ...]:
    """Marks are shortened to stay within `clear`, and left out where it has no room."""
    if not shape.is_rectangle:
        return ()
    cuts = [spot.box(shape) for spot in spots]
    xs = _distinct(x for cut in cuts for x in (cut.left, cut.right))
    ys = _distinct(y for cut in cuts for y in (cut.bottom, cut.top))
    inner = bounds(cuts).grown(max(bleed, _LEAST_OFFSET))
    outer = inner.grown(_LONGEST)
    below_and_above = _visible(
        (max(outer.bottom, clear.bottom), inner.bottom), (inner.top, min(outer.top, clear.top))
    )
    beside = _visible(
        (max(outer.left, clear.left), inner.left), (inner.right, min(outer.right, clear.right))
    )
    return (
        *(Segment(x, start, x, end) for start, end in below_and_above for x in xs),
        *(Segment(start, y, end, y) for start, end in beside for y in ys),
    )


def _distinct(positions: Iterable[float]) -> list[float]:
    return sorted({round(position, 4) for position in positions})


def _visible(*spans: tuple[float, float]) -> list[tuple[float, float]]:
    return [(start, end) for start, end in spans if end - start >= _SHORTEST]
