"""A picture file's pixels: upright, in sRGB, no larger than print needs, and with no metadata."""

import io
import warnings
from contextlib import suppress
from math import prod, sqrt

from PIL import ExifTags, Image, ImageCms, ImageOps

from cardgen.files.pictures import open_raster
from cardgen.model.diagnostics import Fault, quote

_LONGEST = 3000  # pixels: the full page at print resolution
_SHORTEST = 1500  # pixels that a panorama keeps on its short side, enough for a card
_MOST_PIXELS = _LONGEST**2
_CARD = 1100  # pixels across a card, to which a JPEG is decoded at first
_MOST_CLOSE_PIXELS = 25_000_000
_STRIP = 256  # rows


def decode(
    data: bytes, name: str, scale: float = 0, most: int = 0
) -> tuple[Image.Image, tuple[int, int]]:
    """The picture in RGB or RGBA, and its upright size in the file.

    It is reduced to `scale`, or else to what most pieces need. A map allows `most` pixels.
    """
    image = open_raster(data, name)
    try:
        with warnings.catch_warnings(action="ignore"):
            size = image.size
            if scale:
                scale = min(1, scale, sqrt((most or _MOST_CLOSE_PIXELS) / prod(size)))
                image.draft(None, _times(size, scale))
            else:
                scale = min(1, max(_LONGEST / max(size), _SHORTEST / min(size)))
                scale = min(scale, sqrt(_MOST_PIXELS / prod(size)))
                image.draft(None, _times(size, min(scale, _CARD / min(size))))
            image.load()  # which turns a TIFF or HEIC, and clears its orientation
            turned = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
            wanted = min(image.size, _times(size, scale))
            profile = image.info.get("icc_profile")
            if image.size == wanted:
                image = _plain_mode(image)
            else:
                image = _narrowed(image, wanted[0])
                image = image.resize(wanted, Image.Resampling.BICUBIC, reducing_gap=2)
            ImageOps.exif_transpose(image, in_place=True)
            return _in_srgb(image, profile), size[::-1] if turned else size
    except Exception:  # a damaged file can raise nearly anything
        raise Fault("bad-art", f"{quote(name)} is damaged or cut short", "save it again") from None


def _times(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _narrowed(image: Image.Image, width: int) -> Image.Image:
    """Narrows a picture strip by strip, since doing it at once would copy all its pixels."""
    narrow = Image.new(_plain_mode(image.crop((0, 0, 1, 1))).mode, (width, image.height))
    for top in range(0, image.height, _STRIP):
        strip = _plain_mode(image.crop((0, top, image.width, min(top + _STRIP, image.height))))
        size = width, strip.height
        narrow.paste(strip.resize(size, Image.Resampling.BICUBIC, reducing_gap=2), (0, top))
    narrow.info = {key: value for key, value in image.info.items() if key != "transparency"}
    return narrow


def _plain_mode(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if image.mode.startswith("I"):  # 16 bits, which convert() would clip to white
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    opaque = image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # a broken profile is as good as none
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    if image.mode != (mode := "RGB" if opaque else "RGBA") or prod(image.size) <= _MOST_PIXELS:
        image = image.convert(mode)  # A large picture is spared the copy.
    image.info = {}  # Pillow would write a comment or a profile into every file made from it.
    return image
