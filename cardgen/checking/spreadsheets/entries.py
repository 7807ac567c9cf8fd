"""A section whose entries are the rows of a spreadsheet."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from cardgen.checking.normalise import is_users_own
from cardgen.checking.spreadsheets.cells import CellReader
from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.displayed import as_displayed
from cardgen.checking.spreadsheets.emphasis import with_emphasis
from cardgen.checking.spreadsheets.later_columns import without_misfits
from cardgen.checking.spreadsheets.rows import entry_rows
from cardgen.files.access import confine_written, shown
from cardgen.model import limits
from cardgen.model.diagnostics import (
    Diagnostic,
    Fault,
    Position,
    has_errors,
    quote,
    suggest,
    warning,
)
from cardgen.model.entries import Unread
from cardgen.model.sets import Game, Section
from cardgen.model.sources import Source
from cardgen.model.structure import slots
from cardgen.model.tables import Table, is_spreadsheet
from cardgen.model.values import Fields, Items, Text, Value, fold, is_blank

_KEYS = {"file": "file", "sheet": "sheet", "worksheet": "sheet", "columns": "columns"}


class TableReader(Protocol):
    def tables(
        self, path: Path, sheet: str | None, is_heading: Callable[[str], bool]
    ) -> list[Table]: ...


@dataclass(frozen=True)
class Spreadsheet:
    path: Path
    sheet: Text | None = None
    columns: dict[Text, Text] = field(default_factory=dict)


def spreadsheet_in(value: Value, source: Source) -> Spreadsheet | None:
    """The spreadsheet that a section names, if that is what it does."""
    if isinstance(value, Text) and is_spreadsheet(Path(value.strip())):
        return Spreadsheet(_path(value, source))
    if not isinstance(value, Fields) or not any(fold(key) in _KEYS for key in value):
        return None
    given: dict[str, Value] = {}
    for key, inner in value.items():
        if fold(key) not in _KEYS and not is_users_own(key):
            hint = suggest(key, ("file", "sheet", "columns"))
            message = f"a spreadsheet has no setting {quote(key)}"
            raise Fault("unknown-field", message, hint, value.position_of(key))
        if fold(key) in _KEYS and not is_blank(inner):
            given[_KEYS[fold(key)]] = inner
    if "file" not in given:
        raise Fault("missing-field", "this spreadsheet has no `file`", "add `file: cards.csv`")
    path = _path(_text(given["file"], "`file` takes one path"), source)
    sheet = _text(given["sheet"], "`sheet` takes one name") if "sheet" in given else None
    return Spreadsheet(path, sheet, _mapping(given.get("columns", Fields((), value.position))))


def _text(value: Value, otherwise: str) -> Text:
    if not isinstance(value, Text):
        raise Fault("wrong-shape", otherwise, position=value.position)
    return value.part(value.strip())


def _path(written: Text, source: Source) -> Path:
    try:
        return confine_written(written.strip(), source.path.parent, source.roots)
    except Fault as fault:
        fault.position = written.position
        raise


def _mapping(columns: Value) -> dict[Text, Text]:
    shape = "`columns` takes lines such as `Heading: field`"
    if not isinstance(columns, Fields) or len(columns) > limits.LIST_LENGTH:
        message = f"{shape}, up to {limits.LIST_LENGTH} of them"
        raise Fault("wrong-shape", message, position=columns.position)
    return {Text(k, columns.position_of(k)): _text(v, shape) for k, v in columns.items()}


def read_entries(
    reader: TableReader,
    spreadsheet: Spreadsheet,
    section: Section[Any],
    defaults: Collection[str],
    faults: list[Diagnostic],
) -> Items:
    finder = ColumnFinder(section, spreadsheet.columns, defaults)
    start = Position(shown(spreadsheet.path))
    try:
        tables = reader.tables(spreadsheet.path, spreadsheet.sheet, finder.is_heading)
        columns = _choose(tables, finder, faults)
    except Fault as fault:
        if spreadsheet.sheet and fault.finding.code == "unknown-sheet":
            start = spreadsheet.sheet.position
        fault.position = fault.position or start
        raise
    faults += (found := list(finder.check(columns)))
    if has_errors(found):
        raise Unread(section.name)
    entries = Items((), columns.table.at(columns.header.number))
    if len(columns.table.rows) > limits.ENTRIES + columns.header.number:
        message = f"this table has more than the limit of {limits.ENTRIES:,} entries"
        raise Fault("too-many-entries", message, "split it into several sets", entries.position)
    columns = as_displayed(columns, section.model, faults)
    columns = without_misfits(columns, section.model, faults)
    cells = CellReader(columns, section.model, faults)
    for row in entry_rows(columns, faults):
        entries.append(with_emphasis(cells.entry(row), row, section.model))
    if columns.table.rows[-1] is columns.header:
        finding = warning("empty-table", "this table has no entries below its header")
        faults.append(finding.at(entries.position))
    return entries


def _choose(tables: list[Table], finder: ColumnFinder, faults: list[Diagnostic]) -> Columns:
    """The worksheet that is named for the section, else the one whose header suits it best."""
    section = finder.section
    found = [columns for table in tables if (columns := finder.find(table))]
    if not found:
        if not any(table.rows for table in tables):
            raise Fault("missing-header", "this spreadsheet is empty")
        required = ", ".join(name for name, slot in slots(finder.model).items() if slot.required)
        raise Fault(
            "missing-header",
            f"no row of this spreadsheet names the fields of `{section.name}`",
            f"put a row of headings above the entries, such as: {required or 'name'}. "
            "Part its cells with commas, semicolons, tabs or bars",
        )
    for columns in found:
        if fold(columns.table.file.sheet or "") == fold(section.name):
            return columns
    best = max(found, key=lambda columns: columns.fit)
    others = [
        quote(each.table.file.sheet)
        for each in found
        if each is not best and each.could_hold_entries
    ]
    if others:
        finding = warning(
            "unused-sheet",
            f"only one worksheet is read, though {', '.join(others[:5])} could hold entries too",
            hint=f"choose one in a set: `{section.name}: {{file: …, sheet: NAME}}`",
        )
        faults.append(finding.at(best.table.at(best.header.number)))
    return best


def likely_sections(reader: TableReader, path: Path, games: Iterable[Game]) -> list[str]:
    """The values of `--as` that suit a spreadsheet's headings best."""
    finders = {
        f"{game.name}.{section.name}": ColumnFinder(section, {})
        for game in games
        for section in game.sections
    }
    try:
        tables = reader.tables(path, None, lambda t: any(f.is_heading(t) for f in finders.values()))
    except Fault:
        return []
    words = fold(path.stem)
    scores = {
        name: (fit[1], fit[0], sum(word in words for word in name.split(".")))
        for name, finder in finders.items()
        if (fit := max((c.fit for t in tables if (c := finder.find(t))), default=None))
    }
    return [name for name, score in scores.items() if score == max(scores.values())]
