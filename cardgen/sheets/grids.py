"""The grid that gets the most pieces of one shape onto a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.model.diagnostics import UsageError
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import Shape
from cardgen.model.sheets import Box, Spot
from cardgen.sheets.frames import Frame, frames
from cardgen.sheets.options import SheetOptions

# Round pieces are cut one by one, so they stand apart: further, if the page has the room.
_LEAST_ROUND_GAP = 1 * MM
_ROOMY_ROUND_GAP = 0.125 * INCH
_ROUNDING = 1e-6  # so that an exact fit is one


@dataclass(frozen=True)
class Grid:
    frame: Frame
    spots: tuple[Spot, ...]  # in reading order


def best_grid(shape: Shape, options: SheetOptions) -> Grid:
    grids = (_grid(frame, shape, options.bleed) for frame in frames(options.paper))
    best = max(grids, key=lambda grid: len(grid.spots), default=None)
    if best is None or not best.spots:
        size = f"{shape.width / MM:.0f} × {shape.height / MM:.0f} mm"
        bleed = " with this bleed" if options.bleed else ""
        raise UsageError(f"a piece of {size} does not fit on {options.paper.name} paper{bleed}")
    return best


def bounds(spots: Sequence[Spot], shape: Shape) -> Box:
    """The box around the cuts of pieces at these spots."""
    lefts, bottoms, rights, tops = zip(*(spot.box(shape) for spot in spots), strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def _grid(frame: Frame, shape: Shape, bleed: float) -> Grid:
    room = frame.room.grown(-bleed)
    gap = max(2 * bleed, _LEAST_ROUND_GAP if shape.round else 0)
    columns = int((room.width + gap + _ROUNDING) // (shape.width + gap))
    rows = int((room.height + gap + _ROUNDING) // (shape.height + gap))
    if shape.round:
        widest = min(
            _widest_gap(room.width, shape.width, columns),
            _widest_gap(room.height, shape.height, rows),
        )
        gap = max(gap, min(widest, _ROOMY_ROUND_GAP))
    xs = _centres(room.left, room.right, shape.width + gap, columns)
    ys = _centres(room.bottom, room.top, shape.height + gap, rows)
    return Grid(frame, tuple(Spot(x, y) for y in reversed(ys) for x in xs))


def _widest_gap(room: float, size: float, count: int) -> float:
    return (room - count * size) / (count - 1) if count > 1 else room


def _centres(start: float, end: float, pitch: float, count: int) -> list[float]:
    return [(start + end) / 2 + (place - (count - 1) / 2) * pitch for place in range(count)]
