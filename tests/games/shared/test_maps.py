import json

import pytest
from PIL import Image

from cardgen.games import GAMES
from cardgen.games.shared.maps import measures
from cardgen.games.shared.maps.boards import board_of


def one_map(plan="S..\n...\n..S", **fields):
    """The plan's first row is on line 4, from column 5."""
    rows = "".join(f"    {row}\n" for row in plan.split("\n"))
    rest = "".join(f"  {key}: {value}\n" for key, value in fields.items())
    return f"maps:\n- name: Yard\n  plan: |\n{rows}{rest}"


@pytest.fixture
def board(open_set):
    def board_from(text, game="heroclix"):
        card_set, faults = open_set(text, game)
        assert faults == []
        return board_of(card_set.records[0])

    return board_from


@pytest.fixture
def from_file(open_set, tmp_path):
    def opened(content):
        text = content if isinstance(content, str) else json.dumps(content)
        (tmp_path / "old_bank.json").write_text(text)
        return open_set("maps:\n- source: old_bank.json")

    return opened


def edges(board):
    return {(frozenset(board.edge(each.place, each.side)), each.kind) for each in board.walls}


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_letters_serve_every_game(open_set, game):
    card_set, faults = open_set(one_map("..SSSS..\n.hh..##."), game)
    derived = card_set.records[0].derived
    assert (faults, derived["columns"], derived["rows"]) == ([], 8, 2)
    assert [count for count in derived["terrain"].values() if count] == [12, 2, 2]
    assert derived["terrain"]["water"] == 0


@pytest.mark.parametrize("plan", ["# h .\n# . w", "#\th\t.  \n\n#\t.\t~\t", "#h.\n  #.w"])
def test_spaces_in_a_plan_count_for_nothing(board, plan):
    assert [[cell.terrain for cell in row] for row in board(one_map(plan)).cells] == [
        ["blocking", "hindering", "clear"],
        ["blocking", "clear", "water"],
    ]


def test_a_legend_gives_letters_and_terrain_of_ones_own(board):
    legend = '{"{": hindering, ~: {terrain: Hot Tar, color: black, blocks: yes}, 1: start}'
    found = board(one_map("1{~\n..~", legend=legend))
    tar = found.terrain("hot_tar")
    assert (tar.name, tar.color, tar.blocks) == ("Hot Tar", "#000000", True)
    assert (found.terrain_counts()["hot_tar"], found.cells[0][1].terrain) == (2, "hindering")
    assert found.starting_areas() == {"1": ((0, 0),)}


def test_a_door_takes_the_place_of_its_wall(board):
    found = board(one_map(square_size="1in", walls="[A2–B2 top]", doors="B1/B2"))
    assert edges(found) == {
        (frozenset({(0, 72), (72, 72)}), "wall"),
        (frozenset({(72, 72), (144, 72)}), "door"),
    }


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        (one_map("...\n..\n..."), "ragged-plan", 5, 7),
        (one_map(". . . .\n. . .\n. . ."), "ragged-plan", 4, 11),
        (one_map(". . .\n. Q Q"), "unknown-letter", 5, 7),
        (one_map("..\n..", levels="|\n    11\n    10"), "unknown-letter", 8, 6),
        (one_map("..\n..", levels="|\n    111\n    111"), "ragged-plan", 6, 11),
        (one_map(walls="[D1 top]"), "off-the-grid", 7, 11),
        (one_map(walls="[A1-B2 top]"), "bad-wall", 7, 11),
        (one_map(walls="[A1-A3 top]"), "bad-wall", 7, 11),
        (one_map(ramps="[A1-C1]"), "bad-place", 7, 11),
        (one_map(starts="[A1-B2, B2]"), "bad-place", 7, 19),
        (one_map("T.\n..", legend="{T: lava}"), "unknown-terrain", 6, 15),
        (one_map("..\n ..\n  ..", grid="hexes"), "bad-plan", 6, 7),
        (one_map("\n".join(["." * 65] * 64)), "map-too-large", 3, 9),
        ("maps:\n- name: A\n  plan:\n    ...\n    .h.", "bad-plan", 4, 5),
        ("maps:\n- name: A\n  plan:\n    ..\n    ##\n    ..", "yaml-syntax", 3, 3),
        (one_map(legend="\n    #: water"), "text-cut", 8, 5),
        ("maps:\n- name: A\n  plan: >\n    ...\n    .h.", "bad-plan", 3, 9),
        ("maps:\n- name: A\n  plan: |\n     ...\n     ...\n    ###", "bad-plan", 6, 1),
        ("maps:\n- name: A\n  plan:\n    #..\n    ###", "missing-field", 2, 3),
    ],
)
def test_a_slip_is_one_error_where_it_was_typed(open_set, text, code, line, column):
    _, (fault,) = open_set(text)
    assert (fault.severity, fault.code, fault.line, fault.column) == ("error", code, line, column)


