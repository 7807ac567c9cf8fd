"""What items and characters share: a size, and the encumbrance table that they go by."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.havokk.encumbrance.checks import check_table
from cardgen.games.havokk.encumbrance.schema import homebrew_table, table_in_force
from cardgen.games.havokk.rules.encumbrance import LoadTable
from cardgen.games.havokk.rules.sizes import SIZES, SPANISH_SIZES, size_of
from cardgen.games.havokk.settings import Settings
from cardgen.games.shared.blocks import paragraph
from cardgen.games.shared.caveats import topic
from cardgen.games.shared.fields import bilingual
from cardgen.games.shared.reminders import Reminder
from cardgen.model.diagnostics import Diagnostic, Finding, error, quote, warning
from cardgen.model.entries import Entry
from cardgen.model.fields import number, reference
from cardgen.model.markup import literal
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Fields, locate

# An entry's own text may overrule its derived load with these words.
LOAD_TOPICS = {
    "havokk.topics.load": topic(
        r"load|encumb|weigh|carr(?:y|ie)|lift|burden|heav(?:y|ier)\b|lighter|slow",
        r"carga|pes[oa]|lleva|levant|estorb|ralentiz",
    ),
}
_INITIALS = {size[0]: size for size in SIZES}


class Sized(Entry):
    size: Annotated[str, bilingual(SPANISH_SIZES, _INITIALS)] | None = Field(
        None, description="Its size. `longest_side` may stand in for it."
    )
    longest_side: Annotated[float, number(0.01, 1000)] | None = Field(
        None, description="Its longest side in units, from which its size follows."
    )
    table: Annotated[str, reference("encumbrance")] | None = Field(
        None,
        description="The `encumbrance` table that it goes by, or `standard`. Default: the set's.",
    )

    other_names = vocabulary("havokk", "sized.other_names")

    def known_size(self) -> str | None:
        return self.size or (size_of(self.longest_side) if self.longest_side else None)

    def load_table(self, card_set: CardSet) -> LoadTable:
        return table_in_force(card_set, self.table)


def _size_fits_side(entry: Sized, card_set: CardSet) -> Iterator[Finding]:
    if entry.size and entry.longest_side and entry.size != size_of(entry.longest_side):
        yield error(
            "size-mismatch",
            f"a longest side of {entry.longest_side:g} makes it {size_of(entry.longest_side)}, "
            f"not {entry.size}",
            "size",
            hint="size goes by the longest side; keep one of the two fields",
        )


def _table_exists(entry: Sized, card_set: CardSet) -> Iterator[Finding]:
    return check_table(entry.table, card_set)


def table_note(entry: Sized, card_set: CardSet) -> list[Block]:
    """Names a homebrew table, so that nobody takes the card's numbers for the standard ones."""
    table = homebrew_table(card_set, entry.table)
    if table is None:
        return []
    return [paragraph(literal(table.name), lead=card_set.words("havokk.table.uses"))]


def _set_table_exists(card_set: CardSet, settings: Fields) -> Iterator[Diagnostic]:
    for finding in check_table(card_set.settings_as(Settings).table, card_set):
        yield finding.at(locate(settings, finding.field))


def _falls_back(entry: Entry) -> bool:
    """Whether the entry's card shows numbers from a table that the entry does not name."""
    if isinstance(entry, Sized):
        return entry.table is None and bool(entry.known_size() or getattr(entry, "weight", None))
    return isinstance(entry, Reminder) and entry.rule == "encumbrance"


def _tables_agree(card_set: CardSet, settings: Fields) -> Iterator[Diagnostic]:
    if card_set.settings_as(Settings).table is not None:
        return
    printed = [record for record in card_set.records if record.entry.copies]
    other = next((record for record in printed if _falls_back(record.entry)), None)
    if other is None:
        return
    for record in printed:
        if isinstance(record.entry, Sized) and homebrew_table(card_set, record.entry.table):
            table = record.entry.table or ""
            finding = warning(
                "mixed-tables",
                f"{quote(record.name)} goes by {quote(table)}, but {quote(other.name)} by the "
                "standard table, so their cards disagree",
                "table",
                hint=f"write {quote(f'table: {table}')} at the top of the set, for all its cards. "
                "If the mix is meant, write `table: standard` there",
            )
            yield record.place(finding)
            return


SIZED_CHECKS = (_size_fits_side, _table_exists)
SET_CHECKS = (_set_table_exists, _tables_agree)
