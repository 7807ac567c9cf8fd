"""PDF operators for placing and outlining a piece, whose centre is the origin."""

from cardgen.model.pieces import BLEED, Shape
from cardgen.model.sheets import Spot
from cardgen.pdf.syntax import numbers

_TURNS = (b"1 0 0 1", b"0 1 -1 0", b"-1 0 0 -1", b"0 -1 1 0")
_ARC = 0.551915  # how far a Bézier curve's handles reach, for the best quarter circle


def move_to(spot: Spot) -> bytes:
    return b"%s %s cm" % (_TURNS[spot.turns % 4], numbers(spot.x, spot.y))


def outline(shape: Shape, beyond: float = 0.0) -> bytes:
    """The path of the cut, or of a line this far outside it."""
    x, y = shape.width / 2 + beyond, shape.height / 2 + beyond
    if not shape.round:
        return numbers(-x, -y, 2 * x, 2 * y) + b" re"
    u, v = x * _ARC, y * _ARC
    arcs = (
        (x, v, u, y, 0, y),
        (-u, y, -x, v, -x, 0),
        (-x, -v, -u, -y, 0, -y),
        (u, -y, x, -v, x, 0),
    )
    return b"%s m %s h" % (numbers(x, 0), b" ".join(numbers(*arc) + b" c" for arc in arcs))


def centred_face(name: str, shape: Shape) -> bytes:
    """Draw the part of this name, which is a face with its full bleed."""
    corner = numbers(-shape.width / 2 - BLEED, -shape.height / 2 - BLEED)
    return b"q 1 0 0 1 %s cm /%s Do Q" % (corner, name.encode())
