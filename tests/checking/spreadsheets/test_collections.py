"""Headings and cells as fans write them."""

import json
from pathlib import Path

import pytest

import cardgen
from tests.support import run, write_set

UNITS = "heroscape.characters"
BASES = {
    UNITS: ("Name,Life,Move,Range,Attack,Defense", "Orla,1,5,1,3,2"),
    "heroclix.characters": ("Name,Points,Speed,Attack,Defense,Damage", "Ace,30,8,9,16,2"),
    "havokk.characters": ("Name,HP,Size", "Bram,9,medium"),
    "heroclix.objects": ("Name", "Bin"),
    "dnd.characters": ("Name,HP", "Ilse,9"),
}


def table(headings, cells, section=UNITS):
    head, row = BASES[section]
    Path("t.csv").write_text(f"{head},{headings}\n{row},{cells}\n", "utf-8")
    return "t.csv"


def read(path, section=UNITS):
    (loaded,) = cardgen.load(path, as_section=section)
    return loaded.entries[0].fields, [each.code for each in loaded.diagnostics]


@pytest.mark.parametrize(
    ("section", "headings", "cells", "expected"),
    [
        (UNITS, "Rarity / Type", "Unique Hero", {"rarity": "unique", "unit": "hero"}),
        (UNITS, "Points,How many", "160 pts,2x", {"points": 160, "copies": 2}),
        (UNITS, "Squad,Figures", "TRUE,3", {"unit": "squad"}),
        (UNITS, "isSquad", "no", {"unit": "hero"}),
        (UNITS, "Super Strength", "✔️", {"super_strength": True}),
        ("heroclix.objects", "Type", "Light Object", {"weight": "light"}),
        ("heroclix.objects", "Peso", "Objeto pesado", {"weight": "heavy"}),
        (UNITS, "Kind,Classes", "hero,Scout", {"unit": "hero", "class": "Scout"}),
        (UNITS, "cardClass,Point Value", "Scout,40", {"class": "Scout", "points": 40}),
        (UNITS, "No. of Figures,Raza", "3,Elfo", {"figures": 3, "species": "Elfo"}),
        (UNITS, "SizeCategory,Size", "Huge,9", {"size": "huge", "height": 9}),
        (UNITS, "Height", "medium5", {"size": "medium", "height": 5}),
        (UNITS, "Size,Height", "Huge (9),9", {"size": "huge", "height": 9}),
        (UNITS, "Type", "Uncommon Hero", {"rarity": "uncommon", "unit": "hero"}),
        (UNITS, "Type,Kind", "Unique,Hero", {"rarity": "unique", "unit": "hero"}),
        (UNITS, "Rarity", "Common Squad of 3", {"rarity": "common", "figures": 3}),
        ("heroclix.characters", "Range", "6/2", {"range": 6, "targets": 2}),
        ("heroclix.characters", "Range", "7 (3)", {"range": 7, "targets": 3}),
        ("heroclix.characters", "Range Value", "5 ⚡️⚡️", {"range": 5, "targets": 2}),
        ("heroclix.characters", "Range,# of Targets", "4,⚡⚡⚡", {"range": 4, "targets": 3}),
        ("havokk.characters", "Movimiento,Descripción", "4,Alto", {"move": 4, "text": "Alto"}),
        (
            "dnd.characters",
            "Character Level,maxSpellPoints",
            "2,5",
            {"level": 2, "spell_points": 5},
        ),
    ],
)
def test_a_variant_or_a_shared_cell_is_read(section, headings, cells, expected):
    fields, codes = read(table(headings, cells, section), section)
    assert {key: fields[key] for key in expected} == expected
    assert codes == []


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Number of Powers", "2"),
        ("Card Count", "4"),
        ("AdvAttack", "9"),
    ],
)
def test_a_column_that_is_only_about_a_field_is_not_read(headings, cells):
    fields, codes = read(table(headings, cells))
    assert codes == ["unused-column"]
    assert [fields[key] for key in ("unit", "powers", "copies", "attack")] == [None, [], 1, 3]


def test_a_mapping_wins_over_a_variant():
    table("Race,Raza", "Elf,Elfo")
    path = write_set(".", "game: heroscape\ncharacters: {file: t.csv, columns: {general: Raza}}")
    fields, _ = read(path, None)
    assert (fields["species"], fields["general"]) == ("Elf", "Elfo")


