"""Plain drawings whose size and colour a test can measure."""

import zlib

from cardgen.model.printed.drawings import Drawing, Printable
from cardgen.pdf.document import resources
from cardgen.pdf.syntax import numbers


def form(content, width, height, parts, glyphs=()):
    """`content` is plain PDF operators, which draw a part with `/name Do`."""
    entries = b"/Type/XObject/Subtype/Form/BBox[0 0 %s]%s/Filter/FlateDecode" % (
        numbers(width, height),
        resources(parts, fonts=bool(glyphs)),
    )
    return Drawing.of(entries, zlib.compress(content), tuple(parts.values()), glyphs)


def flat_face(shape, color=(1, 0, 0)):
    """One colour, right to the edge of a bleed of 9 pt."""
    width, height = shape.width + 18, shape.height + 18
    return form(b"%f %f %f rg 0 0 %f %f re f" % (*color, width, height), width, height, {})


def printable(shape, copies=1, colors=((1, 0, 0),)):
    faces = tuple(flat_face(shape, color) for color in colors)
    return Printable("piece", "Piece", "tokens" if shape.round else "cards", shape, copies, faces)
