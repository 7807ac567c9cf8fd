"""The lines that show where a piece is cut and folded. Its centre is the origin.

Each is clipped with its face, so it can neither enlarge a piece nor reach the next.
"""

from cardgen.model.pieces import Shape
from cardgen.pdf.paths import outline, path
from cardgen.pdf.syntax import numbers

HAIRLINE = 0.3
_FOLD_WIDTH = 0.5


def cut_guide(shape: Shape, bleed: float, has_marks: bool) -> bytes:
    width = numbers(HAIRLINE)
    if bleed < HAIRLINE:  # so that a white edge shows too
        return b"0.45 G %s w %s S" % (width, path(shape.outline()[0])) + _solid(shape, first=1)
    if not shape.is_plain:  # dashes could be taken for a fold
        return _solid(shape, first=0)
    if has_marks:  # then no line is left on a card that is cut a little off
        return b""
    line = outline(shape, HAIRLINE / 2)
    # Black dashes on white show on any colour.
    return b"1 G %s w %s S 0 G [2 2] 0 d %s S" % (width, line, line)


def _solid(shape: Shape, first: int) -> bytes:
    """Black beside white shows on any colour. It lies on the waste, from this contour on."""
    return b"".join(
        b" %d G %s w %s S" % (grey, numbers(width), path(contour))
        for grey, width in ((1, 3 * HAIRLINE), (0, HAIRLINE))
        for contour in shape.outline(width / 2)[first:]
    )


def fold_guide(shape: Shape) -> bytes:
    """A fold is marked in black and white dashes, which show on any colour."""
    lines = (b"%s m %s l" % (numbers(*start), numbers(*end)) for start, end in shape.folds)
    width = numbers(_FOLD_WIDTH)
    return b"".join(
        b" %s w [3 3] 3 d 1 G %s S [3 3] 0 d 0 G %s S" % (width, line, line) for line in lines
    )
