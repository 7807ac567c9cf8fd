"""Exact duels, held to a plain simulation that rolls the dice, and to sums done by hand."""

import random

import pytest

from cardgen.games.heroclix.rules.close_attack import Click, expected_damage
from cardgen.games.heroclix.rules.duel import fight

DUELS = 15_000
BLADES, EXPERT = "Blades/Claws/Fangs", "Close Combat Expert"


def dial(*powers, clicks=3, attack=10, defense=16, damage=2):
    return (Click(attack, defense, damage, frozenset(powers)),) * clicks


def reduced(damage, mine, theirs, d6):
    pierces = "Exploit Weakness" in mine
    left = damage
    if "Invincible" in theirs:
        left = min(damage - 2, 3)
    elif "Impervious" in theirs and not pierces:
        left = 0 if d6() >= 5 else damage - 2
    elif "Invulnerability" in theirs and not pierces:
        left = damage - 2
    elif "Toughness" in theirs and not pierces:
        left = damage - 1
    return max(left, 1 if damage and "Precision Strike" in mine else 0)


def attack(dials, at, me, d6):
    """Returns whether the turn may go on. In every case below, a power is worth using."""
    foe = 1 - me
    value, _, damage, mine = dials[me][at[me]]
    _, defense, _, theirs = dials[foe][at[foe]]
    if "Shape Change" in theirs and "Battle Fury" not in mine and d6() >= 5:
        return False
    roll = d6() + d6()
    if roll == 2:
        at[me] += 1
        return at[me] < len(dials[me])
    if roll < 12 and roll + value < defense + 2 * ("Combat Reflexes" in theirs):
        return True
    if "Super Senses" in theirs and d6() - ("Precision Strike" in mine) >= 5:
        return True
    if BLADES in mine:
        damage = max(d6(), damage - 1)
    taken = reduced(damage + (roll == 12) + 2 * (EXPERT in mine), mine, theirs, d6)
    if taken and "Steal Energy" in mine:
        at[me] = max(at[me] - 1, 0)
    for _ in range(taken):
        at[foe] += 1
        if at[foe] == len(dials[foe]):
            return False
        if "STOP" in dials[foe][at[foe]].powers:
            break
    return True


def simulate(*dials):
    chance = random.Random(7).random

    def d6():
        return int(chance() * 6) + 1

    wins = turns = 0
    ends = [len(each) for each in dials]
    for _ in range(DUELS):
        at, me = [0, 0], 0
        while at[0] < ends[0] and at[1] < ends[1]:
            foe, mine = 1 - me, dials[me][at[me]].powers
            if "Poison" in mine:
                at[foe] += reduced(1, (), dials[foe][at[foe]].powers, d6)
            if at[foe] < ends[foe] and attack(dials, at, me, d6) and "Flurry" in mine:
                attack(dials, at, me, d6)
            me, turns = foe, turns + 1
        wins += at[1] == ends[1]
    return wins / DUELS, turns / DUELS


TURNING = (
    *dial("Flurry", clicks=1, attack=11, defense=18, damage=1),
    *dial("Poison", "Toughness", clicks=2, attack=9),
    *dial(clicks=1, attack=7, defense=14, damage=4),
)
# The power that each case is about, and the two dials.
CASES = [
    ("Flurry", dial("Flurry"), dial()),
    ("Flurry", dial("Flurry"), dial("Shape Change")),
    (BLADES, dial(BLADES), dial()),
    ("Precision Strike", dial("Precision Strike"), dial("Impervious", clicks=2)),
    ("Precision Strike", dial("Precision Strike"), dial("Super Senses")),
    ("Steal Energy", dial("Steal Energy", damage=1), dial(damage=1)),
    ("Steal Energy", dial("Steal Energy", "Flurry", damage=1), dial("Steal Energy")),
    ("Poison", dial("Poison"), dial("Toughness", clicks=1) + dial()),
    ("Super Senses", dial(), dial("Super Senses")),
    ("Toughness", dial(), dial("Toughness")),
    ("Invulnerability", dial(damage=3), dial("Invulnerability")),
    ("Impervious", dial(damage=4), dial("Impervious")),
    ("Invincible", dial("Exploit Weakness", damage=7), dial("Invincible", clicks=4)),
    ("Combat Reflexes", dial(), dial("Combat Reflexes")),
    ("Shape Change", dial(), dial("Shape Change")),
    (EXPERT, dial(EXPERT), dial()),
    ("Exploit Weakness", dial("Exploit Weakness"), dial("Impervious")),
    ("Battle Fury", dial("Battle Fury"), dial("Shape Change")),
    ("STOP", dial(damage=4), dial(clicks=2) + dial("STOP", clicks=1)),
    ("Poison", TURNING, TURNING[::-1]),
]


