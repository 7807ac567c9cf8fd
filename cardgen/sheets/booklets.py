"""Puts a booklet's pages on paper: one to a side, or two in the order that folds into a book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.model.booklets import HALF_PAGE
from cardgen.model.lengths import INCH
from cardgen.model.looks import Look, palette
from cardgen.model.pieces import BLEED, Face, Shape
from cardgen.model.printed.drawings import PART, Drawing, Printable
from cardgen.model.printed.sheets import (
    STRIP_HEIGHT,
    UNPRINTABLE,
    Box,
    Paper,
    Placement,
    Sheet,
    Spot,
)
from cardgen.model.words import Words
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import PIECE
from cardgen.sheets.too_large import PieceTooLarge

_ADVICE = Shape(4.75 * INCH, STRIP_HEIGHT)
_WORTH_ENLARGING = 1.1
_LEAST_SCALE = {True: 0.75, False: 0.67}  # by whether it is folded; its least type is then 6 pt

Page = Drawing | None  # nothing for a blank one


def advice_face(words: Words, look: Look, options: SheetOptions) -> Face:
    """The line at the foot of a folded booklet's last page, which says how to print it."""
    text = words.rich(f"shared.booklet.flip_{options.duplex or 'short'}")
    return Face("shared/booklet_advice.html", _ADVICE, palette("#50555f"), look, {"text": text})


def folding_advice(booklets: Sequence[Printable], options: SheetOptions) -> str:
    """What to tell someone who is about to print them."""
    folded = [each.shape == HALF_PAGE for each in booklets]
    if options.paper == PIECE or not any(folded):
        return ""
    which = "the sheets" if len(folded) == 1 else "each folded booklet's sheets"
    edge = options.duplex or "short"
    return f"Print on both sides, flipping on the {edge} edge. Fold {which} in half, and staple."


def impose_booklets(
    booklets: Sequence[Printable], options: SheetOptions, advice: Drawing
) -> list[Sheet]:
    sheets: list[Sheet] = []
    for booklet in booklets:
        is_folded, pages = booklet.shape == HALF_PAGE, list[Page](booklet.faces)
        if is_folded:
            pages += [None] * (-len(pages) % 4)
        if options.paper == PIECE:
            own = [_alone(page, booklet.shape, options.bleed) for page in pages]
        elif is_folded:
            own = list(_folded(booklet, pages, options, advice))
        else:
            own = list(_plain(booklet, pages, options.paper))
        for _ in range(booklet.copies if own else 0):
            if options.duplex or is_folded:  # each booklet starts on a fresh sheet
                sheets += [replace(own[0], placements=())] * (len(sheets) % 2)
            sheets += own
    return sheets


def _alone(page: Page, shape: Shape, bleed: float) -> Sheet:
    """A print shop takes the pages in reading order, and imposes them itself."""
    width, height = shape.width + 2 * bleed, shape.height + 2 * bleed
    placed = (Placement(page, Spot(width / 2, height / 2), shape),) if page else ()
    trim = Box(0, 0, width, height).grown(-bleed)
    return Sheet(width, height, bleed, placed, (), None, guides=False, trim=trim)


def _plain(booklet: Printable, pages: Sequence[Page], paper: Paper) -> Iterator[Sheet]:
    scale = _scale(booklet, paper)
    width, height = sorted((paper.width, paper.height))
    for page in filter(None, pages):
        placed = _placed(page, booklet.shape, Spot(width / 2, height / 2), scale)
        yield Sheet(width, height, 0, (placed,), (), None, guides=False)


def _folded(
    booklet: Printable, pages: Sequence[Page], options: SheetOptions, advice: Drawing
) -> Iterator[Sheet]:
    """The outermost sheet comes first, with the last page to the left of the first."""
    scale = _scale(booklet, options.paper)
    height, width = sorted((options.paper.width, options.paper.height))
    for side in range(len(pages) // 2):
        is_back = side % 2 == 1
        pair = (pages[side], pages[-1 - side]) if is_back else (pages[-1 - side], pages[side])
        turns = 2 if is_back and options.duplex == "long" else 0
        middle = Spot(width / 2, height / 2, turns)
        placed = [
            _placed(page, booklet.shape, Spot(*middle.on_page(across, 0), turns), scale)
            for page, across in zip(pair, (-width / 4, width / 4), strict=True)
            if page
        ]
        if side == 0 and scale >= 1:
            foot = Spot(width / 4, UNPRINTABLE + STRIP_HEIGHT / 2)
            placed.append(Placement(advice, foot, _ADVICE))
        yield Sheet(width, height, 0, tuple(placed), (), None, guides=False)


def _scale(booklet: Printable, paper: Paper) -> float:
    shape, is_folded = booklet.shape, booklet.shape == HALF_PAGE

    def on(paper: Paper) -> float:
        short, long = sorted((paper.width, paper.height))
        width, height = (long / 2, short) if is_folded else (short, long)
        return min(width / shape.width, height / shape.height)

    def fits(paper: Paper) -> bool:
        return on(paper) >= _LEAST_SCALE[is_folded]

    if not fits(paper):
        raise PieceTooLarge(booklet, f"on {'folded ' * is_folded}{paper.name} paper", fits, "")
    return 1 if 1 <= on(paper) < _WORTH_ENLARGING else on(paper)


def _placed(page: Drawing, shape: Shape, spot: Spot, scale: float) -> Placement:
    if scale == 1:
        return Placement(page, spot, shape)
    shape, shift = Shape(shape.width * scale, shape.height * scale), BLEED * (1 - scale)
    box = shape.width + 2 * BLEED, shape.height + 2 * BLEED
    entries = b"/Subtype/Form/BBox[0 0 %.2f %.2f]/Resources<</XObject<</p %s>>>>" % (*box, PART)
    stream = b"%.5f 0 0 %.5f %.3f %.3f cm /p Do" % (scale, scale, shift, shift)
    return Placement(Drawing.of(entries, stream, (page,)), spot, shape)
