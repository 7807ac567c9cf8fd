"""What a dial does in a fight with an ordinary figure, by the exact chances of two dice."""

from math import sqrt
from operator import mul

from cardgen.games.heroclix.rules.close_attack import chance_to_hit
from cardgen.games.shared.prices import Features

_FOE_ATTACK, _FOE_DEFENSE, _FOE_DAMAGE = 10, 17, 3
_HIGH_DEFENSE = 18  # few published clicks have more
# Too few published dials have a high defense to teach its worth, so the dice set the least of it.
LEAST_WEIGHTS = {"damage behind a high defense": 1.1}


def _survived(defense: int) -> float:
    """The attacks that it takes to wear away one click."""
    return 1 / chance_to_hit(_FOE_ATTACK, defense) / _FOE_DAMAGE


def fight(attack: tuple[int, ...], defense: tuple[int, ...], damage: tuple[int, ...]) -> Features:
    chances = [chance_to_hit(value, _FOE_DEFENSE) for value in attack]
    blows = list(map(mul, chances, damage))
    survived = list(map(_survived, defense))
    further = [max(each - _survived(_HIGH_DEFENSE), 0) for each in survived]
    return {
        "chance to hit, best": max(chances, default=0),
        "damage in a turn, best": max(blows, default=0),
        "damage in a turn, total": sum(blows) / 5,
        "attacks survived": sqrt(sum(survived)),
        "damage over its life": sqrt(sum(map(mul, blows, survived))),
        "damage behind a high defense": sqrt(9 + sum(map(mul, blows, further))) - 3,
    }
