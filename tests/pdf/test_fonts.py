"""Each kind of font is built here with rectangles for glyphs, so that their ink can be measured."""

from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import ImageOps

from cardgen.model.printed.drawings import Glyphs, Typeface, digest
from cardgen.pdf.captions import make_caption
from cardgen.pdf.document import single_page
from cardgen.pdf.raster import rasterise
from tests.pdf.drawings import form

NAMES = [".notdef", "narrow", "wide"]


def build(kind, width=800):
    """2,000 units to the em. Glyph 2 is `width` wide, and advances by 1,234."""
    truetype = kind in ("truetype", "variable", "no outlines")
    builder = FontBuilder(2000, isTTF=truetype)
    builder.setupGlyphOrder(NAMES)
    builder.setupCharacterMap({})
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    glyphs = {}
    for name, right in zip(NAMES, (100, 200, width), strict=True):
        pen = TTGlyphPen(None) if truetype else T2CharStringPen(None, None, CFF2=kind == "cff2")
        pen.moveTo((0, 0))
        for point in ((0, 1000), (right, 1000), (right, 0)):
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.glyph() if truetype else pen.getCharString()
    if truetype:
        builder.setupGlyf(glyphs)
    elif kind == "cff2":
        builder.setupCFF2(glyphs)
    else:
        builder.setupCFF("Bars", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(NAMES, (1234, 0)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupPost(keepGlyphNames=False)
    if kind in ("variable", "cff2"):
        builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
    if kind == "variable":
        wider = [(0, 0), (0, 0), (400, 0), (400, 0), (0, 0), (400, 0), (0, 0), (0, 0)]
        builder.setupGvar({NAMES[2]: [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    if kind == "no outlines":
        del builder.font["glyf"], builder.font["loca"]
    return builder.font


def page(font, text="A", **choices):
    saved = BytesIO()
    font.save(saved)
    typeface = Typeface(digest(saved.getvalue()), saved.getvalue(), **choices)
    content = b"BT /%s 100 Tf 10 10 Td <0002> Tj ET" % typeface.resource_name.encode()
    return single_page(form(content, 200, 99, {}, (Glyphs(typeface, "\2", text),)), 200, 99)


def ink_width(data):
    left, _, right, _ = ImageOps.invert(rasterise(data, 72)).getbbox() or (0, 0, 0, 0)
    return pytest.approx(right - left, abs=1)


def text_of(data):
    return pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range()


def advances(data):
    with pikepdf.open(BytesIO(data)) as pdf:
        assert pdf.check_pdf_syntax() == []
        (font,) = pdf.pages[0].Resources.XObject.face.Resources.Font.values()
        descendant = font.DescendantFonts[0]
        assert {"/FontFile2", "/FontFile3"} & set(descendant.FontDescriptor.keys())
        return [descendant.W[0], list(descendant.W[1])]


@pytest.mark.parametrize("kind", ["truetype", "cff", "cff2", "variable"])
def test_a_glyph_keeps_its_number_its_advance_and_its_text(kind):
    data = page(build(kind), "ffi")
    assert ink_width(data) == 40
    assert advances(data) == [2, [617]]
    assert text_of(data) == "ffi"


def test_a_variable_font_is_pinned():
    data = page(build("variable"), variations=(("wght", 900.0), ("opsz", 12.0)))
    assert ink_width(data) == 60
    assert advances(data) == [2, [817]]


def test_a_collection_gives_the_font_at_its_index():
    collection = TTCollection()
    collection.fonts = [build("truetype"), build("truetype", width=1600)]
    assert ink_width(page(collection, index=1)) == 80


def test_a_font_without_outlines_is_still_embedded_and_draws_nothing():
    data = page(build("no outlines"), "A")
    assert ink_width(data) == 0
    assert advances(data) == [2, [617]]


def test_a_font_is_embedded_once_with_the_glyphs_of_every_drawing():
    texts = ["".join(map(chr, range(0x21, 0x7F))), "".join(map(chr, range(0xC0, 0x100)))]
    labels = [make_caption(text, 5) for text in texts]
    a, b = (form(each.content, 400, 10, {}, (each.glyphs,)) for each in labels)
    both = form(b"1 0 0 1 5 5 cm /a Do 1 0 0 1 0 20 cm /b Do", 400, 50, {"a": a, "b": b})
    data = single_page(both, 400, 50)
    assert sorted(text_of(data).split()) == texts
    with pikepdf.open(BytesIO(data)) as pdf:
        dictionaries = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        assert sum("/FontFile2" in each for each in dictionaries) == 1
    assert len(data) < 15_000