def test_a_shared_cell_must_agree_with_the_field_s_own():
    (fault,) = cardgen.validate(table("Size,Height", "Large 7,6"), as_section=UNITS, quick=True)
    assert (fault.code, fault.line, fault.column) == ("values-disagree", 2, 7)


def test_a_heading_matches_a_label():
    Path("t.csv").write_text("Name,Sign\nLamp,Moon\n")
    text = "custom: {wares: {fields: {mark: {type: line, label: Sign}}}}\nwares: t.csv"
    assert read(write_set(".", text), None)[0]["mark"] == "Moon"


def test_headings_that_fit_no_game_point_to_custom():
    Path("t.csv").write_text("Name,Race,Born\nUlf,Troll,1200\n")
    ran = run("validate", "t.csv")
    assert "No game fits" in ran.err
    assert "custom:" in ran.err


@pytest.mark.parametrize(
    ("key", "entries", "expected"),
    [
        ("box", 3, ("warning", "unused-key")),
        ("box", 1, ("error", "unknown-field")),
        ("hexs", 3, ("error", "unknown-field")),
    ],
)
def test_an_unknown_key_in_yaml_is_told_once(key, entries, expected):
    lines = (f"- {{name: N{each}, life: 1, defense: 1, {key}: 2}}" for each in range(entries))
    path = write_set(".", "game: heroscape\nobjects:\n" + "\n".join(lines))
    (fault,) = cardgen.validate(path, quick=True)
    assert (fault.severity, fault.code, fault.line) == (*expected, 3)
    assert ("3 entries" in fault.message) == (entries == 3)


@pytest.mark.parametrize(
    ("heading", "field"),
    [("Army Points", "general"), ("Power Rating", "powers"), ("Total Cost", "points")],
)
def test_an_amount_that_is_only_about_a_field_is_not_that_field(heading, field):
    fields, codes = read(table(heading, "400"))
    assert not fields[field]
    assert codes == ["unused-column"]


@pytest.mark.parametrize(
    ("cells", "texts", "codes"),
    [
        ("Hop: It is helped by,Big Hat. It goes on.", ["It is helped by Big Hat. It goes on."], []),
        ("Hop: Move 1,Keen Nose. It finds food.", ["Move 1", "It finds food."], []),
        ("Hop: Move 1,It may then hide.", ["Move 1\nIt may then hide."], ["continued-cell"]),
        ("Hop: Move 1.,null", ["Move 1."], []),
    ],
)
def test_a_cell_with_no_name_goes_on_with_a_text_that_has_not_ended(cells, texts, codes):
    fields, found = read(table("Power 1,Power 2", cells))
    assert ([each["text"] for each in fields["powers"]], found) == (texts, codes)


@pytest.mark.parametrize(
    ("cells", "name", "text"),
    [
        (r'"""Toad""","""Wade""","""He says \""caf\u00e9\"".\nHe hops."""', "Toad",
         'He says "café".\nHe hops.'),
        ('"""Toad""",Wade,"""Go on."""', '"Toad"', '"Go on."'),
    ],
)  # fmt: skip
def test_quotation_marks_go_only_if_every_text_is_a_json_value(tmp_path, cells, name, text):
    headings = "name,ability_name_1,ability_description_1,ability_name_2,ability_description_2"
    (tmp_path / "a.csv").write_text(f"{headings},life,defense\n{cells},null,null,2,3\n")
    ran = run("stats", "--json", tmp_path / "a.csv", "--as", "heroscape.objects")
    (found,) = json.loads(ran.out)
    assert (found["name"], ran.err) == (name, "")
    assert found["fields"]["powers"] == [{"name": "Wade", "text": text}]


def test_what_a_character_can_carry_is_not_its_body_weight():
    fields, codes = read(table("Max Weight (kg)", "40", "havokk.characters"), "havokk.characters")
    assert (fields["weight"], codes) == (None, ["unused-column"])


def test_a_cards_number_is_not_its_name():
    Path("t.csv").write_text("Card #,Character Name,HP\n12,Ilse,9\n")
    assert read("t.csv", "dnd.characters")[0]["name"] == "Ilse"


@pytest.mark.parametrize(("answer", "unit"), [("true", "squad"), ("no", "hero")])
def test_a_pasted_entry_may_answer_whether_it_is_a_squad(answer, unit):
    entry = f"{{name: A, life: 1, move: 5, range: 1, attack: 3, defense: 2, squad: {answer}}}"
    path = write_set(".", f"game: heroscape\ncharacters: [{entry}]\n")
    assert read(path, None)[0]["unit"] == unit
