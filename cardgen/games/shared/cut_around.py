"""The line along which one side of a paper mini is cut.

Lengths are in points, from the middle of the fold at the figure's feet, and y runs down.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil, dist
from re import finditer
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cardgen.model.lengths import MM
from cardgen.model.outlines import Point

MARGIN = 1.8 * MM
HEADROOM = MARGIN + 0.8 * MM  # up to the top fold, which only the hinge may reach
_BAY = 2.2 * MM  # the radius of the tightest inward curve, which scissors can still follow
_HINGE = 6 * MM
_CORNER = 2.5 * MM  # of the base
_DOTS = 8 / MM  # pixels to a point
_SMOOTHING = 5  # pixels to each side
_ASTRAY = 0.02 * MM * _DOTS  # how far a straight stretch may leave the curve

Pixel = tuple[int, int]


class Place(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def cut_around(
    figures: Sequence[tuple[Image.Image, Place]], base: Place, height: float
) -> list[Point]:
    """Goes from one end of the top fold, round the figures and their base, to its other end.

    Each figure is a mask. `base` begins where they stand, and `height` is that of the highest.
    """
    places, clear = [base, *(place for _, place in figures)], MARGIN + 2 * _BAY + _HINGE
    left, top = min(each.left for each in places) - clear, -height - clear
    right = max(each.left + each.width for each in places) + clear

    def pixel(x: float, y: float) -> Pixel:
        return round((x - left) * _DOTS), round((y - top) * _DOTS)

    size = pixel(right, base.top + base.height + clear)
    ink = Image.new("L", size)
    for mask, place in figures:
        wide, high = (max(1, round(side * _DOTS)) for side in place[2:])
        scaled = mask.resize((wide, high), Image.Resampling.BOX).point(lambda v: 255 * (v > 0))
        ink.paste(255, pixel(place.left, place.top), scaled)

    middle, fold = pixel(0, -height - HEADROOM)
    paper = _widened(ink, _rim(ink), MARGIN, 255)
    ImageDraw.Draw(paper).polygon(_hinge(ink, middle, fold), 255)
    foot = Image.new("L", size)
    end, bottom = pixel(base.left + base.width, base.top + base.height)
    box = *pixel(base.left, base.top), end - 1, bottom - 1
    corners = (False, False, True, True)
    ImageDraw.Draw(foot).rounded_rectangle(box, int(_CORNER * _DOTS), 255, corners=corners)

    paper = _in_one_piece(ImageChops.lighter(paper, foot))
    swollen = _trace(_widened(paper, _trace(paper), _BAY, 255))
    paper = ImageChops.lighter(paper, _widened(_filled(swollen, size), swollen, _BAY, 0))
    below = (0, pixel(0, 0)[1], *size)  # Nothing but the base may lie past its fold.
    paper.paste(foot.crop(below), below)

    line = _simplified(_below(_smoothed(_trace(paper)), fold))
    return [(left + x / _DOTS, (y - fold) / _DOTS - height - HEADROOM) for x, y in line]


def _rim(mask: Image.Image) -> list[Pixel]:
    rim = mask.filter(ImageFilter.FIND_EDGES).tobytes()
    return [divmod(each.start(), mask.width)[::-1] for each in finditer(rb"[^\0]", rim)]


def _widened(mask: Image.Image, rim: Iterable[Pixel], by: float, color: int) -> Image.Image:
    """Runs a round brush along the rim."""
    result, reach = mask.copy(), ceil(by * _DOTS)
    draw = ImageDraw.Draw(result)
    for x, y in rim:
        draw.ellipse((x - reach, y - reach, x + reach, y + reach), color)
    return result


def _hinge(ink: Image.Image, middle: int, fold: int) -> list[Point]:
    """A wedge that joins the figure's top to the fold, widely enough to hold the sides square."""
    top = (ink.getbbox() or (0, 0))[1]
    crown = ink.crop((0, top, ink.width, top + round(_DOTS * MM / 2))).getprojection()[0]
    runs = (each.span() for each in finditer(rb"\x01+", bytes(crown)))
    x = min(((start + end) / 2 for start, end in runs), key=lambda at: abs(at - middle))
    half = _HINGE * _DOTS / 2
    side = (half, fold - half), (half, top), (0, top + 4 * half)
    return [(x + a, y) for a, y in side] + [(x - a, y) for a, y in side[::-1]]


def _in_one_piece(mask: Image.Image) -> Image.Image:
    """Fills the holes, and builds a bridge to each island."""
    while True:
        shore = _trace(mask)
        land = _filled(shore, mask.size)
        if not (rest := ImageChops.subtract(mask, land)).getbbox():
            return land
        ends = min(product(shore[::12], _trace(rest)[::12]), key=lambda pair: dist(*pair))
        bridge = Image.new("L", mask.size)
        ImageDraw.Draw(bridge).line(ends, 255)
        mask = _widened(mask, _rim(bridge), MARGIN, 255)


def _filled(line: list[Pixel], size: Pixel) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon(line, 255)
    return mask


def _trace(mask: Image.Image) -> list[Pixel]:
    """Walks round the lowest shape, along the corners of its pixels."""
    pixels, width = mask.tobytes(), mask.width
    start = pixels.rindex(255) + width + 1
    # Going left, up, right and down: the step, and the pixels ahead on the left and the right.
    ways = (-1, -1, -width - 1), (-width, -width - 1, -width), (1, -width, 0), (width, 0, -1)
    at, way = start, 0
    line: list[Pixel] = []
    while at != start or not line:
        line.append((at % width, at // width))
        at += ways[way][0]
        _, on_left, on_right = ways[way]
        if not pixels[at + on_right]:
            way = (way + 1) % 4
        elif pixels[at + on_left]:
            way = (way - 1) % 4
    return line


def _smoothed(line: Sequence[Point]) -> list[Point]:
    def averaged(values: Sequence[float]) -> list[float]:
        ring, span = [*values[-_SMOOTHING:], *values, *values[:_SMOOTHING]], 2 * _SMOOTHING + 1
        return [sum(ring[at : at + span]) / span for at in range(len(values))]

    xs, ys = (averaged(averaged(values)) for values in zip(*line, strict=True))
    return list(zip(xs, ys, strict=True))


def _below(line: list[Point], fold: int) -> list[Point]:
    """Opens a closed line where it crosses the fold. It begins at the base."""
    above = [at for at, (_, y) in enumerate(line) if y < fold + 1]
    first, last = above[0], above[-1]
    return [(line[last][0], fold), *line[last + 1 :], *line[:first], (line[first][0], fold)]


def _simplified(line: list[Point]) -> list[Point]:
    """Keeps only the points that the curve needs, by Douglas and Peucker's method."""
    (x1, y1), (x2, y2) = line[0], line[-1]
    gaps = [abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) for x, y in line]
    if max(gaps) <= _ASTRAY * dist(line[0], line[-1]):
        return [line[0], line[-1]]
    far = gaps.index(max(gaps))
    return _simplified(line[: far + 1])[:-1] + _simplified(line[far:])
