"""A picture of a whole front or back. If it has no bleed, its own edges make one."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from math import isclose
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

from cardgen.files.margins import WHITE, PictureMargin, margin_of, unlike
from cardgen.model.lengths import INCH
from cardgen.model.outlines import edges
from cardgen.model.pieces import BLEED, POKER, Finished, Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.framing import BoxedArt
from cardgen.rendering.art.masks import pixels_of
from cardgen.rendering.art.pictures import (
    PRINT_DPI,
    WHOLE,
    Area,
    FillsItsBox,
    OpenedPicture,
    Raster,
    encode,
    fill,
)
from cardgen.rendering.art.svg.picture import DrawnSvg
from cardgen.rendering.engine.canvas import PX, Canvas

_OVERLAP = 0.4  # in CSS pixels, so that no seam shows on the cut
_MOST_PIXELS = 1200  # along a piece, for finding its border
_LEAST_SPAN = 0.8  # of its picture: what a finished back takes, and a logo on a ground does not
_OBLONG = 1.1  # the proportions from which a piece or a picture lies one way or the other
_ROUNDEST = 0.3 * INCH  # the radius of a corner
_ASTRAY = 0.04  # of a side: how far a drawn outline may be from ours
_SHORT = 0.02  # of a side: how far from the cut a picture may stop
_FRINGE = 2  # pixels, in which an edge blends with what lies outside it
_PLAIN = 6  # of 255: how much an edge of one colour varies

Box = tuple[int, int, int, int]


class _Placing(NamedTuple):
    """How a picture lies on a piece."""

    part: Area  # the share of it that prints
    bleed: float  # what that part includes
    is_solid: bool  # whether it fills the piece, but for its corners
    border: Drawing | str | None  # round it: a picture, a colour, or else its mirror image


@dataclass(frozen=True)
class FinishedPicture(FillsItsBox):
    picture: OpenedPicture
    shape: Shape
    is_frame: bool = False

    @property
    def suits(self) -> bool:
        """Whether it has the piece's proportions, with or without bleed."""
        return _placing(self.picture, self.shape, 1 if self.is_frame else 0) is not None

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        placing = _placing(self.picture, self.shape, 1 if self.is_frame else 0)
        _paint(canvas, self.picture, self.shape, placing, Area(0, 0, width, height))


@dataclass(frozen=True)
class BackPicture(FillsItsBox):
    """A picture on a back. It prints as a finished face if it can, and otherwise as art."""

    boxed: BoxedArt
    shape: Shape

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        boxed, shape, picture = self.boxed, self.shape, self.boxed.pictures[0]
        sides = zip((width, height), (shape.width, shape.height), strict=True)
        if not all(isclose(box * PX, side + 2 * BLEED, abs_tol=1) for box, side in sides):
            boxed.draw(canvas, width, height, style)  # A template has given it a smaller place.
            return
        placing = self._finished(shape)
        is_cropped = picture.ink.opaque or (not placing and _is_card(picture))
        if not placing and shape.is_rectangle:
            turned = replace(shape, width=shape.height, height=shape.width)
            placing, lies = self._finished(turned), shape.width > _OBLONG * shape.height
            if placing or (lies and is_cropped and picture.height > _OBLONG * picture.width):
                # This undoes the turn of a landscape back in a print service's deck.
                way = (0, -1, 1, 0, 0, height) if lies else (0, 1, -1, 0, width, 0)
                canvas.transform(*way)
                shape, width, height = turned, height, width
        if placing:
            _paint(canvas, picture, shape, placing, Area(0, 0, width, height))
            return
        if is_cropped:
            art = replace(boxed.art_box.art, fit="cover")
            boxed = replace(boxed, art_box=replace(boxed.art_box, art=art))
        boxed.draw(canvas, width, height, style)

    def _finished(self, shape: Shape) -> _Placing | None:
        placing = _placing(self.boxed.pictures[0], shape, _LEAST_SPAN)
        return placing if placing and placing.is_solid else None


def _is_card(picture: OpenedPicture) -> bool:
    """Whether it is transparent only at its corners."""
    image = pixels_of(picture)
    shape = Shape(POKER.width, POKER.width * image.height / image.width)
    return _is_solid(image, None, shape, (0, 0, *image.size))


