"""Checks that hold in every game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.diagnostics import Fault, Finding, warning
from cardgen.model.entries import Entry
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
    """Gives one warning for all the numbers, because one slip often shifts several columns."""
    if found:
        listed = ", ".join(
            f"{each.field[0]} {each.value} (expected {each.usual})" for each in found
        )
        message = f"far outside what the game is played with: {listed}"
        yield warning(
            "unusual-value", message, *found[0].field, hint=f"it prints as written; {hint}"
        )


def paper_mini_has_outline(entry: Entry, card_set: CardSet) -> Iterator[Finding]:
    if not entry.asked_for().get("paper-mini"):
        return
    from cardgen.files.figures import figure_in  # Pillow is slow to load

    art = next((each.art for each in card_set.records if each.entry is entry), None)
    if art and art.files and not art.stock:
        try:
            figure_in(art.files[0], False)
        except Fault as fault:
            yield replace(fault.finding, field=("art",))
