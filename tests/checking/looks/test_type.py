"""Typed lines, and how far a set's font reaches."""

from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import cardgen
from cardgen.assets.fonts import FALLBACK, bundled_font
from tests.checking.looks.printing import WARES, build, places
from tests.support import font_names, pdf_text

pytestmark = pytest.mark.usefixtures("folder")
FIGURE = "{name: Ox, points: 50, speed: 8, attack: 10, defense: 17, damage: 2"


def test_bullets_hang_and_a_typed_line_has_space_above_it():
    wide = "m" * 16  # two of these fill more than a line
    text = f"Choose:\\n- Ha{wide} Hb{wide}\\n1. Hc{wide} Hd{wide}\\nHe"
    pdf = build(WARES + f'wares: [{{name: A, text: "{text}"}}]')
    top, a, b, c, d, e = places(pdf, "Choose", "Ham", "Hbm", "Hcm", "Hdm", "He")
    assert a[0] == pytest.approx(b[0], abs=0.1) and c[0] == pytest.approx(d[0], abs=0.1)
    assert top[0] == pytest.approx(e[0], abs=0.1) and a[0] > top[0] + 5
    assert e[1] - d[1] > d[1] - c[1] + 1
    assert f"- Ha{wide}" in pdf_text(pdf)


def test_a_name_breaks_where_it_was_typed_to_and_is_one_line_elsewhere():
    Path("w.csv").write_bytes(b'Name,Text\r\n"Vessa\r\nWarden",Rest.\r\n')
    first, second = places(build(WARES + "wares: w.csv"), "VESSA", "WARDEN")
    assert second[1] > first[1] + 7
    assert cardgen.load("set.yaml")[0].entries[0].name == "Vessa Warden"


def test_a_name_of_too_many_lines_is_run_together():
    assert "A B C D E F" in pdf_text(build(WARES + r'wares: [{name: "a\nb\nc\nd\ne\nf"}]'))


def test_the_font_reaches_the_dial_and_the_wheel():
    look = "game: heroclix\nlook: {fonts: Fira Sans Condensed}\n"
    cards = build(f"{look}characters: [{FIGURE}, pieces: [card, dial]}}]")
    for pdf in (cards, cards.with_name("dials.pdf")):
        # The sheet's margin is in Barlow Semi Condensed.
        assert not [name for name in font_names(pdf) if name.startswith("BarlowCondensed")]


def test_a_font_that_is_too_wide_for_a_tight_place_gives_way_there():
    font = TTFont(bundled_font(FALLBACK))
    font["head"].unitsPerEm = font["head"].unitsPerEm * 2 // 3
    font.save("wide.ttf")
    look = "look: {fonts: {text: {regular: wide.ttf, bold: wide.ttf, italic: wide.ttf}}}"
    text = f"game: heroclix\n{look}\ninnocents: [{{name: Nun, evasion: 4}}]"
    assert "captor" in pdf_text(build(text, "--duplex=long", file="tokens.pdf")).lower()
