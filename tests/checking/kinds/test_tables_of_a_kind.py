"""`--as` for a declared kind, the set that is offered for a table, and a set's own schema."""

import json
from textwrap import dedent

import pytest
import yaml
from jsonschema import Draft7Validator

import cardgen
from tests.loading.spreadsheets.books import xlsx
from tests.support import pdf_text, run, write_set

GAME = """
title: Hedge Magic
custom:
  spells:
    fields:
      Mana Cost: {type: whole number, max: 9, required: true}
      school: [Fire, Frost]
      swift: true/false
spells:
  - {name: Kindle, mana cost: 1}
"""
TABLE = "Name,Mana Cost\nSleet,3\n"


@pytest.mark.slow
@pytest.mark.parametrize("how", ["game.yaml:spells", "game.yaml", "custom.spells", "Spells"])
def test_as_names_a_declared_kind(folder, how):
    write_set(folder, GAME, "game.yaml")
    write_set(folder, "use: [game.yaml]", "another.yaml")
    write_set(folder, TABLE, "wave.csv")
    ran = run("build", "wave.csv", "--as", how)
    assert (ran.code, ran.err) == (0, "")
    text = pdf_text(folder / "output/wave/cards.pdf")
    assert "SLEET" in text
    assert "Hedge Magic" in text
    assert "KINDLE" not in text


@pytest.mark.parametrize(
    ("how", "said"),
    [
        ("game.yaml:spels", "did you mean `spells`"),
        ("lost.yaml:spells", "there is no set lost.yaml"),
        ("custom.spells", "game.yaml:spells or rival.yaml:spells"),
        ("custom", "Mana Cost: whole number"),
        ("custom.potions", "--as SET.yaml:KIND"),
    ],
)
def test_a_kind_that_cannot_be_told_is_a_usage_error(folder, how, said):
    write_set(folder, GAME, "game.yaml")
    write_set(folder, GAME, "rival.yaml")
    ran = run("validate", write_set(".", TABLE, "wave.csv"), "--as", how)
    assert ran.code == 2
    assert said in ran.err


def test_a_fault_is_placed_in_the_table(folder):
    write_set(folder, GAME, "rules/game.yaml")
    write_set(folder, TABLE.replace("3", "30"), "waves/wave.csv")
    ran = run("validate", "waves/wave.csv", "--as", "rules/game.yaml:spells")
    assert "wave.csv:2:2: error" in ran.out + ran.err


def offered(folder, table):
    (folder / "t.csv").write_text(table, encoding="utf-8")
    ran = run("build", "t.csv")
    assert ran.code == 2
    offer = ran.err.partition("build that:\n")[2]
    (folder / "set.yaml").write_text(offer, encoding="utf-8")
    built = run("build", "set.yaml")
    assert (built.code, built.err) == (0, ""), offer
    return yaml.safe_load(dedent(offer)), pdf_text(folder / "output/set/cards.pdf")


def test_the_offer_guesses_types_from_the_cells(folder):
    table = (
        "My deck,,,,,,,,\nName,Born,Tall,Undead,Clan,Code,Rune,Story,Qty\n"
        "Ulf,1200,2.5,yes,Ice,007,🔥,He **never** sleeps.,2\nIda,-40,3,,Ash,12,🌙,,1\n"
    )
    offer, _ = offered(folder, table)
    assert offer["custom"]["cards"]["fields"] == {
        "Born": "whole number", "Tall": "number", "Undead": "true/false", "Clan": "line",
        "Code": "line", "Rune": "picture", "Story": "text",
    }  # fmt: skip


