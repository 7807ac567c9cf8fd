"""Rerolls, purple dice, Spanish words, and what a card says of its odds."""

import json

import pytest

from tests.support import pdf_text, raster, run, write_set

BEARER = "characters: [{name: Ada, hp: 5, items: [Gift]}]\n"


@pytest.mark.parametrize(
    ("fields", "success", "codes"),
    [
        ("type: weapon, attack: red, reroll: 1", 5 / 6, []),
        ("attack: [red, red], rerolls: 2", 5 / 6, []),
        ("attack: red, reroll: 1, charge_rerolls: 1", 35 / 36, []),
        ("reroll: 1", 35 / 36, ["reroll-without-weapon"]),
        ("type: potion, attack: red, reroll: 1", 35 / 36, ["reroll-without-weapon"]),
        ("reroll: 1, charge_rerolls: 0", 5 / 6, ["reroll-without-weapon"]),
    ],
)
def test_a_weapons_reroll_does_not_help_a_charge(open_set, fields, success, codes):
    card_set, faults = open_set(f"{BEARER}items: [{{name: Gift, {fields}}}]", "dnd")
    assert [fault.code for fault in faults] == codes
    assert card_set.records[0].derived["charge"][0]["success"] == success


def test_one_column_serves_weapons_and_other_items(folder):
    (folder / "gear.csv").write_text("Name,Attack,Reroll\nSling,purple,1\nSash,,1\n", "utf-8")
    path = write_set(folder, "game: dnd\nitems: gear.csv")
    ran = run("stats", path, "--json")
    sling, sash = json.loads(ran.out)
    assert (sling["fields"]["charge_rerolls"], sash["fields"]["charge_rerolls"]) == (0, 1)
    assert "gear.csv:3" in ran.err
    assert sling["fields"]["attack"] == ["blue"]
    assert sling["derived"]["attack_swords"] == {"least": 2, "mean": 14 / 6, "most": 3}
    assert run("build", path, "-o", folder).code == 0
    assert pdf_text(folder / "set/cards.pdf").count("You may reroll 1 attack die.") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("die", "is_purple"), [("purple", True), ("morada", True), ("azul", False)]
)
def test_a_die_prints_in_the_colour_that_was_written(folder, die, is_purple):
    path = write_set(folder, f"game: dnd\nitems: [{{name: Rod, attack: {die}}}]")
    assert run("build", path, "-o", folder).code == 0
    counted = raster(folder / "set/cards.pdf").getcolors(1 << 20)
    vivid = [(r, g) for count, (r, g, b) in counted if count > 300 and b > 160 and g < 110]
    assert [red > green for red, green in vivid] == [is_purple]


@pytest.mark.slow
def test_odds_say_what_success_is_and_which_items_count(folder):
    text = """
        game: dnd
        items:
          - {name: Sash, charge_rerolls: 1, copies: 0}
          - {name: Leaf, charge_rerolls: 1, outdoors_only: true, copies: 0}
          - {name: Club, attack: red, copies: 0}
        characters: [{name: Ada, hp: 5, items: [Club, Sash, Leaf]}, {name: Bo, hp: 5, items: Club}]
    """
    assert run("build", write_set(folder, text), "-o", folder).code == 0
    cards = pdf_text(folder / "set/cards.pdf")
    assert cards.count("you reach the target, but may not wound") == 2
    assert "counts Sash · counts Leaf outdoors" in cards
    assert cards.count("counts no items") == 1


def test_a_set_in_spanish(open_set):
    text = "dados: {amarilla: [2], roja: [3]}\ncharacters:\n"
    text += (
        "  - {nombre: Ana, tipo: heroina, pg: 5, puntos de conjuro: 4, ataque: [amarilla, roja]}"
    )
    card_set, faults = open_set(text, "dnd")
    assert faults == []
    (ana,) = card_set.records
    assert (ana.entry.spell_points, ana.derived["attack_swords"]["mean"]) == (4, 5)


@pytest.mark.parametrize(
    ("fields", "word"),
    [("ataque: verde", "naranja"), ("ataque: amarila", "amarilla"),
     ("puntos de conjro: 1", "puntos de conjuro")],
)  # fmt: skip
def test_hints_give_spanish_words(open_set, fields, word):
    _, (fault,) = open_set(f"characters: [{{name: Ana, hp: 5, {fields}}}]", "dnd")
    assert word in fault.hint


@pytest.mark.slow
def test_the_notes_on_odds_fit_the_smallest_card(folder):
    text = "game: dnd\nlook: {size: 40x40mm}\nitems: [{name: Gift, charge_rerolls: 1}]\n"
    assert run("build", write_set(folder, text + BEARER), "-o", folder).code == 0
    assert "counts Gift" in pdf_text(folder / "set/cards.pdf")


def test_hidden_odds_leave_no_legend_on_a_short_card(fronts):
    text = """look: {size: 40x40mm}
items: [{name: Gift, charge_rerolls: 1, show_derived: false}]
characters: [{name: Ada, hp: 5, items: [Gift], show_derived: false}]"""
    printed = [str(block.text) for face in fronts(text, game="dnd") for block in face.blocks]
    assert not any("Charge die" in each for each in printed)
