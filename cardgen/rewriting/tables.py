"""A CSV or TSV file that takes steps. Its values are the filled rows under its header."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgen.files.text import LINE_END
from cardgen.loading.spreadsheets.delimited import find_separator, read_delimited
from cardgen.model.diagnostics import quote
from cardgen.model.written.tables import Row
from cardgen.rewriting.changes import (
    Change,
    Copy,
    Insert,
    Move,
    NotInEncoding,
    Place,
    Put,
    ReadOnly,
    Remove,
    Rename,
    Value,
)
from cardgen.rewriting.headers import columns_of, find_header
from cardgen.rewriting.lines import Encoding, Lines, joined
from cardgen.rewriting.steps import after, as_read

Span = tuple[int, int]

_FORMULA_START = re.compile(r"[=+\-@＝＋－＠].|#[¡¿]?[A-Z/0]+[!?]$|#N/[AD]$|Err:\d{3}$", re.DOTALL)
_SIGNED_NUMBER = re.compile(r"[-+](\d+([.,]\d+)*|[.,]\d+)%?", re.ASCII)
# A spreadsheet may be told another separator than the file's.
_NEEDS_QUOTES = re.compile(r'["\n]|^ |[,;\t|]\s*[=+\-@]')


@dataclass(frozen=True)
class TableDocument:
    lines: Lines
    encoding: Encoding
    is_heading: Callable[[str], bool]
    separator: str
    start: int  # past the `sep=` line
    header: Row | None
    rows: list[Row]

    @classmethod
    def read(
        cls, lines: Lines, encoding: Encoding, is_heading: Callable[[str], bool]
    ) -> "TableDocument":
        rows = read_delimited(lines.text, "", is_heading).rows
        header = find_header(rows, is_heading) if rows else None
        below = [row for row in rows if header and row.number > header.number]
        return cls(
            lines, encoding, is_heading, *find_separator(lines.text, is_heading), header, below
        )

    @cached_property
    def columns(self) -> dict[str, int]:
        return columns_of(self.header) if self.header else {}

    @cached_property
    def values(self) -> Any:
        columns = self.columns.items()
        return [
            {key: row.cells[at + 1].text if at + 1 in row.cells else "" for key, at in columns}
            for row in self.rows
        ]

    def why_read_only(self, place: Place) -> ReadOnly | None:
        if self.header is None:
            return ReadOnly("this table has no header", "give it a row of headings, such as `name`")
        if len(place) > 2:
            return ReadOnly("a spreadsheet's cell has no parts", "change the whole cell")
        return None

    def taking(self, step: Change) -> "TableDocument":
        if refusal := self.why_read_only(step.place):
            raise refusal
        if isinstance(step, Rename):
            return self._renamed(str(step.place[-1]), cell_text(step.to))
        if isinstance(step, Move) and len(step.place) == 2:
            raise ReadOnly("cardgen does not move a column", "move it in your spreadsheet program")
        if isinstance(step, Remove) and len(step.place) == 2:
            step = Put(step.place, "")
        if isinstance(step, Put | Insert):
            return self._writing(step)
        return self._checked(self._rearranged(step), after(step, self.values))

    def _renamed(self, old: str, new: str) -> "TableDocument":
        if old not in self.columns:
            raise ReadOnly(f"this table has no column {quote(old)}", "load the file again")
        if new in self.columns or not new:
            raise ReadOnly(f"{quote(new)} cannot head this column too", "choose another name")
        wanted = [after(Rename((old,), new), row) for row in self.values]
        return self._checked(self._with_cell(-1, self.columns[old], new), wanted)

    def _writing(self, step: Put | Insert) -> "TableDocument":
        is_cell = len(step.place) == 2
        given = {str(step.place[1]): step.value} if is_cell else step.value
        if not (is_cell or isinstance(step, Insert)) or not isinstance(given, dict):
            raise ReadOnly("a table holds only rows of cells", "give each value a heading")
        index, cells = int(step.place[0]), {key: cell_text(each) for key, each in given.items()}
        table = self
        for key, text in cells.items():
            if text and key not in table.columns:
                table = table._with_column(key)
        old = table.values[index] if is_cell else {}
        row: dict[str, Value] = {key: cells.get(key, old.get(key, "")) for key in table.columns}
        if row == old:
            return table
        if not any(row.values()):
            reason = "a row with nothing in it is no entry"
            raise ReadOnly(reason, "fill one of its cells, or delete the entry")
        if is_cell:
            [(key, text)] = cells.items()
            lines = table._with_cell(index, table.columns[key], text)
        else:
            lines = table._with_row(index, cells)
        change = Put((index,), row) if is_cell else Insert((index,), row)
        return table._checked(lines, after(change, table.values))

    @cached_property
    def _closed(self) -> Lines:
        return self.lines if self.lines.text.endswith("\n") else joined(self.lines, "\n")

    @cached_property
    def _spans(self) -> list[list[Span]]:
        return row_spans(self._closed.text, self.start, self.separator)

    def _cells(self, index: int) -> list[Span]:
        """Where each of a row's cells is written. The header is row -1."""
        row = self.rows[index] if index >= 0 else self.header
        assert row
        return self._spans[row.number - 1]

    def _extent(self, index: int) -> Span:
        cells = self._cells(index)
        return cells[0][0], cells[-1][1] + 1

    def _spelled(self, text: str, like: Span) -> str:
        return spelled(text, self._closed.text[slice(*like)], self.separator, self.encoding)

    def _with_cell(self, index: int, column: int, text: str) -> Lines:
        cells = self._cells(index)
        if column >= len(cells):
            written = self.separator * (column + 1 - len(cells)) + self._spelled(text, (0, 0))
            return self._closed.replaced(cells[-1][1], cells[-1][1], written)
        old, written = self._closed[slice(*cells[column])], self._spelled(text, cells[column])
        # Excel ends the lines inside a cell otherwise than its rows.
        inner = old.endings + old.endings[-1:] * written.count("\n")
        new = Lines(written, inner[: written.count("\n")]) if inner else written
        return self._closed.replaced(*cells[column], new)

    def _with_row(self, index: int, cells: dict[str, str]) -> Lines:
        texts = {self.columns[key]: text for key, text in cells.items() if text}
        like = self._cells(max(index - 1, 0) if self.rows else -1)
        all_quoted = all(self._closed.text[start:end].endswith('"') for start, end in like)
        written = (
            spelled(texts.get(column, ""), '""' * all_quoted, self.separator, self.encoding)
            for column in range(len(self._cells(-1)))
        )
        at = self._extent(index - 1)[1]
        return self._closed.replaced(at, at, self.separator.join(written) + "\n")

    def _with_column(self, heading: str) -> "TableDocument":
        """Every row gains a cell, or it would look as if it had lost one."""
        assert self.header
        header, rows = self._cells(-1), [self._cells(i) for i in range(len(self.rows))]
        column = max(max(row.cells) for row in (self.header, *self.rows))
        if column < len(header):  # a spare column, with nothing in it
            lines = self._with_cell(-1, column, heading)
        else:
            parts: list[Lines | str] = []
            done = 0
            for cells in (header, *rows):
                parts.append(self._closed[done : (done := cells[-1][1])])
                if cells is header:
                    parts.append(self.separator * (column + 1 - len(cells)))
                    parts.append(self._spelled(heading, header[-1]))
                elif len(cells) >= len(header):
                    parts.append(self.separator * (column + 1 - len(cells)))
            lines = joined(*parts, self._closed[done:])
        return self._checked(lines, [row | {heading: ""} for row in self.values])

    def _rearranged(self, step: Remove | Copy | Move) -> Lines:
        index = int(step.place[0])
        (start, end), lines = self._extent(index), self._closed
        if isinstance(step, Remove):
            return lines.replaced(start, end)
        if isinstance(step, Copy):
            return lines.replaced(end, end, lines[start:end])
        first, last = self._extent(step.to)
        if index < step.to:
            return lines.replaced(start, last, lines[end:last], lines[start:end])
        return lines.replaced(first, end, lines[start:end], lines[first:start])

    def _checked(self, lines: Lines, wanted: Value) -> "TableDocument":
        if self._closed is not self.lines and not lines.text.endswith("\n\n"):
            lines = lines[: len(lines.text) - 1]
        table = self.read(lines, self.encoding, self.is_heading)
        if table.values != wanted or table.separator != self.separator:
            reason = "written in this table, that would not read back as it was typed"
            raise ReadOnly(reason, "word it otherwise, or move the entry into the set's own file")
        return table


