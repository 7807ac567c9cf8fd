"""Text in other scripts, as it stands on the page."""

import json

import pypdfium2 as pdfium
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import cardgen
from cardgen.model.markup import literal, reads_from_right
from tests.support import pdf_text, write_set

HEBREW = "אבגדה"
A, B, C, D, E = HEBREW


def write_font(path):
    """Each letter is a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    pen.lineTo((250, 600))
    pen.lineTo((450, 0))
    pen.closePath()
    names = {ord(letter): f"uni{ord(letter):04X}" for letter in f" {HEBREW}"}
    order = [".notdef", *names.values()]
    font = FontBuilder(1000)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(order, pen.glyph()) | {"uni0020": TTGlyphPen(None).glyph()})
    font.setupHorizontalMetrics(dict.fromkeys(order, (500, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Triangles", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(path)


@pytest.fixture
def printed(tmp_path):
    def build(name, text):
        write_font(tmp_path / "own.ttf")
        entry = json.dumps({"name": name, "text": text}, ensure_ascii=False)
        path = write_set(tmp_path, f"game: dnd\nlook: {{fonts: own.ttf}}\nreminders: [{entry}]")
        (built,) = cardgen.build(path, output=tmp_path / "out")
        return built.files[0].path

    return build


def left_edges(pdf, letters):
    with pdfium.PdfDocument(pdf) as document:
        page = document[0].get_textpage()
        found = (
            (chr(pdfium.raw.FPDFText_GetUnicode(page, at)), at) for at in range(page.count_chars())
        )
        return {letter: page.get_charbox(at)[0] for letter, at in found if letter in letters}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        (f"{A} **{B}** {C}!", f"!{C}{B}{A}"),
        (f"{{sword}} {A} *{B}* {{shield}} {C}!", f"!{C}{B}{A}"),
        (f"{A} Q **Z** {B}!", f"!{B}QZ{A}"),
        (f"Q {A} **{B}** {C} Z!", f"Q{C}{B}{A}Z!"),
    ],
)
def test_words_keep_their_order_around_markup(printed, text, from_the_left):
    edges = left_edges(printed("Name", text), from_the_left)
    assert "".join(sorted(edges, key=edges.get)) == from_the_left


def test_a_name_and_a_paragraph_are_set_from_the_right(printed):
    edges = left_edges(printed(f"{D}{E}?", f"{A}\n\nQ"), f"{A}{D}{E}?Q")
    assert edges["Q"] + 72 < edges["?"] < edges[E] < edges[D] < edges[A]


def test_greek_capitals_drop_their_accent_and_small_letters_keep_it(printed):
    text = pdf_text(printed("Λύκος", "Ένας λύκος"))
    assert "ΛΥΚΟΣ" in text
    assert "Ένας λύκος" in text


def test_a_long_mixed_paragraph_stays_inside_its_margins(tmp_path):
    write_font(tmp_path / "own.ttf")
    text = f"{A}{B} **{C}{D}** Quick *brown* fox {E} " * 12
    entries = f"reminders: [{{name: A, text: '{text}'}}, {{name: B, text: 'Say {text}'}}]"
    path = write_set(tmp_path, f"game: dnd\nlook: {{fonts: own.ttf}}\n{entries}")
    assert {fault.code for fault in cardgen.validate(path)} <= {"plain-font"}


@pytest.mark.parametrize(("text", "from_right"), [(f"{A} Q {B}", True), (f"Q {A} Z", False)])
def test_the_rest_of_a_cut_paragraph_keeps_its_direction(text, from_right):
    _, rest = literal(text).cut(0, 2)
    assert reads_from_right(str(rest)) is from_right
