"""Checks that hold in every game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.model.diagnostics import Finding, error, warning
from cardgen.model.entries import Entry
from cardgen.model.fixes import NewKey, TableOption
from cardgen.model.sets import CardSet


class Excess(NamedTuple):
    """A number far from what a game's cards hold."""

    field: tuple[str | int, ...]
    value: int
    usual: str  # such as `up to 12`


def excesses(entry: Entry, usual_most: Mapping[str, int]) -> Iterator[Excess]:
    for field, most in usual_most.items():
        written = getattr(entry, field)
        value = max(written, default=0) if isinstance(written, list) else written or 0
        if value > most:
            yield Excess((field,), value, f"up to {most}")


def unusual_values(found: Sequence[Excess], hint: str) -> Iterator[Finding]:
    """One warning for them all, as one slip often shifts several."""
    if found:
        listed = ", ".join(
            f"{each.field[0]} {each.value} (expected {each.usual})" for each in found
        )
        message = f"far outside what the game is played with: {listed}"
        yield warning(
            "unusual-value", message, *found[0].field, hint=f"it prints as written; {hint}"
        )


def no_flavor_on_token(entry: Entry, card_set: CardSet) -> Iterator[Finding]:
    """For a token whose back is in use."""
    if not entry.flavor:
        return
    hint = "put the text on a card under `reminders`, or keep it as a note in `x-flavor`"
    finding = error("not-printed", "this token has no room for `flavor`", "flavor", hint=hint)
    written = next(each.written for each in card_set.records if each.entry is entry)
    heading = getattr(written["flavor"], "heading", "")
    edit = (
        TableOption(("columns", heading), "ignore")
        if heading
        else NewKey("x-flavor", written.position_of("flavor"))
    )
    yield finding.upgraded_by("keeps the flavor as a note, which does not print", edit)
