"""Reads a section's entries from a spreadsheet: worksheets, then columns, then rows."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Protocol

from cardgen.checking.art import ArtInFolder
from cardgen.checking.spreadsheets.cells import CellReader
from cardgen.checking.spreadsheets.column_faults import column_faults
from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.emphasis import with_emphasis
from cardgen.checking.spreadsheets.formatted_cells import as_displayed
from cardgen.checking.spreadsheets.placeholders import without_placeholders
from cardgen.checking.spreadsheets.rows import entry_rows
from cardgen.checking.spreadsheets.table_options import Spreadsheet
from cardgen.checking.spreadsheets.worksheet_choice import Elsewhere, choose
from cardgen.files.access import shown
from cardgen.files.garbled import garbled_text
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors, warning
from cardgen.model.entries import Unread, split_list
from cardgen.model.positions import Position
from cardgen.model.written.tables import Row, Table
from cardgen.model.written.values import Fields, Items, Text

_STRING = re.compile(r'"(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*+"')
_OTHER = re.compile(r"null|true|false|-?[\d.]+")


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
    finder: ColumnFinder,
    elsewhere: Elsewhere,
    read: list[Columns],
    faults: list[Diagnostic],
) -> Items:
    """The columns of each table that gives entries are added to `read`."""
    chosen: dict[str | None, Columns] = {}
    for sheet in spreadsheet.sheets or (None,):
        for columns in _worksheets(reader, spreadsheet, sheet, finder, elsewhere, faults):
            if chosen.setdefault(columns.table.file.sheet, columns) is not columns:
                message = "`sheet` names one worksheet twice"
                raise Fault(
                    "duplicate-key", message, "remove one", sheet.position if sheet else None
                )
    tables = list(chosen.values())
    faults += (found := list(column_faults(finder, tables)))
    if has_errors(found):
        faults += _garbled_headings(tables[0].table, tables[0].header)
        raise Unread(finder.section.name)
    read += tables
    entries = Items((), tables[0].table.at(tables[0].header.number))
    for columns in tables:
        entries += _entries(columns, finder.defaults, faults)
    if spreadsheet.art_folder:
        look_in(spreadsheet.art_folder, entries, ("art", *finder.section.model.picture_fields()))
    return entries


def _worksheets(
    reader: TableReader,
    spreadsheet: Spreadsheet,
    sheet: Text | None,
    finder: ColumnFinder,
    elsewhere: Elsewhere,
    faults: list[Diagnostic],
) -> list[Columns]:
    """`Wave 1, Wave 2` is two worksheets, unless one has that name."""
    tables: list[Table] = []
    try:
        tables = reader.tables(spreadsheet.path, sheet, finder.is_heading, spreadsheet.encoding)
        tables = [replace(each, choices=spreadsheet.choices) for each in tables]
        return [choose(tables, finder, elsewhere, faults)]
    except Fault as fault:
        if tables and tables[0].rows:
            faults += _garbled_headings(tables[0], tables[0].rows[0])
        if not (sheet and fault.finding.code in ("unknown-sheet", "missing-header")):
            fault.position = fault.position or Position(shown(spreadsheet.path))
            raise
        fault.position = fault.position or sheet.position
        if fault.finding.code != "unknown-sheet" or len(names := split_list(sheet)) < 2:
            raise
    return [
        c
        for name in names
        for c in _worksheets(reader, spreadsheet, name, finder, elsewhere, faults)
    ]


def _garbled_headings(table: Table, header: Row) -> Iterator[Diagnostic]:
    """The wrong code page may be why they name no field."""
    headings = (Text(cell.text, table.at(header.number, at)) for at, cell in header.cells.items())
    return garbled_text(Items(headings, table.at()), table.decoding, is_table=True)


def _entries(columns: Columns, defaults: Collection[str], faults: list[Diagnostic]) -> Items:
    entries = Items((), columns.table.at(columns.header.number))
    if len(columns.table.rows) > limits.ENTRIES + columns.header.number:
        message = f"this table has more than the limit of {limits.ENTRIES:,} entries"
        raise Fault("too-many-entries", message, "split it into several sets", entries.position)
    columns = as_displayed(columns, faults)
    columns = without_placeholders(_without_json_quotes(columns), defaults, faults)
    cells = CellReader(columns, columns.model, faults)
    for row in entry_rows(columns, faults):
        entries.append(with_emphasis(cells.entry(row), row, columns.model))
    faults += garbled_text(entries, columns.table.decoding, is_table=True)
    if columns.table.rows[-1] is columns.header:
        finding = warning("empty-table", "this table has no entries below its header")
        faults.append(finding.at(entries.position))
    return entries


def look_in(art_folder: Path, entries: Items, pictures: Collection[str]) -> None:
    for entry, key in product(entries, pictures):
        if isinstance(entry, Fields) and isinstance(art := entry.get(key), Text):
            entry[key] = found = ArtInFolder(art, art.position)
            vars(found).update(vars(art), folder=art_folder)


def _without_json_quotes(columns: Columns) -> Columns:
    """One cell in quotation marks may be a nickname. If every text has them, none is meant."""
    table, start = columns.table, columns.header.number
    body = (row for row in table.rows if row.number > start)
    used = (cell.text for row in body for c, cell in row.cells.items() if c in columns.meanings)
    texts = [text for text in used if not _OTHER.fullmatch(text)]
    if len(texts) < 2 or not all(map(_STRING.fullmatch, texts)):
        return columns
    rows = (_decoded(row) if row.number > start else row for row in table.rows)
    return replace(columns, table=replace(table, rows=[row for row in rows if row.cells]))


def _decoded(row: Row) -> Row:
    cells = {}
    for column, cell in row.cells.items():
        text = json.loads(cell.text, strict=False) if _STRING.fullmatch(cell.text) else cell.text
        if cell.text != "null" and text.strip():
            cells[column] = cell._replace(text=text.strip().replace("\r\n", "\n"))
    return row._replace(cells=cells)
