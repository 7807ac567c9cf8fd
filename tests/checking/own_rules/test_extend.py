"""`extend`, which adds fields, values and checks to a section."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support import ROOT, run, write_set

DIAL = "speed: [9 charge, 8], attack: [11, 9], defense: [17, 16], damage: [3, 2]"
UNIT = "life: 4, move: 5, range: 1, attack: 3, defense: 3, size: medium, height: 5"


def league(added, entry="points: 50", game="heroclix", base=DIAL):
    character = f"{{name: A, {base}, {entry}}}"
    return f"game: {game}\nextend:\n  characters: {added}\ncharacters:\n- {character}\n"


def faults(folder, text):
    return json.loads(run("validate", "--quick", "--json", write_set(folder, text)).out)


def codes(folder, text):
    return [each["code"] for each in faults(folder, text)]


def stats(folder, text):
    ran = run("stats", "--json", write_set(folder, text))
    assert (ran.code, ran.err) == (0, "")
    return json.loads(ran.out)


@pytest.mark.parametrize(
    ("game", "base", "points", "fails"),
    [
        ("heroclix", DIAL, "50", False),
        ("heroclix", DIAL, "52", True),
        ("heroclix", DIAL, "[100, 50], starts: [1, 2]", False),
        ("heroclix", DIAL, "[100, 52], starts: [1, 2]", True),
        ("heroscape", UNIT, "50", False),
        ("heroscape", UNIT, "52", True),
    ],
)
def test_a_league_prices_in_fives(folder, game, base, points, fails):
    check = "{checks: [{require: points % 5 == 0, message: 'Not {{ points }}'}]}"
    found = faults(folder, league(check, f"points: {points}", game, base))
    assert [(f["code"], f["message"]) for f in found] == [("own-rule", "`A`: Not 52")] * fails


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("points / clicks", [50, 25]),
        (
            "[points|max, min(points), points[1], points|length, 50 in points]",
            [100, 50, 50, 2, True],
        ),
        ("points - (attack|max)", [89, 39]),
        ("attack + damage", [14, 11]),
        ("'CHARGE' in dial_powers", True),
        ("'hss' in dial_powers", False),
        ("entry.speed[0]", "9 Charge"),
        ("movement == 'foot'", True),
        ("range + range(3)|sum", 3),
    ],
)
def test_an_expression_reads_a_dial(folder, expression, expected):
    added = f"{{derived: {{x: {json.dumps(expression)}, y: x}}}}"
    (row,) = stats(folder, league(added, "points: [100, 50], starts: [1, 2]"))
    assert (row["derived"]["x"], row["derived"]["y"]) == (expected, expected)


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ("points > attack", "`attack|max`"),
        ("'Charge' in speed", "dial_powers"),
        ("clix", "speed"),
        ("'Charg' not in dial_powers", "`Charge`"),
        ("'special' in dial_powers", "in powers"),
    ],
)
def test_a_misread_dial_gets_a_hint(folder, check, said):
    text = league(f'{{checks: ["{check}"]}}', "points: [100, 50], starts: [1, 2]")
    (fault,) = faults(folder, text)
    assert (fault["code"], fault["line"], said in fault["hint"]) == ("bad-expression", 3, True)


@pytest.mark.parametrize(
    ("game", "base", "expression", "expected"),
    [
        ("dnd", "hit_points: [8, 10]", "hit_points * 2", [16, 20]),
        ("dnd", "hit_points: 8", "hp * 2", 16),
        ("havokk", "size: medium, hp: 9, weight: 100 lb", "round(weight)", 45),
        ("heroscape", f"{UNIT}, points: 5, powers: [Flying]", "'flying' in powers", True),
    ],
)
def test_other_games_read_as_their_players_would(folder, game, base, expression, expected):
    added = f"{{derived: {{x: {json.dumps(expression)}}}}}"
    assert stats(folder, league(added, "copies: 1", game, base))[0]["derived"]["x"] == expected


BUNDLED = [
    path for path in sorted((ROOT / "content").glob("*/*.yaml")) if path.parent.name != "custom"
]


@pytest.mark.slow
@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_extending_every_section_changes_nothing_else(folder, path):
    text = path.read_text(encoding="utf-8")
    for other in path.parent.iterdir():
        if other.is_file():
            (folder / other.name).write_bytes(other.read_bytes())
    added = {
        "fields": {"wave": {"type": "number", "default": 2, "show": False}},
        "derived": {"mine": {"value": "wave * 2", "show": False}},
    }
    before = stats(folder, text)
    sections = {row["section"]: added for row in before}
    after = stats(folder, f"{text}\nextend: {json.dumps(sections)}\n")
    assert {(row["fields"].pop("wave"), row["derived"].pop("mine")) for row in after} == {(2, 4)}
    assert after == before


def test_added_fields_are_columns_and_take_defaults(folder):
    rows = "Name,Evasion,Set No.,Wave\nAda,3,7,\nBo,4,8,Two\n"
    write_set(folder, rows, "town.csv")
    text = """
        game: heroclix
        extend:
          innocents:
            fields: {wave: {type: line, show: false}, Set No: {type: whole number, show: false}}
        defaults: {innocents: {wave: One}}
        innocents: town.csv
    """
    found = [(row["fields"]["set_no"], row["fields"]["wave"]) for row in stats(folder, text)]
    assert found == [(7, "One"), (8, "Two")]


def test_a_breach_is_not_dodged_by_dropping_a_later_column(folder):
    write_set(folder, "Name,Evasion,Zoom\nAda,3,4\n", "town.csv")
    text = "game: heroclix\nextend: {innocents: {checks: zoom < 2}}\ninnocents: town.csv\n"
    assert codes(folder, text) == ["own-rule"]


def test_use_brings_a_leagues_rules_once_and_a_set_adds_its_own(folder):
    rules = "game: heroclix\nextend: {characters: {fields: {wave: number}, checks: wave > 1}}"
    write_set(folder, rules, "league.yaml")
    write_set(folder, "game: heroclix\nuse: league.yaml", "season.yaml")
    added = "{fields: {box: number}, checks: box > wave}"
    text = league(added, "points: 5, wave: 1, box: 0") + "use: [league.yaml, season.yaml]"
    assert sorted(each["message"] for each in faults(folder, text)) == [
        "`A` does not meet `box > wave`",
        "`A` does not meet `wave > 1`",
    ]


def test_a_used_kind_keeps_its_rules_and_can_be_extended(folder):
    write_set(folder, "custom: {imps: {fields: {hp: number}, derived: {a: hp + 1}}}", "base.yaml")
    text = "use: base.yaml\nextend: {imps: {derived: {b: a * 2}}}\nimps: [{name: Nix, hp: 2}]"
    assert stats(folder, text)[0]["derived"] == {"a": 3, "b": 6}


@pytest.mark.parametrize(
    ("added", "code"),
    [
        ("{fields: {points: number}}", "name-taken"),
        ("{derived: {clicks: 1}}", "name-taken"),
        ("{fields: {wave: lien}}", "unknown-choice"),
        ("{feilds: {}}", "unknown-field"),
        ("[wave]", "wrong-shape"),
        ("{template: none.html}", "missing-file"),
        ("{}\n  charcters: {}", "unknown-field"),
    ],
)
def test_a_faulty_extension_is_one_fault(folder, added, code):
    assert codes(folder, league(added)) == [code]


OLD_SET = """
custom: {extend: {fields: {derived: line, checks: whole number}}}
extend: [{name: Reach, derived: from Latin, checks: 2}]
"""


def test_an_old_set_keeps_these_words_for_itself(folder):
    (row,) = stats(folder, OLD_SET)
    assert (row["section"], row["derived"]) == ("extend", {})
    assert (row["fields"]["derived"], row["fields"]["checks"]) == ("from Latin", 2)


def test_the_schema_takes_added_fields_only_where_a_set_can_add_them():
    is_valid = Draft7Validator(json.loads(run("schema").out)).is_valid
    added = "{fields: {wave: line}, derived: {x: points}, checks: [x, {require: x}]}"
    extended = yaml.safe_load(league(added, "points: 5, wave: One"))
    assert (is_valid(extended), is_valid(yaml.safe_load(OLD_SET))) == (True, True)
    assert not is_valid(extended | {"extend": {"characters": {"feilds": {}}}})
    del extended["extend"]
    assert not is_valid(extended)
