"""What is derived, against the rules' own figures."""

import random
from fractions import Fraction
from itertools import pairwise

import pytest

from cardgen.games.havokk.encumbrance.weights import read_weight, written
from cardgen.games.havokk.rules.sizes import sight
from cardgen.model.diagnostics import Fault

SIZES = ("tiny", "small", "medium", "large", "colossal")
TABLE = {
    "tiny": [[0, 25], [25, 50], [75, 100], [100, 100], [100, 100]],
    "small": [[0, 25], [25, 50], [75, 100], [100, 100], [100, 100]],
    "medium": [[0, 5], [5, 25], [50, 75], [75, 100], [100, 100]],
    "large": [[0, 0], [0, 10], [25, 50], [50, 75], [100, 100]],
    "colossal": [[0, 0], [0, 0], [0, 25], [25, 75], [75, 100]],
}


@pytest.fixture
def derive(open_set):
    def derived(text):
        card_set, faults = open_set(text, "havokk")
        assert [fault for fault in faults if fault.severity == "error"] == []
        return {record.name: record.derived for record in card_set.records}

    return derived


@pytest.fixture
def carrying(derive):
    def carrier(item, fields="", under="carries"):
        return derive(f"""
            items: [{{name: Thing, {item}}}]
            characters: [{{name: Ada, size: medium, hp: 20, {under}: [Thing], {fields}}}]
        """)["Ada"]

    return carrier


@pytest.mark.parametrize(
    ("side", "size", "reach"),
    [
        (1, "tiny", 1), (1.1, "small", 1), (2, "small", 1), (3, "medium", 2),
        (3.5, "large", 3), (5.9, "large", 3), (6, "colossal", 4),
    ],
)  # fmt: skip
def test_size_and_reach_follow_the_longest_side(derive, side, size, reach):
    ada = derive(f"characters: [{{name: Ada, hp: 1, longest_side: {side}}}]")["Ada"]
    assert (ada["size"], ada["reach"], ada["move"], ada["load"]) == (size, reach, 5, 0)


@pytest.mark.parametrize(("hp", "third", "half"), [(20, 7, 10), (21, 7, 11), (1, 1, 1), (6, 2, 3)])
def test_fall_damage_rounds_up(derive, hp, third, half):
    ada = derive(f"characters: [{{name: Ada, size: small, hp: {hp}}}]")["Ada"]
    assert ada["fall_damage"] == {"3-5": third, "6-9": half}


@pytest.mark.parametrize(
    ("weight", "load", "move", "swim"),
    [
        ("15 kg", 20, 5, 3), ("30 kg", 40, 4, 2), ("0-1%", 1, 5, 3), ("20.01%", 20.01, 4, 2),
        ("50%", 50, 4, 2), ("51%", 51, 3, 2), ("75 kg", 100, 3, 2), ("100%", 100, 3, 2),
        ("101%", 101, 0, 0), ("75 lb", 45.359237, 4, 2),
    ],
)  # fmt: skip
def test_load_move_and_swim_of_a_75_kg_carrier(carrying, weight, load, move, swim):
    ada = carrying(f"weight: {weight}", "weight: 75 kg")
    assert (ada["load"], ada["move"], ada["swim"]) == (load, move, swim)


@pytest.mark.parametrize(("load", "swim"), [(0, 8), (40, 6), (100, 2), (101, 0)])
def test_a_freed_swimmer_keeps_its_pace_until_full_load(carrying, load, swim):
    assert carrying(f"weight: {load}%", "move: 8, free_swimmer: true")["swim"] == swim


def test_an_item_with_no_weight_counts_only_when_carried(carrying):
    assert carrying("size: small")["load"] == 25
    assert carrying("size: small", under="equipped")["load"] == 0
    assert carrying("size: small, slot: shield, weight: 0-1%", under="equipped")["load"] == 1


def test_only_a_flat_100_cannot_be_lifted(carrying):
    large, colossal = carrying("size: large"), carrying("size: colossal")
    assert (large["load"], large["move"], large["swim"]) == (100, 3, 2)
    assert (colossal["load"], colossal["move"], colossal["swim"]) == (100, 0, 0)


def test_loads_add_up_exactly(derive):
    ada = derive("""
        items: [{name: Coin, weight: 0.1%}, {name: Nail, weight: 0.1 kg}]
        characters:
          - name: Ada
            size: medium
            hp: 9
            weight: 3 kg
            carries: [Coin x100, {item: Nail, count: 3}]
    """)["Ada"]
    assert (ada["load"], ada["move"]) == (20, 5)
    assert [(each["count"], each["load"]) for each in ada["holds"]] == [(100, 10), (3, 10)]


