"""Places rendered pieces on sheets, or each on a page of its own for `--paper piece`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing, Printable
from cardgen.model.printed.sheets import (
    UNPRINTABLE,
    Box,
    Paper,
    Placement,
    Segment,
    Sheet,
    Spot,
    bounds,
)
from cardgen.sheets.backs import reverse_of, upright
from cardgen.sheets.crop_marks import crop_marks
from cardgen.sheets.divisions import margin_around
from cardgen.sheets.grids import PageGrid, best_grid, empty_grids
from cardgen.sheets.grouping import PieceSides, grid_pages, grid_shape, placed
from cardgen.sheets.labels import LabelStock
from cardgen.sheets.options import Flip, Offset, SheetOptions
from cardgen.sheets.papers import PIECE
from cardgen.sheets.rows import PageSpots, in_rows, turns_to_fit
from cardgen.sheets.too_large import PieceTooLarge

_LEAST_GAP = 2 * MM  # between pieces in rows, which are cut one by one
_ROOM_FOR_MARKS = 0.25 * INCH


class _Group(NamedTuple):
    """What the pieces that share sheets have in common."""

    shape: Shape | None
    folded: bool
    labelled: bool


def suited(options: SheetOptions, printables: Sequence[Printable]) -> SheetOptions:
    """The options without those that these pieces have no use for."""
    if not any(map(takes_a_label, printables)):
        options = replace(options, labels=None)
    if all(each.kind in ("tables", "scenarios") for each in printables):  # each fills a page
        options = replace(options, fold=False)
    if not any(map(_has_back, printables)):
        options = replace(options, duplex=None, offset=Offset(), fold=False)
    return options


def impose(printables: Sequence[Printable], options: SheetOptions) -> list[Sheet]:
    """Pieces keep their order, except that each plain shape gets sheets of its own."""
    sheets: list[Sheet] = []
    for (shape, folded, labelled), pieces in _groups(printables, options).items():
        pairs = [
            PieceSides(front, back, each.shape)
            for each in pieces
            for front, back in each.pairs(options.two_sided) * each.copies
        ]
        if shape and labelled and options.labels:
            sheets += _label_sheets(pairs, shape, options.labels, options.bleed)
            continue
        if options.paper == PIECE:
            sheets += single_sheets(pairs, options)
            continue
        own = replace(options, fold=folded)
        for piece in pieces[:1] if shape else pieces:  # a grid's pieces are of one shape
            _refuse_too_large(piece, own)
        sheets += _grid_sheets(pairs, shape, own) if shape else _row_sheets(pairs, own)
    if not (options.duplex and sheets) or options.paper == PIECE:
        return sheets
    pages = [page for each in sheets for page in _pages(each, options.duplex, options.offset)]
    # Any other empty page keeps the next fronts off the back of this sheet.
    return pages if pages[-1].backs else pages[:-1]


def takes_a_label(piece: Printable) -> bool:
    return piece.kind == "tokens" and piece.shape.round and piece.shape.is_plain


def _has_back(piece: Printable) -> bool:
    return any(back for _, back in piece.pairs(two_sided=True))


def _groups(
    printables: Sequence[Printable], options: SheetOptions
) -> dict[_Group, list[Printable]]:
    backed_grids = {each.shape for each in printables if grid_shape(each) and _has_back(each)}
    groups: dict[_Group, list[Printable]] = {}
    for piece in printables:
        if piece.copies and piece.faces:
            folded = options.fold and (_has_back(piece) or piece.shape in backed_grids)
            labelled = bool(options.labels) and takes_a_label(piece)
            groups.setdefault(_Group(grid_shape(piece), folded, labelled), []).append(piece)
    return groups


def _refuse_too_large(piece: Printable, options: SheetOptions) -> None:
    def fits(paper: Paper) -> bool:
        _, bare = empty_grids(replace(options, paper=paper))
        return any(turns_to_fit(piece.shape, each.room(options.bleed)) is not None for each in bare)

    if not fits(options.paper):
        paper = f"{'folded ' if options.fold else ''}{options.paper.name} paper"
        raise PieceTooLarge(
            piece,
            f"on {paper}{' with this bleed' if options.bleed else ''}",
            fits,
            _needs(piece.shape, options),
        )


def _needs(shape: Shape, options: SheetOptions) -> str:
    if options.fold:
        return ""
    around = 2 * (options.bleed + UNPRINTABLE)
    inches = (
        ceil(round((side + around) / INCH * 100, 4)) / 100 for side in (shape.width, shape.height)
    )
    size = "x".join(f"{each:g}" for each in inches)
    return (
        f"a sheet keeps a margin of {UNPRINTABLE / INCH:g} in, so the least paper is {size}in, "
        "and `--paper piece` gives each face a page with no margin"
    )


def _grid_sheets(
    pairs: Sequence[PieceSides], shape: Shape, options: SheetOptions
) -> Iterator[Sheet]:
    grid = best_grid(shape, options)
    division, bleed = grid.division, options.bleed
    span = bounds(spot.box(shape) for spot in grid.every_spot)
    to_edge = options.crop_marks or not options.cut_lines
    room_for_marks = grid.front_part(division.reach if to_edge else division.clear)
    for page in grid_pages(len(pairs), grid.spots):
        cuts = list(page.values())
        marks = (
            () if options.crop_marks is False else crop_marks(cuts, shape, bleed, room_for_marks)
        )
        # A round piece has no marks, so it keeps its line unless both are refused.
        guides = options.cut_lines or not (marks or options.crop_marks is False)
        yield replace(_sheet(pairs, page, grid, bleed, span, marks), guides=guides)


def _row_sheets(pairs: Sequence[PieceSides], options: SheetOptions) -> Iterator[Sheet]:
    shapes, bleed = [each.shape for each in pairs], options.bleed
    gap = max(2 * bleed, _LEAST_GAP)
    for grid, page in in_rows(shapes, empty_grids(options), lambda grid: grid.room(bleed), gap):
        yield _sheet(pairs, page, grid, bleed, grid.division.room)


def _sheet(
    pairs: Sequence[PieceSides],
    page: PageSpots,
    grid: PageGrid,
    bleed: float,
    span: Box,
    marks: tuple[Segment, ...] = (),
) -> Sheet:
    """The margin's strips line up with `span`."""
    fronts, backs = placed(pairs, page)
    if grid.fold:
        backs = tuple(Placement(face, grid.fold.behind(spot), shape) for face, spot, shape in backs)
    width, height, margin = grid.division.width, grid.division.height, grid.division.margin(span)
    return Sheet(width, height, bleed, fronts, marks, margin, backs, grid.fold_line)


