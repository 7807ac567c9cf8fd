"""Finds the plain margin round a picture of a whole piece, as a template or a scanner leaves it."""

from typing import NamedTuple

from PIL import Image, ImageChops

WHITE = 255, 255, 255
_NOISE = 28  # of 255: what a JPEG or a scanner adds to a plain colour
_EVEN = 0.01  # of the longer side: how much the widths of a border differ


class PictureMargin(NamedTuple):
    inner: tuple[int, int, int, int]  # the left, top, right and bottom of what it surrounds
    color: tuple[int, ...] | None  # None if it is transparent

    @property
    def inner_size(self) -> tuple[int, int]:
        left, top, right, bottom = self.inner
        return right - left, bottom - top

    @property
    def is_blank(self) -> bool:
        return self.color is None or min(self.color) >= 255 - _NOISE


def margin_of(image: Image.Image) -> PictureMargin | None:
    """A colour that is equally wide all round is a border, and so a part of the piece."""
    *corner, alpha = image.crop((0, 0, 1, 1)).convert("RGBA").tobytes()
    color = tuple(corner) if alpha >= 128 else None
    inner = unlike(image, color).getbbox()
    if not inner or inner == (0, 0, *image.size):
        return None
    margin = PictureMargin(inner, color)
    widths = *inner[:2], image.width - inner[2], image.height - inner[3]
    return (
        margin if margin.is_blank or max(widths) - min(widths) > _EVEN * max(image.size) else None
    )


def unlike(image: Image.Image, color: tuple[int, ...] | None) -> Image.Image:
    """A mask of the pixels that are neither transparent nor of this colour."""
    mask = image.convert("RGBA").getchannel("A").point(lambda value: 255 * (value >= 128))
    if color is None:
        return mask
    apart = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, color))
    red, green, blue = apart.point(lambda value: 255 * (value > _NOISE)).split()
    return ImageChops.darker(mask, ImageChops.lighter(ImageChops.lighter(red, green), blue))
