"""Dealing rendered pieces onto sheets."""

from collections.abc import Iterator, Sequence

from cardgen.model.drawings import Drawing, Printable
from cardgen.model.pieces import Shape
from cardgen.model.sheets import Placement, Sheet
from cardgen.sheets.grids import best_grid, bounds
from cardgen.sheets.marks import crop_marks
from cardgen.sheets.options import SheetOptions


def impose(printables: Sequence[Printable], options: SheetOptions) -> list[Sheet]:
    """Pieces keep their order, except that each shape gets sheets of its own."""
    by_shape: dict[Shape, list[Drawing]] = {}
    for printable in printables:
        fronts = [front for front, _ in printable.leaves(two_sided=False)]
        if fronts and printable.copies:
            by_shape.setdefault(printable.shape, []).extend(fronts * printable.copies)
    return [sheet for shape, faces in by_shape.items() for sheet in _sheets(faces, shape, options)]


def _sheets(faces: Sequence[Drawing], shape: Shape, options: SheetOptions) -> Iterator[Sheet]:
    grid = best_grid(shape, options)
    frame = grid.frame
    margin = frame.margin(bounds(grid.spots, shape))
    for start in range(0, len(faces), len(grid.spots)):
        dealt = faces[start : start + len(grid.spots)]
        spots = grid.spots[: len(dealt)]
        yield Sheet(
            frame.width,
            frame.height,
            shape,
            options.bleed,
            tuple(map(Placement, dealt, spots)),
            crop_marks(spots, shape, options.bleed, frame.clear),
            margin,
        )
