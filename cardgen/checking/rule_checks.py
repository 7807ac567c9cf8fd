"""Holds a set's entries against its game's rules, and derives their stats."""

from contextlib import suppress

from cardgen.model import limits
from cardgen.model.diagnostics import error, has_errors
from cardgen.model.entries import Unread
from cardgen.model.sets import CardSet


def check_rules(card_set: CardSet) -> None:
    faults = card_set.diagnostics
    for record in card_set.records:
        for check in record.section.checks:
            with suppress(Unread):
                for finding in check(record.entry, card_set):
                    faults.append(record.place(finding))
    if has_errors(faults):
        return
    pieces = sum(record.entry.piece_count() for record in card_set.records)
    if pieces > limits.PIECES:
        message = f"this set prints {pieces:,} pieces; the limit is {limits.PIECES:,}"
        hint = "lower `copies`, or split it into several sets"
        faults.append(error("too-many-pieces", message, hint=hint).at(card_set.position))
        return
    for record in card_set.records:
        record.derived = record.section.derive(record.entry, card_set)
