"""The pictures that the brush works on: a cut-out, the photo that it came from, and its shape."""

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from math import isclose
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from cardgen.files.access import confine, read_bytes
from cardgen.files.pictures import is_svg, picture_size
from cardgen.files.pixels import decode
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.rendering.art.silhouettes import RED

_LONGEST = 3000  # pixels, as a cut-out has
_GLANCE = 200  # pixels
_MOST_UNLIKE = 40  # of 255, between a figure and the same place in its photo
_MADE = re.compile(r"(.+)-(cutout|hit-zone)(-\d+)?")


def pixels(path: Path, side: int = _LONGEST) -> Image.Image:
    """In RGBA if any of it is transparent, and otherwise in RGB."""
    data = read_bytes(path, limits.IMAGE_BYTES)
    return decode(data, path.name, side / max(picture_size(path)))[0]


def kind_of(path: Path) -> str:
    if is_svg(read_bytes(path, limits.IMAGE_BYTES)):
        return "drawing"
    return "cutout" if pixels(path, _GLANCE).mode == "RGBA" else "photo"


def name_for(path: Path, ending: str) -> str:
    """A picture that is painted again and again keeps its photo's name, and gets a number."""
    made = _MADE.fullmatch(path.stem)
    return f"{made[1] if made else path.stem}-{ending}.png"


def photo_of(cutout: Path, roots: Sequence[Path]) -> Path | None:
    """The photo of that name beside it. It must show the same figure, as names are used again."""
    if not (made := _MADE.fullmatch(cutout.stem)):
        return None
    figure, found = pixels(cutout, _GLANCE).convert("RGBA"), []
    solid = figure.getchannel("A").point(lambda level: 255 * (level > 127))
    for path in cutout.parent.iterdir():
        with suppress(Fault, OSError):
            if path.stem != made[1] or kind_of(confine(path, roots)) == "drawing":
                continue
            photo = pixels(path, _GLANCE).convert("RGB")
            if isclose(photo.width / photo.height, figure.width / figure.height, rel_tol=0.03):
                unlike = ImageChops.difference(photo.resize(figure.size), figure.convert("RGB"))
                found.append(
                    (max(ImageStat.Stat(unlike, solid).mean) if solid.getbbox() else 0, path)
                )
    return min(found)[1] if found and min(found)[0] < _MOST_UNLIKE else None


def in_red(cutout: Image.Image) -> Image.Image:
    shape = Image.new("RGB", cutout.size, RED)
    shape.putalpha(cutout.convert("RGBA").getchannel("A"))
    return shape


def png_of(image: Image.Image, *, quick: bool = False) -> bytes:
    image.save(out := io.BytesIO(), "PNG", compress_level=1 if quick else 6)
    return out.getvalue()
