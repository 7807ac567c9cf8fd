"""What is on the paper."""

import json

import pytest

from tests.support import font_sizes, pdf_text, raster, run, write_set

PARTY = """
game: dnd
dice: {skull: [0, 0, 0, 0, 0, 3]}
items:
  - {name: Ring, charge_rerolls: 1, outdoors_only: true}
characters:
  - {name: Ada, class: fighter, hit_points: 8, armour_class: 2, move: 4, items: [Ring]}
"""


def printed(folder, text, *flags):
    ran = run("build", write_set(folder, text), "-o", folder / "out", *flags)
    assert ran.code == 0, ran.err
    return folder / "out/set/cards.pdf"


@pytest.mark.slow
def test_a_card_prints_the_numbers_of_stats(folder):
    pdf = printed(folder, PARTY)
    stats = json.loads(run("stats", folder / "set.yaml", "--json").out)
    (ada,) = (row["derived"] for row in stats if row["name"] == "Ada")
    text = pdf_text(pdf)
    for table in (ada["charge"], ada["charge_outdoors"]):
        assert " ".join(f"{row['success'] * 100:.0f}" for row in table) in text
        assert " ".join(f"{row['mean_swords']:.1f}" for row in table) in text
        assert " ".join(f"{row['mean_hit_points_lost']:.1f}" for row in table) in text
    assert text.count("Charge die: 0 1 1 2 2 3 (suggested)") == 2
    assert min(font_sizes(pdf)) >= 6


def test_the_table_follows_the_sets_die_and_names_it(folder):
    source = "game: dnd\ndice: {charge: [0, 2]}\nreminders: [{rule: charge-odds}]"
    text = pdf_text(printed(folder, source))
    assert "Success 50% 50% 25%" in text
    assert "With a reroll 75% 75% 50%" in text
    assert "Avg. swords 0.5 0.5 1.0" in text
    assert "Loses a turn 25% 25% 12%" in text
    assert "Charge die: 0 2" in text
    assert "suggested" not in text


def test_a_near_certain_charge_does_not_print_as_certain(folder):
    source = PARTY.replace("charge_rerolls: 1, outdoors_only: true", "charge_rerolls: 12")
    source = source.replace("[Ring]", "[Ring, Ring]")
    text = pdf_text(printed(folder, source))
    assert ">99" in text
    assert "100" not in text.replace("100%", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "letters", "term"),
    [("en", "Y Y R O O B", "Charge die"), ("es", "Am Am R N N Az", "dado de Carga")],
)
def test_the_reminder_lays_coloured_lettered_dice(folder, language, letters, term):
    pdf = printed(folder, "game: dnd\nreminders: [{rule: charge}]", "--lang", language)
    text = pdf_text(pdf)
    assert letters in text
    assert term in text
    assert "$" not in text
    colors = [color for count, color in raster(pdf).getcolors(1 << 20) if count > 300]
    assert any(r > 230 and g > 190 and b < 80 for r, g, b in colors), "no yellow die"
    assert any(r < 60 and b > 170 for r, g, b in colors), "no blue die"
