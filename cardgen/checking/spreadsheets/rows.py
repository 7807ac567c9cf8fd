"""Tells a table's entries from its titles, totals and broken rows."""

import re
from collections.abc import Iterator

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.model.diagnostics import Diagnostic, Finding, error, quote, warning
from cardgen.model.written.json_tables import JsonTable
from cardgen.model.written.tables import Row
from cardgen.model.written.values import fold

TOTAL = re.compile(
    r"((grand|sub)[ -]?)?(totals?|totales|sum|suma|average|avg|promedio)"
    r"( (points|pts|cost|general))?\s*(\(.*\))?:?",
    re.IGNORECASE,
)
_REMARK = re.compile(r"#\s|//|```|[-=_*]{3}")


def entry_rows(columns: Columns, faults: list[Diagnostic]) -> Iterator[Row]:
    header = columns.header
    if isinstance(columns.table, JsonTable):
        yield from _json_rows(columns.table, columns, faults)
        return
    for row in columns.table.rows:
        if row.number == header.number or _repeats(row, header):
            continue
        if row.number < header.number:
            found = _above_header(row, header)
        else:
            found = _no_entry(row, columns) or _too_long(row, header)
            if not found and not row.cells.keys().isdisjoint(columns.meanings):
                found = _only_a_name(row, columns) or _uneven(row, columns)
                yield row
        if found:
            finding, column = found
            faults.append(finding.at(columns.table.at(row.number, column)))


def _json_rows(table: JsonTable, columns: Columns, faults: list[Diagnostic]) -> Iterator[Row]:
    """A list has no titles or totals."""
    left_out = list(table.strays)
    for row in table.rows[1:]:
        if row.cells.keys().isdisjoint(columns.meanings):
            left_out.append(table.at(row.number, 0))
        else:
            yield row
    finding = warning("skipped-row", "this is left out: it is no object with an entry's fields")
    faults += map(finding.at, left_out)


Found = tuple[Finding, int] | None  # with its column


def _own_columns(row: Row) -> list[int]:
    return [column for column, cell in row.cells.items() if not cell.merged_from]


def _repeats(row: Row, header: Row) -> bool:
    return row.cells.keys() == header.cells.keys() and all(
        fold(cell.text[:200]) == fold(header.cells[column].text[:200])
        for column, cell in row.cells.items()
    )


def _skipped(why: str, hint: str, column: int) -> Found:
    return warning("skipped-row", f"this row is left out: {why}", hint=hint), column


def _above_header(row: Row, header: Row) -> Found:
    if len(_own_columns(row)) <= max(1, len(header.cells) // 2):
        return None
    why = f"it is above the header in row {header.number}"
    return _skipped(why, "if it is an entry, move it below the header", min(row.cells))


def _no_entry(row: Row, columns: Columns) -> Found:
    first = min(row.cells)
    filled = {columns.meanings[key].field: key for key in row.cells if key in columns.meanings}
    label = filled.get("name", first)
    text = row.cells[label].text
    if TOTAL.fullmatch(text[:200]) and "id" not in filled:
        hint = "if it is an entry, give it an `id`"
        return _skipped(f"{quote(text)} marks a row of totals", hint, label)
    across = any(cell.merged_from == (row.number, first) for cell in row.cells.values())
    if _own_columns(row) == [first] and (across or _REMARK.match(row.cells[first].text)):
        hint = "if it is an entry, give each field a cell of its own"
        return _skipped("it is a caption or a remark", hint, first)
    return None


def _too_long(row: Row, header: Row) -> Found:
    if header.width is None or max(row.cells) <= header.width:
        return None
    message = f"this row has {max(row.cells)} cells, and the header has {header.width}"
    hint = 'put "quotes" around a cell that holds the separator, or add the missing heading'
    return error("ragged-row", message, hint=hint), max(row.cells)


def _only_a_name(row: Row, columns: Columns) -> Found:
    column, *others = row.cells
    if others or columns.meanings[column].field != "name" or len(columns.meanings) < 3:
        return None
    message = f"this row holds only {quote(row.cells[column].text)}, taken as an entry's name"
    hint = "if it is a caption or a note, start it with `# `, or move it to an `x-Notes` column"
    return warning("name-only-row", message, hint=hint), column


def _uneven(row: Row, columns: Columns) -> Found:
    """A separator too few or too many moves the cells after it into other columns."""
    width = columns.header.width
    if row.width is None or width is None or max(columns.header.cells) <= row.width <= width:
        return None
    message = f"this row has {row.width} cells, and the header has {width}"
    hint = "check that each value is under its heading; an empty cell still needs its separator"
    return warning("ragged-row", message, hint=hint), min(row.width, width)
