"""Dealing pieces onto pages, within the area that a Cricut can print and then cut."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from cardgen.model.cutting import CUT_BLEED, CutPage
from cardgen.model.diagnostics import Fault
from cardgen.model.drawings import Drawing, Printable
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import Shape
from cardgen.model.sheets import Paper, Spot

_AREAS = {"letter": (7.44 * INCH, 9.94 * INCH), "a4": (7.2 * INCH, 10.62 * INCH)}
_OTHER_MARGINS = 1.07 * INCH  # what both of those lose in each direction
_LARGEST_AREA = 9.94 * INCH, 15.94 * INCH
# Sensor marks take the area's corners, so pieces keep to one of two rectangles that miss them.
_MARK_LENGTH = 1 * INCH
_MARK_INSET = 0.345 * INCH  # leaves 6.75 × 9.25 in on Letter, the area of older machines
_ROUNDING = 1e-6  # so that an exact fit is one


class _Grid(NamedTuple):
    columns: int
    rows: int
    turns: int


def cut_pages(printables: Sequence[Printable], paper: Paper) -> list[CutPage]:
    """Pieces keep their order, except that each shape gets pages of its own."""
    by_shape: dict[Shape, list[tuple[Drawing, Drawing | None]]] = {}
    for each in printables:
        cutouts = [(face, each.back) for face in each.faces]
        by_shape.setdefault(each.shape, []).extend(cutouts * each.copies)
    pages = []
    for shape, cutouts in by_shape.items():
        grid = _best_grid(shape, paper)
        room = grid.columns * grid.rows
        for start in range(0, len(cutouts), room):
            fronts, backs = zip(*cutouts[start : start + room], strict=True)
            spots = _spots(len(fronts), grid, shape, paper)
            pages.append(CutPage(paper, shape, spots, fronts, backs))
    return pages


def _rooms(paper: Paper) -> Iterator[tuple[float, float]]:
    width, height = _AREAS.get(paper.name) or (
        min(paper.width - _OTHER_MARGINS, _LARGEST_AREA[0]),
        min(paper.height - _OTHER_MARGINS, _LARGEST_AREA[1]),
    )
    yield width - 2 * _MARK_INSET, height - 2 * _MARK_INSET
    yield width, height - 2 * _MARK_LENGTH


def _pitch(shape: Shape, turns: int) -> tuple[float, float]:
    cell = Spot(0, 0, turns).box(shape).grown(CUT_BLEED)
    return cell.width, cell.height


def _best_grid(shape: Shape, paper: Paper) -> _Grid:
    grids = []
    for turns in (0, 1):
        across, down = _pitch(shape, turns)
        for width, height in _rooms(paper):
            counts = (max(0, int(share + _ROUNDING)) for share in (width / across, height / down))
            grids.append(_Grid(next(counts), next(counts), turns))
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    if not best.columns * best.rows:
        raise Fault(
            "piece-too-large",
            f"a piece of {shape.width / MM:.0f} × {shape.height / MM:.0f} mm does not fit in "
            f"a cutting machine's area on {paper.name} paper",
            "choose larger paper",
        )
    return best


def _spots(count: int, grid: _Grid, shape: Shape, paper: Paper) -> tuple[Spot, ...]:
    """Centred even on a part-filled page, as a cutter's software drops a file's own margins."""
    across, down = _pitch(shape, grid.turns)
    columns = min(count, grid.columns)
    left = (paper.width - (columns - 1) * across) / 2
    top = (paper.height + (ceil(count / columns) - 1) * down) / 2
    places = (divmod(index, columns) for index in range(count))
    return tuple(
        Spot(left + column * across, top - row * down, grid.turns) for row, column in places
    )
