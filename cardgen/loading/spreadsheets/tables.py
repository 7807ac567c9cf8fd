"""Reads a spreadsheet by what it holds, whatever its name says, and shows its rows."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardgen.files.access import read_bytes, shown
from cardgen.files.text import decoded, known_encoding
from cardgen.loading.spreadsheets.delimited import read_delimited
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, quote
from cardgen.model.written.sources import Decoding
from cardgen.model.written.tables import Table

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BETWEEN = " | "
_LONGEST_CELL_SHOWN = 40


def read_tables(
    path: Path, sheet: str | None, is_heading: Callable[[str], bool], encoding: str | None
) -> list[Table]:
    return tables_in(read_bytes(path, limits.FILE_BYTES), shown(path), sheet, is_heading, encoding)


def tables_in(
    data: bytes,
    file: str,
    sheet: str | None,
    is_heading: Callable[[str], bool],
    encoding: str | None,
) -> list[Table]:
    if data.startswith(_OLD_OFFICE):
        raise Fault(
            "bad-spreadsheet",
            "this workbook has a password, or is in the old XLS format",
            "save it as XLSX, ODS or CSV, with no password",
        )
    if data.startswith(_ZIP):
        from cardgen.loading.spreadsheets.workbook import read_workbook

        tables = read_workbook(data, file, sheet)
        return [
            replace(each, decoding=Decoding(named=encoding and known_encoding(encoding)))
            for each in tables
        ]
    if sheet is not None:
        message = f"a text file has no worksheets, so it has no {quote(sheet)}"
        raise Fault("unknown-sheet", message, "remove `sheet`")
    text, _, decoding = decoded(data, file, encoding)
    return [replace(read_delimited(text, file, is_heading), decoding=decoding)]


def shows_cell(fault: Diagnostic, column: int, text: str) -> bool:
    """Whether the row that `with_row` gave the fault has this text in that column."""
    cells = (fault.source or "").split(_BETWEEN)
    return cells[column - 1 : column] == [quote(text, _LONGEST_CELL_SHOWN)[1:-1]]


def with_row(fault: Diagnostic, table: Table) -> Diagnostic:
    """The fault with its row as the source line, and the caret at its cell."""
    where = f" (worksheet {quote(table.file.sheet)})" if table.file.sheet else ""
    fault = replace(fault, file=str(fault.file), message=fault.message + where)
    index = bisect_left(table.rows, fault.line, key=lambda row: row.number)
    if index == len(table.rows) or table.rows[index].number != fault.line:
        return fault
    cells = table.rows[index].cells
    texts = [
        quote(cells[column].text, _LONGEST_CELL_SHOWN)[1:-1] if column in cells else ""
        for column in range(1, max(fault.column, *cells) + 1)
    ]
    caret = sum(len(text) + len(_BETWEEN) for text in texts[: fault.column - 1])
    return replace(fault, source=_BETWEEN.join(texts), caret=caret)
