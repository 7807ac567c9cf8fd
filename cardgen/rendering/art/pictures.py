"""Opened pictures, which WeasyPrint can draw, and the painting that all art shares."""

import io
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import hypot
from typing import NamedTuple

from PIL import Image

from cardgen.model.diagnostics import quote, warning
from cardgen.model.lengths import INCH
from cardgen.model.printed.drawings import PART, Drawing
from cardgen.pdf.document import single_page
from cardgen.pdf.raster import rasterise
from cardgen.rendering.art.heads import THUMBNAIL, Head, find_head
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.report import RenderReport

PRINT_DPI = 300
LEAST_DPI = 150
_FEW_COLORS = 4096  # up to here a picture is line art, which JPEG would smudge
_MOST_CUTS = 8  # of one picture, since each drag in the editor asks for another


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


WHOLE = Area(0, 0, 1, 1)


class Ink(NamedTuple):
    """Where a picture has anything, in shares of its size."""

    area: Area
    opaque: bool
    outline: tuple[tuple[float, float], ...]  # points along its left and right sides
    thumbnail: Image.Image


def find_ink(image: Image.Image) -> Ink:
    across, down = (max(1, round(side * THUMBNAIL / max(image.size))) for side in image.size)
    thumbnail = image.resize((across, down), Image.Resampling.BOX, reducing_gap=2)
    if image.mode != "RGBA":
        return Ink(WHOLE, True, ((0, 0), (1, 0), (0, 1), (1, 1)), thumbnail)
    alpha = image.getchannel("A").point(lambda value: 255 * (value > 8))
    width, height = image.size
    left, top, right, bottom = alpha.getbbox() or (0, 0, width, height)
    inner = alpha.crop((1, 1, max(2, width - 1), max(2, height - 1)))
    outline = []
    step = max(1, height // 32)
    for y in range(top, bottom, step):
        if band := alpha.crop((0, y, width, y + step)).getbbox():
            outline += [(x / width, (y + step / 2) / height) for x in band[::2]]
    area = Area(left / width, top / height, (right - left) / width, (bottom - top) / height)
    return Ink(area, inner.histogram()[0] == 0, tuple(outline), thumbnail)


class FillsItsBox:
    """A picture with no size of its own, so that its style alone gives it one."""

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, None]:
        return None, None, None


@dataclass(eq=False)
class OpenedPicture:
    width: float
    height: float
    report: RenderReport  # what opening it turned up

    @cached_property
    def ink(self) -> Ink:
        raise NotImplementedError

    @cached_property
    def head(self) -> Head | None:
        return find_head(self.ink.thumbnail, cut_out=not self.ink.opaque)

    def show(self, canvas: Canvas, whole: Area, needed: Area = WHOLE) -> None:
        """Draw it to fill `whole`. Only the `needed` share of it has to be stored."""
        raise NotImplementedError

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.width, self.height, self.width / self.height

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        self.show(canvas, Area(0, 0, width, height))


@dataclass(eq=False)
class Vector(OpenedPicture):
    drawing: Drawing

    @cached_property
    def ink(self) -> Ink:
        page = single_page(self.drawing, self.width, self.height)
        return find_ink(rasterise(page, dpi=36, transparent=True))

    def show(self, canvas: Canvas, whole: Area, needed: Area = WHOLE) -> None:
        across, down = whole.width / self.width, whole.height / self.height
        canvas.place(self.drawing, whole.left, whole.top + whole.height, across, down)