def _label_sheets(
    pairs: Sequence[PieceSides], shape: Shape, stock: LabelStock, wanted_bleed: float
) -> Iterator[Sheet]:
    paper, spots = stock.figures.paper, stock.spots
    bleed = stock.bleed_for(shape, wanted_bleed)
    to_label_edge = (stock.figures.diameter - shape.width) / 2
    span = bounds(spot.box(shape) for spot in spots)
    margin = margin_around(span, max(bleed, to_label_edge), paper)
    for page in grid_pages(len(pairs), spots):
        fronts, _ = placed(pairs, page)
        yield Sheet(paper.width, paper.height, bleed, fronts, (), margin, guides=False)


def _pages(sheet: Sheet, flip: Flip, offset: Offset) -> tuple[Sheet, Sheet]:
    if any(offset):  # drivers turn a landscape page either way, and the offset would turn with it
        sheet = upright(sheet)
    return replace(sheet, backs=()), reverse_of(sheet, flip, offset)


def single_sheets(pairs: Sequence[PieceSides], options: SheetOptions) -> Iterator[Sheet]:
    """A back follows its front, upright: the shop's own imposing turns it."""
    for front, back, shape in pairs:
        yield _single_page(front, shape, options, is_front=True)
        if options.duplex:
            yield _single_page(back, shape.behind, options, is_front=False)


def _single_page(
    face: Drawing | None, shape: Shape, options: SheetOptions, is_front: bool
) -> Sheet:
    around = options.bleed + (_ROOM_FOR_MARKS if options.crop_marks else 0)
    width, height = shape.width + 2 * around, shape.height + 2 * around
    spot = Spot(width / 2, height / 2)
    placed = (Placement(face, spot, shape),) if face else ()
    marked = is_front and options.crop_marks
    marks = crop_marks([spot], shape, options.bleed, Box(0, 0, width, height)) if marked else ()
    fronts, backs = (placed, ()) if is_front else ((), placed)
    # A box cannot show an odd edge, a hole or a fold.
    guides = options.cut_lines and not shape.is_plain
    return Sheet(
        width,
        height,
        options.bleed,
        fronts,
        marks,
        None,
        backs,
        guides=guides,
        trim=spot.box(shape),
    )
