"""Plain drawings whose size and colour a test can measure."""

from cardgen.model.printed.drawings import Printable
from cardgen.pdf.document import form


def flat_face(shape, color=(1, 0, 0)):
    """One colour, right to the edge of a bleed of 9 pt."""
    width, height = shape.width + 18, shape.height + 18
    return form(b"%f %f %f rg 0 0 %f %f re f" % (*color, width, height), width, height, {})


def printable(shape, copies=1, colors=((1, 0, 0),)):
    faces = tuple(flat_face(shape, color) for color in colors)
    return Printable("piece", "Piece", "tokens" if shape.round else "cards", shape, copies, faces)
