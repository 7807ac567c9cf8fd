"""Cuts a plan into rows of letters, each of which knows where it was typed."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.positions import Position
from cardgen.model.written.values import Text

GAP = "-"
HOW_TO_WRITE = (
    "write its rows below the line `plan: |`, or name an HCMaps file as its `source`. "
    "Without the `|`, YAML takes rows that start with `#` as comments"
)
_LETTER = re.compile("[^\\s\ufe0f\ufeff\u200b\u00ad]")


class Row(NamedTuple):
    letters: str
    line: str  # as it was typed
    start: Position  # of its line, or of the whole plan if that has no lines of its own
    is_placed: bool

    def at(self, column: int) -> Position:
        """Where a letter stands. Past the last one, it is the end of the row."""
        if not self.is_placed:
            return self.start
        columns = [each.start() for each in _LETTER.finditer(self.line)]
        index = columns[column] if column < len(columns) else len(self.line.rstrip())
        return self.start._replace(column=index + 1)

    @property
    def indent(self) -> int:
        line = self.line.expandtabs()
        return len(line) - len(line.lstrip())


def check_size(columns: int, rows: int, position: Position | None = None) -> None:
    if columns * rows > limits.MAP_SQUARES or max(columns, rows) > limits.MAP_SIDE:
        message = (
            f"this map is {columns:,} by {rows:,}; the limit is {limits.MAP_SQUARES:,} squares, "
            f"and {limits.MAP_SIDE} along a side"
        )
        raise Fault("map-too-large", message, "split it into several maps", position)


def rows_of(text: Text, key: str, is_hex: bool) -> list[Row]:
    """Gives rows of one length. Spaces and empty lines count for nothing."""
    head, *typed = text.source.split("\n")
    is_block = bool(typed) and "|" in head.partition(" #")[0] and "\n" in text
    lines = unicodedata.normalize("NFC", text).split("\n")
    rows = []
    for index, line in enumerate(lines):
        if letters := "".join(_LETTER.findall(line.replace("…", "..."))):
            placed = is_block and index < len(typed)
            start = text.position._replace(line=text.position.line + (index + 1) * placed)
            rows.append(Row(letters, typed[index] if placed else line, start, placed))
    if (typed and not is_block) or (len(rows) < 2 and not is_block):
        message = f"`{key}` is not written under a `|`, so YAML runs its rows together"
        hint = f"write `{key}: |`, and each row on a line of its own below it, indented"
        raise Fault("bad-plan", message, hint, text.position)
    if not rows:
        raise Fault("bad-plan", f"`{key}` has no letters", None, text.position)
    widths = Counter(len(row.letters) for row in rows)
    check_size(widths.most_common(1)[0][0], len(rows), text.position)
    _check_lost_row(text, rows[-1])
    if is_hex:
        rows = _with_short_rows_filled(rows)
    _check_lengths(rows, key)
    if is_hex:
        _check_indents(rows)
    return rows


def _check_lost_row(text: Text, last: Row) -> None:
    """YAML takes a last row for a comment if it starts with `#` left of the first row."""
    letters = "".join(text.comment_below.split())
    known = set(text) | {"#"}
    if abs(len(letters) - len(last.letters)) <= 1 and letters and set(letters) <= known:
        message = f"YAML takes {quote(text.comment_below)} as a comment, so this row would be lost"
        hint = "indent it as far as the first row. If it is a comment, put an empty line above it"
        raise Fault(
            "bad-plan", message, hint, last.start._replace(line=last.start.line + 1, column=1)
        )


def _with_short_rows_filled(rows: list[Row]) -> list[Row]:
    """The rows of hexes that lie to the right may all be one shorter, which evens the edge."""
    width = len(rows[0].letters)
    if any(len(row.letters) != width - index % 2 for index, row in enumerate(rows)):
        return rows
    return [row._replace(letters=row.letters.ljust(width, GAP)) for row in rows]


def _check_lengths(rows: list[Row], key: str) -> None:
    usual = Counter(len(row.letters) for row in rows).most_common(1)[0][0]
    odd = [(number, row) for number, row in enumerate(rows, 1) if len(row.letters) != usual]
    if not odd:
        return
    (number, row), *others = odd
    model = next(n for n, each in enumerate(rows, 1) if len(each.letters) == usual)
    message = f"row {number} of `{key}` is {len(row.letters)} long, but row {model} is {usual}"
    if others:
        numbers = ", ".join(str(n) for n, _ in others[:8])
        message += f"; also uneven: row {numbers}{'…' * (len(others) > 8)}"
    hint = f"make the rows equally long. Spaces do not count, and `{GAP}` leaves a gap in the map"
    if re.search(r"\s# ", row.line) and len(row.letters) > usual:
        hint += ". A plan cannot hold a comment"
    raise Fault("ragged-plan", message, hint, row.at(min(usual, len(row.letters))))


def _check_indents(rows: list[Row]) -> None:
    """An indent may show which hexes lie to the right, but it must not show another map."""
    for index, row in enumerate(rows[1:], 1):
        is_wrong = row.indent < rows[0].indent or row.indent != rows[index % 2].indent
        if is_wrong:
            message = f"row {index + 1} is indented as if its hexes lay elsewhere"
            hint = (
                "rows 2, 4, 6 and so on lie half a hex to the right, so indent only those, "
                f"all alike. `{GAP}` leaves a gap"
            )
            raise Fault("bad-plan", message, hint, row.at(0))