def _is_solid(
    image: Image.Image, ground: tuple[int, ...] | None, shape: Shape, cut: tuple[int, int, int, int]
) -> bool:
    body = body_of(image, ground, shape, cut)
    return bool(body and unlike(image, None).histogram()[255] > 0.9 * body.histogram()[255])


@lru_cache(maxsize=16)
def _placing(picture: OpenedPicture, shape: Shape, least_span: float) -> _Placing | None:
    """Gives None if its proportions differ. A margin goes if `least_span` of a side remains."""
    image = picture.pixels() if isinstance(picture, Raster | DrawnSvg) else pixels_of(picture)
    # The size of an SVG says nothing of its bleed.
    pixel = picture.width / image.width if isinstance(picture, Raster) else 1e-6
    size = image.width * pixel, image.width * pixel * picture.height / picture.width
    bleed = Finished((), size=size).bleed_on(shape)
    margin = margin_of(image) if least_span < 1 else None
    # A white margin on a picture that fits is taken for the piece's border.
    if margin and (bleed is None or margin.color is None):
        width, height = margin.inner_size
        inner = Finished((), size=(width * pixel, height * pixel)).bleed_on(shape)
        if inner is not None and max(width / image.width, height / image.height) >= least_span:
            trimmed = _placed(image, margin, shape, inner)
            is_sure = trimmed.is_solid and margin.is_blank
            if is_sure or (bleed is None and not least_span):
                return trimmed
    whole = PictureMargin((0, 0, *image.size), WHITE)
    return None if bleed is None else _placed(image, whole, shape, bleed)


def _placed(image: Image.Image, margin: PictureMargin, shape: Shape, bleed: float) -> _Placing:
    (left, top, *_), (width, height) = margin.inner, margin.inner_size
    part = Area(left / image.width, top / image.height, width / image.width, height / image.height)
    scale = min(PRINT_DPI / INCH, _MOST_PIXELS / max(shape.width, shape.height))
    rim, lacking = round(BLEED * scale), round((BLEED - bleed) * scale)
    across, down = (round((side + 2 * BLEED) * scale) for side in (shape.width, shape.height))
    size, cut = (across - 2 * lacking, down - 2 * lacking), (rim, rim, across - rim, down - rim)
    shown = image.crop(margin.inner).resize(size, Image.Resampling.BILINEAR).convert("RGBA")
    face = Image.new("RGBA", (across, down))
    face.paste(shown, (lacking, lacking))
    # White lies outside the piece only if it is in all four corners.
    is_opaque = shown.getchannel("A").getextrema()[0] == 255
    ground = margin.color if is_opaque and (part != WHOLE or _has_white_corners(shown)) else None
    body = body_of(face, ground, shape, cut)
    if body and (part != WHOLE or body.histogram()[255] < size[0] * size[1]):
        is_solid = _is_solid(face, ground, shape, cut)
        return _Placing(part, bleed, is_solid, encode(carried_out(face, body)))
    is_solid = part == WHOLE and _is_solid(face, None, shape, cut)
    return _Placing(part, bleed, is_solid, plain_edge(shown))


def _has_white_corners(image: Image.Image) -> bool:
    corners = product((0, image.width - 1), (0, image.height - 1))
    return not any(unlike(image.crop((x, y, x + 1, y + 1)), WHITE).getbbox() for x, y in corners)


def _paint(
    canvas: Canvas, picture: OpenedPicture, shape: Shape, placing: _Placing | None, box: Area
) -> None:
    canvas.rectangle(*box)
    canvas.clip()
    canvas.end()
    part, bleed, _, border = placing or (WHOLE, 0, False, None)
    across, down = (box.width, box.height) if bleed else (shape.width / PX, shape.height / PX)
    left, top = (box.width - across) / 2, (box.height - down) / 2
    width, height = across / part.width, down / part.height
    whole = Area(left - part.left * width, top - part.top * height, width, height)
    if isinstance(border, str) and not bleed:
        for x in 0, left + across - _OVERLAP:
            fill(canvas, border, Area(x, 0, left + _OVERLAP, box.height))
        for y in 0, top + down - _OVERLAP:
            fill(canvas, border, Area(0, y, box.width, top + _OVERLAP))
    elif not (border or bleed):
        sideways = 0, 2 * left + _OVERLAP, 2 * (left + across) - _OVERLAP
        upright = 0, 2 * top + _OVERLAP, 2 * (top + down) - _OVERLAP
        for x, y in list(product(sideways, upright))[1:]:
            canvas.push_state()
            canvas.transform(a=-1 if x else 1, d=-1 if y else 1, e=x, f=y)
            picture.show(canvas, whole, part)
            canvas.pop_state()
    picture.show(canvas, whole, part)
    if isinstance(border, Drawing):
        canvas.place(border, 0, box.height, box.width, box.height)


