"""Checks of a set as a whole."""

from collections.abc import Iterator

from cardgen.games.havokk.common import Sized
from cardgen.games.havokk.encumbrance.schema import check_table, homebrew_table
from cardgen.games.havokk.settings import Settings
from cardgen.games.shared.reminders import Reminder
from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.model.entries import Entry
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Fields, locate


def _table_exists(card_set: CardSet, settings: Fields) -> Iterator[Diagnostic]:
    for finding in check_table(card_set.settings_as(Settings).table, card_set):
        yield finding.at(locate(settings, finding.field))


def _falls_back(entry: Entry) -> bool:
    """Whether its card shows numbers from a table that it does not name."""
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


SET_CHECKS = (_table_exists, _tables_agree)
