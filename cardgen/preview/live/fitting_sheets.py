"""A set's sheets as `build` lays them out, except that a piece too large stops no other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardgen.model.diagnostics import Diagnostic, UsageError, error
from cardgen.model.printed.drawings import Printable
from cardgen.pipeline.map_printouts import maps_of
from cardgen.pipeline.printouts import Printout, impose_sets
from cardgen.pipeline.rendered_sets import Render, RenderedSet
from cardgen.sheets.impose import impose, suited
from cardgen.sheets.map_limits import unprintable
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.too_large import PieceTooLarge


@dataclass(frozen=True)
class FittingSheets:
    printouts: Sequence[Printout] = ()
    printed: Sequence[Printable] = ()
    too_large: Sequence[Printable] = ()
    why: Sequence[tuple[str, Diagnostic]] = ()  # one for each size, with its kind of piece


def fitting_sheets(
    rendered: RenderedSet, options: SheetOptions, faults: list[Diagnostic], render: Render
) -> FittingSheets:
    misfits = list(_misfits(rendered, options))
    pieces = list(zip(rendered.printables, rendered.records, strict=True))
    sizes = {_size(piece) for piece, _ in misfits}
    # Half a dial is of no use, so an entry's pieces of one kind are left out together.
    gone = {(piece.kind, record) for piece, record in pieces if _size(piece) in sizes}
    kept = [(piece, record) for piece, record in pieces if (piece.kind, record) not in gone]
    rest = replace(
        rendered, printables=[each for each, _ in kept], records=[each for _, each in kept]
    )
    return FittingSheets(
        impose_sets([rest], options, faults, render),
        rest.printables,
        [piece for piece, record in pieces if (piece.kind, record) in gone],
        [(piece.kind, fault) for piece, fault in misfits],
    )


def _size(piece: Printable) -> object:
    return piece.kind, piece.shape


def _misfits(
    rendered: RenderedSet, options: SheetOptions
) -> Iterator[tuple[Printable, Diagnostic]]:
    for kind in options.kinds:
        pieces = [each for each in rendered.printables if each.kind == kind]
        own = suited(options, pieces)
        maps = maps_of(rendered) if kind == "maps" else []
        boards = [(board, each.copies) for board, each, _ in maps]
        for index, finding in unprintable(boards, options.paper):
            yield maps[index][1], maps[index][2].place(finding)
        pieces = [each for each in pieces if all(each is not tiled for _, tiled, _ in maps)]
        by_size: dict[object, Printable] = {}
        # One piece stands for its size: one with a back, if any, since folding needs more room.
        for piece in sorted(pieces, key=lambda each: not each.back):
            by_size.setdefault(_size(piece), piece)
        for piece in by_size.values():
            try:
                impose([replace(piece, copies=1)], own)
            except PieceTooLarge as problem:
                yield piece, problem.finding.at(rendered.position_of(piece))
            except UsageError as problem:  # the labels are too small
                yield piece, error("piece-too-large", str(problem)).at(rendered.position_of(piece))


def why_one_sided(printout: Printout) -> str | None:
    """Gives the reason, if backs were asked for and this PDF has none."""
    if not printout.piece_list.two_sided or any(sheet.backs for sheet in printout.sheets):
        return None
    if printout.kind == "maps":
        return "a map lies flat on the table"
    if printout.kind == "standees":
        return "a standee folds over, so both of its sides print on the front"
    return "none of its pieces has a back"
