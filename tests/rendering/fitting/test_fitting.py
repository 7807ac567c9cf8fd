import re
from dataclasses import replace
from math import hypot

import pypdfium2 as pdfium
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.games.shared import blocks
from cardgen.model.markup import rich
from tests.rendering.faces import card, draw, front_of, token
from tests.support import font_sizes, pdf_text, raster

pytestmark = pytest.mark.slow

MM = 72 / 25.4


def words(count, start=0):
    return [f"w{number}x" for number in range(start, start + count)]


def printed_words(pdfs):
    return [word for pdf in pdfs for word in re.findall(r"w\d+x", pdf_text(pdf))]


def letter_boxes(pdf):
    with pdfium.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        indexes = range(text.count_chars())
        return [text.get_charbox(i) for i in indexes if text.get_text_range(i, 1).strip()]


def test_short_text_is_large_and_longer_text_shrinks_before_it_continues(tmp_path):
    short, long = (card(tmp_path, text=" ".join(words(count))) for count in (10, 210))
    assert len(short.pdfs) == len(long.pdfs) == 1
    assert 9.5 in font_sizes(short.pdfs[0])
    assert font_sizes(long.pdfs[0]) & {6.5, 7}
    assert printed_words(long.pdfs) == words(210)


def test_text_past_the_floor_continues_and_says_so(tmp_path):
    drawn = card(tmp_path, text=" ".join(words(600)))
    texts = [pdf_text(pdf) for pdf in drawn.pdfs]
    assert printed_words(drawn.pdfs) == words(600)
    assert ["continues" in text for text in texts] == [True] * (len(texts) - 1) + [False]
    assert ["continued" in text for text in texts] == [False] + [True] * (len(texts) - 1)


@settings(max_examples=6)
@given(st.lists(st.integers(1, 160), min_size=1, max_size=5), st.booleans())
def test_every_word_prints_once_in_order_and_inside_the_cut(tmp_path_factory, lengths, panel):
    body, start = [], 0
    for index, length in enumerate(lengths):
        marked = [
            (word, f"**{word}**", f"{word} {{skull}}", f"{word} 🧑‍🚒", word, word)[number % 6]
            for number, word in enumerate(words(length, start))
        ]
        body += [blocks.heading("Part"), blocks.step(index + 1, rich(" ".join(marked)))]
        start += length
    body += [blocks.panel("Derived", [("Reach", "far")])] * panel
    face = front_of(tmp_path_factory.mktemp("set"), "reminders", name="Rule", text="Text.")
    drawn = draw(replace(face, blocks=tuple(body)))
    assert drawn.findings == ()
    assert printed_words(drawn.pdfs) == words(start)
    assert ("Reach" in pdf_text(drawn.pdfs[0])) == panel
    for pdf in drawn.pdfs:
        assert min(font_sizes(pdf)) >= 6
        for left, bottom, right, top in letter_boxes(pdf):
            gaps = left - 9, bottom - 9, 189 - right, 261 - top
            assert min(gaps) > 3 * MM - 0.5


def test_a_short_block_moves_whole_to_the_next_face(tmp_path):
    body = [blocks.paragraph(rich(" ".join(words(45, start)))) for start in range(0, 315, 45)]
    face = front_of(tmp_path, "reminders", name="Rule", text="Text.")
    front, back = draw(replace(face, blocks=tuple(body))).pdfs
    assert printed_words([front, back]) == words(315)
    assert len(printed_words([front])) % 45 == 0


def test_a_word_longer_than_a_line_is_broken_not_clipped(tmp_path):
    drawn = card(tmp_path, text="q" * 3000)
    assert sum(pdf_text(pdf).count("q") for pdf in drawn.pdfs) == 3000


def test_text_for_too_many_faces_is_an_error(tmp_path):
    face = front_of(tmp_path, "reminders", name="Rule", text="Text.")
    drawn = draw(replace(face, blocks=(blocks.paragraph(rich("a\n" * 600)),)))
    assert (drawn.pdfs, drawn.codes) == ([], ["does-not-fit"])


@pytest.mark.parametrize(
    "name", ["Chef", "Émile Ñandú", "Доктор", "Deputy Undersecretary of State"]
)
def test_a_token_name_is_text_and_stays_inside_the_cut(tmp_path, name):
    (pdf,) = token(tmp_path, name=name).pdfs
    assert name.upper() in pdf_text(pdf)
    assert min(font_sizes(pdf)) >= 6
    image = raster(pdf, dpi=288)  # 4 pixels a point; the centre is at 63 pt
    white = (
        hypot(x - 252, y - 252) / 4
        for x in range(0, 504, 2)
        for y in range(0, 504, 2)
        if min(image.getpixel((x, y))) > 200
    )
    assert 45 < max(white) <= 54 - 1.5 * MM


def test_a_name_too_long_for_a_token_is_an_error_at_the_name(tmp_path):
    drawn = token(tmp_path, name="Acting Assistant to the Deputy Undersecretary of State for Lunch")
    (finding,) = drawn.findings
    assert (drawn.pdfs, finding.code, finding.field) == ([], "name-too-long", ("name",))
    assert "too long for a token" in finding.message


def test_a_character_that_no_font_has_is_an_error(tmp_path):
    drawn = card(tmp_path, text="Roll \U0010fffd twice.")
    assert (drawn.pdfs, drawn.codes) == ([], ["missing-glyph"])
    assert "U+10FFFD" in drawn.findings[0].message


def test_html_and_jinja_print_as_typed(tmp_path):
    typed = '<u>a</u> & {{ 7 * 7 }} {% if x %} <img src="x">'
    assert typed in pdf_text(card(tmp_path, text=typed).pdfs[0])
