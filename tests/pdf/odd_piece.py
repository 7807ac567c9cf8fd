"""A piece with no symmetry, two holes and a fold, and ways to measure it in pixels."""

from PIL import ImageChops, ImageFilter

from cardgen.model.outlines import circle, polygon
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Printable
from tests.pdf.drawings import form

EDGE = [(-72, -54), (72, -54), (72, 0), (20, 0), (20, 54), (-50, 54)]
WINDOW = [(-40, -40), (-10, -40), (-10, -28), (-28, -28), (-28, -10), (-40, -10)]
PIN = (45, -25, 6)  # a round hole's centre and radius
FOLD = ((5, -54), (5, 54))
ODD = Shape(
    144, 108, edge=polygon(EDGE), holes=(polygon(WINDOW), circle(12, 45, -25)), folds=(FOLD,)
)
# In square points: a rectangle less a corner, a sliver, the window and the pin's hole.
AREA = 144 * 108 - 52 * 54 - 22 * 108 / 2 - (30 * 12 + 12 * 18) - 3.1416 * 6**2
DPI = 508  # 20 pixels to the millimetre


def _face(way):
    """Red on the piece and blue on the waste, drawn with none of the code under test."""

    def area(points):
        steps = (f"{way * x} {y} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
        return " ".join(steps) + " f"

    x, y, radius = PIN
    content = (
        f"0 0 1 rg 0 0 162 126 re f 1 0 0 1 81 63 cm 1 0 0 rg {area(EDGE)} 0 0 1 rg {area(WINDOW)} "
        f"0 0 1 RG 1 J {2 * radius} w {way * x} {y} m {way * x} {y} l S"
    )
    return form(content.encode(), 162, 126, {})


def odd_piece(copies=1, kind="dials"):
    return Printable("odd", "Odd", kind, ODD, copies, (_face(1),), _face(-1))


def red(image):
    strong, *others = (band.point(lambda value: 255 * (value > 127)) for band in image.split()[:3])
    return ImageChops.subtract(strong, ImageChops.lighter(*others))


def area_of(mask):
    return mask.histogram()[255] * (72 / DPI) ** 2


def unbroken(mask):
    """With the dashes of a fold filled in."""
    return _spread(_spread(mask, 3, lambda value: value > 0), 3, lambda value: value == 255)


def agree(one, other):
    """Whether each of two masks lies within 0.1 mm of the other."""
    return not any(
        ImageChops.subtract(a, _spread(b, 2, lambda value: value > 0)).getbbox()
        for a, b in ((one, other), (other, one))
    )


def _spread(mask, pixels, keep):
    return mask.filter(ImageFilter.BoxBlur(pixels)).point(lambda value: 255 * keep(value))
