"""Places pieces on pages, within the area that a Cricut can print and then cut."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from cardgen.model.lengths import INCH
from cardgen.model.pieces import Shape
from cardgen.model.printed.cutting import CUT_BLEED, CutPage
from cardgen.model.printed.drawings import Printable
from cardgen.model.printed.sheets import Box, Paper, Spot, bounds
from cardgen.sheets.grouping import PieceSides, grid_shape, placed
from cardgen.sheets.rows import ROUNDING, PageSpots, in_rows, turns_to_fit
from cardgen.sheets.too_large import PieceTooLarge

_AREAS = {"letter": (7.44 * INCH, 9.94 * INCH), "a4": (7.2 * INCH, 10.62 * INCH)}
_OTHER_MARGINS = 1.07 * INCH  # what both of those lose in each direction
_LARGEST_AREA = 9.94 * INCH, 15.94 * INCH
# Sensor marks take the area's corners, so pieces keep to one of three rectangles that miss them.
_MARK_LENGTH = 1 * INCH
_MARK_INSET = 0.345 * INCH  # leaves 6.75 × 9.25 in on Letter, the area of older machines


class _CutGrid(NamedTuple):
    columns: int
    rows: int
    turns: int


def cut_pages(printables: Sequence[Printable], paper: Paper) -> list[CutPage]:
    """Pieces keep their order, except that each plain shape gets pages of its own."""
    groups: dict[Shape | None, list[PieceSides]] = {}
    for each in printables:
        _refuse_too_large(each, paper)
        pairs = [PieceSides(face, each.back, each.shape) for face in each.faces]
        groups.setdefault(grid_shape(each), []).extend(pairs * each.copies)
    return [
        CutPage(paper, *placed(pairs, page))
        for shape, pairs in groups.items()
        for page in (_in_grid(len(pairs), shape, paper) if shape else _in_rows(pairs, paper))
    ]


def _refuse_too_large(piece: Printable, paper: Paper) -> None:
    def fits(paper: Paper) -> bool:
        return any(turns_to_fit(piece.shape, _for_cuts(room)) is not None for room in _rooms(paper))

    if not fits(paper):
        raise PieceTooLarge(piece, f"in a cutting machine's area on {paper.name} paper", fits)


def _in_grid(count: int, shape: Shape, paper: Paper) -> Iterator[PageSpots]:
    grid = _best_grid(shape, paper)
    room = grid.columns * grid.rows
    for start in range(0, count, room):
        yield dict(enumerate(_spots(min(room, count - start), grid, shape, paper), start))


def _in_rows(pairs: Sequence[PieceSides], paper: Paper) -> Iterator[PageSpots]:
    """Each page of rows is centred, as a grid is."""
    shapes = [each.shape for each in pairs]
    for _, page in in_rows(shapes, [list(_rooms(paper))], _for_cuts, 2 * CUT_BLEED):
        box = bounds(spot.box(shapes[index]) for index, spot in page.items())
        right = (paper.width - box.left - box.right) / 2
        up = (paper.height - box.bottom - box.top) / 2
        yield {index: spot.moved(right, up) for index, spot in page.items()}


def _for_cuts(room: tuple[float, float]) -> Box:
    return Box(0, 0, *room).grown(-CUT_BLEED)


def _rooms(paper: Paper) -> Iterator[tuple[float, float]]:
    width, height = _AREAS.get(paper.name) or (
        min(paper.width - _OTHER_MARGINS, _LARGEST_AREA[0]),
        min(paper.height - _OTHER_MARGINS, _LARGEST_AREA[1]),
    )
    yield width - 2 * _MARK_INSET, height - 2 * _MARK_INSET
    yield width, height - 2 * _MARK_LENGTH
    yield width - 2 * _MARK_LENGTH, height


def _pitch(shape: Shape, turns: int) -> tuple[float, float]:
    cell = Spot(0, 0, turns).box(shape).grown(CUT_BLEED)
    return cell.width, cell.height


def _best_grid(shape: Shape, paper: Paper) -> _CutGrid:
    grids = []
    for turns in (0, 1):
        across, down = _pitch(shape, turns)
        for width, height in _rooms(paper):
            counts = (max(0, int(share + ROUNDING)) for share in (width / across, height / down))
            grids.append(_CutGrid(next(counts), next(counts), turns))
    return max(grids, key=lambda grid: grid.columns * grid.rows)


def _spots(count: int, grid: _CutGrid, shape: Shape, paper: Paper) -> tuple[Spot, ...]:
    """Even a part-filled page is centred, as a cutter's software drops a file's margins."""
    across, down = _pitch(shape, grid.turns)
    columns = min(count, grid.columns)
    left = (paper.width - (columns - 1) * across) / 2
    top = (paper.height + (ceil(count / columns) - 1) * down) / 2
    places = (divmod(index, columns) for index in range(count))
    return tuple(
        Spot(left + column * across, top - row * down, grid.turns) for row, column in places
    )
