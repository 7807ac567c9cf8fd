"""The chance to wound, against every roll of every die."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from cardgen.games.dnd.rules.charge import Charger, wound_chances
from cardgen.games.dnd.rules.dice import Dice
from tests.games.dnd.test_charge_odds import ORDER, USUAL, every_run, throws
from tests.support import font_sizes, pdf_text, run, write_set


def enumerated(dice, distance, bonus=0, rerolls=0, head_start=0):
    """The best of each head start that the charger may choose."""
    runs = {max(distance - taken, 1) for taken in range(head_start + 1)}
    return tuple(map(max, zip(*(one_run(dice, n, bonus, rerolls) for n in runs), strict=True)))


def one_run(dice, distance, bonus, rerolls):
    endings, wounds = Counter(), [Fraction()] * 6
    for laid, chance in every_run(dice["charge"], distance, rerolls):
        endings[laid] += chance
    for laid in endings.keys() - {0}:
        for roll in product(*(throws(dice[name]) for name in ORDER[:laid])):
            faces, shares = zip(*roll, strict=True)
            for armour in range(6):
                if sum(faces) + bonus - armour >= 1:
                    wounds[armour] += endings[laid] * prod(shares)
    return tuple(wounds)


@pytest.mark.slow
@pytest.mark.parametrize("charger", [(0, 0, 0), (1, 1, 2)])
def test_the_usual_dice(charger):
    for distance in range(1, 13):
        expected = enumerated(USUAL, distance, *charger)
        assert wound_chances(Dice(), Charger(*charger), distance) == expected


def test_any_dice():
    random = Random(14)
    for _ in range(60):
        dice = {name: tuple(random.choices(range(4), k=random.randint(1, 3))) for name in USUAL}
        distance, charger = random.randint(1, 12), [random.randint(0, n) for n in (1, 2, 3)]
        expected = enumerated(dice, distance, *charger)
        assert wound_chances(Dice(**dice), Charger(*charger), distance) == expected


def test_one_space_lays_one_yellow_die(open_set):
    heroes = "characters: [{name: A, hp: 8}, {name: B, hp: 8, class: fighter}]"
    plain, fighter = (each.derived["charge"][0] for each in open_set(heroes, "dnd")[0].records)
    assert plain["wound_chance"] == [5 / 12, 0, 0, 0, 0, 0]
    assert fighter["wound_chance"] == [5 / 6, 5 / 12, 0, 0, 0, 0]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_cards_print_it(folder, language):
    cards = "characters: [{name: A, hp: 8}]\nreminders: [{rule: charge-odds}]"
    assert run("build", write_set(folder, f"game: dnd\nlanguage: {language}\n{cards}")).code == 0
    text = "".join(pdf_text("output/set/cards.pdf").replace("%", "").split())
    by_armour = list(zip(*(enumerated(USUAL, n) for n in range(1, 13)), strict=True))
    assert "".join(str(round(100 * max(each))) for each in by_armour) in text
    assert "".join(str(each.index(max(each)) + 1) for each in by_armour) in text
    assert "".join(str(round(100 * chance)) for chance in by_armour[0]) in text
    assert min(font_sizes("output/set/cards.pdf")) >= 6


def test_a_head_start_is_taken_only_as_far_as_it_helps(open_set):
    text = """
        items: [{name: Boots, charge_head_start: 2}]
        characters: [{name: Shod, hp: 5, items: [Boots]}, {name: Barefoot, hp: 5}]
    """
    records = open_set(text, game="dnd")[0].records
    by_name = {
        each.name: [row["wound_chance"] for row in each.derived["charge"]] for each in records
    }
    for at, chances in enumerate(by_name["Shod"]):
        choices = by_name["Barefoot"][max(at - 2, 0) : at + 1]
        assert chances == [max(each) for each in zip(*choices, strict=True)]