def body_of(
    image: Image.Image, ground: tuple[int, ...] | None, shape: Shape, cut: Box
) -> Image.Image | None:
    """A mask of all that the picture's outline encloses, if that outline is about the cut's."""
    ink = unlike(image, ground)
    turn = Image.Transpose.TRANSPOSE
    body = ImageChops.darker(_spanned(ink), _spanned(ink.transpose(turn)).transpose(turn))
    within = body.crop(cut)
    (width, height), (left, top, right, bottom) = within.size, within.getbbox() or (0, 0, 0, 0)
    if max(left, width - right) > _SHORT * width or max(top, height - bottom) > _SHORT * height:
        return None
    bare = ImageChops.subtract(_heart(shape, within.size), within)
    return None if bare.getbbox() else body


def _heart(shape: Shape, size: tuple[int, int]) -> Image.Image:
    """What every picture of the whole piece covers, however round its corners are."""
    heart, (width, height) = Image.new("L", size), size
    if shape.is_rectangle:
        inset, radius = _SHORT * min(size), min(_ROUNDEST * width / shape.width, min(size) / 4)
        box = inset, inset, width - 1 - inset, height - 1 - inset
        ImageDraw.Draw(heart).rounded_rectangle(box, radius, 255)
        return heart
    edge = shape.outline(-_ASTRAY * min(shape.width, shape.height))[0]
    points = (each.at(step / 8) for each in edges(edge) for step in range(8))
    corners = [
        ((0.5 + x / shape.width) * width, (0.5 - y / shape.height) * height) for x, y in points
    ]
    ImageDraw.Draw(heart).polygon(corners, 255)
    return heart


def _spanned(mask: Image.Image) -> Image.Image:
    """Each row, filled from its first set pixel to its last."""
    pixels, width = mask.tobytes(), mask.width
    rows = (pixels[start : start + width].rstrip(b"\0") for start in range(0, len(pixels), width))
    spans = ((b"\xff" * len(row.lstrip(b"\0"))).rjust(len(row), b"\0") for row in rows)
    return Image.frombytes("L", mask.size, b"".join(span.ljust(width, b"\0") for span in spans))


def plain_edge(image: Image.Image) -> str | None:
    """The colour of its outermost pixels, if they are opaque and all alike."""
    rim = ImageOps.expand(Image.new("L", (image.width - 2, image.height - 2)), 1, 255)
    edge = ImageStat.Stat(image, rim)
    is_plain = max(edge.stddev) < _PLAIN and edge.median[3] == 255
    return f"#{bytes(edge.median[:3]).hex()}" if is_plain else None


def carried_out(image: Image.Image, body: Image.Image) -> Image.Image:
    """A picture that is clear within the body, and elsewhere has the colour of its nearest edge."""
    inner = body.filter(ImageFilter.BoxBlur(_FRINGE)).point(lambda value: 255 * (value == 255))
    spread = image.convert("RGB")
    spread.putalpha(inner)
    step = 1
    while step < max(image.size) and spread.getchannel("A").getextrema()[0] == 0:
        for x, y in (step, 0), (-step, 0), (0, step), (0, -step):
            moved = spread.crop((x, y, image.width + x, image.height + y))
            spread = Image.alpha_composite(moved, spread)
        step *= 2
    spread.putalpha(ImageChops.invert(inner))
    # What is well within it is wiped, so that it takes no room in the file.
    deep = inner.filter(ImageFilter.BoxBlur(2 * _FRINGE)).point(lambda value: 255 * (value == 255))
    spread.paste((0, 0, 0, 0), mask=deep)
    return spread
