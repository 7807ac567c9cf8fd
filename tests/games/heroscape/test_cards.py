"""What Heroscape's cards say on paper."""

import json

import pypdfium2 as pdfium
import pytest

from tests.support import font_sizes, pdf_text, run, write_set

pytestmark = pytest.mark.slow

UNIT = """
characters:
  - {name: Anvil, general: Maren, species: Ogre, class: Smith, personality: Calm, rarity: unique,
     size: large, height: 7, life: 6, move: 0, range: 1, attack: 8, defense: 4, points: 215,
     powers: [%s]}
"""
BUS = "objects: [{name: Bus, size: %s, height: 7, life: 6, defense: 4, hexes: 4}]"


@pytest.fixture
def printed(tmp_path):
    """The text of a set's cards in lower case, and what `stats` derives for its first entry."""

    def build(text):
        path = write_set(tmp_path, f"game: heroscape\n{text}\n")
        ran = run("build", path, "-o", tmp_path / "out")
        assert ran.code == 0, ran.err
        pdf = tmp_path / "out/set/cards.pdf"
        assert min(font_sizes(pdf)) >= 6
        return pdf_text(pdf).lower(), json.loads(run("stats", path, "--json").out)[0]["derived"]

    return build


def spaced(numbers):
    return " ".join(map(str, numbers))


def test_a_unit_prints_its_values_and_the_throw_that_stats_gives(printed):
    text, derived = printed(UNIT % "Super Strength")
    for phrase in ("maren · unique hero", "ogre · smith · calm", "large 7", "215 points"):
        assert phrase in text
    assert "life 6 move 0 range 1 attack 8 defense 4" in text
    assert f"range {spaced(derived['throw_ranges'].values())}" in text
    assert f"dice {spaced(derived['throw_dice'].values())}" in text


def test_without_super_strength_only_the_draft_rules_add_a_throw(printed):
    assert "throw" not in printed(UNIT % "Flying")[0]
    text, _ = printed("rules: draft" + UNIT % "Flying")
    assert "throws a small object" in text
    assert "range 3" in text


@pytest.mark.parametrize("rules", ["casual", "classic", "draft"])
def test_an_object_prints_the_numbers_that_stats_gives(printed, rules):
    text, derived = printed(f"rules: {rules}\n{BUS % 'large'}")
    plain = " ".join(text.encode("ascii", "ignore").decode().split())  # without the symbols
    assert f"throw range {derived['throw_range']} attack dice {derived['throw_dice']}" in plain
    track = "6 5 4 3 2 1" if rules == "casual" else "6 6 5 5 4 4 3 3 2 2 1 1"
    assert track in plain
    assert f"4 hexes of {'even ground' if rules == 'draft' else 'one level'}" in plain


@pytest.mark.parametrize("rules", ["casual", "classic", "draft"])
def test_only_a_draft_throw_of_several_hexes_needs_even_ground(printed, rules):
    text, _ = printed(f"rules: {rules}\nreminders: [{{rule: throwing}}]")
    said = [sentence for sentence in text.split(".") if "even ground" in sentence]
    assert ["several hexes" in sentence for sentence in said] == [True] * (rules == "draft")
    assert "within range of where it stood" in text


def test_a_huge_object_says_that_the_draft_rules_cannot_throw_it(printed):
    text, _ = printed(f"rules: draft\n{BUS % 'huge'}")
    assert "cannot be thrown" in text
    assert "attack dice" not in text


@pytest.mark.parametrize(
    ("header", "phrases"),
    [
        ("rules: casual", ["range 5 4 3 2", "dice 2 3 4 5", "special attack"]),
        ("rules: classic", ["range 5 4 3 2", "before or after", "height advantage"]),
        ("rules: draft", ["range 5 4 3 –", "anyone 3 – – –", "clear sight"]),
        ("language: es", ["alcance 5 4 3 2", "superfuerza"]),
    ],
)
def test_the_throwing_reminder_follows_the_set(printed, header, phrases):
    text, _ = printed(f"{header}\nreminders: [{{rule: throwing}}]")
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_long_powers_lose_no_word(printed):
    words = [f"w{n}x" for n in range(330)]
    text, _ = printed(UNIT % f"Super Strength, 'Saga: {' '.join(words)}'")
    assert [word for word in words if word not in text] == []


def test_a_long_track_with_dice_does_not_shrink_the_text(printed, tmp_path):
    def text_height(life):
        printed(f"rules: classic\nobjects: [{{name: Dam, size: large, life: {life}, defense: 4}}]")
        with pdfium.PdfDocument(tmp_path / "out/set/cards.pdf") as document:
            text = document[0].get_textpage()
            index, _ = text.search("all adjacent figures").get_next()
            _, bottom, _, top = text.get_charbox(index, loose=True)
        return top - bottom

    assert text_height(12) == pytest.approx(text_height(3), rel=0.12)