def row_spans(text: str, start: int, separator: str) -> list[list[Span]]:
    """Each row's cells, blank rows too. The text ends in a newline, and the loader accepts it."""
    cell = re.compile(rf' *"[^"]*(?:""[^"]*)*"|[^{re.escape(separator)}\n]*')
    rows: list[list[Span]] = [[]]
    while start < len(text) and (found := cell.match(text, start)):
        rows[-1].append(found.span())
        if text[found.end()] == "\n":
            rows.append([])
        start = found.end() + 1
    return rows[:-1]


def cell_text(value: Value) -> str:
    """A value as the loader would give it: with plain newlines, and no space at its ends."""
    text = as_read(value)
    if not isinstance(text, str):
        reason = "a spreadsheet's cell holds text, not a list or fields"
        raise ReadOnly(reason, "give each part a column of its own, or part them with commas")
    return LINE_END.sub("\n", text).strip()


def spelled(text: str, like: str, separator: str, encoding: Encoding) -> str:
    """`like` is a cell as written, whose quotes and padding are followed."""
    if lacking := next((each for each in text if each == "\0" or not encoding.has(each)), None):
        reason = f"this file's encoding has no {quote(lacking)}"
        if lacking == "\0":
            raise ReadOnly(reason, "leave it out")
        raise NotInEncoding(reason, 'leave it out, or save the file again as "CSV UTF-8"')
    if like.startswith('="') and text.isdigit():  # how a spreadsheet is told to keep leading zeros
        return f'="{text}"'
    if _FORMULA_START.match(text) and not _SIGNED_NUMBER.fullmatch(text):
        text = f" {text}"  # a spreadsheet takes that for text, and the loader drops the space
    written = like.lstrip(" ")
    if written.startswith('"') or separator in text or _NEEDS_QUOTES.search(text):
        text = '"' + text.replace('"', '""') + '"'
        # To a spreadsheet, a quote after a space opens nothing.
        if not written.startswith('"') or _NEEDS_QUOTES.search(text[1:-1]):
            return text
    return like.removesuffix(written) + text
