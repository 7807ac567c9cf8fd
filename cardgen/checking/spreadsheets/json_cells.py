"""A text table whose every cell is a JSON value, as a database exports it."""

import json
import re
from dataclasses import replace

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.model.written.tables import Row

_STRING = re.compile(r'"(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*+"')
_OTHER = re.compile(r"null|true|false|-?[\d.]+")


def without_json_quotes(columns: Columns) -> Columns:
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