def test_an_item_takes_its_column_of_the_standard_table(derive):
    items = derive("items:\n" + "".join(f"- {{name: {size}, size: {size}}}\n" for size in SIZES))
    for column, size in enumerate(SIZES):
        cells = {carrier: row[column] for carrier, row in TABLE.items()}
        assert items[size]["load"] == {carrier: cell[1] for carrier, cell in cells.items()}
        assert items[size]["too_heavy_for"] == [key for key in cells if cells[key][0] == 100]


def test_a_mass_gives_the_body_weight_for_each_band(derive):
    needed = derive("items: [{name: Chest, weight: 30 kg}]")["Chest"]["body_weight"]
    assert [(band["move"], band["at_least"]) for band in needed] == [(100, 150), (75, 60), (50, 30)]


def test_a_homebrew_table_replaces_its_rows_and_all_bands(derive):
    derived = derive("""
        items: [{name: Crate, size: small}]
        characters: [{name: Ada, size: medium, hp: 9, table: gritty, carries: [Crate]}]
        encumbrance:
          - name: Gritty
            rows: {medium: [0-10, 10-30, 60-80, 100, 100]}
            bands: [{up_to: 10%, move: full}, {up_to: 100%, move: 1/2}]
          - name: Plain
    """)
    own = [[0, 10], [10, 30], [60, 80], [100, 100], [100, 100]]
    assert derived["Plain"]["rows"] == TABLE
    assert derived["Gritty"]["rows"] == TABLE | {"medium": own}
    assert derived["Gritty"]["bands"] == [{"up_to": 10, "move": 100}, {"up_to": 100, "move": 50}]
    assert (derived["Ada"]["load"], derived["Ada"]["move"]) == (30, 3)


def test_line_of_sight():
    assert sight("medium", "tiny", "medium") == "clear"
    assert sight("large", "colossal", "medium") == "blocked"
    assert sight("small", "large", "large") == "hindered"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_more_load_never_moves_or_swims_faster(derive, seed):
    rng = random.Random(seed)
    edges = sorted(rng.sample(range(1, 160), rng.randint(1, 9)))
    shares = sorted((rng.randint(1, 100) for _ in edges), reverse=True)
    bands = [{"up_to": f"{a}%", "move": f"{b}%"} for a, b in zip(edges, shares, strict=True)]
    move = rng.randint(1, 12)
    fields = {"size": rng.choice(SIZES), "hp": 9, "move": move, "free_swimmer": seed % 3 == 0}
    if seed % 2:
        fields["table"] = "Own"
    else:
        edges, shares = [20, 50, 100], [100, 75, 50]
    loads = sorted({100, 101, *edges, *(edge + 1 for edge in edges), *rng.sample(range(1, 170), 9)})
    party = [{"name": f"C{load}", "carries": [f"Brick x{load}"], **fields} for load in loads]
    derived = derive(f"""
        items: [{{name: Brick, weight: 1%}}]
        encumbrance: [{{name: Own, bands: {bands}}}]
        characters: {party}
    """)
    for load in loads:
        kept = max((b for a, b in zip(edges, shares, strict=True) if load <= a), default=0)
        assert derived[f"C{load}"]["move"] == (move * kept + 99) // 100
    for lighter, heavier in pairwise(derived[f"C{load}"] for load in loads):
        assert heavier["move"] <= lighter["move"] <= move
        assert heavier["swim"] <= lighter["swim"] <= move


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("30,5 kg", "30.5 kg"), ("30.5KG", "30.5 kg"), ("0–1%", "0-1%"), ("0 % – 1 %", "0-1%"),
        ("5 to 10 percent", "5-10%"), ("66 lbs.", "66 lb"), ("1 200 kg", "1200 kg"),
        ("30\u00a0kg", "30 kg"),
    ],
)  # fmt: skip
def test_weights_as_people_write_them(open_set, typed, understood):
    card_set, faults = open_set(f"items:\n- name: Thing\n  weight: {typed}", "havokk")
    assert faults == []
    assert written(card_set.records[0].entry.weight) == understood


def test_any_text_is_a_weight_or_a_fault():
    rng = random.Random(1)
    parts = [*"0159.,-+% '", "kg", "lb", " to ", "000", "e", "٣"]
    for _ in range(5000):
        try:
            weight = read_weight("".join(rng.choices(parts, k=rng.randint(0, 7))))
        except Fault:
            continue
        assert Fraction(0) <= weight.low <= weight.high
