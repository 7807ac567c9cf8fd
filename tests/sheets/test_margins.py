from itertools import groupby

import pypdfium2
import pytest

from cardgen.assets.emoji import CREDIT
from cardgen.loading.languages import words_for
from cardgen.model.looks import Look
from cardgen.pdf.captions import make_caption
from cardgen.pdf.document import single_page
from cardgen.pdf.raster import rasterise
from cardgen.rendering.batch import render_faces
from cardgen.sheets.margins import margin_faces

WORDS = words_for("es")


def printed(face):
    (rendered,) = render_faces([face])
    assert rendered.findings == ()
    return single_page(rendered.drawings[0], face.shape.width + 18, face.shape.height + 18)


def text_of(face):
    return pypdfium2.PdfDocument(printed(face))[0].get_textpage().get_text_range()


def test_the_strips_carry_the_title_the_credit_and_the_advice():
    title, ruler = map(text_of, margin_faces("Герои &\n<b>Villains", CREDIT, WORDS, Look()))
    assert "Герои & <b>Villains" in title
    assert CREDIT in title
    assert "Imprime al 100 %" in ruler


@pytest.mark.parametrize("credit", [CREDIT, ""])
@pytest.mark.parametrize("title", ["A very long title " * 40, "W" * 500, "i" * 500])
def test_a_long_title_ends_in_an_ellipsis(title, credit):
    text = text_of(margin_faces(title, credit, WORDS, Look())[0])
    assert title[:25] in text
    assert "…" in text
    assert credit in text


def test_the_rulers_are_true():
    dpi = 1200
    image = rasterise(printed(margin_faces("", "", WORDS, Look())[1]), dpi).convert("L")
    row = round(17.8 / 72 * dpi)  # crosses every tick, below the labels
    dark = groupby(range(image.width), lambda x: image.getpixel((x, row)) < 128)
    ticks = [next(run) / dpi for is_dark, run in dark if is_dark]
    eighths, millimetres = ticks[-48:-31], ticks[-31:]
    for scale, step in ((eighths, 1 / 8), (millimetres, 1 / 25.4)):
        expected = [scale[0] + count * step for count in range(len(scale))]
        assert scale == pytest.approx(expected, abs=0.002)


def test_page_numbers_share_their_font_with_the_strips():
    (ruler,) = render_faces(margin_faces("", "", WORDS, Look())[1:])
    typefaces = {glyphs.typeface.id for glyphs in ruler.drawings[0].glyphs}
    assert make_caption("1", 8).glyphs.typeface.id in typefaces
