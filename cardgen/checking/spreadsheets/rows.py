"""Tells a table's entries from its titles, totals and broken rows."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.model.diagnostics import Diagnostic, Finding, error, quote, warning
from cardgen.model.written.tables import JsonTable, Row, choice
from cardgen.model.written.values import fold

TOTAL = re.compile(
    r"((grand|sub)[ -]?)?(totals?|totales|sum|suma|average|avg|promedio)"
    r"( (points|pts|cost|general))?\s*(\(.*\))?:?",
    re.IGNORECASE,
)
_AVERAGE = re.compile("average|avg|promedio", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d{1,15})?")
_AMOUNT = re.compile(r"\W*\d[\d.,]*\S*( \S+)?|\W*|n/a", re.IGNORECASE)
_MOST_ADDED = 500  # rows for one total, so that many totals stay quick
_OTHER_ROWS = "To leave it out, write `other_rows: ignore` beside the table's `file`"
_REMARK = re.compile(r"#\s|//|```|[-=_*]{3}")


def entry_rows(columns: Columns, faults: list[Diagnostic]) -> Iterator[Row]:
    header = columns.header
    if isinstance(columns.table, JsonTable):
        yield from _json_rows(columns.table, columns, faults)
        return
    entries: list[Row] = []
    since = 0  # where the entries after the latest totals start
    for row in columns.table.rows:
        if row.number == header.number or _repeats(row, header) or _is_remark(row):
            continue
        if row.number < header.number:
            found = _above_header(row, columns)
        else:
            if found := _totals(row, columns, entries, since):
                since = len(entries)
            found = found or _caption(row) or _too_long(row, header)
            if not found and not row.cells.keys().isdisjoint(columns.meanings):
                found = _only_a_name(row, columns) or _uneven(row, columns)
                entries.append(row)
                yield row
        if found:
            finding, column = found
            faults.append(finding.at(columns.table.at(row.number, column)))


def _json_rows(table: JsonTable, columns: Columns, faults: list[Diagnostic]) -> Iterator[Row]:
    """Gives the entries of a JSON list, which has no titles or totals to leave out."""
    left_out = list(table.strays)
    for row in table.rows[1:]:
        if row.cells.keys().isdisjoint(columns.meanings):
            left_out.append(table.at(row.number, 0))
        else:
            yield row
    message = "this is no object with an entry's fields"
    if table.keyed:  # beside entries by name there may be a version or a note
        faults += map(warning("skipped-row", f"{message}, so it is left out").at, left_out)
    elif "other_rows" not in table.choices:
        faults += map(_stray(message, 'write it as {"name": "…"}').at, left_out)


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


def _stray(message: str, hint: str) -> Finding:
    finding = error("stray-row", message, hint=f"if it is an entry, {hint}. {_OTHER_ROWS}")
    return finding.upgraded_by("leaves out what is not among the entries", choice("other_rows"))


def _is_remark(row: Row) -> bool:
    own = _own_columns(row)
    return len(own) == 1 and bool(_REMARK.match(row.cells[own[0]].text))


def _above_header(row: Row, columns: Columns) -> Found:
    """Sorting a table can move its header down among the entries."""
    header, first = columns.header, min(row.cells)
    is_title = len(_own_columns(row)) <= max(1, len(header.cells) // 2)
    if is_title or "other_rows" in columns.table.choices:
        return None
    below = next((each for each in columns.table.rows if each.number > header.number), header)
    shared = row.cells.keys() & below.cells.keys() & columns.meanings.keys()
    why = f"is above the header in row {header.number}"
    has_name = any(columns.meanings[column].field == "name" for column in shared)
    if has_name and any(_are_alike(row.cells[c].text, below.cells[c].text) for c in shared):
        return _stray(f"this row looks like an entry, but {why}", "move it below the header"), first
    return _skipped(f"it {why}", "if it is an entry, move it below the header", first)


def _are_alike(*texts: str) -> bool:
    """Texts are alike if they differ only in their numbers, or if all are sentences."""
    shapes = {_NUMBER.sub("0", text) for text in texts}
    return len(shapes) == 1 or all(text.endswith(".") for text in texts)


def _totals(row: Row, columns: Columns, entries: Sequence[Row], since: int) -> Found:
    """An entry may be called `Average`, so the rest of its row decides."""
    filled = {columns.meanings[key].field: key for key in row.cells if key in columns.meanings}
    label = filled.get("name", min(row.cells))
    text = row.cells[label].text
    if not TOTAL.fullmatch(text[:200]) or "id" in filled:
        return None
    others = columns.meanings.keys() - {label}
    is_average, recent = bool(_AVERAGE.search(text)), entries[-_MOST_ADDED:]
    groups = recent, entries[max(since, len(entries) - _MOST_ADDED) :]
    numbered = [c for c, cell in row.cells.items() if c in others and _NUMBER.fullmatch(cell.text)]
    adds_up = any(_adds_up(row, c, group, is_average) for c in numbered[:5] for group in groups)
    hint, is_last = "give it an `id`", row is columns.table.rows[-1]
    if "name" not in filled:
        is_totals = True
    elif _has_words(row, others):
        is_totals = adds_up and not is_average
    elif is_average:  # a weighted one does not add up
        is_totals = adds_up or (is_last and any(_has_words(each, others) for each in recent))
    else:
        is_totals = True
        is_plain = adds_up or is_last or not numbered or fold(text) not in ("total", "sum", "suma")
        if not is_plain and "other_rows" not in columns.table.choices:
            return _stray(f"{quote(text)} may be an entry or a row of totals", hint), label
    why = f"{quote(text)} marks a row of totals"
    return _skipped(why, f"if it is an entry, {hint}", label) if is_totals else None


def _has_words(row: Row, columns: set[int]) -> bool:
    cells = (row.cells[column] for column in _own_columns(row) if column in columns)
    return any(not cell.fault and not _AMOUNT.fullmatch(cell.text[:200]) for cell in cells)


def _adds_up(row: Row, column: int, above: Sequence[Row], is_average: bool) -> bool:
    """Whether the cell is the sum or the mean of those above it, to its last digit."""
    own = row.cells[column].text
    texts = (each.cells[column].text for each in above if column in each.cells)
    numbers = [Decimal(text) for text in texts if _NUMBER.fullmatch(text)]
    if len(numbers) < 2:
        return False
    result = sum(numbers, Decimal()) / (len(numbers) if is_average else 1)
    return 2 * abs(result - Decimal(own)).scaleb(len(own.partition(".")[2])) <= 1


def _caption(row: Row) -> Found:
    first = min(row.cells)
    across = any(cell.merged_from == (row.number, first) for cell in row.cells.values())
    if not across or _own_columns(row) != [first]:
        return None
    return _skipped(
        "it is a caption", "if it is an entry, give each field a cell of its own", first
    )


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
