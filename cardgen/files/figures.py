"""Finds the figure in a picture with a transparent ground."""

import io
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen.files.access import read_bytes
from cardgen.files.pictures import is_svg
from cardgen.files.pixels import decode
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote

_SIDE = 700  # pixels along the longer side of a mask
_SEEN = 64  # of 255: anything fainter is a haze or a shadow
_CELLS = 64  # along each side of the grid in which specks are found
_SPECK = 0.003  # of the figure's area
_LEAST_CLEAR = 0.005  # of the picture: with less, it is a photo with a ragged edge
_OR_STANDEE = "or ask for a `standee`, which takes any picture"


class Figure(NamedTuple):
    mask: Image.Image  # white on black, and cropped to the figure
    whole: tuple[float, float, float, float]  # the picture's left, top, width and height, on it


def figure_in(path: Path, stock: bool = False) -> Figure:
    """Raises a `Fault` if the picture has no outline to give."""
    status = path.stat()
    return _figure(path, stock, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=128)
def _figure(path: Path, stock: bool, *version: int) -> Figure:
    image, name = _pixels(path, stock), quote(path.name)
    alpha = image.getchannel("A") if image.mode == "RGBA" else Image.new("L", (1, 1), 255)
    seen = alpha.point(lambda value: 255 * (value >= _SEEN))
    if not stock and seen.histogram()[0] < _LEAST_CLEAR * seen.width * seen.height:
        message = f"a paper mini is cut around its figure, but {name} has no transparent ground"
        hint = f"run `cardgen cutout` on it and give the result as `art`, {_OR_STANDEE}"
        raise Fault("no-outline", message, hint)
    scale = _SIDE / max(seen.size)
    size = max(1, round(seen.width * scale)), max(1, round(seen.height * scale))
    mask = _without_specks(seen.resize(size, Image.Resampling.BOX).point(lambda v: 255 * (v > 0)))
    if not (box := mask.getbbox()):
        message = f"a paper mini is cut around its figure, but {name} is transparent all over"
        raise Fault("no-outline", message, "run `cardgen cutout` on the photo again")
    return Figure(mask.crop(box), (-box[0], -box[1], *size))


def _pixels(path: Path, stock: bool) -> Image.Image:
    data = read_bytes(path, limits.IMAGE_BYTES)
    if not is_svg(data):
        return decode(data, path.name)[0]
    if not stock:  # Only rendering can hold a stranger's SVG to the limits.
        message = f"a paper mini cannot be cut around an SVG such as {quote(path.name)}"
        hint = f"export it as a PNG with a transparent ground, {_OR_STANDEE}"
        raise Fault("no-outline", message, hint)
    from resvg_py import svg_to_bytes

    png = svg_to_bytes(data.decode(), width=_SIDE, height=_SIDE, skip_system_fonts=True)
    return Image.open(io.BytesIO(png))


def _without_specks(mask: Image.Image) -> Image.Image:
    """A stray dot would otherwise count towards the figure's height."""
    grid = mask.convert("F").resize((_CELLS, _CELLS), Image.Resampling.BOX)
    weights = memoryview(grid.tobytes()).cast("f")
    left = {divmod(at, _CELLS) for at, weight in enumerate(weights) if weight}
    least, kept = _SPECK * sum(weights), bytearray(b"\xff" * _CELLS**2)
    while left:
        group = [left.pop()]
        for row, column in group:
            near = left & set(product(range(row - 1, row + 2), range(column - 1, column + 2)))
            left -= near
            group += near
        places = [row * _CELLS + column for row, column in group]
        if sum(weights[at] for at in places) < least:
            for at in places:
                kept[at] = 0
    cells = Image.frombytes("L", grid.size, bytes(kept))
    return ImageChops.darker(mask, cells.resize(mask.size, Image.Resampling.NEAREST))