@pytest.mark.parametrize(("power", "one", "other"), CASES, ids=[case[0] for case in CASES])
def test_a_power_counts_as_it_does_with_dice(power, one, other):
    wins, turns = simulate(one, other)
    outcome = fight(one, other)[0]
    assert outcome.first_wins == pytest.approx(wins, abs=0.01)
    assert outcome.turns == pytest.approx(turns, rel=0.02)
    assert fight(other, one)[1] == pytest.approx(outcome)
    without = ([c._replace(powers=c.powers - {power}) for c in each] for each in (one, other))
    assert abs(fight(*map(tuple, without))[0].first_wins - wins) > 0.02


def test_figures_that_cannot_wound_each_other_draw():
    wall = dial("Invulnerability", clicks=3, damage=1)  # even a critical hit deals only 2
    assert fight(wall, wall) == ((0, 0, 1, None),) * 2


def test_a_critical_miss_can_end_a_duel():
    # Only two sixes wound the wall, and either figure falls to its own two ones.
    wall, foe = (
        dial("Invulnerability", clicks=1, damage=0),
        dial("Invulnerability", clicks=1, damage=2),
    )
    goes_on = 34 / 36 * 35 / 36
    assert fight(foe, wall)[0].second_wins == pytest.approx(1 / 36 / (1 - goes_on))


def test_figures_that_come_to_have_no_attack_draw():
    parked = dial(clicks=1, attack=None)
    assert fight(parked, parked)[0] == (0, 0, 1, None)
    # Every roll hits but a critical miss, which turns the attacker to its empty click.
    once = dial(clicks=1, attack=20) + parked
    assert fight(once, parked)[1] == pytest.approx((0, 35 / 36, 1 / 36, 2))


def test_long_dials_that_both_heal_always_finish():
    vampire = dial("Steal Energy", clicks=25, damage=1)
    one, other = fight(vampire, vampire)
    assert one == pytest.approx(other, abs=1e-9)
    assert one.first_wins + one.second_wins == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    ("powers", "damage", "defense", "guard", "in_36"),
    [
        ([BLADES], 6, 17, [], 21 * 6 + 1),  # the die would deal less
        ([EXPERT], 4, 21, [], 10 * 4 + 1),  # +2 attack
        ([EXPERT], 2, 19, [], 15 * 3 + 1),  # +1 to each
        (["Flurry", "Exploit Weakness"], 2, 17, ["Invulnerability"], 21 * 2 + 1),
        (["Flurry", "Exploit Weakness"], 3, 17, ["Toughness"], 2 * (21 * 2 + 1)),
    ],
)
def test_a_figure_picks_the_action_with_most_damage(powers, damage, defense, guard, in_36):
    attacker, target = dial(*powers, damage=damage)[0], dial(*guard, defense=defense)[0]
    assert expected_damage(attacker, target) == pytest.approx(in_36 / 36)


def test_each_starting_line_fights_to_its_first_ko_and_names_what_is_left_out(open_set):
    card_set, _ = open_set("""
        characters:
          - name: Tram
            vehicle: true
            points: [90, 30]
            starts: [1, 4]
            team_abilities: [Transit]
            speed: [8 charge, 8, KO, 6]
            attack: [10, "-", KO, 9 poison]
            defense: [17 special, 16, KO, 15]
            damage: [3, "-", KO, 1]
            powers:
              - {name: Plated, slot: defense, text: Toughness and Stealth.}
              - {name: Bell, text: Foes flinch., grants: [Flurry]}
              - {name: Spikes, cost: 5, grants: [Poison]}
        bystanders:
          - {name: Guard, speed: 6, attack: 9, defense: 15 toughness, damage: 1}
    """)
    whole, wreck, guard = (
        fighter
        for record in card_set.records
        for fighter in record.section.duels.fighters(record.entry, card_set)
    )
    assert whole.stats == ((10, 17, 3, {"Toughness", "Flurry"}), (None, 16, 0, {"Flurry"}))
    assert whole.ignored == ("Charge", "Stealth", "Bell", "Spikes", "Transit")
    assert (wreck.variant, wreck.stats) == ("30 points", ((9, 15, 1, {"Poison", "Flurry"}),))
    assert wreck.ignored == ("Bell", "Spikes", "Transit")
    assert (guard.variant, guard.stats) == ("", ((9, 15, 1, {"Toughness"}),))
