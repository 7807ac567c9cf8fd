import json

import pytest

from tests.support import font_sizes, pdf_text, run, write_set

SQUAD = "life: 1, move: 5, range: 1, attack: 3, defense: 3"
ARMIES = f"""game: heroscape
characters:
  - {{name: Guards, figures: 3, rarity: common, points: 70, {SQUAD}}}
  - {{name: Troll, size: large, height: 7, points: 90, {SQUAD}}}
  - {{name: Ghost, copies: 0, points: 10, {SQUAD}}}
maps: [{{name: Ford, plan: "SSSSS.\\n......\\n......\\n...SSS"}}]
"""
OWN = """custom:
  ships: {fields: {cost: whole number}}
  buoys: {shape: token, fields: {}}
ships: [{name: Sloop, cost: 4, copies: 2}]
buoys: [{name: Buoy, copies: 2}]
"""
CAST = "innocents: [{name: Kid, evasion: 3, copies: 9}, {name: Vet, evasion: 4, copies: 9}]\n"


def scenario(fields):
    return f"scenarios: [{{name: Raid, {fields}}}]\n"


def corridor(rows):
    """One column, with a starting square at each end."""
    plan = "\\n".join(rows)
    return f'game: heroclix\n{CAST}maps: [{{name: Hall, plan: "{plan}"}}]\n'


@pytest.fixture
def codes(folder):
    def of(text):
        found = json.loads(run("validate", "--quick", "--json", write_set(folder, text)).out)
        return sorted(each["code"] for each in found)

    return of


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("map: Ford, points: 160, teams: [{figures: [Guards, Troll]}, 3]", []),
        ("points: 159, teams: [{figures: [Guards, Troll]}]", ["team-over-points"]),
        ("map: Ford, teams: [{figures: [{character: Guards, count: 2}]}]", ["start-too-small"]),
        ("map: Ford, teams: [1, {figures: [Troll, 2]}]", ["start-too-small"]),
        ("map: Ford, teams: [1, {figures: [{character: Troll, spaces: 1}, 2]}]", []),
        ("map: Ford, teams: [{start: 2, figures: 2}, {start: 2, figures: 2}]", ["start-too-small"]),
        ("map: Ford, teams: [1, 1, 1]", ["no-starting-area"]),
        ("map: Ford, teams: [{start: 3}]", ["no-starting-area"]),
        ("map: Fort, teams: [1]", ["unknown-reference"]),
        ("teams: [Trol]", ["unknown-reference"]),
        ("teams: [Ghost]", ["not-printed"]),
        ("teams: [Guards, Guards]", ["not-printed"]),
        ("teams: [{figures: [{character: Troll, count: 2}]}]", ["not-printed"]),
    ],
)
def test_what_is_checked(codes, fields, expected):
    assert codes(ARMIES + scenario(fields)) == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("points: 8, teams: ['Sloop, Sloop'], needs: [Buoy x2]", []),
        ("points: 7, teams: ['Sloop, Sloop']", ["team-over-points"]),
        ("teams: [Sloop], needs: [Buoy x3]", ["not-printed"]),
    ],
)
def test_a_team_may_field_ones_own_kinds(codes, fields, expected):
    assert codes(OWN + scenario(fields)) == expected


def test_pieces_of_a_used_set_are_named_until_the_host_says_that_they_are_printed(codes):
    text = "game: heroclix\nuse: ['cardgen:heroclix/innocents']\n"
    assert codes(text + scenario("teams: [1, 1]")) == []
    assert codes(text + scenario("teams: [1, 1], pieces: page")) == ["not-printed"]
    assert codes(text + scenario("teams: [1, 1], pieces: page, printed_elsewhere: true")) == []


@pytest.mark.parametrize(("objects", "is_short"), [(8, False), (9, True)])
def test_the_bands_nest(codes, objects, is_short):
    """Nine are four of Evasion 3 in six squares, and five more in those and two others."""
    fields = f"map: Hall, mode: regular, teams: [{{objects: {objects}}}, {{}}]"
    found = codes(corridor("S..........S") + scenario(fields))
    assert ("no-room-for-innocents" in found) == is_short


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "bands"), [(12, ("4 to 9", "3 to 10")), (13, ("4 to 10", "3 to 11"))]
)
def test_the_page_names_the_rows_of_each_band(folder, rows, bands):
    fields = "map: Hall, pieces: page, rounds: 6, win: Run home., teams: ['Mob: 1', 'Law: 1']"
    text = corridor(f"S{'.' * (rows - 2)}S") + scenario(fields)
    assert run("build", write_set(folder, text), "--only", "raid").code == 0
    printed = " ".join(pdf_text("output/set/only-scenarios.pdf").split())
    for words in (*(f"in rows {each}" for each in bands), "Run home.", "Mob", "1 2 3 4 5 6"):
        assert words in printed
    assert min(font_sizes("output/set/only-scenarios.pdf")) >= 6


def test_a_used_set_that_is_in_the_same_run_prints_what_is_needed(folder):
    (folder / "armies.yaml").write_text(ARMIES)
    fields = "map: Ford, teams: [{figures: [Troll]}, {figures: 1}]"
    path = write_set(folder, f"game: heroscape\nuse: [armies.yaml]\n{scenario(fields)}")
    assert "only the set" in run("validate", "--quick", path).out
    ran = run("validate", "--quick", path, folder / "armies.yaml")
    assert ran.code == 0 and "only the set" not in ran.out
