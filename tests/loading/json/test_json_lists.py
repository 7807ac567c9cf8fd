"""A JSON list reads like a table."""

import json

import pytest

import cardgen
from cardgen.loading import reader
from cardgen.model import limits
from tests.support import write_set

UNITS = "heroscape.characters"
STATS = {"life": 4, "move": 5, "range": 1, "attack": 3, "defense": 2}
ORLA = {"name": "Orla", **STATS}


def save(folder, data, **options):
    path = folder / "units.json"
    path.write_text(data if isinstance(data, str) else json.dumps(data, **options), "utf-8")
    return path


def read(path, section=UNITS):
    (loaded,) = cardgen.load(path, as_section=section)
    return [each.fields for each in loaded.entries], loaded.diagnostics


@pytest.mark.parametrize(
    "data",
    [
        [ORLA],
        ORLA,
        {"version": 2, "units": [ORLA]},
        {"game": "Heroscape", "generals": [{"name": "Aud"}], "units": [ORLA]},
        {"Orla": STATS},
        {"u-17": {"unitName": "Orla", **STATS}},
        {"units": {"Orla": STATS}},
        [{"name": "Orla", "stats": STATS, "points": None, "abilities": []}],
        "\ufeff" + json.dumps([ORLA], indent="\t").replace("\n", "\r\n"),
        json.dumps([ORLA], separators=(",", ":")),
    ],
)
def test_each_shape_gives_the_same_entry(tmp_path, data):
    (entry,), faults = read(save(tmp_path, data))
    assert {key: entry[key] for key in ORLA} == ORLA
    assert not faults


def test_an_unused_key_is_told_once(tmp_path):
    powers = [{"name": "Wade", "desc": "Ignores water 🌊.", "page": 3}]
    units = [{**ORLA, "name": name, "box": {"name": "One"}, "abilities": powers} for name in "ABC"]
    entries, faults = read(save(tmp_path, units))
    assert entries[2]["powers"] == [{"name": "Wade", "text": "Ignores water 🌊."}]
    assert [each.code for each in faults] == ["unused-column", "unused-key"]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_fault_points_into_the_file(tmp_path, indent):
    path = save(tmp_path, [ORLA, {**ORLA, "name": "Éa", "move": "far"}], indent=indent)
    (fault,) = cardgen.validate(path, as_section=UNITS, quick=True)
    assert path.read_text().split("\n")[fault.line - 1][fault.column - 1 :].startswith('"far"')


def test_a_dial_by_rows_equals_one_by_clicks(tmp_path):
    rows = {"attack": [9, 8], "defense": [16, 15], "damage": [2, 1]}
    speed = [{"power": "charge", "value": 8}, 7]
    clicks = [
        {"speed": speed[0], "attack": 9, "defense": 16, "damage": 2},
        {"speed": 7, "attack": 8, "defense": 15, "damage": 1},
    ]
    one = {"name": "Ace", "points": 30}
    (first,), _ = read(save(tmp_path, [{**one, "speed": speed, **rows}]), "heroclix.characters")
    (second,), faults = read(save(tmp_path, [{**one, "dial": clicks}]), "heroclix.characters")
    assert [each.lower() for each in first["speed"]] == ["8 charge", "7"]
    assert all(first[row] == second[row] for row in ("speed", *rows))
    assert not faults


def test_a_set_names_a_list_and_maps_its_keys(tmp_path):
    save(tmp_path, {"a": [ORLA], "b": [{"who": "Brann", **STATS}]})
    section = "{file: units.json, sheet: b, columns: {who: name}}"
    (entry,), _ = read(write_set(tmp_path, f"game: heroscape\ncharacters: {section}"), None)
    assert entry["name"] == "Brann"
    assert read(tmp_path / "units.json", f"{UNITS}:a")[0][0]["name"] == "Orla"


def test_a_set_in_json_stays_a_set_beside_a_table(tmp_path):
    path = save(tmp_path, {"game": "heroclix", "innocents": [{"name": "Cook", "evasion": 4}]})
    (tmp_path / "more.csv").write_text("Name,Life,Defense\nCart,1,1\n")
    assert read(path, None)[0][0]["evasion"] == 4
    loaded = cardgen.load([path, tmp_path / "more.csv"], as_section="heroscape.objects")
    assert [each.entries[0].section for each in loaded] == ["innocents", "objects"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "json-syntax"),
        ('[{"name": "A" "life": 1}]', "json-syntax"),
        ('[{"name": "A', "json-syntax"),
        ('[{"\\ud83d": 1}]', "json-syntax"),
        ('{"name": "A"}\n{"name": "B"}', "json-syntax"),
        ('[{"name": "A", "name": "B"}]', "duplicate-key"),
        ("[" * (limits.NESTING + 1), "nested-too-deep"),
        ("7", "wrong-shape"),
        ("[]", "missing-header"),
        ("[[1, 2]]", "missing-header"),
        (json.dumps([{**ORLA, "life": [1, 2]}]), "wrong-shape"),
    ],
)
def test_bad_json_is_one_clear_error(tmp_path, text, code):
    faults = cardgen.validate(save(tmp_path, text), as_section=UNITS, quick=True)
    assert [each.code for each in faults] == [code]


@pytest.mark.parametrize(
    "abilities", ["Leap: Jump.", [{"abilityName": "Leap", "abilityText": "Jump."}]]
)
def test_powers_may_be_one_text_or_objects(folder, abilities):
    (fields,), faults = read(save(folder, [ORLA | {"abilities": abilities}], indent=1))
    assert (fields["powers"], faults) == ([{"name": "Leap", "text": "Jump."}], ())


def test_a_click_may_give_a_colour(folder):
    click = {"speed": {"value": 9, "color": "green"}, "attack": 10, "defense": 17, "damage": 2}
    path = save(folder, [{"name": "Kite", "points": 60, "dial": [click]}])
    (fields,), faults = read(path, "heroclix.characters")
    assert (fields["speed"], faults) == (["9 Charge"], ())


def test_a_whole_set_may_be_json_with_an_escaped_emoji(tmp_path):
    path = save(tmp_path, {"game": "heroscape", "characters": [ORLA | {"art": "🐉"}]})
    assert "\\ud83d" in path.read_text()
    assert cardgen.load(path)[0].entries[0].fields["art"] == "🐉"


def test_a_number_with_three_decimals_is_that_number_and_prints_as_written(tmp_path):
    row = {"name": "Pin", "mass": 1.125, "code": 1.125, "tags": [2.375], "odds": [1.125, 2]}
    save(tmp_path, [row])
    fields = "{mass: number, code: line, tags: list of lines, odds: list of numbers}"
    path = write_set(tmp_path, f"custom: {{pins: {{fields: {fields}}}}}\npins: units.json\n")
    (found,), _ = read(path, None)
    assert [found[key] for key in row] == ["Pin", 1.125, "1.125", ["2.375"], [1.125, 2]]


def test_a_list_that_is_named_alone_is_parsed_once(tmp_path, monkeypatch):
    parsed, parse = [], reader.parse_json
    monkeypatch.setattr(reader, "parse_json", lambda *args: parsed.append(args) or parse(*args))
    read(save(tmp_path, [ORLA]))
    assert len(parsed) == 1
