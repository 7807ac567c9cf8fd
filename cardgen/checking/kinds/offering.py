"""Writes the set that a spreadsheet needs, with a kind that is guessed from its cells."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

import yaml

from cardgen.checking.art import find_art
from cardgen.checking.kinds.declarations import MOST_FIELDS
from cardgen.checking.kinds.names import variable_name
from cardgen.checking.kinds.readers import reader
from cardgen.checking.normalise import is_users_own
from cardgen.checking.spreadsheets.columns import heading_key
from cardgen.checking.spreadsheets.entries import TableReader
from cardgen.checking.spreadsheets.rows import TOTAL
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Entry
from cardgen.model.fields import Reads
from cardgen.model.kinds import CUSTOM, FLAG, LINE, NUMBER, PICTURE, TEXT, WHOLE
from cardgen.model.markup import literal, rich, unknown_symbols
from cardgen.model.structure import CONTENT, field_names, slots
from cardgen.model.written.json_tables import JsonTable
from cardgen.model.written.tables import HEADER_DEPTH, Cell, Row, Table
from cardgen.model.written.values import Text, fold, slug

_KIND = "cards"
_LONGEST_NAME, _LONGEST_LINE, _LONGEST_LABEL = 60, 40, 40
_MOST_LINES = 6  # they share a panel, which cannot continue on a further card
_PICTURES_TRIED = 300
_IGNORE = "ignore"


def offered_set(files: TableReader, path: Path) -> str | None:
    """As YAML, to be saved beside the spreadsheet. None if it has no headings over entries."""
    try:
        tables = files.tables(path, None, _could_head)
    except Fault:
        return None
    table = max(tables, key=lambda each: sum(len(row.cells) for row in each.rows), default=None)
    if table is None or len(table.rows) < 2:
        return None
    guess = _Guess(table, path)
    for heading, cells, repeated in _columns(table):
        guess.add(heading, cells, repeated)
    section: dict[str, object] = {"file": path.name}
    if len(tables) > 1 and table.file.sheet:
        section["sheet"] = str(table.file.sheet)
    if guess.columns:
        section["columns"] = guess.columns
    document = {
        CUSTOM: {_KIND: {"fields": guess.fields}},
        _KIND: section if len(section) > 1 else path.name,
    }
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=inf).rstrip()


def _could_head(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and any(map(str.isalpha, text))


def _header(table: Table) -> Row:
    """The first row that is mostly words, and about as wide as the table."""
    rows = table.rows[: 1 if isinstance(table, JsonTable) else HEADER_DEPTH]
    widest = max(len(row.cells) for row in rows)

    def words(row: Row) -> int:
        return sum(_could_head(c.text) and not c.merged_from for c in row.cells.values())

    return next((row for row in rows if 2 * words(row) > widest), rows[0])


def _columns(table: Table) -> Iterable[tuple[str, list[Cell], bool]]:
    """Each heading with its cells, and whether several columns have it."""
    header = _header(table)
    headings = {column: cell.text for column, cell in header.cells.items()}
    rows = [
        row
        for row in table.rows
        if row.number > header.number
        and {column: cell.text for column, cell in row.cells.items()} != headings
        and not (row.cells and TOTAL.fullmatch(row.cells[min(row.cells)].text[:200]))
    ]
    alike: dict[str, list[int]] = {}
    for column, heading in headings.items():
        if not is_users_own(heading):
            alike.setdefault(heading_key(heading), []).append(column)
    for columns in alike.values():
        cells = [row.cells[each] for row in rows for each in columns if each in row.cells]
        yield str(headings[columns[0]]), cells, len(columns) > 1


class _Guess:
    def __init__(self, table: Table, path: Path) -> None:
        self.fields: dict[str, object] = {}
        self.columns: dict[str, str] = {}
        self._start, self._roots = table.at(), (path.parent.resolve(),)
        self._headings = {fold(cell.text) for cell in _header(table).cells.values()}
        self._common: set[str] = set()
        self._lines = 0

    def add(self, heading: str, cells: Sequence[Cell], repeated: bool) -> None:
        texts = [cell.text for cell in cells]
        if any(cell.fault for cell in cells):
            self.columns[heading] = _IGNORE
        elif repeated or not self._is_common(heading, texts):
            self._declare(heading, texts, repeated)

    def _is_common(self, heading: str, texts: Sequence[str]) -> bool:
        """Whether it suits a field that every entry has."""
        name = field_names(Entry).get(fold(heading), "")
        if name not in CONTENT or name in self._common:
            return False
        if name != fold(heading) and name in self._headings:
            return False
        reads = slots(Entry)[name].holds
        assert isinstance(reads, Reads)
        suits = (
            _all(reads, texts)
            and {
                "name": lambda: all(len(each) <= _LONGEST_NAME for each in texts),
                "id": lambda: len(set(map(slug, texts))) == len(texts),
                "art": lambda: self._are_pictures(texts),
            }.get(name, lambda: True)()
        )
        if suits:
            self._common.add(name)
        return suits

    def _declare(self, heading: str, texts: Sequence[str], repeated: bool) -> None:
        type = self._type(texts, repeated)
        if not type or len(self.fields) == MOST_FIELDS:
            self.columns[heading] = _IGNORE
            return
        type = f"list of {type}s" if repeated else type
        with suppress(Fault):
            variable_name(heading, is_token=False)
            self.fields[heading] = type
            return
        words = re.findall("[a-z0-9]+", slug(heading))[:4]
        name = "_".join(("my", *(words or ["field"])))
        while fold(name) in {*self._headings, *map(fold, self.fields)}:
            name += "_2"
        label = " ".join(filter(str.isprintable, heading.split()))[:_LONGEST_LABEL].strip()
        self.fields[name] = {"type": type, "label": label or name}
        self.columns[heading] = name

    def _type(self, texts: Sequence[str], repeated: bool) -> str | None:
        def suit(type: str) -> bool:
            return _all(reader(type, None, None, ()), texts)

        # 007 is a code, and 1.250 could be either number.
        if texts and not any(re.match(r"0\d|[-+]?\d+\.\d{3}$", each) for each in texts):
            if number := next(filter(suit, (WHOLE, NUMBER)), None):
                return number
            if not repeated and suit(FLAG):
                return FLAG
            if not repeated and self._are_pictures(texts):
                return PICTURE
        if not suit(TEXT):
            return None
        is_short = all(len(each) <= _LONGEST_LINE and "\n" not in each for each in texts)
        has_markup = any(rich(each) != literal(each) for each in texts)
        is_line = is_short and not has_markup and self._lines < _MOST_LINES
        if (is_line or (is_short and any(map(unknown_symbols, texts)))) and suit(LINE):
            self._lines += 1
            return LINE
        return TEXT

    def _are_pictures(self, texts: Sequence[str]) -> bool:
        distinct = list(dict.fromkeys(texts))[:_PICTURES_TRIED]
        return _all(lambda text: find_art(Text(text, self._start), self._roots), distinct)


def _all(read: Callable[[str], object], texts: Iterable[str]) -> bool:
    try:
        for text in texts:
            read(text)
    except Fault:
        return False
    return True
