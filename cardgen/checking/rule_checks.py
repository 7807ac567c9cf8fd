"""Holds a set's entries against its game's rules, and derives their stats."""

from contextlib import suppress

from cardgen.checking.foreign_markup import markup_slips
from cardgen.model import limits
from cardgen.model.diagnostics import error, has_errors
from cardgen.model.entries import Unread
from cardgen.model.sets import CardSet


def check_rules(card_set: CardSet) -> None:
    faults = card_set.diagnostics
    faults += markup_slips(card_set.records, card_set)
    for record in card_set.records:
        for check in record.section.checks:
            with suppress(Unread):
                for finding in check(record.entry, card_set):
                    faults.append(record.place(finding))
    has_stats = not has_errors(faults) and _derive(card_set)
    if any(section.additions for section in card_set.game.sections):
        from cardgen.checking.own_rules.running import run_own_rules  # Jinja is slow to load

        run_own_rules(card_set, has_stats)


def _derive(card_set: CardSet) -> bool:
    pieces = sum(record.entry.piece_count() for record in card_set.records)
    if pieces > limits.PIECES:
        message = f"this set prints {pieces:,} pieces; the limit is {limits.PIECES:,}"
        hint = "lower `copies`, or split it into several sets"
        finding = error("too-many-pieces", message, hint=hint)
        card_set.diagnostics.append(finding.at(card_set.position))
        return False
    for record in card_set.records:
        record.derived = record.section.derive(record.entry, card_set)
    return True
