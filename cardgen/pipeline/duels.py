"""Who beats whom, among the figures of each set."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from math import comb
from typing import Any, NamedTuple

from cardgen.model import limits
from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.model.duels import BothOrders, Duel, Fighter, Outcome
from cardgen.model.sets import CardSet, Duels, Record
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose


class TooManyDuels(CardgenError):
    pass


class Duelist(NamedTuple):
    id: str
    name: str  # no other figure of the set has it
    ignored: tuple[str, ...]
    is_chosen: bool  # by `only`, or because there is no `only`


@dataclass
class SetDuels:
    set: str
    figures: list[Duelist] = field(default_factory=list)
    duels: list[Duel] = field(default_factory=list)  # each pair's two orders are side by side
    left_out: list[str] = field(default_factory=list)  # sentences on what is missing, and why
    too_long: list[str] = field(default_factory=list)  # the pairs past the limit on steps


class _Entrant(NamedTuple):
    duelist: Duelist
    record: Record[Any]
    rules: Duels[Any]
    stats: Any


_Pair = tuple[_Entrant, _Entrant]


def duel_sets(run: Run) -> list[SetDuels]:
    """The duels of the sets that have no error. A refusal comes before any fight."""
    plans = []
    for source in run.sources:
        faults: list[Diagnostic] = []
        if card_set := run.open(source, faults):
            plans.append(_plan(card_set, run.request.only))
        run.report(faults)
    return [_fought(*plan) for plan in plans]


def every_duel(results: Sequence[SetDuels]) -> list[Duel]:
    """A bare list has no room for a note, so it is refused if a pair would be missing from it."""
    for result in results:
        if result.too_long:
            raise TooManyDuels(
                f"in {result.set}, {result.too_long[0]} is past the limit of "
                f"{limits.DUEL_STEPS:,} steps; use `only` for another figure's duels, "
                "or move one of the two to another set"
            )
    return [each for result in results for each in result.duels]


def duels_of(card_set: CardSet, only: Collection[str] = ()) -> SetDuels:
    return _fought(*_plan(card_set, only))


def _plan(card_set: CardSet, only: Collection[str]) -> tuple[SetDuels, list[_Pair]]:
    result = SetDuels(card_set.source.name)
    if not any(section.duels for section in card_set.game.sections):
        result.left_out.append(f"A set of the game `{card_set.game.name}` has no duels.")
        return result, []
    entrants = list(_entrants(card_set, only, result.left_out))
    result.figures = [each.duelist for each in entrants]
    pairs = _pairs(entrants, result.set)
    if not pairs:
        has_two = len({each.record for each in entrants}) > 1
        result.left_out.append(
            "What `--only` names is not a figure that can fight."
            if has_two
            else f"A duel takes two figures, and this set has {'one' if entrants else 'none'}."
        )
    return result, _within_reach(pairs, result)


def _entrants(card_set: CardSet, only: Collection[str], notes: list[str]) -> Iterator[_Entrant]:
    chosen = {each.record for each in choose(card_set, list(only))} if only else None
    found = [
        (record, rules, fighter)
        for record in card_set.records
        if (rules := record.section.duels)
        for fighter in rules.fighters(record.entry, card_set)
    ]
    names = _names([(record, fighter) for record, _, fighter in found])
    for name, (record, rules, fighter) in zip(names, found, strict=True):
        if fighter.stats is None:
            notes.append(f"{name} has no {fighter.lacks}, so it is left out.")
            continue
        if fighter.lacks:
            notes.append(f"{name} has no {fighter.lacks}, so it never wins.")
        ignored = tuple(dict.fromkeys(fighter.ignored))
        duelist = Duelist(str(record.id), name, ignored, chosen is None or record in chosen)
        yield _Entrant(duelist, record, rules, fighter.stats)


def _names(found: Sequence[tuple[Record[Any], Fighter[Any]]]) -> list[str]:
    """Figures of one name are told apart by their ids, or else by their order."""
    names = [
        f"{record.name} ({fighter.variant})" if fighter.variant else str(record.name)
        for record, fighter in found
    ]
    with_ids = [f"{name} [{record.id}]" for name, (record, _) in zip(names, found, strict=True)]
    uses, taken, numbers = Counter(names + with_ids), {*names, *with_ids}, Counter[str]()
    for index, (name, with_id) in enumerate(zip(names, with_ids, strict=True)):
        if uses[name] > 1 and uses[with_id] == 1:
            names[index] = with_id
        elif uses[name] > 1:
            numbers[name] += 1
            while f"{name} [{numbers[name]}]" in taken:
                numbers[name] += 1
            names[index] = f"{name} [{numbers[name]}]"
    return names


def _pairs(entrants: Sequence[_Entrant], set_name: str) -> list[_Pair]:
    """A figure does not fight itself at another level or cost."""
    chosen = [each for each in entrants if each.duelist.is_chosen]
    others = [each for each in entrants if not each.duelist.is_chosen]
    own = sum(comb(count, 2) for count in Counter(each.record for each in chosen).values())
    count = comb(len(chosen), 2) - own + len(chosen) * len(others)
    if count > limits.DUEL_PAIRS:
        raise TooManyDuels(
            f"{set_name} has {count:,} pairs of figures, and the limit is {limits.DUEL_PAIRS:,}; "
            "use `--only ID` for one figure's duels"
        )
    pairs = [*combinations(chosen, 2), *((one, other) for one in chosen for other in others)]
    return [(a, b) for a, b in pairs if a.record is not b.record and a.rules is b.rules]


def _within_reach(pairs: Sequence[_Pair], result: SetDuels) -> list[_Pair]:
    kept, steps = [], {}
    for one, other in pairs:
        if (needed := one.rules.steps(one.stats, other.stats)) > limits.DUEL_STEPS:
            pair = f"{one.duelist.name} against {other.duelist.name}"
            result.too_long.append(pair)
            result.left_out.append(
                f"{pair} is left out, because so long a fight would take too long to work out."
            )
        else:
            kept.append((one, other))
            steps[one.stats, other.stats] = needed
    if sum(steps.values()) > limits.DUEL_STEPS_IN_SET:
        raise TooManyDuels(
            f"the fights of {result.set} are past the limit of {limits.DUEL_STEPS_IN_SET:,} "
            "steps; use `--only ID` for one figure's duels, or move the toughest to another set"
        )
    return kept


def _fought(result: SetDuels, pairs: Sequence[_Pair]) -> SetDuels:
    @cache
    def fight(rules: Duels[Any], one: Any, other: Any) -> BothOrders:
        return rules.fight(one, other)

    def duel(first: Duelist, second: Duelist, outcome: Outcome) -> Duel:
        ignored = tuple(dict.fromkeys(first.ignored + second.ignored))
        return Duel(result.set, first.name, second.name, *outcome, ignored)

    for one, other in pairs:
        leading, trailing = fight(one.rules, one.stats, other.stats)
        result.duels.append(duel(one.duelist, other.duelist, leading))
        result.duels.append(duel(other.duelist, one.duelist, trailing))
    return result
