"""The worksheets of one workbook, held to the limits while they are filled."""

from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from cardgen.loading.spreadsheets import limits
from cardgen.model.diagnostics import quote
from cardgen.model.written.tables import Cell, address, date_fault


class Formula(NamedTuple):
    text: str  # as XLSX writes it, with no `=`
    down: int = 0  # how far this cell is from the one that the text was written for
    right: int = 0


@dataclass
class Worksheet:
    name: str
    visible: bool
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    merges: list[tuple[range, range]] = field(default_factory=list)  # rows and columns
    zeros: dict[tuple[int, int], Formula] = field(default_factory=dict)  # formulas that give 0
    pictures: set[tuple[int, int]] = field(default_factory=set)
    lowest: tuple[int, int] = (0, 0)  # the row and column of a filled cell
    rightmost: tuple[int, int] = (0, 0)

    @property
    def area(self) -> int:
        return self.lowest[0] * self.rightmost[1]

    def spread_merges(self) -> None:
        for rows, columns in self.merges:
            first = rows[0], columns[0]
            shown = self.rows.get(rows[0], {}).get(columns[0])
            for row, column in product(rows, columns):
                if shown is None or column > limits.COLUMNS:
                    self.rows.get(row, {}).pop(column, None)
                elif (row, column) != first:
                    self.rows.setdefault(row, {})[column] = shown._replace(merged_from=first)


class Worksheets:
    """`fill` and `merge` act on the worksheet that was added last."""

    def __init__(self) -> None:
        self.all: list[Worksheet] = []
        self.charts = 0  # tabs that hold no cells
        self._rows = self._cells = self._characters = self._area = 0

    def add(self, name: str, visible: bool) -> None:
        self.all.append(Worksheet(name, visible))
        limits.hold(len(self.all), limits.WORKSHEETS, "worksheets")

    def count_characters(self, more: int) -> None:
        self._characters += more
        limits.hold(self._characters, limits.CHARACTERS, "characters")

    def fill(self, rows: range, columns: range, cell: Cell) -> None:
        sheet = self.all[-1]
        self._cells += len(rows) * len(columns)
        self._rows += len(rows) if rows[-1] not in sheet.rows else 0
        self._area -= sheet.area
        if rows[-1] > sheet.lowest[0]:
            sheet.lowest = rows[-1], columns[-1]
        if columns[-1] > sheet.rightmost[1]:
            sheet.rightmost = rows[-1], columns[-1]
        self._area += sheet.area
        if self._area > limits.AREA:
            widest = max(self.all, key=lambda each: each.area)
            limits.hold_area(self._area, _reaching(widest, widest.lowest, widest.rightmost))
        limits.hold(self._rows, limits.ROWS, "filled rows")
        if columns[-1] > limits.COLUMNS:
            limits.hold(columns[-1], limits.COLUMNS, "columns", _reaching(sheet, sheet.rightmost))
        limits.hold(self._cells, limits.CELLS, "filled cells")
        self.count_characters(len(rows) * len(columns) * len(cell.text))
        for row, column in product(rows, columns):
            sheet.rows.setdefault(row, {})[column] = cell

    def merge(self, rows: range, columns: range) -> None:
        limits.hold(rows[-1] - rows[0], limits.ROWS, "rows in one merged cell")
        self._cells += len(rows) * len(columns)
        limits.hold(self._cells, limits.CELLS, "filled or merged cells")
        self.all[-1].merges.append((rows, columns))


def _reaching(sheet: Worksheet, *cells: tuple[int, int]) -> str:
    named = " and ".join(address(*cell) for cell in dict.fromkeys(cells))
    return f": worksheet {quote(sheet.name)} reaches to {named}"


def span(first: int, count: int | str = 1) -> range:
    if first < 1 or int(count) < 1:
        raise ValueError("a count or an index is below 1")
    return range(first, first + int(count))


def tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def date_cell(text: str) -> Cell:
    return Cell(text, date_fault(text))
