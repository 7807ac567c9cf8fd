"""The grid that gets the most pieces of one shape onto a page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import cos, pi

from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import Shape
from cardgen.model.printed.sheets import Box, Segment, Spot
from cardgen.sheets.backs import Mirror
from cardgen.sheets.divisions import Division, bare_frames, divisions
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.rows import ROUNDING

# Round pieces are cut one by one, so they stand apart: further, if the page has the room.
_LEAST_ROUND_GAP = 1 * MM
_ROOMY_ROUND_GAP = 0.125 * INCH
_GUTTER = 1 * MM  # the least between a fold and any ink


@dataclass(frozen=True)
class PageGrid:
    division: Division
    fold: Mirror | None = None  # the fronts lie left of it, or above it
    spots: tuple[Spot, ...] = ()  # of the fronts, in reading order

    @property
    def every_spot(self) -> tuple[Spot, ...]:
        return (*self.spots, *map(self.fold.behind, self.spots)) if self.fold else self.spots

    @property
    def fold_line(self) -> Segment | None:
        if not self.fold:
            return None
        left, bottom, right, top = self.front_part(self.division.clear, gutter=0)
        return (
            Segment(right, bottom, right, top)
            if self.fold.vertical
            else Segment(left, bottom, right, bottom)
        )

    def front_part(self, box: Box, gutter: float = _GUTTER) -> Box:
        """The part of a box that lies on the fronts' side of the fold, as its reflection would."""
        width, height = self.division.width, self.division.height
        if not self.fold:
            return box
        if self.fold.vertical:
            return box._replace(left=max(box.left, width - box.right), right=width / 2 - gutter)
        return box._replace(bottom=height / 2 + gutter, top=min(box.top, height - box.bottom))

    def room(self, bleed: float) -> Box:
        """Where the fronts' cuts may lie."""
        return self.front_part(self.division.room).grown(-bleed)


def empty_grids(options: SheetOptions) -> tuple[list[PageGrid], list[PageGrid]]:
    """The grids that keep the margin's strips, and the grids that give them up."""

    def grids(choices: Iterable[Division]) -> list[PageGrid]:
        return [
            PageGrid(division, fold) for division in choices for fold in _folds(division, options)
        ]

    return grids(divisions(options.paper)), grids(bare_frames(options.paper))


def best_grid(shape: Shape, options: SheetOptions) -> PageGrid:
    """The shape must fit the paper. The strips are given up only if no piece fits beside them."""
    usual, bare = (
        [_filled(grid, shape, options.bleed) for grid in tier] for tier in empty_grids(options)
    )
    grids = usual if any(grid.spots for grid in usual) else bare
    return max(grids, key=lambda grid: len(grid.spots))


def _folds(division: Division, options: SheetOptions) -> list[Mirror | None]:
    if not options.fold:
        return [None]
    return [Mirror(division.width, division.height, vertical) for vertical in (True, False)]


def _filled(grid: PageGrid, shape: Shape, bleed: float) -> PageGrid:
    room = grid.room(bleed)
    if shape.is_hex:
        return replace(grid, spots=_honeycomb(room, shape, bleed))
    gap = max(2 * bleed, _LEAST_ROUND_GAP if shape.round else 0)
    columns = int((room.width + gap + ROUNDING) // (shape.width + gap))
    rows = int((room.height + gap + ROUNDING) // (shape.height + gap))
    if shape.round:
        widest = min(
            _widest_gap(room.width, shape.width, columns),
            _widest_gap(room.height, shape.height, rows),
        )
        gap = max(gap, min(widest, _ROOMY_ROUND_GAP))
    xs = _centres(room.left, room.right, shape.width + gap, columns)
    ys = _centres(room.bottom, room.top, shape.height + gap, rows)
    return replace(grid, spots=tuple(Spot(x, y) for y in reversed(ys) for x in xs))


def _honeycomb(room: Box, shape: Shape, bleed: float) -> tuple[Spot, ...]:
    """Every second column is half a step lower, unless level columns hold more."""
    gap = max(2 * bleed, _LEAST_ROUND_GAP)
    step = shape.height + gap
    spare_width, spare_height = room.width - shape.width, room.height - shape.height

    def spots(across: float, drop: float) -> tuple[Spot, ...]:
        xs = _centres(room.left, room.right, across, int((spare_width + ROUNDING) // across) + 1)
        places = [
            (row, x, depth)
            for row in range(int((spare_height + ROUNDING) // step) + 1)
            for column, x in enumerate(xs)
            if (depth := row * step + column % 2 * drop) <= spare_height + ROUNDING
        ]
        top = (room.bottom + room.top + max((each[2] for each in places), default=0)) / 2
        return tuple(Spot(x, top - depth) for _, x, depth in places)

    return max(spots(step * cos(pi / 6), step / 2), spots(step / cos(pi / 6), 0), key=len)


def _widest_gap(room: float, size: float, count: int) -> float:
    return (room - count * size) / (count - 1) if count > 1 else room


def _centres(start: float, end: float, pitch: float, count: int) -> list[float]:
    return [(start + end) / 2 + (place - (count - 1) / 2) * pitch for place in range(count)]