@pytest.mark.parametrize(
    ("plan", "fields", "is_cut_off"),
    [
        ("...\n.##\n.#S", {}, True),
        ("...\n...\n..S", {"walls": "[C3 top, C3 left]"}, True),
        ("...\n...\n..S", {"walls": "[C3 top, C3 left]", "doors": "C3 top"}, False),
        ("...\n...\n..S", {"legend": "{S: {start: yes, level: 2}}"}, True),
        ("...\n...\n..S", {"legend": "{S: {start: yes, level: 2}}", "ramps": "B3-C3"}, False),
    ],
)
def test_a_starting_area_that_is_cut_off_gets_a_warning(open_set, plan, fields, is_cut_off):
    _, faults = open_set(one_map(plan, **fields))
    found = [(each.severity, each.code, each.line, each.column) for each in faults]
    assert found == [("warning", "start-cut-off", 6, 7)] * is_cut_off


def test_a_scenario_can_measure_the_room_to_start_in(board):
    found = board(one_map("S#.\n...\n.#.\n...", starts="[A1-C1, A2]"))
    assert [measures.start_size(found, name) for name in "12"] == [2, 1]
    assert measures.free_near_centre(found, 1) == ((1, 1), (2, 1), (0, 2), (2, 2))


def test_heroscape_counts_the_hexes_underneath(open_set):
    card_set, _ = open_set(one_map("r w .\n s .", levels="|\n    3 2 .\n     2 1"), "heroscape")
    assert card_set.records[0].derived["hexes_by_level"] == {
        "1": {"grass": 3, "rock": 1, "sand": 1},
        "2": {"rock": 1, "sand": 1, "water": 1},
        "3": {"rock": 1},
    }


@pytest.mark.parametrize(("size", "codes"), [((30, 30), []), ((40, 30), ["map-picture"])])
def test_a_picture_of_other_proportions_gets_a_warning(open_set, tmp_path, size, codes):
    Image.new("RGB", size).save(tmp_path / "yard.png")
    assert [each.code for each in open_set(one_map(art="yard.png"))[1]] == codes


BANK = {
    "name": "The Bank",
    "type": "indoorOutdoor",
    "width": 2,
    "height": 2,
    "defaultTerrain": "water",
    "defaultType": "indoor",
    "special": ["One.", "Two."],
    "rows": [
        {"tiles": [{"isStartingZone": True}, {"terrain": "clear", "type": "outdoor"}]},
        {"tiles": [{"elevation": "2", "ramps": {"top": True}}, {"label": {"text": 2}}]},
    ],
    "walls": [{"x0": 2, "y0": 1, "x1": 2, "y1": 0, "type": "door2"}],
}


def test_an_hcmaps_file_reads_as_it_is(from_file):
    card_set, faults = from_file(BANK)
    found = board_of(card_set.records[0])
    assert (faults, found.name, found.rules) == ([], "The Bank", "One.\nTwo.")
    assert [cell[:5] for _, cell in found.places()] == [
        ("water", 1, True, "1", ""),
        ("clear", 1, False, "", ""),
        ("water", 2, True, "", ""),
        ("water", 1, True, "", "2"),
    ]
    assert edges(found) == {(frozenset({(216, 0), (216, 108)}), "door")}
    assert found.ramps == (((0, 1), (0, 0)),)


@pytest.mark.parametrize(
    ("content", "severity", "named"),
    [
        (BANK | {"ramps": [{"x0": 0, "y0": 1, "x1": 0, "y1": 209}]}, "warning", "0,209"),
        (BANK | {"walls": [{"x0": 0, "y0": 0, "x1": 1, "y1": 1}]}, "warning", "askew"),
        (BANK | {"walls": [{"x0": 0, "y0": 0, "x1": 10**8, "y1": 0}]}, "warning", "off the grid"),
        (BANK | {"walls": [None]}, "warning", "number 1"),
        (BANK | {"defaultTerrain": "lava"}, "warning", "`lava`"),
        (BANK | {"width": 3}, "error", "row 1 has 2"),
        (BANK | {"height": 9999}, "error", "limit"),
        ('{"rows": [\n}', "error", "line 2"),
        ("[]", "error", "`rows`"),
    ],
)
def test_what_is_irregular_in_a_file_is_named(from_file, content, severity, named):
    _, (fault,) = from_file(content)
    assert (fault.severity, fault.line) == (severity, 2)
    assert named in fault.message


def test_a_file_with_no_name_goes_by_its_own(from_file):
    assert from_file(BANK | {"name": None})[0].records[0].name == "Old bank"


def test_a_source_is_read_only_where_the_set_may_read(open_set):
    assert [each.code for each in open_set("maps:\n- source: ../a.json")[1]] == ["outside-folder"]


def test_a_kind_called_maps_hides_the_section(open_set):
    card_set, faults = open_set(
        "custom:\n  maps: {fields: {plan: text}}\nmaps:\n- {name: A, plan: B}"
    )
    assert (faults, board_of(card_set.records[0])) == ([], None)