def test_a_deck_keeps_its_costs_and_numbers_and_its_rules_have_no_label(folder):
    table = (
        "No.,Name,Type,Faction,Cost,Attack,Health,Rules Text,Rarity\n"
        "7,Ash Warden,Unit,Ember,1,2,3,Draw a card.,Rare\n8,Surge,Spell,Tide,X,,,Burn.,Common\n"
    )
    offer, text = offered(folder, table)
    fields = offer["custom"]["cards"]["fields"]
    assert (fields["Cost"], fields["my_no"]["footer"]) == ("line", True)
    assert "no. 7" in text.lower() and "Draw a card." in text and "rules text" not in text.lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "start"),
    [
        ("Name,Points,Taboo,Taboo\nLighthouse,17,sea,lamp", "spell"),
        ("Name,Vigour,Tribe,Might,Dice\nBear,+21,Beast,0,2*3*4", "creature"),
        ("Name,Speed,Weight (kg),Age,Danger,Cost,Range\nLynx,81,25.5,12,7,33,Far north", "unit"),
        (f"Name,Mana,Text\nSaga,14,{'It goes on. ' * 45}Amen", "scroll"),
        (f"Name,Mana,Text\nEpic,14,{'It goes on. ' * 150}Amen", None),
        ("Name,Layout\nPlan,wide", None),
    ],
    ids=lambda each: str(each)[:12],
)
def test_the_offer_starts_with_a_layout_that_holds_every_cell(folder, table, start):
    offer, text = offered(folder, table)
    assert offer.get("layouts", {}).get("cards", {}).get("from") == start
    printed = text.lower().replace(",", " ").split()
    words = [cell.split()[-1].lower() for cell in table.splitlines()[1].split(",")]
    assert [each for each in words if each not in printed] == []


def test_the_offer_reads_the_worksheets_of_cards_and_names_the_others(folder):
    def more(first):
        log = [["Date", "Winner"], *[["May", "Ada"]] * 9]
        for title, rows in ("Log", log), ("Late", [["Name", "Cost", "Clan"], ["Ward", "X", "Ice"]]):
            sheet = first.parent.create_sheet(title)
            for row in rows:
                sheet.append(row)

    (folder / "t.xlsx").write_bytes(xlsx([["Name", "Cost"], ["Kindle", 2]], more))

    def offer(how):
        return run("build", "t.xlsx", "--as", how).err.partition("build that:\n")[2]

    assert "leaves out `Log`" in offer("custom")
    (loaded,) = cardgen.load(write_set(folder, offer("custom")))
    assert [each.fields["cost"] for each in loaded.entries] == ["2", "X"]
    assert yaml.safe_load(offer("custom:Log"))["cards"]["sheet"] == "Log"
    assert "did you mean `Late`" in run("build", "t.xlsx", "--as", "custom:Lat").err


@pytest.mark.slow
@pytest.mark.parametrize(
    "headings",
    [
        "Shape,Page,Symbol,From,Fit",
        "Art,Count,Focus,Copies,Picture",
        "#,Cost ($),2nd,No,a: b",
        "Tag,Tag,Número,Straße,Zoom",
        "Title,Card Name,Total,Entry,Colour",
    ],
)
def test_the_offer_builds_and_prints_every_cell(folder, headings):
    cells = ["alfa", "bravo", "charlie", "delta", "echo"]
    table = f"{headings},Born,Clan\n{','.join(cells)},1200,Ice\n"
    _, text = offered(folder, table)
    assert [each for each in cells if each not in text.lower()] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "is_valid"),
    [
        ("{mana_cost: 9, school: frost, swift: true}", True),
        ("{name: A, Mana Cost: +2}", True),
        ("{name: A, Mana Cost: 10}", False),
        ("{name: A, mana_cost: two}", False),
        ("{name: A, mana_cost: 1, school: Mud}", False),
        ("{name: A, mana_cost: 1, shcool: Fire}", False),
        ("{name: A}", False),
    ],
)
def test_the_schema_of_a_set_checks_its_declared_fields(folder, entry, is_valid):
    text = GAME.replace("{name: Kindle, mana cost: 1}", entry)
    schema = json.loads(run("schema", path := write_set(folder, text)).out)
    Draft7Validator.check_schema(schema)
    assert Draft7Validator(schema).is_valid(yaml.safe_load(text)) == is_valid
    assert (run("validate", "--quick", path).code == 0) == is_valid
