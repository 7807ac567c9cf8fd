"""Embedding the glyphs that a document uses of one typeface."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import uharfbuzz as hb

from cardgen.assets.fonts import TEXT, bundled_font
from cardgen.model.diagnostics import CardgenError
from cardgen.model.printed.drawings import Typeface, digest
from cardgen.pdf.objects import ObjectFile
from cardgen.pdf.syntax import numbers, utf16

# Text arrives shaped, and colour glyphs arrive drawn.
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix")
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_CMAP_BLOCK = 100  # the most that the CMap format allows
_CMAP = b"""/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
%s
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


def embed(file: ObjectFile, typeface: Typeface, texts: Mapping[int, str]) -> bytes:
    """Write a font whose character codes are its glyph numbers; `texts` has those in use."""
    face = hb.Face(typeface.data, typeface.index)
    font = hb.Font(face)
    font.set_variations(dict(typeface.variations))
    glyphs = sorted(texts)
    name = _subset_name(typeface, face, glyphs)
    kind, program = _program(file, typeface, face, glyphs)
    descriptor = file.dictionary(
        b"/Type/FontDescriptor/FontName/%s%s%s" % (name, _metrics(font, glyphs), program)
    )
    descendant = file.dictionary(
        b"/Type/Font%s/BaseFont/%s/FontDescriptor %s/W[%s]"
        b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        % (kind, name, descriptor, _widths(font, glyphs))
    )
    return file.dictionary(
        b"/Type/Font/Subtype/Type0/Encoding/Identity-H/BaseFont/%s/DescendantFonts[%s]/ToUnicode %s"
        % (name, descendant, file.deflated(b"", _to_unicode(texts)))
    )


def _program(
    file: ObjectFile, typeface: Typeface, face: Any, glyphs: list[int]
) -> tuple[bytes, bytes]:
    """Write the outlines, and return the entries for the font and for its descriptor."""
    if _OUTLINE_TABLES.isdisjoint(face.table_tags):
        # A bitmap font's glyphs are drawn as images. Its text gets one blank outline.
        subset = _subset(hb.Face(bundled_font(TEXT).read_bytes()), (), {})
        glyph_map = file.deflated(b"", bytes(2 * (max(glyphs, default=0) + 1)))
    else:
        subset = _subset(face, glyphs, dict(typeface.variations))
        glyph_map = b"/Identity"
    if "CFF " in subset.table_tags:
        program = file.deflated(b"/Subtype/CIDFontType0C", subset.reference_table("CFF ").data)
        return b"/Subtype/CIDFontType0", b"/FontFile3 " + program
    data = subset.blob.data
    program = file.deflated(b"/Length1 %d" % len(data), data)
    return b"/Subtype/CIDFontType2/CIDToGIDMap " + glyph_map, b"/FontFile2 " + program


def _subset(face: Any, glyphs: Iterable[int], variations: Mapping[str, float]) -> Any:
    request, flags = hb.SubsetInput(), hb.SubsetFlags
    # A PDF finds a CFF glyph by its CID, so that must equal its number; and it has no CFF2.
    request.flags = (
        flags.RETAIN_GIDS | flags.NO_HINTING | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
    )
    request.glyph_set.update(set(glyphs))
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNUSED_TABLES})
    for axis in face.axis_infos:
        request.pin_axis_location(face, axis.tag, variations.get(axis.tag, axis.default_value))
    try:
        return hb.subset(face, request)
    except RuntimeError as failure:
        name = _postscript_name(face)
        raise CardgenError(f"the font {name} is damaged and cannot be embedded") from failure


def _postscript_name(face: Any) -> str:
    name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
    return re.sub(r"[^A-Za-z0-9-]", "", name)[:63] or "Unnamed"


def _subset_name(typeface: Typeface, face: Any, glyphs: list[int]) -> bytes:
    """Six capitals tell subsets apart, so that a tool that merges PDFs keeps each."""
    mark = bytes.fromhex(digest(typeface.id.encode(), repr(glyphs).encode()))
    return bytes(ord("A") + byte % 26 for byte in mark[:6]) + f"+{_postscript_name(face)}".encode()


def _metrics(font: Any, glyphs: list[int]) -> bytes:
    scale = 1000 / font.face.upem
    line = font.get_font_extents("ltr")
    boxes = [box for box in map(font.get_glyph_extents, glyphs) if box]
    bounds = (
        min((box.x_bearing for box in boxes), default=0),
        min((box.y_bearing + box.height for box in boxes), default=0),
        max((box.x_bearing + box.width for box in boxes), default=0),
        max((box.y_bearing for box in boxes), default=0),
    )
    capitals = font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
    return b"/Flags 4/ItalicAngle 0/StemV 80/FontBBox[%s]/Ascent %d/Descent %d/CapHeight %d" % (
        numbers(*(round(side * scale) for side in bounds)),
        line.ascender * scale,
        line.descender * scale,
        capitals * scale,
    )


def _widths(font: Any, glyphs: list[int]) -> bytes:
    upem = font.face.upem
    return b"".join(
        b"%d[%d]" % (glyph, round(font.get_glyph_h_advance(glyph) * 1000 / upem))
        for glyph in glyphs
    )


def _to_unicode(texts: Mapping[int, str]) -> bytes:
    lines = [b"<%04x> <%s>" % (glyph, utf16(text)) for glyph, text in sorted(texts.items())]
    blocks = (lines[start : start + _CMAP_BLOCK] for start in range(0, len(lines), _CMAP_BLOCK))
    return _CMAP % b"\n".join(
        b"%d beginbfchar\n%s\nendbfchar" % (len(block), b"\n".join(block)) for block in blocks
    )
