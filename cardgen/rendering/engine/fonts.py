"""The fonts that Pango lays text out with, and the glyphs that each drawing takes from them."""

import re
from collections.abc import Iterable
from typing import Any

import uharfbuzz as hb
from weasyprint.text.ffi import ffi, harfbuzz, pango
from weasyprint.text.fonts import get_hb_object_data, get_pango_font_hb_face, get_pango_font_key

from cardgen.assets.fonts import FontFile, bundled_fonts
from cardgen.model.printed.drawings import Glyphs, Typeface
from cardgen.rendering.engine.font_config import FontConfig

_NO_GLYPH = 0xFFFF


class LoadedFont:
    def __init__(
        self, data: bytes, index: int = 0, variations: tuple[tuple[str, float], ...] = ()
    ) -> None:
        self.typeface = Typeface.of(data, index, variations)

        face = hb.Face(data, index)
        font = hb.Font(face)
        font.set_variations(dict(variations))
        self.has_outlines = bool({"glyf", "CFF ", "CFF2"} & set(face.table_tags))
        self.widths = {
            glyph: round(font.get_glyph_h_advance(glyph) * 1000 / face.upem)
            for glyph in range(face.glyph_count)
        }


def _chosen_by_pango(pango_font: Any, description: Any) -> LoadedFont:
    hb_face = get_pango_font_hb_face(pango_font)
    index = harfbuzz.hb_face_get_index(hb_face) & 0xFFFF
    axes = pango.pango_font_description_get_variations(description)
    pairs = re.findall(r"(\w+)=([-\d.]+)", ffi.string(axes).decode() if axes else "")
    variations = tuple((axis, float(value)) for axis, value in pairs)
    return LoadedFont(get_hb_object_data(hb_face), index, variations)


class FontInUse:
    """Stands in for WeasyPrint's own Font while one drawing is painted."""

    bitmap = png = svg = colr = False

    def __init__(self, font: LoadedFont) -> None:
        self.font = font
        self.hash = font.typeface.resource_name
        self.widths = font.widths
        self.to_unicode: dict[int, str] = {}
        self._missing: list[str] = []

    def get_unused_glyph_id(self, codepoint: int) -> int:
        self._missing.append(chr(codepoint))
        return _NO_GLYPH

    def missing(self) -> list[str]:
        """The characters that came out blank. A font of bitmaps has nothing to embed."""
        drawn = "" if self.font.has_outlines else "".join(self.to_unicode.values())
        return [*self._missing, *drawn.strip()]

    def glyphs(self) -> Glyphs:
        ids = sorted(self.to_unicode.keys() - {_NO_GLYPH})
        texts = "\0".join(self.to_unicode[glyph] for glyph in ids)
        return Glyphs(self.font.typeface, "".join(map(chr, ids)), texts)


class Fonts:
    def __init__(self) -> None:
        self.config = FontConfig()
        self._added: set[FontFile] = set()
        self.own: dict[str, tuple[FontFile, ...]] = {}  # the families that sets have brought
        self._loaded: dict[tuple[int, int], LoadedFont] = {}

    def add(self, files: Iterable[FontFile]) -> None:
        files = tuple(files)
        if new := [file for file in files if file not in self._added]:
            self.config.add_files(new)
            self._added.update(new)
        # A family is named by its content, and the copy that an earlier set brought may be gone.
        for family in {each.family for each in files if each not in bundled_fonts()}:
            self.own[family] = tuple(each for each in files if each.family == family)

    def loaded(self, pango_font: Any) -> tuple[LoadedFont, float]:
        """The font that Pango chose, and its size."""
        described, description, size = get_pango_font_key(pango_font)
        # A system font's italic, and its upright slanted for letters that the italic lacks, are
        # described alike.
        key = described, harfbuzz.hb_face_get_glyph_count(get_pango_font_hb_face(pango_font))
        if key not in self._loaded:
            self._loaded[key] = _chosen_by_pango(pango_font, description)
        return self._loaded[key], size
