"""Each die as a symbol in text."""

import pytest

from tests.support import font_sizes, pdf_text, run, write_set

ROLL = "Roll {yellow} {Orange} {red} {blue} {purple} now"
EVERYWHERE = f"""
game: dnd
custom: {{boons: {{fields: {{text: text}}}}}}
boons: [{{name: A, text: "{ROLL}"}}]
reminders: [{{name: B, text: "{ROLL}"}}]
items: [{{name: C, text: "{ROLL}", flavor: "{ROLL}"}}]
characters: [{{name: D, hp: 1, role: monster, text: "{ROLL}", powers: ["Hit: {ROLL}"]}}]
"""


def built(folder, text, *flags):
    ran = run("build", write_set(folder, text), "-o", folder, *flags)
    assert ran.code == 0, ran.err
    return ran.err, folder / "set/cards.pdf"


@pytest.mark.slow
@pytest.mark.parametrize(("language", "letters"), [("en", "YORBP"), ("es", "AmNRAzM")])
def test_any_text_of_the_game_takes_them(folder, language, letters):
    messages, pdf = built(folder, EVERYWHERE, "--lang", language)
    assert "no symbol" not in messages
    assert "".join(pdf_text(pdf).split()).count(letters) == 6


def test_another_game_prints_them_as_typed(folder):
    messages, pdf = built(folder, 'game: havokk\nreminders: [{name: B, text: "Roll {yellow}"}]')
    assert "no symbol" in messages
    assert "Roll {yellow}" in pdf_text(pdf)


def test_dice_differ_in_shape_as_well_as_colour(open_set):
    symbols = open_set("items: [{name: Rod}]", "dnd")[0].symbols
    assert len({symbols[die].corners for die in ("yellow", "orange", "red", "blue")}) == 4


@pytest.mark.slow
def test_a_text_that_runs_on_keeps_each_die(folder):
    text = " ".join(f"w{n} {{yellow}}" for n in range(300))
    _, pdf = built(folder, f'game: dnd\nlanguage: es\nitems: [{{name: C, text: "{text}"}}]')
    assert pdf_text(pdf).count("Am") == 300
    assert min(font_sizes(pdf)) >= 6
