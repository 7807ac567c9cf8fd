"""Finds the lists of entries in a JSON file, and makes each a table with a column for each key."""

from collections.abc import Callable, Iterator
from itertools import islice

from cardgen.loading.spreadsheets import limits
from cardgen.model.diagnostics import Fault, error, quote, suggest
from cardgen.model.positions import Position
from cardgen.model.written.tables import Cell, JsonTable, Row, Table, TableFile
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank

_NOT_ONE_VALUE = error("wrong-shape", "one value belongs here, not a list or an object")
IsHeading = Callable[[str], bool]


def json_tables(root: Value, sheet: str | None, is_heading: IsHeading) -> list[Table]:
    """Gives each table that the file may hold. A list under a key is like a worksheet."""
    if isinstance(root, Text):
        raise _no_entry(root)
    pairs = root.items() if isinstance(root, Fields) else ()
    lists = dict(islice((pair for pair in pairs if _holds_entries(pair[1])), limits.WORKSHEETS))
    if sheet is not None:
        lists = {key: value for key, value in lists.items() if fold(key) == fold(sheet)}
        if not lists:
            hint = suggest(sheet, (key for key, value in pairs if _holds_entries(value)))
            raise Fault("unknown-sheet", f"this file has no list called {quote(sheet)}", hint)
    tables: list[Table] = [_table(value, key, is_heading) for key, value in lists.items()]
    if sheet is None and (isinstance(root, Items) or _holds_entries(root)):
        tables.append(_table(root, None, is_heading))
    elif sheet is None and len(root) <= limits.COLUMNS:
        tables.append(_table(Items([root], root.position), None, is_heading))
    return tables


def _holds_entries(value: Value) -> bool:
    if isinstance(value, Fields):
        return 2 * sum(isinstance(each, Fields) for each in value.values()) > len(value)
    return isinstance(value, Items) and any(isinstance(each, Fields) for each in value)


def _no_entry(value: Value) -> Fault:
    hint = 'write the list as [{"name": "…"}, {"name": "…"}]'
    return Fault("wrong-shape", "an entry in JSON is an object, in {braces}", hint, value.position)


def _table(entries: Value, name: str | None, is_heading: IsHeading) -> JsonTable:
    file = TableFile(entries.position.file)
    file.sheet = name
    header = Row(1, {})
    table = JsonTable(file, [header], start=entries.position, keyed=isinstance(entries, Fields))
    limits.hold(len(entries), limits.ROWS, "entries")
    columns: dict[str, int] = {}

    def put(row: Row, word: str, heading: str, at: Position, value: Value) -> None:
        column = columns.setdefault(word, len(columns) + 1)
        limits.hold(column, limits.COLUMNS, "different keys")
        header.cells.setdefault(column, Cell(heading))
        table.values.setdefault((header.number, column), Text(heading, at))
        if value and not is_blank(value):
            is_text = isinstance(value, Text)
            row.cells[column] = Cell(str(value).strip(), None if is_text else _NOT_ONE_VALUE)
            table.values[row.number, column] = value

    for key, entry in _entries(entries):
        if not isinstance(entry, Fields):
            table.strays.append(entry.position)
            continue
        table.rows.append(row := Row(len(table.rows) + 1, {}))
        table.values[row.number, 0] = entry
        if key is not None:
            put(row, "", "name", key.position, key)
        seen = set()
        for heading, at, value in _cells(entry, "", is_heading):
            # Entries may differ in how they spell a key.
            word = fold(heading[:200])
            put(row, word if word and word not in seen else f" {heading}", heading, at, value)
            seen.add(word)
    return table


def _entries(entries: Value) -> Iterator[tuple[Text | None, Value]]:
    if isinstance(entries, Fields):
        yield from ((key, each) for key, each in entries.items() if isinstance(key, Text))
    elif isinstance(entries, Items):
        yield from ((None, each) for each in entries if not is_blank(each))


def _cells(
    fields: Fields, prefix: str, is_heading: IsHeading
) -> Iterator[tuple[str, Position, Value]]:
    """A group that is no field gives its members: `stats.life`, `dial.2.speed`, `power1.text`."""
    for key, value in fields.items():
        assert isinstance(key, Text)
        heading, members = prefix + key[:200], []
        is_group = not isinstance(value, Text) and (
            not is_heading(heading) or any(map(str.isdigit, heading))
        )
        if is_group and isinstance(value, Fields):
            members = list(_cells(value, f"{heading}.", is_heading))
        elif is_group and isinstance(value, Items) and not prefix:
            members = list(_numbered(value, heading, is_heading))
        if any(is_heading(member[0]) for member in members):
            yield from members
        else:
            yield heading, key.position, value


def _numbered(
    items: Items, heading: str, is_heading: IsHeading
) -> Iterator[tuple[str, Position, Value]]:
    for number, item in enumerate(items, 1):
        if isinstance(item, Fields):
            prefix = f"{heading}.{number}."
            for name, at, value in _cells(item, prefix, is_heading):
                # The number is dropped, so that an unused key is reported only once.
                yield name if is_heading(name) else name.replace(prefix, f"{heading}."), at, value