@dataclass(eq=False)
class Raster(OpenedPicture):
    name: str
    pixels: Callable[[], Image.Image]  # decoded again when needed, as a photo is large
    closer: Callable[[float, int], Image.Image] | None = None  # at a scale that `pixels` lacks
    _cuts: dict[tuple[object, ...], Drawing] = field(default_factory=dict)

    @cached_property
    def ink(self) -> Ink:
        return find_ink(self.pixels())

    def show(self, canvas: Canvas, whole: Area, needed: Area = WHOLE) -> None:
        inches = whole.width * hypot(*canvas.ctm.values[:2]) / INCH
        if not inches or not whole.height:
            return
        dpi = self.width / inches
        self.check_sharpness(canvas, inches)
        scale = 1.0
        while scale * dpi * 0.8 >= PRINT_DPI:  # in steps, so that near sizes share one image
            scale *= 0.8
        key = (scale, *(round(share, 4) for share in needed))
        cut = self._cuts.pop(key, None) or self._cut(Area(*key[1:]), scale)
        self._cuts = dict([*self._cuts.items(), (key, cut)][-_MOST_CUTS:])
        place_part(canvas, cut, whole, needed)

    def check_sharpness(self, canvas: Canvas, inches: float) -> None:
        dpi = self.width / inches
        if round(dpi) < LEAST_DPI:
            message = f"{quote(self.name)} prints at {dpi:.0f} dpi, and will look blurred"
            hint = f"use a picture at least {inches * LEAST_DPI:,.0f} pixels wide"
            finding = warning("low-resolution", message, "art", hint=hint)
            file = next(iter(self.report.hashes), self.name)
            canvas.shared.report.add(replace(finding, about=file, degree=LEAST_DPI - round(dpi)))

    def _cut(self, part: Area, scale: float) -> Drawing:
        image = self.pixels()
        if self.closer and image.width + 1 < scale * self.width:
            image = self.closer(scale, 0)
        scale = min(scale, image.width / self.width)
        width, height = part.width * self.width * scale, part.height * self.height * scale
        size = max(1, round(width)), max(1, round(height))
        return encode(resized_part(image, part, size))


def resized_part(image: Image.Image, part: Area, size: tuple[int, int]) -> Image.Image:
    left, top = max(0, part.left), max(0, part.top)
    right, bottom = min(1, part.left + part.width), min(1, part.top + part.height)
    box = left * image.width, top * image.height, right * image.width, bottom * image.height
    return image.resize(size, Image.Resampling.LANCZOS, box)


def place_part(canvas: Canvas, drawing: Drawing, whole: Area, part: Area) -> None:
    """Draws a part of a picture where it belongs, given where the whole picture lies."""
    width, height = part.width * whole.width, part.height * whole.height
    left, top = whole.left + part.left * whole.width, whole.top + part.top * whole.height
    canvas.place(drawing, left, top + height, width, height)


def fill(canvas: Canvas, color: str, area: Area, corner: float = 0) -> None:
    """Paints a rectangle in flat colour. A stroke with round joins rounds its corners."""
    left, top, width, height = area
    inner = left + corner, top + corner, width - 2 * corner, height - 2 * corner
    canvas.stream.append(ink(color))
    if corner:
        canvas.stream.append(b"%s 1 j %.2f w" % (ink(color).upper(), 2 * corner))
    canvas.stream.append(b"%.2f %.2f %.2f %.2f re %s" % (*inner, b"B" if corner else b"f"))


@lru_cache(maxsize=1024)
def ink(color: str) -> bytes:
    return b"%.4f %.4f %.4f rg" % tuple(channel / 255 for channel in bytes.fromhex(color[1:]))


def encode(image: Image.Image, is_large: bool = False) -> Drawing:
    entries = b"/Subtype/Image/Width %d/Height %d/BitsPerComponent 8" % image.size
    mask: tuple[Drawing, ...] = ()
    if image.mode == "RGBA":
        alpha = zlib.compress(image.getchannel("A").tobytes())
        mask = (Drawing.of(entries + b"/ColorSpace/DeviceGray/Filter/FlateDecode", alpha),)
        entries += b"/SMask " + PART
    entries += b"/ColorSpace/DeviceRGB"
    colors = image if image.mode == "RGB" else image.convert("RGB")
    if colors.getcolors(_FEW_COLORS):
        return Drawing.of(entries + b"/Filter/FlateDecode", zlib.compress(colors.tobytes()), mask)
    jpeg = io.BytesIO()
    colors.save(jpeg, "JPEG", quality=85 if is_large else 90, subsampling=2 * is_large)
    return Drawing.of(entries + b"/Filter/DCTDecode", jpeg.getvalue(), mask)
