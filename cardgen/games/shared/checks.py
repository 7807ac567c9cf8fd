"""Checks that hold in every game."""

from collections.abc import Iterator

from cardgen.model.diagnostics import Finding, warning
from cardgen.model.entries import Entry
from cardgen.model.sets import CardSet


def no_flavor_on_token(entry: Entry, card_set: CardSet) -> Iterator[Finding]:
    if entry.flavor:
        yield warning(
            "not-printed",
            "a token has no room for `flavor`, so it is not printed",
            "flavor",
            hint="put the text on a card under `reminders`, or keep it as a note in `x-flavor`",
        )
