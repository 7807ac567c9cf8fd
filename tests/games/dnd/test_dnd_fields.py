"""Levels, undead, ranged and Power Attacks, spells and traps."""

import json

import pytest

import cardgen
from tests.support import pdf_text, run, write_set


def fields_of(folder, section, name, content):
    (folder / name).write_text(content, "utf-8")
    ran = run("stats", write_set(folder, f"game: dnd\n{section}: {name}"), "--json")
    assert ran.code == 0, ran.err
    return json.loads(ran.out)[0]["fields"], ran.err


@pytest.mark.parametrize(
    ("written", "read"),
    [("8", 8), ("[8]", 8), ("8,0", 8), ("8,00", 8), ("[8, 10, 12]", [8, 10, 12]),
     ("8, 9", [8, 9]), ("8/10/12", [8, 10, 12]), ("8 10 12", [8, 10, 12])],
)  # fmt: skip
def test_hit_points_by_level(open_set, written, read):
    card_set, faults = open_set(f"characters:\n  - name: Ada\n    hp: {written}", "dnd")
    assert (card_set.records[0].entry.hit_points, faults) == (read, [])


@pytest.mark.parametrize(
    "written", ["[]", "8,5", "1,000", "[8, x]", "[8, 0]", "[[8, 9], 9]", "1 2 3 4 5 6 7", "{1: 8}"]
)
def test_unclear_levels_are_refused(open_set, written):
    _, faults = open_set(f"characters:\n  - name: Ada\n    hp: {written}", "dnd")
    assert [fault.severity for fault in faults] == ["error"]


@pytest.mark.parametrize(
    ("name", "content", "read"),
    [
        ("a.csv", "Name,HP\nAda,8\n", 8),
        ("a.csv", "Name,HP\nAda,8/10/12\n", [8, 10, 12]),
        ("a.csv", "Name,HP 1,HP 2,HP 3\nAda,8,10,12\n", [8, 10, 12]),
        ("a.csv", "Name,Level 1 HP,Level 2 HP\nAda,8,\n", 8),
        ("a.csv", "Nombre,PG nivel 1,PG nivel 2\nAda,8,10\n", [8, 10]),
        ("a.json", '[{"name": "Ada", "hitPoints": [8, 10]}]', [8, 10]),
    ],
)
def test_levels_in_a_table(folder, name, content, read):
    assert fields_of(folder, "characters", name, content)[0]["hit_points"] == read


def test_a_gap_among_the_levels_moves_none(folder):
    (folder / "a.json").write_text('[{"name": "Ada", "hp": [8, null, 12]}]', "utf-8")
    assert run("stats", write_set(folder, "game: dnd\ncharacters: a.json")).code == 1


def test_an_items_spanish_headings(folder):
    content = "Nombre,Tipo,Nivel,A distancia,Ataque,Ataque poderoso,Coste de conjuro\n"
    fields, messages = fields_of(
        folder, "items", "a.csv", content + "Rayo,conjuro,2,sí,rojo,azul,3"
    )
    keys = ("level", "ranged", "power_attack", "spell_cost")
    assert [fields[key] for key in keys] == [2, True, ["blue"], 3]
    assert "warning" not in messages


@pytest.mark.parametrize(
    ("item", "character", "code"),
    [
        ("power_attack: red", "hp: 5", "not-a-weapon"),
        ("ranged: true", "hp: 5", "not-a-weapon"),
        ("spell_cost: 1", "hp: 5", "not-a-spell"),
        ("type: spell, spell_cost: 4", "hp: 5, sp: [2, 3], items: Rod", "cannot-cast"),
        ("type: trampa", "hp: 5, items: Rod", "carried-trap"),
        ("level: 3", "hp: 5, undead: 3", "undead-hero"),
        ("ranged: melee", "hp: 5, role: monster, undead: 4", "cannot-be-turned"),
        ("level: 1", "hp: [5, 6], level: 3", "missing-level"),
        ("level: 1", "hp: [5, 6, 7], sp: [1, 2]", "missing-level"),
        ("level: 1", "hp: [8, 2, 2]", "falling-levels"),
    ],
)
def test_warnings(open_set, item, character, code):
    text = f"items: [{{name: Rod, {item}}}]\ncharacters: [{{name: Ada, {character}}}]"
    assert [(f.severity, f.code) for f in open_set(text, "dnd")[1]] == [("warning", code)]


def test_each_field_is_printed(folder):
    text = """
        game: dnd
        items:
          - {name: Bow, level: 2, ranged: true, attack: yellow, power_attack: [red, blue]}
          - {name: Zap, type: spell, spell_cost: 17}
        characters:
          - {name: Imp, role: monster, hp: [11, 13, 15], undead: 3, ranged_attack: orange}
    """
    assert run("build", write_set(folder, text), "-o", folder).code == 0
    cards = pdf_text(folder / "set/cards.pdf").lower()
    assert cards.count("ranged attack") == 2
    for words in ("2–6 swords", "loses the weapon", "17", "11 13 15", "3 or more", "1–2 swords"):
        assert words in cards


@pytest.mark.parametrize(
    "dice",
    [
        "2 yellow, 1 blue",
        "Yellow + Yellow + Blue",
        "yellow x2, blue",
        "2 amarillos y 1 azul",
        "2x yellow 1 blue",
    ],
)
def test_dice_may_be_counted(folder, dice):
    (folder / "items.csv").write_text(f"Name;Attack;Re-roll\nBow;{dice};Yes\n", "utf-8")
    (loaded,) = cardgen.load("items.csv", as_section="dnd.items")
    fields = loaded.entries[0].fields
    assert (fields["attack"], fields["reroll"]) == (["yellow", "yellow", "blue"], 1)
