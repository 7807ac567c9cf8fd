"""Finds the pieces that a scenario needs and its set does not print."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from cardgen.games.shared.scenarios.fielding import fielded
from cardgen.games.shared.scenarios.schema import NEEDED_SECTIONS, Scenario
from cardgen.games.shared.scenarios.stats import map_of, record_in, record_of
from cardgen.model.diagnostics import Finding, quote, warning
from cardgen.model.sets import CardSet, Record

Records = Counter[Record[Any]]

_STAND_INS = ("token", "standee", "paper-mini")
_CARDS = ("card", "army-card")
_MOST_NAMED = 12


def pieces_are_printed(
    scenario: Scenario, card_set: CardSet, also: Iterable[Record[Any]] = ()
) -> Iterator[Finding]:
    """`also` has what a game needs besides, and counts for itself."""
    if not scenario.copies:
        return
    figures, cards = _fielded(scenario, card_set)
    others: Records = Counter()
    for need in scenario.needs:
        others[record_in(need.piece, NEEDED_SECTIONS, card_set)] += need.count
    board = map_of(scenario, card_set)
    yield from _too_few_figures(figures)
    short = [text for each in figures for text in _lacking(each, figures[each], cards[each])]
    yield from _not_printed(short, "teams")
    printed = {each: each.entry.copies * _most_of_one(each) for each in others}
    short = [_short(n, each, printed[each]) for each, n in others.items() if printed[each] < n]
    yield from _not_printed(short, "needs")
    if board and not board.entry.piece_count():
        yield from _not_printed([f"the map {quote(board.name)} (none printed)"], "map")
    if not scenario.trusts_used_sets():
        yield from _only_in_used_sets([*filter(None, [board]), *figures, *others, *also], card_set)


def _fielded(scenario: Scenario, card_set: CardSet) -> tuple[Records, Records]:
    """How many of each entry the teams field, and how many of its cards they need."""
    figures: Records = Counter()
    cards: Records = Counter()
    for team in scenario.teams:
        own: Records = Counter()
        for figure in team.figures:
            if figure.count and (record := record_of(figure, card_set)):
                own[record] += figure.count
        figures.update(own)
        cards.update({each: 1 if fielded(each).shares_card else n for each, n in own.items()})
    return figures, cards


def _asked(record: Record[Any]) -> dict[str, int]:
    """What one copy prints, with the section's usual piece under its name."""
    kind = record.section.kind
    is_token = kind.is_token if kind else "card" in record.section.more_pieces
    usual = "token" if is_token else "card"
    return {name or usual: count for name, count in record.entry.asked_for().items()}


def _most_of_one(record: Record[Any]) -> int:
    asked = _asked(record)
    return sum(asked.get(name, 0) for name in _STAND_INS) or max(asked.values(), default=0)


def _short(needed: int, record: Record[Any], printed: int, piece: str = "") -> str:
    what = f"{needed} {piece}{'' if needed == 1 else 's'}" if piece else str(needed)
    return f"{what} of {quote(record.name)} ({f'only {printed}' if printed else 'none'} printed)"


def _too_few_figures(figures: Records) -> Iterator[Finding]:
    """A character with no token or standee is a miniature, which its owner counts."""
    shortages = []
    for record, needed in figures.items():
        each = sum(_asked(record).get(name, 0) for name in _STAND_INS)
        if each and (printed := each * record.entry.copies) < needed:
            shortages.append(f"{needed} of {quote(record.name)} (only {printed} printed)")
    if shortages:
        yield warning(
            "too-few-tokens",
            f"this scenario fields more figures than there are tokens: {', '.join(shortages)}",
            "teams",
            hint="raise that entry's `copies`, or count its pieces: `pieces: {card: 1, token: 3}`",
        )


def _lacking(record: Record[Any], figures: int, cards: int) -> Iterator[str]:
    asked, copies = _asked(record), record.entry.copies
    has_stand_in = any(name in asked for name in _STAND_INS)
    each = sum(asked.get(name, 0) for name in _CARDS)
    if has_stand_in and (not copies or not fielded(record).shares_card):
        cards = min(cards, copies)  # its tokens are counted, and tell its figures apart
    if (each or not asked) and each * copies < cards:
        yield _short(cards, record, each * copies, "card")
    if 0 < (dials := asked.get("dial", 0) * copies) < figures:
        yield _short(figures, record, dials, "dial")


def _not_printed(shortages: list[str], field: str) -> Iterator[Finding]:
    if shortages:
        message = f"this scenario needs more than is printed: {', '.join(shortages)}"
        yield warning("not-printed", message, field, hint="raise the `copies` of each")


def _only_in_used_sets(records: list[Record[Any]], card_set: CardSet) -> Iterator[Finding]:
    needed = set(records)
    for used in card_set.used:
        theirs = [each for each in used.records if each in needed]
        if not theirs or os.path.realpath(used.source.path) in card_set.source.in_run:
            continue
        names = ", ".join(quote(each.name) for each in theirs[:_MOST_NAMED])
        if len(theirs) > _MOST_NAMED:
            names += f" and {len(theirs) - _MOST_NAMED} more"
        first = theirs[0]
        yield warning(
            "not-printed",
            f"this scenario needs {names}, which only the set {quote(used.title)} prints",
            hint=f"to print one here, add `- from: {first.name}` under `{first.section.name}`. "
            "If you print that set too, give this scenario `printed_elsewhere: true`",
        )
