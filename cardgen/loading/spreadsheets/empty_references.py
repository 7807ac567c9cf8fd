"""Tells a formula that gives 0 from one that fetches an empty cell: both are stored as 0."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Flag
from typing import NamedTuple

from cardgen.loading.spreadsheets.worksheets import Formula, Worksheet
from cardgen.model.written.tables import Display, column_number

_CORNER = r"(\$?)([A-Z]{1,3})(?:(\$?)(\d{1,7}))?"
_AREA = re.compile(rf"(?:('(?:[^']|'')+'|[\w.]+)!)?{_CORNER}(?::{_CORNER})?")
_CALL = re.compile(r"(?:[\w.]+\.)?([A-Z]*)\((.*)\)", re.DOTALL)
_PIECE = re.compile(r""""[^"]*"|'[^']*'|\[[^\[\]]*\]|[^"'\[(),;]+|.""", re.DOTALL)
_NAME = re.compile(r"(?!FALSE$)([^\W\d][\w.]*(\[.*\])?|'?\[\d+\][^!]*![$\w]+)")
_FETCHERS = ("VLOOKUP", "HLOOKUP", "XLOOKUP", "LOOKUP", "INDEX", "OFFSET", "INDIRECT")
_BRANCHES = {"IF": slice(1, 3), "IFS": slice(1, None, 2), "CHOOSE": slice(1, None),
             "IFERROR": slice(2), "IFNA": slice(2), "": slice(1)}  # fmt: skip
_WORK = 2_000_000  # characters of formulas; the rest are left in doubt
_DEPTH = 40


class _Gives(Flag):
    OTHER = 0  # stands for a result that would not be stored as 0
    ZERO = 1
    EMPTY = 2
    EITHER = 3


class _Area(NamedTuple):
    sheet: Worksheet
    rows: range
    columns: range


def mark_empty_references(sheets: list[Worksheet], wanted: list[Worksheet]) -> None:
    tracer = _Tracer(sheets)
    for sheet in wanted:
        for row, column in sheet.zeros:
            if _Gives.EMPTY in (gives := tracer.cell(sheet, row, column, 0)):
                cell = sheet.rows[row][column]
                display = cell.display or Display(cell.text)
                if gives == _Gives.EMPTY:
                    display = display._replace(text="", fetches_nothing=True)
                else:
                    display = display._replace(doubt="its formula may give for an empty cell")
                sheet.rows[row][column] = cell._replace(display=display)


class _Tracer:
    def __init__(self, sheets: list[Worksheet]) -> None:
        self._sheets = {sheet.name.casefold(): sheet for sheet in sheets}
        self._known: dict[tuple[str, int, int], _Gives] = {}
        self._keys: dict[tuple[str, int], dict[str, list[int]]] = {}
        self._work = 0

    def cell(self, sheet: Worksheet, row: int, column: int, depth: int) -> _Gives:
        if (cell := sheet.rows.get(row, {}).get(column)) is None:
            return _Gives.EMPTY
        if (formula := sheet.zeros.get((row, column))) is None:
            return _Gives.ZERO if cell.fault or not cell.text.strip("0%") else _Gives.OTHER
        if (key := (sheet.name, row, column)) not in self._known:
            self._known[key] = self._gives(formula.text, sheet, formula, depth + 1)
        return self._known[key]

    def _gives(self, text: str, sheet: Worksheet, formula: Formula, depth: int) -> _Gives:
        self._work += len(text)
        if self._work > _WORK or depth > _DEPTH:
            return _Gives.EITHER
        text = text.strip().lstrip("+")
        name, arguments = _call(text)
        if name in _BRANCHES and arguments:
            gives = _Gives.OTHER
            for branch in arguments[_BRANCHES[name]]:
                gives |= self._gives(branch, sheet, formula, depth + 1)
            return gives
        if name in _FETCHERS or _AREA.fullmatch(text):
            with suppress(LookupError, ValueError):
                return self.cell(*self._fetched(text, sheet, formula), depth)
            return _Gives.EITHER
        if re.fullmatch(r'"[^"]*"|[1-9]\d*', text):
            return _Gives.OTHER
        return _Gives.EITHER if _NAME.fullmatch(text) else _Gives.ZERO

    def _fetched(self, text: str, sheet: Worksheet, formula: Formula) -> tuple[Worksheet, int, int]:
        """The cell that a reference or an exact lookup down a column leads to."""

        def area(written: str) -> _Area:
            return self._area(written, sheet, formula)

        def match(key: str, among: str) -> int:
            if not re.fullmatch(r'"[^"]*"|\d+', key):
                home, (row,), (column,) = area(key)
                key = home.rows[row][column].text
            return self._index(key.strip('"'), area(among))

        match _call(text):
            case "VLOOKUP", [key, table, across, "0" | "FALSE" | "FALSE()"]:
                found, down, right = area(table), match(key, table), int(across) - 1
            case "XLOOKUP", [key, among, table, *rest] if len(rest) < 2:
                found, down, right = area(table), match(key, among), 0
            case "INDEX", [table, place, *rest]:
                name, inner = _call(place)
                is_exact = name == "MATCH" and inner[2:] == ["0"]
                down = match(*inner[:2]) if is_exact else int(place) - 1
                found, right = area(table), int(rest[0]) - 1 if rest else 0
            case _:
                home, (row,), (column,) = area(text)
                return home, row, column
        return found.sheet, found.rows[down], found.columns[right]

    def _index(self, key: str, among: _Area) -> int:
        sheet, column = among.sheet, among.columns[0]
        if (sheet.name, column) not in self._keys:
            keys = self._keys[sheet.name, column] = {}
            for row, cells in sheet.rows.items():
                if column in cells:
                    keys.setdefault(cells[column].text.casefold(), []).append(row)
        rows = self._keys[sheet.name, column][key.casefold()]
        self._work += len(rows)
        return min(row for row in rows if row in among.rows) - among.rows[0]

    def _area(self, text: str, sheet: Worksheet, formula: Formula) -> _Area:
        if not (found := _AREA.fullmatch(text)):
            raise ValueError(text)
        name, *parts = found.groups()
        if name:
            sheet = self._sheets[name.strip("'").replace("''", "'").casefold()]
        rows, columns = [], []
        for fixed_column, letters, fixed_row, row in (parts[:4], parts[4:]):
            if letters:
                columns.append(column_number(letters) + (0 if fixed_column else formula.right))
                rows += [int(row) + (0 if fixed_row else formula.down)] if row else [1, 2**20]
        return _Area(sheet, range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))


def _call(text: str) -> tuple[str | None, list[str]]:
    """A function's name and arguments, if the text is one call and no more."""
    if call := _CALL.fullmatch(text):
        with suppress(ValueError):
            return call[1], list(_arguments(call[2]))
    return None, []


def _arguments(text: str) -> Iterator[str]:
    depth = start = 0
    for piece in _PIECE.finditer(text):
        depth += (piece[0] == "(") - (piece[0] == ")")
        if depth < 0:
            raise ValueError("the call ends before the text does")
        if not depth and piece[0] in (",", ";"):
            yield text[start : piece.start()].strip()
            start = piece.end()
    yield text[start:].strip()
