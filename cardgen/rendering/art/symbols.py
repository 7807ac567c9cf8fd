"""A set's own symbol: its ink alone, so that an empty border does not make it small."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.masks import pixels_of
from cardgen.rendering.art.pictures import Area, OpenedPicture, encode
from cardgen.rendering.engine.canvas import Canvas

SYMBOL_URL = "#symbol"  # ends the URL of one
_WIDEST = 4  # in heights; a longer one is set smaller
_PALE, _DARK = 195, 60  # greys, of 255, that are lost on a light ground and on a dark one
_LINE = 0.07  # of its height: the width of an outline
_PIXELS = 128  # down an outline


@dataclass(frozen=True)
class SymbolPicture:
    picture: OpenedPicture

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, float]:
        return None, None, min(self._ratio, _WIDEST)

    @property
    def _ratio(self) -> float:
        ink = self.picture.ink.area
        return ink.width * self.picture.width / (ink.height * self.picture.height)

    def draw(self, canvas: Canvas, width: float, height: float, style: Any) -> None:
        """The colour of the text around it tells whether its ground is light or dark."""
        color = tuple(round(255 * (each or 0)) for each in _srgb(style["color"]))
        self.paint(canvas, width, height, color)

    def paint(self, canvas: Canvas, width: float, height: float, color: tuple[int, ...]) -> None:
        outline = _outline(self.picture, color)
        line = _LINE * width / self._ratio if outline else 0
        ink, tall = self.picture.ink.area, width / self._ratio - 2 * line
        wide, top = max(width - 2 * line, width / 3), (height - tall) / 2
        left, across, down = (width - wide) / 2, wide / ink.width, tall / ink.height
        if outline:
            canvas.place(outline, left - line, top + tall + line, wide + 2 * line, tall + 2 * line)
        whole = Area(left - ink.left * across, top - ink.top * down, across, down)
        self.picture.show(canvas, whole, ink)


def _srgb(color: Any) -> tuple[float, ...]:
    with suppress(NotImplementedError):
        return tuple(color.to("srgb").coordinates)
    return 0, 0, 0


@lru_cache(maxsize=256)
def _outline(picture: OpenedPicture, color: tuple[int, ...]) -> Drawing | None:
    """Its shape, a little larger and in the text's colour, if it would be lost on its ground."""
    if picture.ink.opaque:
        return None
    image, (left, top, width, height) = pixels_of(picture), picture.ink.area
    box = left, top, left + width, top + height
    image = image.crop(tuple(map(mul, box, image.size * 2)))
    across = min(max(1, round(_PIXELS * image.width / max(1, image.height))), 8 * _PIXELS)
    line = round(_PIXELS * _LINE / (1 - 2 * _LINE))
    image = ImageOps.expand(image.resize((across, _PIXELS)), line, (0, 0, 0, 0))
    solid = image.getchannel("A").point(lambda value: 255 * (value > 64))
    if not solid.getbbox():
        return None
    if Image.new("RGB", (1, 1), color).convert("L").tobytes()[0] < 128:
        rim = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(5)))
        is_lost = ImageStat.Stat(image.convert("L"), rim).median[0] > _PALE
    else:
        is_lost = ImageStat.Stat(image.convert("L"), solid).mean[0] < _DARK
    if not is_lost:
        return None
    outline = Image.new("RGB", image.size, color)
    grown = solid.filter(ImageFilter.GaussianBlur(line / 1.8))
    outline.putalpha(grown.point(lambda value: min(255, max(0, 24 * (value - 6)))))
    return encode(outline)
