"""Finds a section's entries as they were written, in the set's file or in a table that it names."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from cardgen.checking.spreadsheets.column_upgrades import with_upgrades
from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.entries import TableReader, read_entries
from cardgen.checking.spreadsheets.table_options import Spreadsheet, sheets_named, spreadsheet_in
from cardgen.checking.spreadsheets.worksheet_choice import Elsewhere
from cardgen.files.access import shown
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.model.entries import Unread
from cardgen.model.fixes import TableOption
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Section
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import TableFile
from cardgen.model.written.values import Fields, Items, Text, Value


@dataclass
class SectionList:
    """One section's entries before they are checked, and the table that holds them, if any."""

    table: Spreadsheet | None = None
    items: Items | None = None  # None if they could not be read
    columns: list[Columns] = field(default_factory=list)  # one for each worksheet that was read
    # For each file and worksheet that the section led to, the place where the set names it.
    named_at: dict[tuple[str, str | None], Position] = field(default_factory=dict)

    def read(
        self,
        reader: TableReader,
        card_set: CardSet,
        section: Section[Any],
        body: Fields,
        defaults: Collection[str],
    ) -> None:
        source, faults, value = card_set.source, card_set.diagnostics, body[section.name]
        faults_before, items = len(faults), value
        try:
            self.table = table = _table_of(source, value)
            if table:
                others = [each for each in card_set.game.sections if each is not section]
                written = (body[each.name] for each in others if each.name in body)
                taken = [*sheets_named(table.path, written, source), *(s.name for s in others)]
                finder = ColumnFinder(section, table.columns, defaults)
                elsewhere = Elsewhere(others, taken)
                items = read_entries(reader, table, finder, elsewhere, self.columns, faults)
            self.items = _as_list(items, section.name, len(card_set.records))
        except (Fault, Unread) as problem:
            if isinstance(problem, Fault):
                faults.append(problem.at(value.position))
            card_set.complete = False
        finally:
            if not source.as_section:
                files: list[str] = [each.table.file for each in self.columns]
                files += (each.file for each in faults[faults_before:])
                self.named_at = dict.fromkeys(map(_table_key, files), value.position)


def with_table_upgrades(
    faults: list[Diagnostic], lists: Collection[SectionList]
) -> Iterator[Diagnostic]:
    """An upgrade writes a table's options where the set names the table, not at the fault."""
    named_at = {key: at for each in lists for key, at in each.named_at.items()}
    for fault in with_upgrades(faults, (columns for each in lists for columns in each.columns)):
        if fault.upgrade and (at := named_at.get(_table_key(fault.file))):
            edits = tuple(
                replace(edit, at=edit.at or at) if isinstance(edit, TableOption) else edit
                for edit in fault.upgrade.edits
            )
            fault = replace(fault, upgrade=replace(fault.upgrade, edits=edits))
        yield fault


def _table_key(file: str) -> tuple[str, str | None]:
    return file, file.sheet if isinstance(file, TableFile) else None


def _table_of(source: Source, value: Value) -> Spreadsheet | None:
    if not source.as_section:
        return spreadsheet_in(value, source)
    sheets = (Text(source.sheet, Position(shown(source.path))),) if source.sheet else ()
    return Spreadsheet(source.table or source.path, sheets)


def _as_list(items: Value, section: str, entries_so_far: int) -> Items:
    if not isinstance(items, Items):
        message = f"`{section}` is a list of entries, or a spreadsheet"
        hint = "start each entry with `- `, or name a .csv, .tsv, .xlsx, .ods or .json file"
        raise Fault("wrong-shape", message, hint)
    if entries_so_far + len(items) > limits.ENTRIES:
        message = f"this set has more than the limit of {limits.ENTRIES:,} entries"
        raise Fault("too-many-entries", message, "split it into several sets")
    return items
