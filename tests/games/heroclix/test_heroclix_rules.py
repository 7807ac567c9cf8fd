from fractions import Fraction
from itertools import product

import pytest

from cardgen.games.heroclix.rules import abilities, carry, innocents, objects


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


@pytest.mark.parametrize(("weight", "attacks"), [("light", (1, 2, False)), ("heavy", (2, 3, True))])
def test_object_attacks(weight, attacks):
    assert objects.WEIGHTS[weight] == attacks


def test_destroying_takes_three_damage():
    assert [abilities.can_destroy(damage) for damage in (2, 3, 4)] == [False, True, True]


def test_a_vehicle_has_six_of_the_ten_abilities():
    lacking = set(abilities.ABILITIES) - set(abilities.VEHICLE_ABILITIES)
    assert len(abilities.ABILITIES) == 10
    assert lacking == {"Object Pick Up", "CLOSE Object", "RANGE Object", "Hide"}
