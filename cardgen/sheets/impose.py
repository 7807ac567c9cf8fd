"""Dealing rendered pieces onto sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.model.drawings import Drawing, Printable
from cardgen.model.pieces import Shape
from cardgen.model.sheets import Placement, Sheet, Spot
from cardgen.sheets.divisions import margin_around
from cardgen.sheets.grids import best_grid, bounds
from cardgen.sheets.labels import LabelStock
from cardgen.sheets.marks import crop_marks
from cardgen.sheets.options import Flip, Offset, SheetOptions
from cardgen.sheets.turning import reverse_of, upright

Sides = tuple[Drawing, Drawing | None]  # the front and back of one card or token


def suited(options: SheetOptions, printables: Sequence[Printable]) -> SheetOptions:
    """The options without those that these pieces have no use for."""
    if not any(each.shape.round for each in printables):
        options = replace(options, labels=None)
    if all(each.kind == "tables" for each in printables):  # each fills a page
        options = replace(options, fold=False)
    if not any(back for each in printables for _, back in each.cutouts(two_sided=True)):
        options = replace(options, duplex=None, offset=Offset(), fold=False)
    return options


def impose(printables: Sequence[Printable], options: SheetOptions) -> list[Sheet]:
    """Pieces keep their order, except that each shape gets sheets of its own."""
    by_shape: dict[Shape, list[Sides]] = {}
    for printable in printables:
        if cutouts := printable.cutouts(options.two_sided) * printable.copies:
            by_shape.setdefault(printable.shape, []).extend(cutouts)
    sheets: list[Sheet] = []
    for shape, cutouts in by_shape.items():
        if options.labels and shape.round:
            sheets += _label_sheets(cutouts, shape, options.labels, options.bleed)
        else:
            sheets += _plain_sheets(cutouts, shape, options)
    if options.duplex:
        return [page for each in sheets for page in _pages(each, options.duplex, options.offset)]
    return sheets


def _plain_sheets(cutouts: Sequence[Sides], shape: Shape, options: SheetOptions) -> Iterator[Sheet]:
    grid = best_grid(shape, options)
    division, bleed = grid.division, options.bleed
    margin = division.margin(bounds(grid.every_spot, shape))
    room_for_marks = grid.front_part(division.reach if options.crop_marks else division.clear)
    for fronts, backs in _deal(cutouts, grid.spots):
        cuts = [spot for _, spot in fronts]
        marks = (
            () if options.crop_marks is False else crop_marks(cuts, shape, bleed, room_for_marks)
        )
        if grid.fold:
            backs = tuple(Placement(drawing, grid.fold.behind(spot)) for drawing, spot in backs)
        yield Sheet(
            division.width,
            division.height,
            shape,
            bleed,
            fronts,
            marks,
            margin,
            backs,
            grid.fold_line,
        )


def _label_sheets(
    cutouts: Sequence[Sides], shape: Shape, stock: LabelStock, wanted_bleed: float
) -> Iterator[Sheet]:
    paper, spots = stock.figures.paper, stock.spots
    bleed = stock.bleed_for(shape, wanted_bleed)
    to_label_edge = (stock.figures.diameter - shape.width) / 2
    margin = margin_around(bounds(spots, shape), max(bleed, to_label_edge), paper)
    for fronts, _ in _deal(cutouts, spots):
        yield Sheet(paper.width, paper.height, shape, bleed, fronts, (), margin, guides=False)


def _deal(
    cutouts: Sequence[Sides], spots: Sequence[Spot]
) -> Iterator[tuple[tuple[Placement, ...], tuple[Placement, ...]]]:
    """Each sheet's fronts, and its backs at the spots of their fronts."""
    for start in range(0, len(cutouts), len(spots)):
        dealt = list(zip(cutouts[start : start + len(spots)], spots, strict=False))
        yield (
            tuple(Placement(front, spot) for (front, _), spot in dealt),
            tuple(Placement(back, spot) for (_, back), spot in dealt if back),
        )


def _pages(sheet: Sheet, flip: Flip, offset: Offset) -> tuple[Sheet, Sheet]:
    if any(offset):  # drivers turn a landscape page either way, and the offset would turn with it
        sheet = upright(sheet)
    return replace(sheet, backs=()), reverse_of(sheet, flip, offset)
