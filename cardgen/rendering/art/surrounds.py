"""Carries the colours of a picture's edges on, over what it leaves bare of its box."""

from PIL import Image, ImageFilter

from cardgen.rendering.art.heads import clutter
from cardgen.rendering.art.pictures import Area
from cardgen.rendering.art.rasters import encode
from cardgen.rendering.engine.canvas import Canvas

_PIXELS = 96  # across the box
_BLUR = 0.15  # of the box's height, for busy edges, which would leave streaks


def paint_surround(canvas: Canvas, thumbnail: Image.Image, whole: Area, box: Area) -> None:
    right, bottom = box.width - whole.left - whole.width, box.height - whole.top - whole.height
    if max(whole.left, whole.top, right, bottom) < 0.01:
        return
    size = _PIXELS, min(max(1, round(_PIXELS * box.height / box.width)), 4 * _PIXELS)

    def nearest(count: int, length: float, start: float, extent: float, most: int) -> list[int]:
        shares = (((at + 0.5) / count * length - start) / extent for at in range(count))
        return [min(max(int(share * most), 0), most - 1) for share in shares]

    columns = nearest(size[0], box.width, whole.left, whole.width, thumbnail.width)
    rows = nearest(size[1], box.height, whole.top, whole.height, thumbnail.height)
    # Only the sides are carried on: the figure's own colours would blur out into a halo.
    sides = Image.new("RGB", (2, thumbnail.height))
    sides.paste(thumbnail, (0, 0))
    sides.paste(thumbnail.crop((thumbnail.width - 1, 0, *thumbnail.size)), (1, 0))
    ground = sides.resize(thumbnail.size, Image.Resampling.BILINEAR)
    values = ground.tobytes()
    starts = (3 * (y * thumbnail.width + x) for y in rows for x in columns)
    pixels = b"".join(values[start : start + 3] for start in starts)
    surround = Image.frombytes("RGB", size, pixels)
    surround = surround.filter(ImageFilter.GaussianBlur(_BLUR * size[1] * clutter(ground)))
    canvas.place(encode(surround), 0, box.height, box.width, box.height)
