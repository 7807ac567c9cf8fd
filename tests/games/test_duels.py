"""The fights of Heroscape and D&D, against plain simulations and sums done by hand."""

from random import Random

import pytest

import cardgen
from cardgen.games.dnd.rules import fight as dnd
from cardgen.games.heroscape.rules.fight import Unit, fight
from tests.support import write_set

GAMES = 20_000
YELLOW, RED, BLUE = (0, 0, 0, 1, 1, 1), (0, 1, 2, 2, 2, 3), (2, 2, 2, 2, 3, 3)


def simulated(lives, attacks):
    """Each side is a list of its figures' lives, and a function that rolls one attack's damage."""
    wins = turns = 0
    for _ in range(GAMES):
        left, mover = [list(each) for each in lives], 0
        while left[mover]:
            foes = left[1 - mover]
            for _ in left[mover]:
                if foes:
                    foes[-1] -= max(attacks[mover](), 0)
                    if foes[-1] <= 0:
                        foes.pop()
            turns, mover = turns + 1, 1 - mover
        wins += mover
    return wins / GAMES, turns / GAMES


def assert_agrees(outcome, wins, turns):
    assert outcome.first_wins == pytest.approx(wins, abs=0.01)
    assert outcome.second_wins == pytest.approx(1 - wins, abs=0.01)
    assert outcome.turns == pytest.approx(turns, rel=0.02)


@pytest.mark.parametrize(
    "one, other",
    [((1, 4, 4, 3), (3, 1, 2, 3)), ((2, 2, 5, 0), (3, 2, 3, 1)), ((1, 3, 3, 2), (1, 4, 2, 1))],
)
def test_heroscape_agrees_with_a_simulation(one, other):
    random, units = Random(1), (Unit(*one), Unit(*other))

    def attack(unit, foe):
        def rolled(dice, face):
            return random.choices("kkkssb", k=dice).count(face)

        return lambda: rolled(unit.attack, "k") - rolled(foe.defense, "s")

    for outcome, (a, b) in zip(fight(*units), (units, units[::-1]), strict=True):
        lives = [a.life] * a.figures, [b.life] * b.figures
        assert_agrees(outcome, *simulated(lives, (attack(a, b), attack(b, a))))


def test_dnd_agrees_with_a_simulation(folder):
    text = """game: dnd
dice: {orange: [0, 4]}
characters:
  - {name: Hero, hit_points: [2, 5, 9], level: 2, armour_class: 1, items: [Pins, Club, Bolt]}
  - {name: Ogre, role: monster, hit_points: 4, armour_class: 2, attack: [red, yellow, skull]}
items:
  - {name: Pins, attack: [blue], reroll: 1}
  - {name: Club, attack: [orange], power_attack: [red, blue, special]}
  - {name: Bolt, type: spell, spell_cost: 1, attack: [blue, red]}
"""
    duels = cardgen.duel(write_set(folder, text))
    roll = Random(2).choice
    # The pins roll more swords on average, but the club gets more of them past the armour.
    attacks = lambda: roll((0, 4)) - 2, lambda: roll(RED) + roll(YELLOW) - 1
    assert_agrees(duels[0], *simulated(([5], [4]), attacks))
    assert_agrees(duels[1], *simulated(([4], [5]), attacks[::-1]))
    assert duels[0].ignored == ("Pins (reroll)", "Club (Power Attack)", "Bolt")


def test_those_who_cannot_wound_draw_or_lose():
    harmless, plain = Unit(2, 1, 0, 0), Unit(1, 1, 1, 0)
    assert fight(harmless, harmless) == ((0, 0, 1, None),) * 2
    assert fight(plain, harmless) == ((1, 0, 0, pytest.approx(7)), (0, 1, 0, pytest.approx(8)))
    assert fight(plain, plain)[0] == pytest.approx((2 / 3, 1 / 3, 0, 2))
    armoured = dnd.Combatant(3, 3, ((BLUE,),))
    assert dnd.fight(armoured, armoured) == ((0, 0, 1, None),) * 2


def test_extreme_stats_keep_their_precision():
    wall, hit = Unit(1, 1, 1, 99), (2 / 3) ** 99 / 2
    assert fight(wall, wall)[0] == pytest.approx((0.5, 0.5, 0, 1 / hit), rel=1e-9)
    slim = fight(wall, Unit(1, 1, 1, 0))[0].second_wins
    assert slim == pytest.approx(hit, rel=1e-9, abs=0)
    for big in (Unit(1, 99, 30, 30), Unit(20, 1, 30, 30)):
        leading, trailing = fight(big, big)
        assert leading == pytest.approx(trailing, rel=1e-9)
        assert 0.5 < leading.first_wins <= 1
