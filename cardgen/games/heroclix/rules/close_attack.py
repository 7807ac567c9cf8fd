"""What one close attack does, with the standard powers that change it, under the 2017 rules."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

BATTLE_FURY = "Battle Fury"
BLADES = "Blades/Claws/Fangs"
COMBAT_REFLEXES = "Combat Reflexes"
EXPERT = "Close Combat Expert"
EXPLOIT_WEAKNESS = "Exploit Weakness"
FLURRY = "Flurry"
IMPERVIOUS = "Impervious"
INVINCIBLE = "Invincible"
INVULNERABILITY = "Invulnerability"
POISON = "Poison"
PRECISION_STRIKE = "Precision Strike"
SHAPE_CHANGE = "Shape Change"
STEAL_ENERGY = "Steal Energy"
STOP = "STOP"
SUPER_SENSES = "Super Senses"
TOUGHNESS = "Toughness"

# Only one of these applies to any damage: the first that the target has.
REDUCERS = {INVINCIBLE: 2, IMPERVIOUS: 2, INVULNERABILITY: 2, TOUGHNESS: 1}
_OFFENSIVE = frozenset({BATTLE_FURY, BLADES, EXPERT, EXPLOIT_WEAKNESS, FLURRY, PRECISION_STRIKE})
_DEFENSIVE = frozenset({*REDUCERS, COMBAT_REFLEXES, SHAPE_CHANGE, SUPER_SENSES})
COUNTED = _OFFENSIVE | _DEFENSIVE | {POISON, STEAL_ENERGY, STOP}

_DOUBLE = 1 / 36  # the chance of two ones, and of two sixes
_FIVE_OR_SIX = 1 / 3
_MOST_FOR_INVINCIBLE = 3
_EXPERT_BONUSES = ((2, 0), (1, 1), (0, 2))  # to attack and to damage


class Click(NamedTuple):
    """A figure's values and powers on one click. With no attack value it makes no attack."""

    attack: int | None
    defense: int
    damage: int
    powers: frozenset[str] = frozenset()


class Attack(NamedTuple):
    """The chance of each way in which an attack may end. They add up to 1."""

    barred: float  # Shape Change forbids it, and any other in this turn
    critical_miss: float
    taken: tuple[tuple[int, float], ...]  # by the damage taken, which is 0 for a miss

    @property
    def mean(self) -> float:
        return sum(damage * chance for damage, chance in self.taken)


class Action(NamedTuple):
    attack: Attack
    is_flurry: bool = False

    @property
    def mean(self) -> float:
        return self.attack.mean * (2 if self.is_flurry else 1)


def chance_to_hit(attack: int, defense: int) -> float:
    """Two ones always miss, and two sixes always hit."""
    needed = min(max(defense - attack, 3), 12)
    return sum(6 - abs(total - 7) for total in range(needed, 13)) / 36


def expected_damage(attacker: Click, target: Click) -> float:
    """The mean damage that the target takes from the attacker's best action."""
    return best_action(attacker, target).mean


def best_action(attacker: Click, target: Click) -> Action:
    """Picks the action with the most damage on average. Flurry counts as twice one attack."""
    if attacker.attack is None:
        return Action(Attack(0, 0, ((0, 1),)))
    powers = attacker.powers & _OFFENSIVE | target.powers & _DEFENSIVE
    return _best_action(target.defense - attacker.attack, attacker.damage, powers)


def second_attack(attacker: Click, target: Click) -> Attack:
    """Flurry's second attack meets the dials as the first left them, and joins no other action."""
    powers = attacker.powers - {FLURRY, EXPLOIT_WEAKNESS, EXPERT}
    return best_action(attacker._replace(powers=powers), target).attack


def poisons(attacker: Click, target: Click) -> bool:
    """Any reducer takes away Poison's 1 damage."""
    return POISON in attacker.powers and target.powers.isdisjoint(REDUCERS)


@lru_cache(maxsize=16384)
def _best_action(gap: int, damage: int, powers: frozenset[str]) -> Action:
    """No power is both offensive and defensive, so one set holds those of both figures."""
    normal = (damage,)
    rolled = tuple(max(face, damage - 1) for face in range(1, 7))
    ways = (normal, rolled) if BLADES in powers else (normal,)
    actions = [Action(_attack(gap, dealt, powers), FLURRY in powers) for dealt in ways]
    if EXPLOIT_WEAKNESS in powers:
        actions += (Action(_attack(gap, dealt, powers, penetrates=True)) for dealt in ways)
    if EXPERT in powers:
        actions += (
            Action(_attack(gap - aim, (damage + more,), powers)) for aim, more in _EXPERT_BONUSES
        )
    # Rounding lets the first of two equal actions win.
    return max(actions, key=lambda action: round(action.mean, 9))


def _attack(
    gap: int, dealt: tuple[int, ...], powers: frozenset[str], penetrates: bool = False
) -> Attack:
    """The gap is defense less attack, and each damage in `dealt` is as likely as the others."""
    barred = _FIVE_OR_SIX if SHAPE_CHANGE in powers and BATTLE_FURY not in powers else 0
    made = 1 - barred
    hits = chance_to_hit(0, gap + (2 if COMBAT_REFLEXES in powers else 0))
    evades = 0.0
    if SUPER_SENSES in powers:
        evades = 1 / 6 if PRECISION_STRIKE in powers else _FIVE_OR_SIX
    taken: dict[int, float] = defaultdict(float)
    taken[0] = made * (1 - _DOUBLE - hits * (1 - evades))
    for extra, chance in ((0, hits - _DOUBLE), (1, _DOUBLE)):
        for damage in dealt:
            for left, share in _reduced(damage + extra, powers, penetrates):
                taken[left] += made * chance * (1 - evades) * share / len(dealt)
    possible = tuple((damage, chance) for damage, chance in taken.items() if chance > 1e-12)
    return Attack(barred, made * _DOUBLE, possible)


def _reduced(dealt: int, powers: frozenset[str], penetrates: bool) -> list[tuple[int, float]]:
    reducer = next((power for power in REDUCERS if power in powers), None)
    if reducer is None or (penetrates and reducer != INVINCIBLE):
        return [(dealt, 1)]
    least = min(dealt, 1) if PRECISION_STRIKE in powers else 0
    left = max(dealt - REDUCERS[reducer], least)
    if reducer == IMPERVIOUS:
        return [(left, 1 - _FIVE_OR_SIX), (least, _FIVE_OR_SIX)]
    return [(min(left, _MOST_FOR_INVINCIBLE) if reducer == INVINCIBLE else left, 1)]
