"""A spreadsheet as its user sees it. Rows and columns count from 1."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.model.diagnostics import Finding, error, quote
from cardgen.model.fixes import TableOption
from cardgen.model.positions import Position
from cardgen.model.written.sources import Decoding
from cardgen.model.written.values import Value

_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
HEADER_DEPTH = 50  # the filled rows among which the header is looked for
# Keys beside a table's `file`, each with the one value that it takes.
CHOICES = {"struck_out": "print", "pictures": "ignore", "other_rows": "ignore"}
ITALIC, BOLD = 1, 2  # as many as their stars in markup
NO_STORED_VALUE = error(
    "formula-without-value",
    "this cell holds a formula, and the file does not store its result",
    hint="open the file in a spreadsheet program and save it again, or type the value",
)
KEY_COLUMN = 1  # holds the keys of a JSON object of entries


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


class Display(NamedTuple):
    """How a workbook shows a cell, where there is more to that than the cell's text."""

    text: str
    number: str = ""  # the number in that text, in plain digits
    unit: str = ""  # the words that its format sets beside the number
    styles: bytes = b""  # BOLD and ITALIC, for each character
    with_struck: str = ""  # the text, before its struck-out part was left out
    struck: bool = False  # all of it is struck out
    fetches_nothing: bool = False  # it is a formula that points at an empty cell
    doubt: str = ""  # why the cell's text may not be what is meant, to follow "which"


class Cell(NamedTuple):
    text: str
    fault: Finding | None = None  # reported only if the cell's column is used
    merged_from: tuple[int, int] | None = None  # the row and column that hold the text
    display: Display | None = None
    is_number: bool = False  # stored as one, so no mark in it parts thousands or a list's items
    in_hidden_row: bool = False
    in_hidden_column: bool = False


class Row(NamedTuple):
    number: int
    cells: dict[int, Cell]  # the filled ones, by column
    width: int | None = None  # in a text file, how many cells were written


class TableFile(str):
    """A file's name in a position. One workbook may give a set several tables."""

    sheet: str | None = None


@dataclass(frozen=True)
class Table:
    file: TableFile
    rows: list[Row]  # the filled ones
    pictures: tuple[tuple[int, int], ...] = ()  # the row and column of each
    decoding: Decoding = Decoding()  # noqa: RUF009 (a tuple)
    choices: frozenset[str] = frozenset()  # those of `CHOICES` that its set makes

    def at(self, row: int = 1, column: int = 1) -> Position:
        return Position(self.file, row, column)


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


def column_number(letters: str) -> int:
    return column_number(letters[:-1]) * 26 + ord(letters[-1]) - ord("A") + 1 if letters else 0


def address(row: int, column: int) -> str:
    return f"{column_letters(column)}{row}"


def choice(key: str) -> TableOption:
    return TableOption((key,), CHOICES[key])


def date_fault(text: str) -> Finding:
    return error(
        "date-for-range",
        f"the spreadsheet turned what was typed here into a date or a time, {quote(text)}",
        hint="it does that to ranges such as 5-10. Format the column as Text, and type it again",
    )


def formula_fault(text: str) -> Finding:
    message = f"the formula in this cell gives the error {quote(text)}"
    return error("formula-error", message, hint="mend the formula, or type the value")


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


@dataclass(frozen=True)
class JsonTable(Table):
    start: Position = Position("")  # noqa: RUF009 (a tuple)
    keyed: bool = False  # an object of entries, whose keys are in `KEY_COLUMN`
    # By row and column. Column 0 holds the whole entry.
    values: dict[tuple[int, int], Value] = field(default_factory=dict)
    strays: list[Position] = field(default_factory=list)  # members that are no entries

    def at(self, row: int = 1, column: int = 1) -> Position:
        value = self.values.get((row, column), self.values.get((row, 0)))
        return self.start if value is None else value.position
