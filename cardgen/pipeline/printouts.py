"""From rendered pieces to one printout of sheets for each kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardgen.assets.emoji import CREDIT
from cardgen.formats.pdf import sheets_pdf
from cardgen.formats.piece_list import Job, PieceList, SetPieces, list_pieces, storable
from cardgen.model.diagnostics import Diagnostic, UsageError, error, has_errors
from cardgen.model.pieces import PieceKind
from cardgen.model.printed.drawings import Drawing
from cardgen.model.printed.sheets import Sheet
from cardgen.pipeline.map_printouts import map_sheets, maps_of
from cardgen.pipeline.rendered_sets import Render, RenderedSet
from cardgen.sheets.booklets import advice_face, folding_advice, impose_booklets
from cardgen.sheets.impose import impose, suited
from cardgen.sheets.margins import margin_faces
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import PIECE
from cardgen.sheets.too_large import PieceTooLarge


@dataclass(frozen=True)
class Printout:
    kind: PieceKind
    pieces: int
    sheets: Sequence[Sheet]
    margin: Sequence[Drawing]
    title: str
    language: str
    piece_list: PieceList
    credit: str  # if no margin carries it
    advice: str = ""

    def pdf(self) -> bytes:
        listed = self.piece_list.encode()
        return sheets_pdf(self.sheets, self.margin, self.title, self.language, listed, self.credit)


def impose_sets(
    sets: Sequence[RenderedSet],
    options: SheetOptions,
    faults: list[Diagnostic],
    render: Render,
    job: Job = "build",
    merged: bool = False,
) -> list[Printout]:
    """Gives a printout for each kind of piece, on sheets that all the sets share."""
    printouts = []
    for kind in options.kinds:
        holders = [each for each in sets if any(piece.kind == kind for piece in each.printables)]
        piece_list = _piece_list(kind, sets, options.two_sided, job, merged)
        if holders and (printout := _printout(piece_list, holders, options, faults, render)):
            printouts.append(printout)
    return printouts


def _piece_list(
    kind: PieceKind, sets: Sequence[RenderedSet], two_sided: bool, job: Job, merged: bool
) -> PieceList:
    listed = []
    for each in sets:
        own = [piece for piece in each.printables if piece.kind == kind]
        if pieces := each.on_table.get(kind) or list_pieces(own):
            title, name = each.card_set.title, each.card_set.source.name if merged else ""
            printed = {storable(piece.id): piece.values for piece in own}
            values = [dict(printed.pop(piece.id, {})) for piece in pieces]
            title, name = storable(title), storable(name)
            listed.append(SetPieces(title=title, name=name, pieces=pieces, values=values))
    return PieceList(job=job, kind=kind, two_sided=two_sided, sets=listed)


def _printout(
    piece_list: PieceList,
    sets: Sequence[RenderedSet],
    options: SheetOptions,
    faults: list[Diagnostic],
    render: Render,
) -> Printout | None:
    kind = piece_list.kind
    first = sets[0].card_set  # the margin is in its language
    printables = [piece for each in sets for piece in each.printables if piece.kind == kind]
    if kind == "booklets":
        return _booklets(piece_list, sets, options, faults, render)
    options = suited(options, printables)
    title = " · ".join(dict.fromkeys(each.card_set.title for each in sets))
    credit = CREDIT if any(kind in each.credited for each in sets) else ""
    faces = list(margin_faces(title, credit, first.words, first.look, options))
    if options.fold:  # pieces with no back go on sheets that must not say to fold them
        flat = replace(options, fold=False)
        faces += margin_faces(title, credit, first.words, first.look, flat)[1:]
    strips = list(render(faces))
    faults += (finding.at(first.position) for each in strips for finding in each.findings)
    if has_errors(faults):
        return None
    try:
        if kind == "maps":
            sheets = map_sheets(sets, options, faults, render)
        else:
            sheets = impose(printables, options)
    except PieceTooLarge as too_large:  # the options may still suit the other sets
        holder = next(each for each in sets if too_large.piece in each.printables)
        faults.append(too_large.finding.at(holder.position_of(too_large.piece)))
        return None
    except UsageError as too_large:  # a label that is too small
        faults.append(error("piece-too-large", str(too_large)).at(first.position))
        return None
    if has_errors(faults):
        return None
    # The plans of a map's levels are not more maps.
    maps = [piece for each in sets if kind == "maps" for _, piece, _ in maps_of(each)]
    pieces = sum(each.copies for each in maps or printables)
    margin = [each.drawings[0] for each in strips]
    credit = credit if options.paper == PIECE else ""
    return Printout(kind, pieces, sheets, margin, title, first.words.language, piece_list, credit)


def _booklets(
    piece_list: PieceList,
    sets: Sequence[RenderedSet],
    options: SheetOptions,
    faults: list[Diagnostic],
    render: Render,
) -> Printout | None:
    """A booklet's page has no margin to write in, and carries its own credit."""
    first = sets[0].card_set
    (advice,) = render([advice_face(first.words, first.look, options)])
    faults += (finding.at(first.position) for finding in advice.findings)
    if has_errors(faults):
        return None
    booklets = [piece for each in sets for piece in each.printables if piece.kind == "booklets"]
    try:
        sheets = impose_booklets(booklets, options, advice.drawings[0])
    except PieceTooLarge as too_large:
        holder = next(each for each in sets if too_large.piece in each.printables)
        faults.append(too_large.finding.at(holder.position_of(too_large.piece)))
        return None
    title = " · ".join(dict.fromkeys(each.name for each in booklets))
    pieces = sum(each.copies for each in booklets)
    language, how = first.words.language, folding_advice(booklets, options)
    return Printout("booklets", pieces, sheets, (), title, language, piece_list, "", how)
