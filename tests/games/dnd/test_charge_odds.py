"""The odds, against a charge played out in every possible way."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.games.dnd.rules.charge import Charger, odds, odds_table
from cardgen.games.dnd.rules.dice import Dice, swords

USUAL = {
    "charge": (0, 1, 1, 2, 2, 3),
    "yellow": (0, 0, 0, 1, 1, 1),
    "orange": (1, 1, 1, 1, 2, 2),
    "red": (0, 1, 2, 2, 2, 3),
    "blue": (2, 2, 2, 2, 3, 3),
    "skull": (0, 0, 0, 1, 2, 3),
    "special": (0, 0, 0, 1, 1, 1),
}
ORDER = ["yellow", "yellow", "red", "orange", "orange", "blue"]


def throws(die):
    return [(face, Fraction(count, len(die))) for face, count in Counter(die).items()]


def every_run(die, to_go, rerolls, laid=0, chance=Fraction(1)):
    """Each sequence of Charge rolls, as the dice that it lays (0 if it fails) and its chance."""
    for face, share in throws(die):
        if face == 0 and rerolls:
            yield from every_run(die, to_go, rerolls - 1, laid, chance * share)
        elif face == 0:
            yield 0, chance * share
        elif face >= to_go or laid == 5:
            yield laid + 1, chance * share
        else:
            yield from every_run(die, to_go - face, rerolls, laid + 1, chance * share)


def played_out(dice, distance, bonus=0, rerolls=0, head_start=0):
    endings = Counter()
    for laid, chance in every_run(dice["charge"], max(distance - head_start, 1), rerolls):
        endings[laid] += chance
    assert sum(endings.values()) == 1
    lost = endings.pop(0, 0)
    success = dealt = stunned = 0
    for laid, reached in endings.items():
        for roll in product(*(throws(dice[name]) for name in ["skull", "special", *ORDER[:laid]])):
            chance = reached
            for _, share in roll:
                chance *= share
            skulls, star, *attack = (face for face, _ in roll)
            success += chance
            dealt += chance * (sum(attack) + bonus)
            lost += chance * skulls
            stunned += chance * star
    return distance, success, dealt / success if success else None, lost, stunned


@pytest.mark.slow
@pytest.mark.parametrize("charger", [(0, 0, 0), (1, 1, 0), (0, 0, 2)])
def test_the_usual_dice_agree_with_enumeration(charger):
    expected = [played_out(USUAL, distance, *charger) for distance in range(1, 13)]
    assert list(odds_table(Dice(), Charger(*charger))) == expected


def die(highest, most_faces=3):
    return st.lists(st.integers(0, highest), min_size=1, max_size=most_faces).map(tuple)


any_dice = st.fixed_dictionaries(
    {name: die(4) for name in USUAL} | {"charge": die(3, 8), "special": die(1)}
)
any_charger = st.builds(Charger, st.integers(0, 1), st.integers(0, 3), st.integers(0, 4))


@pytest.mark.slow
@settings(max_examples=150)
@given(any_dice, any_charger, st.integers(1, 12))
def test_any_dice_agree_with_enumeration(dice, charger, distance):
    assert odds(Dice(**dice), charger, distance) == played_out(dice, distance, *charger)


@pytest.mark.slow
@settings(max_examples=40)
@given(any_dice, any_charger)
def test_distance_never_helps_and_items_never_hurt(dice, charger):
    def chances(**changes):
        return [row.success for row in odds_table(Dice(**dice), charger._replace(**changes))]

    assert all(1 >= near >= far >= 0 for near, far in pairwise(chances()))
    for helped in (chances(rerolls=charger.rerolls + 1), chances(head_start=5)):
        assert all(after >= before for before, after in zip(chances(), helped, strict=True))


def test_short_charges_worked_by_hand():
    assert odds(Dice(), Charger(), 1)[1:3] == (Fraction(5, 6), Fraction(1, 2))
    # A 2 or a 3 at once, or a 1 and then anything but a blank.
    assert odds(Dice(), Charger(), 2).success == Fraction(3, 6) + Fraction(2, 6) * Fraction(5, 6)
    assert odds(Dice(), Charger(rerolls=1), 1).success == Fraction(35, 36)


def test_the_sixth_die_succeeds_short_of_the_target():
    assert odds(Dice(charge=(0, 1)), Charger(), 12)[1:3] == (Fraction(1, 64), Fraction(23, 3))


def test_only_coloured_dice_show_swords():
    assert swords(Dice(), ["red", "blue", "special", "skull"]) == (2, 4, 6)
