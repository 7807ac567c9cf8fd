"""A section whose entries are the rows of a spreadsheet."""

from collections.abc import Callable, Collection
from itertools import product
from pathlib import Path
from typing import Any, Protocol

from cardgen.checking.art import ArtInFolder
from cardgen.checking.spreadsheets.cells import CellReader
from cardgen.checking.spreadsheets.column_faults import column_faults
from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.displayed import as_displayed
from cardgen.checking.spreadsheets.emphasis import with_emphasis
from cardgen.checking.spreadsheets.later_columns import Trial, without_misfits
from cardgen.checking.spreadsheets.naming import Spreadsheet
from cardgen.checking.spreadsheets.placeholders import without_placeholders
from cardgen.checking.spreadsheets.rows import entry_rows
from cardgen.files.access import shown
from cardgen.files.garbled import garbled_text
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors, quote, warning
from cardgen.model.entries import Unread
from cardgen.model.positions import Position
from cardgen.model.sets import Section
from cardgen.model.structure import slots
from cardgen.model.written.json_tables import JsonTable
from cardgen.model.written.tables import Table
from cardgen.model.written.values import Fields, Items, Text, fold


class TableReader(Protocol):
    def tables(
        self,
        path: Path,
        sheet: str | None,
        is_heading: Callable[[str], bool],
        encoding: str | None = None,
    ) -> list[Table]: ...


def read_entries(
    reader: TableReader,
    spreadsheet: Spreadsheet,
    section: Section[Any],
    defaults: Collection[str],
    trial: Trial,
    faults: list[Diagnostic],
) -> Items:
    finder = ColumnFinder(section, spreadsheet.columns, defaults)
    start = Position(shown(spreadsheet.path))
    try:
        tables = reader.tables(
            spreadsheet.path, spreadsheet.sheet, finder.is_heading, spreadsheet.encoding
        )
        columns = _choose(tables, finder, faults)
    except Fault as fault:
        if spreadsheet.sheet and fault.finding.code == "unknown-sheet":
            start = spreadsheet.sheet.position
        fault.position = fault.position or start
        raise
    faults += (found := list(column_faults(finder, columns)))
    if has_errors(found):
        heads = columns.header.cells.items()
        headings = (Text(c.text, columns.table.at(columns.header.number, at)) for at, c in heads)
        faults += garbled_text(Items(headings, start), columns.table.reading, is_table=True)
        raise Unread(section.name)
    entries = Items((), columns.table.at(columns.header.number))
    if len(columns.table.rows) > limits.ENTRIES + columns.header.number:
        message = f"this table has more than the limit of {limits.ENTRIES:,} entries"
        raise Fault("too-many-entries", message, "split it into several sets", entries.position)
    columns = as_displayed(columns, section.model, faults)
    columns = without_placeholders(columns, section.model, defaults, faults)
    columns = trial.admitted(without_misfits(columns, section.model, faults), faults)
    cells = CellReader(columns, section.model, faults)
    for row in entry_rows(columns, faults):
        entries.append(with_emphasis(cells.entry(row), row, section.model))
    faults += garbled_text(entries, columns.table.reading, is_table=True)
    if spreadsheet.art_folder:
        look_in(spreadsheet.art_folder, entries, ("art", *section.model.picture_fields()))
    if columns.table.rows[-1] is columns.header:
        finding = warning("empty-table", "this table has no entries below its header")
        faults.append(finding.at(entries.position))
    return entries


def look_in(art_folder: Path, entries: Items, pictures: Collection[str]) -> None:
    for entry, key in product(entries, pictures):
        if isinstance(entry, Fields) and isinstance(art := entry.get(key), Text):
            entry[key] = found = ArtInFolder(art, art.position)
            vars(found).update(vars(art), folder=art_folder)


def _choose(tables: list[Table], finder: ColumnFinder, faults: list[Diagnostic]) -> Columns:
    """The worksheet that is named for the section, else the one whose header suits it best."""
    section = finder.section
    found = [columns for table in tables if (columns := finder.find(table))]
    if not found:
        if not any(row.cells for table in tables for row in table.rows):
            if tables and isinstance(tables[0], JsonTable):
                hint = 'write a list of objects: [{"name": "…"}, {"name": "…"}]'
                raise Fault("missing-header", "this file holds no entries", hint)
            raise Fault("missing-header", "this spreadsheet is empty")
        required = ", ".join(name for name, slot in slots(finder.model).items() if slot.required)
        if isinstance(tables[0], JsonTable):
            message = f"no key in this file names a field of `{section.name}`"
            raise Fault("missing-header", message, f"give each entry: {required or 'name'}")
        raise Fault(
            "missing-header",
            f"no row of this spreadsheet names the fields of `{section.name}`",
            f"put a row of headings above the entries, such as: {required or 'name'}. "
            "Part its cells with commas, semicolons, tabs or bars",
        )
    for columns in found:
        if fold(columns.table.file.sheet or "") == fold(section.name):
            return columns
    best = max(found, key=lambda columns: columns.rank)
    others = [
        quote(each.table.file.sheet)
        for each in found
        if each is not best and each.could_hold_entries and each.table.file.sheet
    ]
    if others:
        finding = warning(
            "unused-sheet",
            f"only one worksheet is read, though {', '.join(others[:5])} could hold entries too",
            hint=f"choose one with `--as GAME.{section.name}:NAME`, "
            f"or in a set: `{section.name}: {{file: …, sheet: NAME}}`",
        )
        faults.append(finding.at(best.table.at(best.header.number)))
    return best
