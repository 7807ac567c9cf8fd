"""Short texts written straight onto a canvas with no box to lay out."""

from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.assets.fonts import FontFile, bundled_font
from cardgen.files.access import read_bytes
from cardgen.model import limits
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.engine.fonts import LoadedFont


class Lettering(NamedTuple):
    font: LoadedFont
    letters: dict[int, str]  # by glyph
    shown: str  # as PDF's TJ takes it
    width: float  # in em
    height: float  # of its ink above the baseline, in em

    @property
    def is_whole(self) -> bool:
        """Whether the font has every letter."""
        return 0 not in self.letters

    def write(self, canvas: Canvas, x: float, baseline: float, size: float) -> None:
        """Writes in the current colour. The caller must have opened a PDF text object."""
        font = canvas.use_font(self.font)
        font.to_unicode |= self.letters
        canvas.stream.append(
            b"/%s %.3f Tf 1 0 0 -1 %.2f %.2f Tm" % (font.hash.encode(), size, x, baseline)
        )
        canvas.show_text(self.shown)


Family = str | tuple[FontFile, ...]  # the name of a bundled one, or a set's own files


@lru_cache(maxsize=16)
def _fonts(family: Family, bold: bool) -> tuple[LoadedFont, hb.Font]:
    if isinstance(family, str):
        path = bundled_font(family, bold=bold)
    else:
        path = min(family, key=lambda font: (font.italic, font.bold != bold)).path
    data = read_bytes(path, limits.IMAGE_BYTES)
    return LoadedFont(data), hb.Font(hb.Face(data))


@lru_cache(maxsize=1024)
def lettering(text: str, family: Family, bold: bool = False) -> Lettering:
    """A space follows it if the font has one, so that close neighbours are not read as one word."""
    font, shaper = _fonts(family, bold)
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(shaper, buffer, {"liga": False})  # so that each glyph is one letter
    letters, shown, width, height = {}, "", 0, 0
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        advance = round(position.x_advance * 1000 / shaper.face.upem)
        letters[glyph.codepoint] = text[glyph.cluster]
        shown += f"<{glyph.codepoint:04x}>{font.widths[glyph.codepoint] - advance}"
        width += advance
        if glyph.codepoint and (ink := shaper.get_glyph_extents(glyph.codepoint)):
            height = max(height, ink.y_bearing)
    if space := shaper.get_nominal_glyph(ord(" ")):
        letters[space] = " "
        shown += f"<{space:04x}>"
    return Lettering(font, letters, shown, width / 1000, height / shaper.face.upem)
