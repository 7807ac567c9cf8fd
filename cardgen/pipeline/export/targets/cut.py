"""The `cut` target: sheets to print, and the lines for a cutting machine to follow."""

from collections.abc import Mapping

from cardgen.assets.emoji import CREDIT
from cardgen.formats.cut import printed
from cardgen.formats.cut.lines import cut_dxf, cut_svg
from cardgen.model.diagnostics import Diagnostic
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import KINDS, PieceKind
from cardgen.model.printed.cutting import CutPage
from cardgen.model.printed.sheets import Paper
from cardgen.model.words import Words
from cardgen.pipeline.export.set_export import Export, Files
from cardgen.pipeline.rendered_sets import RenderedSet
from cardgen.sheets.cut_pages import cut_pages
from cardgen.sheets.too_large import PieceTooLarge

# A full page needs no cutting, and a map is joined from sheets.
_CUT_KINDS = [kind for kind in KINDS if kind not in ("tables", "maps", "scenarios", "booklets")]


def files(export: Export) -> Files:
    pages = [each for each in export.pieces if each.kind not in _CUT_KINDS]
    export.leave_out(pages, "pieces that are cut out")
    return cut_files(export.rendered, export.options.paper, export.options.dpi, export.faults)


def cut_files(rendered: RenderedSet, paper: Paper, dpi: int, faults: list[Diagnostic]) -> Files:
    """If a piece is too large, this adds a fault and gives no file at all."""
    card_set = rendered.card_set
    try:
        kinds = {kind: pages for kind in _CUT_KINDS if (pages := _pages(rendered, kind, paper))}
    except PieceTooLarge as too_large:
        faults.append(too_large.finding.at(rendered.position_of(too_large.piece)))
        return
    for kind, pages in kinds.items():
        credit = CREDIT if kind in rendered.credited else ""
        yield f"{kind}.pdf", printed.fronts_pdf(pages, card_set.title, credit)
        if any(page.backs for page in pages.values()):
            yield f"{kind}-backs.pdf", printed.backs_pdf(pages.values(), card_set.title)
        yield from _page_files(pages, dpi)
    if every := {name: page for pages in kinds.values() for name, page in pages.items()}:
        yield "README.txt", _instructions(every, paper, card_set.words).encode()


def _pages(rendered: RenderedSet, kind: PieceKind, paper: Paper) -> dict[str, CutPage]:
    pages = cut_pages([each for each in rendered.printables if each.kind == kind], paper)
    return {f"{kind}-{number:02}": page for number, page in enumerate(pages, 1)}


def _page_files(pages: Mapping[str, CutPage], dpi: int) -> Files:
    drawn, picture = None, b""
    for name, page in pages.items():
        if page != drawn:  # many copies of one piece make many equal pages
            drawn, picture = page, printed.cut_out_png(page, dpi)
        yield f"{name}.png", picture
        yield f"{name}.svg", cut_svg(page)
        yield f"{name}.dxf", cut_dxf(page)


def _instructions(pages: Mapping[str, CutPage], paper: Paper, words: Words) -> str:
    def size(page: CutPage, unit: float) -> str:
        sides = page.bounds.width, page.bounds.height
        return " x ".join(words.number(side / unit, 3) for side in sides)

    steps = words(
        "cutting.steps",
        paper=paper.name.title(),
        inset=words.number(printed.MARK_INSET / MM),
        length=words.number(printed.MARK_LENGTH / MM),
        thickness=words.number(printed.MARK_THICKNESS / MM),
    )
    sizes = (f"{name}: {size(p, INCH)} in, {size(p, 10 * MM)} cm\n" for name, p in pages.items())
    scoring = words("cutting.folds") + "\n" if any(page.folds for page in pages.values()) else ""
    return f"{scoring}{steps}\n{''.join(sizes)}"
