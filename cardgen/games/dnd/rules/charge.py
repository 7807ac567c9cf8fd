"""Charge, and its exact odds."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from cardgen.games.dnd.rules.dice import BLANK, Dice, Die, mean, swords

WITH_A_CHARGE_RULE = ("fighter", "druid", "rogue")
LAID = ("yellow", "yellow", "red", "orange", "orange", "blue")
DISTANCES = range(1, 13)
ARMOUR_CLASSES = range(6)
FAILURE_COST = 1  # Hit Points
SKULL_COST = 1
FIGHTER_BONUS = 1  # swords


class Charger(NamedTuple):
    """What a character's class and items add to a charge."""

    bonus: int = 0
    rerolls: int = 0
    head_start: int = 0


class Odds(NamedTuple):
    distance: int
    success: Fraction
    mean_swords: Fraction | None  # over successful charges; None if none can succeed
    mean_hit_points_lost: Fraction  # over all charges
    lost_turn: Fraction  # the chance that the charge succeeds and rolls a star


def sword_bonus(character_class: str | None) -> int:
    return FIGHTER_BONUS if character_class == "fighter" else 0


def odds(dice: Dice, charger: Charger, distance: int) -> Odds:
    """How far the rolls that are not blank carry, and whether a blank comes first, are
    independent. So the chance of ending with so many dice is the product of the two."""
    to_go = max(1, distance - charger.head_start)
    success = total_swords = Fraction()
    for laid, needed in enumerate(_rolls_needed(dice.charge, to_go), 1):
        chance = needed * _survival(dice.charge, laid, charger.rerolls)
        success += chance
        total_swords += chance * (swords(dice, LAID[:laid]).mean + charger.bonus)
    return Odds(
        distance,
        success,
        total_swords / success if success else None,
        (1 - success) * FAILURE_COST + success * mean(dice.skull) * SKULL_COST,
        success * mean(dice.special),
    )


@lru_cache(maxsize=1024)
def odds_table(dice: Dice, charger: Charger) -> tuple[Odds, ...]:
    return tuple(odds(dice, charger, distance) for distance in DISTANCES)


def wound_chances(dice: Dice, charger: Charger, distance: int) -> tuple[Fraction, ...]:
    """By Armour Class, the chance that the charge succeeds and deals at least 1.

    A head start lays fewer dice, so the charger takes only as much of it as helps.
    """
    runs = range(max(1, distance - charger.head_start), distance + 1)
    chances = (_wound_chances(dice, charger, to_go) for to_go in runs)
    return tuple(map(max, zip(*chances, strict=True)))


@lru_cache(maxsize=1024)
def _wound_chances(dice: Dice, charger: Charger, to_go: int) -> tuple[Fraction, ...]:
    needed = _rolls_needed(dice.charge, to_go)
    endings = [
        (laid, chance * _survival(dice.charge, laid, charger.rerolls))
        for laid, chance in enumerate(needed, 1)
        if chance
    ]
    return tuple(
        sum(
            (chance * _exceeds(dice, laid, armour - charger.bonus) for laid, chance in endings),
            Fraction(),
        )
        for armour in ARMOUR_CLASSES
    )


@lru_cache(maxsize=1024)
def _exceeds(dice: Dice, laid: int, total: int) -> Fraction:
    """The chance that the first `laid` dice show more swords than `total`."""
    if total < 0 or not laid:
        return Fraction(total < 0)
    last: Die = getattr(dice, LAID[laid - 1])
    return sum((_exceeds(dice, laid - 1, total - face) for face in last), Fraction()) / len(last)


@lru_cache(maxsize=1024)
def _rolls_needed(die: Die, distance: int) -> tuple[Fraction, ...]:
    """The chance that the charge ends on its 1st, 2nd, … roll, given that none is blank."""
    steps = [face for face in die if face != BLANK]
    if not steps:
        return ()
    ways = Counter({0: 1})  # by the spaces covered, of the charges still running
    chances = []
    for rolls in range(1, len(LAID)):
        onward: Counter[int] = Counter()
        for covered, count in ways.items():
            for step in steps:
                onward[min(covered + step, distance)] += count
        chances.append(Fraction(onward.pop(distance, 0), len(steps) ** rolls))
        ways = onward
    return (*chances, 1 - sum(chances, Fraction()))  # the last die ends it at any distance


@lru_cache(maxsize=1024)
def _survival(die: Die, laid: int, rerolls: int) -> Fraction:
    """The chance that at least `laid` of `laid + rerolls` rolls are not blank."""
    blank = Fraction(die.count(BLANK), len(die))
    rolls = laid + rerolls
    too_few = (comb(rolls, n) * (1 - blank) ** n * blank ** (rolls - n) for n in range(laid))
    return 1 - sum(too_few, Fraction())
