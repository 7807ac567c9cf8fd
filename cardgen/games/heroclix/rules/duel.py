"""The exact outcome of two adjacent figures that make close attacks in turn.

Steal Energy heals 1 click only after the foe has lost at least 1, so the sum of the clicks that
the two have lost never falls. Every loop thus stays within one sum, and the states of each sum
are a small system of equations, which is solved from the last sum back to the first.
"""

from collections.abc import Iterator

from cardgen.games.heroclix.rules import close_attack
from cardgen.games.heroclix.rules.close_attack import STEAL_ENERGY, STOP, Attack, Click
from cardgen.model.duels import ENDLESS, BothOrders, Outcome

Dial = tuple[Click, ...]  # from the starting line to the last click before a KO
_Step = tuple[int, int, float]  # the clicks that attacker and target have lost, and the chance


def fight(one: Dial, other: Dial) -> BothOrders:
    """A state is numbered by the clicks that each has lost, and is odd on `other`'s turn."""
    if not (_can_wound(one, other) or _can_wound(other, one)):
        return ENDLESS, ENDLESS  # Nobody would attack only to risk a critical miss.
    row = 2 * (len(other) + 1)
    size = row * (len(one) + 1)
    # The real part is the chance that `one` wins, and the imaginary part is `other`'s.
    wins = [0j] * size
    turns = [0.0] * size  # the mean of the turns that remain, with a draw as 0
    for state in range(row - 2, size, row):
        wins[state] = wins[state + 1] = 1
    wins[-row:] = [1j] * row
    for total in reversed(range(len(one) + len(other) - 1)):
        moves: dict[int, list[tuple[int, float]]] = {}
        for i in range(max(0, total - len(other) + 1), min(total + 1, len(one))):
            j = total - i
            if _is_idle(one[i], other[j]) and _is_idle(other[j], one[i]):
                continue  # a draw, as an attacker would at least risk a critical miss
            state = i * row + 2 * j
            moves[state] = [(a * row + 2 * b + 1, p) for a, b, p in _turn(one, i, other, j)]
            moves[state + 1] = [(a * row + 2 * b, p) for b, a, p in _turn(other, j, one, i)]
        _settle(moves, wins, turns)
    return (
        _outcome(wins[0].real, wins[0].imag, turns[0]),
        _outcome(wins[1].imag, wins[1].real, turns[1]),
    )


def _outcome(first: float, second: float, turns: float) -> Outcome:
    if not (ends := first + second):
        return ENDLESS
    return Outcome(min(first, 1.0), min(second, 1.0), max(0.0, round(1 - ends, 12)), turns / ends)


def _can_wound(attacker: Dial, target: Dial) -> bool:
    return any(
        close_attack.poisons(click, foe)
        or any(
            damage and chance for damage, chance in close_attack.best_action(click, foe)[0].taken
        )
        for click in attacker
        for foe in target
    )


def _is_idle(click: Click, foe: Click) -> bool:
    return click.attack is None and not close_attack.poisons(click, foe)


def _turn(attacker: Dial, lost: int, target: Dial, dealt: int) -> list[_Step]:
    """Poison comes first, and then the best action against the click that it reveals."""
    if close_attack.poisons(attacker[lost], target[dealt]):
        dealt += 1
        if dealt == len(target):
            return [(lost, dealt, 1.0)]
    attack, is_flurry = close_attack.best_action(attacker[lost], target[dealt])
    steps = [(lost, dealt, attack.barred)] if attack.barred else []
    first = _strike(attack, attacker, lost, target, dealt)
    if not is_flurry:
        return [*steps, *first]
    for i, j, chance in first:
        if i == len(attacker) or j == len(target):
            steps.append((i, j, chance))
            continue
        second = close_attack.second_attack(attacker[i], target[j])
        steps.append((i, j, chance * second.barred))
        steps += [(a, b, chance * p) for a, b, p in _strike(second, attacker, i, target, j)]
    return steps


def _strike(attack: Attack, attacker: Dial, lost: int, target: Dial, dealt: int) -> Iterator[_Step]:
    if attack.critical_miss:
        yield lost + 1, dealt, attack.critical_miss
    healed = lost - 1 if lost and STEAL_ENERGY in attacker[lost].powers else lost
    furthest = dealt + 1
    while furthest < len(target) and STOP not in target[furthest].powers:
        furthest += 1
    for damage, chance in attack.taken:
        reached = dealt + damage
        yield healed if damage else lost, reached if reached < furthest else furthest, chance


def _settle(
    moves: dict[int, list[tuple[int, float]]], wins: list[complex], turns: list[float]
) -> None:
    """Fills in the states of one sum by Gaussian elimination. Those of later sums are known."""
    # For each state: its links to later states of this sum, the share of each earlier state that
    # was put in its place, and the mean number of visits before it is left for good.
    rows: dict[int, tuple[dict[int, float], list[tuple[int, float]], float]] = {}
    for state, steps in moves.items():
        links: dict[int, float] = {}
        won, taken = 0j, 0.0
        for to, chance in steps:
            if to in moves:
                links[to] = links.get(to, 0) + chance
            else:
                won += chance * wins[to]
                taken += chance * turns[to]
        earlier = []
        while links and (to := min(links)) < state:
            onward, _, visits = rows[to]
            share = links.pop(to) * visits
            earlier.append((to, share))
            won += share * wins[to]
            for later, chance in onward.items():
                links[later] = links.get(later, 0) + share * chance
        rows[state] = links, earlier, 1 / (1 - links.pop(state, 0))
        wins[state], turns[state] = won, taken
    for state, (links, _, visits) in reversed(rows.items()):
        for to, chance in links.items():
            wins[state] += chance * wins[to]
        wins[state] *= visits
    # A turn counts only in a duel that ends, so the turns wait for the chances.
    for state, (_, earlier, _) in rows.items():
        turns[state] += wins[state].real + wins[state].imag
        for to, share in earlier:
            turns[state] += share * turns[to]
    for state, (links, _, visits) in reversed(rows.items()):
        for to, chance in links.items():
            turns[state] += chance * turns[to]
        turns[state] *= visits
