"""`--paper piece`: each face on a page of its own size, as a print shop takes it."""

from collections.abc import Iterator, Sequence

from cardgen.model.lengths import INCH
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.model.printed.sheets import Box, Placement, Sheet, Spot
from cardgen.sheets.crop_marks import crop_marks
from cardgen.sheets.grouping import Sides
from cardgen.sheets.options import SheetOptions

_ROOM_FOR_MARKS = 0.25 * INCH


def single_sheets(pairs: Sequence[Sides], options: SheetOptions) -> Iterator[Sheet]:
    """A back follows its front, upright: the shop's own imposing turns it."""
    for front, back, shape in pairs:
        yield _page(front, shape, options, is_front=True)
        if options.duplex:
            yield _page(back, shape.behind, options, is_front=False)


def _page(face: Drawing | None, shape: Shape, options: SheetOptions, is_front: bool) -> Sheet:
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
