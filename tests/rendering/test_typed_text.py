"""What markup looks like on the paper."""

from pathlib import Path
from textwrap import indent

import pypdfium2 as pdfium
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import cardgen
from tests.support import font_names, pdf_text, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

LIST = "Choose:\n- Travel\n  - Lose\n\n    7. Deep\n  Also\n- Rest"
TABLE = "| Roll | Effect |\n|---|---|\n| 1 | Hiccup |\n| 2-12 | Heal a \\| b | Extra |"
PLACES = {
    "card": "game: dnd\nitems:\n- name: Zed\n  text: |\n",
    "token": "game: heroclix\nobjects:\n- name: Zed\n  weight: light\n  text: |\n",
    "army card": "game: heroscape\ncharacters:\n- name: Zed\n  life: 1\n  move: 5\n  range: 1\n"
    "  attack: 2\n  defense: 2\n  size: medium\n  height: 5\n  pieces: [army-card]\n"
    "  powers:\n  - name: Trek\n    text: |\n",
    "added field": "game: dnd\nextend: {items: {fields: {lore: text}}}\n"
    "items:\n- name: Zed\n  lore: |\n",
    "flavor": "game: dnd\nitems:\n- name: Zed\n  flavor: |\n",
    "template": "custom: {c: {template: c.html, fields: {text: text}}}\nc:\n- text: |\n",
}
OWN = '<p style="margin: 20pt"><span></span>{{ text }}</p>'


def built(text):
    ran = run("build", write_set(".", text), "-o", "out")
    assert (ran.code, "warning" in ran.err) == (0, False), ran.err
    (pdf,) = Path("out").rglob("*.pdf")
    return pdf


def printed(place, text):
    write_set(".", OWN, "templates/c.html")
    return built(PLACES[place] + indent(text, " " * 6))


def boxes(pdf, *words):
    """Left, bottom, right and top of the first letter of each word."""
    with pdfium.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        starts = (text.search(word, match_case=True).get_next()[0] for word in words)
        return [text.get_charbox(start) for start in starts]


def lefts(pdf, *words):
    return [box[0] for box in boxes(pdf, *words)]


@pytest.mark.parametrize("place", PLACES)
def test_inner_items_stand_in(place):
    pdf = printed(place, LIST)
    travel, lose, deep, also, rest = lefts(pdf, "Travel", "Lose", "Deep", "Also", "Rest")
    assert deep - 4 > lose > travel + 4
    assert [also, rest] == pytest.approx([travel, travel], abs=1.2)
    assert "7." in pdf_text(pdf)


@pytest.mark.parametrize("place", PLACES)
def test_a_table_has_columns_and_loses_no_cell(place):
    pdf = printed(place, TABLE)
    effect, hiccup, heal, extra = lefts(pdf, "Effect", "Hiccup", "Heal", "Extra")
    assert [hiccup, heal] == pytest.approx([effect, effect], abs=0.6)
    assert extra > heal + 10
    assert (pdf_text(pdf).count("|"), "--" in pdf_text(pdf)) == (1, False)


def test_a_long_table_continues_under_its_head():
    rows = "".join(f"{n} | Omen{n}x\n" for n in range(45))
    text = pdf_text(printed("card", f"Roll | Effect\n-|-\n{rows}"))
    assert all(text.count(f"Omen{n}x") == 1 for n in range(45))
    assert text.count("Effect") == text.count("ZED") > 1


@pytest.mark.parametrize(("rows", "codes"), [(6, []), (14, ["does-not-fit"])])
def test_a_table_is_fitted_in_a_templates_own_box(rows, codes):
    html = '<p {{ fit.text("text", 14, 6) }}>{{ text }}</p>'
    write_set(".", html, "templates/c.html")
    write_set(".", "p { margin: 20pt; height: 80pt }", "templates/c.css")
    path = write_set(".", PLACES["template"] + indent("A | B\n-|-\n" + "1 | 2\n" * rows, " " * 6))
    assert [fault.code for fault in cardgen.validate(path)] == codes


@pytest.mark.parametrize(("flavor", "upright"), [("So *very* dear.", True), ("*So dear.*", False)])
def test_emphasis_in_flavor_is_upright(flavor, upright):
    with pdfium.PdfDocument(printed("flavor", flavor)) as document:
        text = document[0].get_textpage()
        start = text.search("very" if upright else "dear").get_next()[0]
        name = bytes(80)
        pdfium.raw.FPDFText_GetFontInfo(text, start, name, len(name), None)
    assert b"Barlow" in name
    assert (b"Italic" not in name) is upright


def test_without_capitals_names_and_labels_print_as_typed():
    kinds = "custom:\n  a: {fields: {isim: {type: number, label: fiyat}}}\n"
    entry = "a: [{name: Sihirli iksir, isim: 2}]"
    text = pdf_text(built(f"look: {{capitals: false}}\n{kinds}{entry}"))
    assert "Sihirli iksir" in text
    assert "fiyat" in text
    assert "I" not in text


def test_tall_digits_clear_their_label():
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in ((50, 950), (450, 950), (450, 0)):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "bar"])
    font.setupCharacterMap(dict.fromkeys(map(ord, "0123456789"), "bar"))
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "bar": (500, 50)})
    font.setupHorizontalHeader(ascent=960, descent=-400)
    font.setupNameTable({"familyName": "Tall", "styleName": "Regular", "psName": "Tall"})
    font.setupOS2()
    font.setupPost()
    font.save("tall.ttf")
    kinds = "custom: {a: {fields: {heat: number}}}\na: [{name: Zed, heat: 7}]"
    pdf = built(f"look: {{fonts: {{display: tall.ttf}}}}\n{kinds}")
    label, digit = boxes(pdf, "HEAT", "7")
    assert "Tall" in " ".join(font_names(pdf))
    assert 1 < label[1] - digit[3] < 8
