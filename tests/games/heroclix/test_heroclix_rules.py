from fractions import Fraction
from itertools import product

import pytest

from cardgen.games.heroclix.rules import carry, innocents, objects

DIAL = "name: A, points: 50, speed: [10, 8, 4, 2], defense: [17, 17, 16, 15], damage: [4, 2, 3, 1]"


@pytest.mark.parametrize("evasion", range(2, 13))
def test_capture_chance_agrees_with_every_roll_of_two_dice(evasion):
    hits = sum(a + b >= evasion for a, b in product(range(1, 7), repeat=2))
    assert innocents.capture_chance(evasion) == Fraction(hits, 36)


def test_the_capture_chances_that_the_variant_states():
    assert [36 * innocents.capture_chance(evasion) for evasion in (3, 4, 5)] == [35, 33, 30]


def test_a_captor_loses_three_speed_but_never_goes_below_zero():
    assert [innocents.captor_speed(speed) for speed in (10, 4, 3, 2)] == [7, 1, 0, 0]


@pytest.mark.parametrize(
    ("total", "counts"), [(0, [0, 0, 0]), (1, [0, 0, 1]), (6, [2, 2, 2]), (8, [2, 3, 3])]
)
def test_leftover_innocents_go_to_the_highest_evasions(total, counts):
    expected = dict(zip((3, 4, 5), counts, strict=True))
    assert innocents.evasion_counts(total, [5, 3, 4, 3]) == expected


def test_evasion_counts_add_up_and_are_as_equal_as_they_can_be():
    for total, kinds in product(range(40), range(1, 12)):
        counts = list(innocents.evasion_counts(total, range(2, 2 + kinds)).values())
        assert sum(counts) == total
        assert counts == sorted(counts)
        assert counts[-1] - counts[0] <= 1


def test_carrying_costs_one_speed_each_and_three_at_most():
    assert [carry.carry_speed(10, carried) for carried in range(6)] == [10, 9, 8, 7, 7, 7]
    assert carry.carry_speed(2, 3) == 0


@pytest.mark.parametrize(("symbols", "value"), [([], None), ([1], 1), ([1, 4], 4), ([4, 0, 1], 0)])
def test_the_highest_passenger_symbol_holds_unless_one_is_zero(symbols, value):
    assert carry.passenger_value(symbols) == value


@pytest.mark.parametrize(
    ("size", "passenger", "sizes", "most"),
    [
        ("tiny", None, (), 0),
        ("tiny", 1, ("tiny",), 1),
        ("standard", None, ("tiny",), 1),
        ("giant", 2, ("tiny", "standard", "giant"), 2),
        ("colossal", None, ("tiny", "standard", "giant"), 1),
        ("colossal", 0, (), 0),
    ],
)
def test_whom_a_character_carries(size, passenger, sizes, most):
    assert carry.carry_sizes(size, passenger) == sizes
    assert carry.passengers(size, passenger) == most


def test_a_throw_reaches_the_greater_of_range_and_six():
    assert [objects.throw_range(printed) for printed in (0, 6, 8)] == [6, 6, 8]


@pytest.fixture
def play(open_set):
    """A character's derived stats, and its card's panel as plain text."""

    def play_as(fields, *warnings):
        card_set, faults = open_set(f"characters:\n- {{{DIAL}, {fields}}}")
        assert tuple(fault.code for fault in faults) == warnings
        (record,) = card_set.records
        return record.derived

    return play_as


def test_a_strong_giant_through_its_dial(play):
    derived = play("size: giant, range: 4, attack: [11 super strength, 10 strength, 9, 8]")
    assert derived["carry_speed"] == [9, 7, 3, 1]  # one passenger
    assert derived["captor_speed"] == [7, 5, 1, 0]
    assert derived["destroy_clicks"] == [1, 3]  # damage 4 and 3, but not 2
    assert (derived["throw_range"], derived["heavy_object_clicks"]) == (6, [1, 2])


def test_a_flying_archer_with_no_strength_lifts_only_light_objects(play):
    derived = play("movement: wing, passenger: 4, range: 8, attack: [9, 9, 9, 9]")
    assert derived["carry_speed"] == [7, 5, 1, 0]  # four passengers cost only three
    assert (derived["throw_range"], derived["heavy_object_clicks"]) == (8, [])


def test_a_vehicle_rams_walls_but_picks_nothing_up(play):
    derived = play("vehicle: true, attack: [9 super strength, 9, 9, 9]", "vehicle-super-strength")
    assert derived["carry_sizes"] == ["tiny"] and not derived["throw_range"]
    assert "CLOSE Destroy" in derived["inherent_abilities"]
    assert [each for each in derived["inherent_abilities"] if "Object" in each] == []


@pytest.mark.parametrize(
    ("fields", "hides"),
    [
        ("size: tiny", True),
        ("size: standard", True),
        ("size: giant", False),
        ("size: colossal", False),
        ("vehicle: true", False),
    ],
)
def test_who_can_hide_behind_a_heavy_object(play, fields, hides):
    derived = play(f"{fields}, attack: [9, 9, 9, 9]")
    assert ("Hide" in derived["inherent_abilities"]) == hides
