"""PDF operators for placing and outlining a piece, whose centre is the origin."""

from functools import lru_cache

from cardgen.model.outlines import Contour, edges, rectangle
from cardgen.model.pieces import BLEED, Shape
from cardgen.model.printed.sheets import Spot
from cardgen.pdf.syntax import numbers

_TURNS = (b"1 0 0 1", b"0 1 -1 0", b"-1 0 0 -1", b"0 -1 1 0")


def move_to(spot: Spot) -> bytes:
    return b"%s %s cm" % (_TURNS[spot.turns % 4], numbers(spot.x, spot.y))


def placed_face(name: str, shape: Shape, spot: Spot, bleed: float, over: bytes = b"") -> bytes:
    """`over` is drawn on it, and clipped with it."""
    face = centred_face(name, shape)
    return b"q %s %s %s %s Q" % (move_to(spot), bleed_clip(shape, bleed), face, over)


def outline(shape: Shape, beyond: float = 0.0) -> bytes:
    """The path of the cut and its holes, or of a line this far outside it. It fills with `f*`."""
    return b" ".join(map(path, shape.outline(beyond)))


def bleed_clip(shape: Shape, bleed: float) -> bytes:
    """Colour runs on through a hole, as it does past the edge."""
    clip = path(shape.outline(bleed)[0]) + b" W n"
    if shape.edge:  # the bleed of a sharp corner would reach the next piece
        clip += b" %s W n" % path(rectangle(shape.width + 2 * bleed, shape.height + 2 * bleed))
    return clip


@lru_cache(maxsize=256)
def path(contour: Contour) -> bytes:
    steps = [numbers(*contour[0][:2]) + b" m"]
    for edge in edges(contour):
        first, second = edge.handles
        curve = numbers(*first, *second, *edge.end) + b" c"
        steps.append(curve if edge.turn else numbers(*edge.end) + b" l")
    return b" ".join(steps) + b" h"


def centred_face(name: str, shape: Shape) -> bytes:
    """Draw the part of this name, which is a face with its full bleed."""
    corner = numbers(-shape.width / 2 - BLEED, -shape.height / 2 - BLEED)
    return b"q 1 0 0 1 %s cm /%s Do Q" % (corner, name.encode())
