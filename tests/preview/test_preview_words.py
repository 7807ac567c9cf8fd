"""Stats and messages, as the page words them."""

import pytest

from cardgen.games import GAMES
from cardgen.preview.page_json import for_page
from cardgen.preview.stats import stats_of


@pytest.mark.parametrize(
    ("name", "value", "text"),
    [
        ("capture_chance", 35 / 36, "97%"),
        ("hit_chance", 0.999, ">99%"),
        ("hit_chance", 1, "100%"),
        ("second_chances", 3, "3"),
        ("crit_percent", 12.54, "12.5%"),
        ("ratio", 2 / 3, "0.67"),
        ("ratio", 0.0004, "0.0004"),
        ("power", 100.0, "100"),
        ("damage_range", [2, 5], "2–5"),
        ("costs", [2, 5], "2, 5"),
        ("flies", False, "no"),
        ("wounds", 0, "0"),
    ],
)
def test_a_value_of_a_users_own_goes_by_its_name_and_shape(name, value, text):
    assert [stat["text"] for stat in stats_of({name: value, "unused": None}, {})] == [text]


@pytest.mark.parametrize(
    ("value", "head", "rows"),
    [
        ({"least": 1, "most": 3}, ["Least", "Most"], [["1", "3"]]),
        ([[1, 2], [3, 4]], [], [["1", "2"], ["3", "4"]]),
        ([{"a": 1}, {"chance": 0.5}], ["A", "Chance"], [["1", "–"], ["–", "50%"]]),
        ({"elf": {"hp": 1}, "orc": {"hp": 2}}, ["", "Hp"], [["Elf", "1"], ["Orc", "2"]]),
    ],
)
def test_a_table_is_a_table(value, head, rows):
    assert stats_of({"my_odds": value}, {}) == [{"label": "My odds", "head": head, "rows": rows}]


def test_a_game_names_the_axes_of_its_tables():
    charge = [{"distance": 1, "success": 5 / 6, "wound_chance": [0.5, 0.25]}]
    odds, wounds = stats_of({"charge": charge}, GAMES["dnd"].displays["characters"])
    assert odds["rows"] == [["1", "83%"]]
    assert (wounds["head"], wounds["rows"]) == (["Distance", "0", "1"], [["1", "50%", "25%"]])

    rows = {"tiny": [[0.0, 25.0], *[[100.0, 100.0]] * 4]}
    (loads,) = stats_of({"rows": rows}, GAMES["havokk"].displays["encumbrance"])
    assert loads["head"] == ["", "Tiny", "Small", "Medium", "Large", "Colossal"]
    assert loads["rows"] == [["Tiny", "0–25%", *["100%"] * 4]]


def test_a_flag_becomes_its_field_but_a_users_text_stays():
    assert for_page("--bleed: `--paper` is no length") == "Bleed: `--paper` is no length"
    hint = "it fits with `--paper a4` or `--paper letter`"
    assert for_page(hint) == "it fits on the paper `a4` or `letter`"
