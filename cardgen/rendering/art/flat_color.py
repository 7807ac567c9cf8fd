"""Flat colour, written straight onto a canvas."""

from functools import cache

from cardgen.rendering.art.pictures import Area
from cardgen.rendering.engine.canvas import Canvas


def fill(canvas: Canvas, color: str, area: Area, corner: float = 0) -> None:
    """A stroke with round joins gives the corners."""
    left, top, width, height = area
    inner = left + corner, top + corner, width - 2 * corner, height - 2 * corner
    canvas.stream.append(ink(color))
    if corner:
        canvas.stream.append(b"%s 1 j %.2f w" % (ink(color).upper(), 2 * corner))
    canvas.stream.append(b"%.2f %.2f %.2f %.2f re %s" % (*inner, b"B" if corner else b"f"))


@cache
def ink(color: str) -> bytes:
    return b"%.4f %.4f %.4f rg" % tuple(channel / 255 for channel in bytes.fromhex(color[1:]))
