"""Bends a line of text around a circle, keeping the fonts and kerning of its layout."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import cos, sin
from typing import NamedTuple


class Arc(NamedTuple):
    """The circle's centre. Text above it arches; text below it sags, and still reads upright."""

    x: float
    y: float


def bend(
    operators: Sequence[bytes], arc: Arc, widths: Mapping[str, Mapping[int, int]]
) -> Iterator[bytes]:
    """The operators of one straight text box, with each glyph moved onto the arc."""
    x = baseline = size = 0.0
    advances: Mapping[int, int] = {}
    for operator in operators:
        words = operator.split()
        if operator.endswith(b" Tm"):
            x, baseline = float(words[4]), float(words[5])
        elif operator.endswith(b" TJ"):
            for glyphs, shift in re.findall(rb"<(\w*)>|([-+\d.e]+)", operator):
                x -= float(shift or 0) * size / 1000
                for glyph in re.findall(rb"....", glyphs):
                    width = advances[int(glyph, 16)] * size / 1000
                    yield b"%s Tm <%s> Tj" % (_matrix(x, width, baseline, arc), glyph)
                    x += width
        else:
            if operator.endswith(b" Tf"):
                advances, size = widths[words[0][1:].decode()], float(words[1])
            yield operator


def _matrix(x: float, width: float, baseline: float, arc: Arc) -> bytes:
    radius = arc.y - baseline
    angle = (x + width / 2 - arc.x) / (radius or 1)
    along, across = cos(angle), sin(angle)
    left = arc.x + radius * across - width / 2 * along
    top = arc.y - radius * along - width / 2 * across
    return b"%.4f %.4f %.4f %.4f %.3f %.3f" % (along, across, across, -along, left, top)
