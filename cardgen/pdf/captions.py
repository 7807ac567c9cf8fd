"""Short Latin labels, such as page numbers, set without a layout engine."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import uharfbuzz as hb

from cardgen.assets.fonts import TEXT, bundled_font
from cardgen.model.printed.drawings import Glyphs, Typeface
from cardgen.pdf.syntax import numbers


@dataclass(frozen=True)
class Caption:
    content: bytes  # starts on the baseline at the origin, in the current fill colour
    width: float
    glyphs: Glyphs


def make_caption(text: str, size: float) -> Caption:
    """One glyph for each character, in the bundled text font."""
    typeface, font = _text_font()
    ids = [font.get_nominal_glyph(ord(character)) for character in text]
    if not all(ids):
        raise ValueError(f"the bundled text font cannot letter {text!r}")
    codes = b"".join(b"%04x" % glyph for glyph in ids)
    return Caption(
        b"BT /%s %s Tf <%s> Tj ET" % (typeface.resource_name.encode(), numbers(size), codes),
        sum(map(font.get_glyph_h_advance, ids)) * size / font.face.upem,
        Glyphs(typeface, "".join(map(chr, ids)), "\0".join(text)),
    )


@cache
def _text_font() -> tuple[Typeface, Any]:
    data = bundled_font(TEXT).read_bytes()
    return Typeface.of(data), hb.Font(hb.Face(data))
