"""Where something is written."""

from typing import NamedTuple


class Position(NamedTuple):
    """In a table, `line` is the row and `column` the cell, both counted from 1."""

    file: str
    line: int = 1
    column: int = 1
