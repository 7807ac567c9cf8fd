"""Gives each field what its workbook cell shows. Where that will not do, it gets what is stored."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.checking.spreadsheets.emphasis import with_named_powers
from cardgen.checking.spreadsheets.headings import FROM, Meaning
from cardgen.model.diagnostics import Diagnostic, Finding, error, quote, warning
from cardgen.model.fields import ValueType
from cardgen.model.positions import Position
from cardgen.model.structure import slots
from cardgen.model.written.tables import Cell, Display, Row, address, choice, column_letters
from cardgen.model.written.values import Text, slug

_OR_PRINT = "To print what is all struck out, write `struck_out: print` beside the table's `file`"
_MARKED_DIGITS = re.compile(r"\d+(?:[.,'’\s]\d+)+")
_MOST_LISTED = 10


def as_displayed(columns: Columns, faults: list[Diagnostic]) -> Columns:
    table, header = columns.table, columns.header
    reader = _DisplayReader(columns, faults)
    rows = (reader.row(row) if row.number > header.number else row for row in table.rows)
    table = replace(table, rows=[row for row in rows if row.cells])
    columns = replace(columns, table=table)
    faults += (*_pictures(columns), *_hidden(columns))
    return columns


class _DisplayReader:
    def __init__(self, columns: Columns, faults: list[Diagnostic]) -> None:
        self.table, self.meanings, self.faults = columns.table, columns.meanings, faults
        self.slots, self.prints_struck = slots(columns.model), "struck_out" in self.table.choices
        named = [column for column, each in self.meanings.items() if each.field == "name"]
        rows = (row for row in self.table.rows if not self._is_struck_out(row))
        cells = [row.cells[c] for row in rows for c in named if c in row.cells]
        shown = (each.display.text if each.display else each.text for each in cells)
        self.names = Counter(map(slug, shown) if any(each.display for each in cells) else ())

    def row(self, row: Row) -> Row:
        displays = [cell.display for cell in row.cells.values()]
        if not any(displays):
            return row
        if all(display and display.fetches_nothing for display in displays):
            return row._replace(cells={})
        if self._is_struck_out(row):
            hint = f"if it should print, take the line off. {_OR_PRINT}"
            finding = warning("struck-out", "this row is struck out, so it is left out", hint=hint)
            self.faults.append(
                _printing_struck(finding).at(self.table.at(row.number, min(row.cells)))
            )
            return row._replace(cells={})
        cells = {column: self._cell(row, column) for column in row.cells}
        return row._replace(cells={column: cell for column, cell in cells.items() if cell.text})

    def _is_struck_out(self, row: Row) -> bool:
        """A row is struck out if its name is. A row with no name must be struck out whole."""
        used = [column for column in row.cells if column in self.meanings]
        telling = [column for column in used if self.meanings[column].field == "name"] or used
        displays = [row.cells[column].display for column in telling]
        return bool(used) and not self.prints_struck and all(d and d.struck for d in displays)

    def _needs_struck(self, row: Row, column: int, said: str) -> None:
        if not self.prints_struck:
            hint = f"type what should print there, or take the line off. {_OR_PRINT}"
            self._report(row, column, _printing_struck(error("struck-out", said, hint=hint)))

    def _unclear(self, row: Row, column: int, said: str, hint: str) -> None:
        self._report(row, column, warning("unclear-cell", said, hint=hint))

    def _report(self, row: Row, column: int, finding: Finding) -> None:
        finding = replace(finding, message=f"cell {address(row.number, column)} {finding.message}")
        self.faults.append(finding.at(self.table.at(row.number, column)))

    def _cell(self, row: Row, column: int) -> Cell:
        cell, meaning = row.cells[column], self.meanings.get(column)
        if not (display := cell.display) or not meaning:
            return cell
        slot = self.slots.get(meaning.field)
        holds = slot.holds if slot else None
        if display.struck and not self.prints_struck:
            if not self._is_needed(row, column):
                hint = f"if it should print, take the line off. {_OR_PRINT}"
                finding = warning("struck-out", "is struck out, so it is left out", hint=hint)
                self._report(row, column, _printing_struck(finding))
                return Cell("")
            self._needs_struck(row, column, f"is struck out, but `{meaning.field}` needs a value")
        if display.fetches_nothing and not self._is_needed(row, column):
            return Cell("")
        if display.fetches_nothing or display.doubt:
            why = display.doubt or f"comes from an empty cell, but `{meaning.field}` needs a value"
            said = f"is read as {quote(cell.text)}, which {why}"
            self._unclear(row, column, said, "type the value, or clear the cell")
            return cell
        if cell.fault or meaning.field in ("id", FROM):  # other files may refer to an id
            return cell
        if holds and not isinstance(holds, ValueType) and meaning.part in slots(holds):
            holds = slots(holds)[meaning.part].holds
        if isinstance(holds, ValueType) and not holds.is_text:
            return cell._replace(text=self._value(row, column, display, holds))
        if holds and not isinstance(holds, ValueType):
            if "text" not in slots(holds):  # it may stand for a count
                return cell._replace(text=display.number or cell.text)
            if display.with_struck and display.text.startswith((":", "- ")):
                self._needs_struck(row, column, "has a struck-out name and no other")
                return Cell(display.with_struck)
            display = with_named_powers(display)
        is_taken = meaning.field == "name" and self.names[slug(display.text)] > 1
        if is_taken and (stored := display.with_struck or cell.text) != display.text:
            said = f"shows the name of another row, so it is read as {quote(stored)}"
            self._unclear(row, column, said, "give each row a name of its own")
            return Cell(stored)
        if not display.text and self._is_needed(row, column):
            return cell
        return cell._replace(text=display.text, display=display)

    def _is_needed(self, row: Row, column: int) -> bool:
        """Whether it would be an error to leave the cell empty."""
        meaning = self.meanings[column]
        if (slot := self.slots.get(meaning.field)) is None:
            return False
        filled = [  # the field's other cells
            each
            for other, cell in row.cells.items()
            if other != column and not (cell.display and cell.display.fetches_nothing)
            if (each := self.meanings.get(other)) and each.field == meaning.field
        ]
        if not filled:
            return slot.required
        if isinstance(slot.holds, ValueType):  # a dial may have no gap
            is_before = any((each.number or 0) > (meaning.number or 0) for each in filled)
            return is_before and not slot.holds.is_text and not meaning.part
        part = slots(slot.holds).get(meaning.part or "name")
        return bool(part and part.required) and any(
            e.part and e.number == meaning.number for e in filled
        )

    def _value(self, row: Row, column: int, display: Display, value_type: ValueType) -> str:
        """Gives the first way of reading the cell that suits a field of numbers or choices."""
        cell, meaning = row.cells[column], self.meanings[column]
        stored = cell.text
        if cell.is_number:  # the marks in the shown digits must not be read a second time
            plain = display.number or stored.rstrip("% \u00a0\u202f")
            if "/" not in display.text:
                display = display._replace(text=_MARKED_DIGITS.sub(plain.lstrip("-"), display.text))
        with_unit = [f"{display.number} {display.unit}", display.text] if display.unit else []
        readings = [*with_unit[not display.number :], display.number, stored, display.text]
        if display.text == f"+{display.number}":
            readings.insert(0, display.text)
        readings = [each for each in (*readings, display.with_struck) if each]
        text = next(
            (each for each in readings if _suits(each, cell, meaning, value_type)), readings[0]
        )
        if text == display.with_struck:
            self._needs_struck(row, column, f"is not {value_type.expects} without its struck text")
        elif meaning.unit and display.unit not in ("", meaning.unit) and text not in with_unit:
            said = f"shows {quote(display.text)}, and is read as `{text} {meaning.unit}`"
            self._unclear(row, column, said, "give its format the heading's unit")
        return text


def _printing_struck(finding: Finding) -> Finding:
    return finding.upgraded_by("prints the cells that are all struck out", choice("struck_out"))


def _suits(text: str, cell: Cell, meaning: Meaning, value_type: ValueType) -> bool:
    value = Text(
        f"{text} {meaning.unit}" if meaning.unit and text[-1].isdigit() else text, Position("")
    )
    value.is_decimal = cell.is_number
    return value_type.or_none(value) is not None


def _pictures(columns: Columns) -> Iterator[Diagnostic]:
    """Beside the table, one picture is a logo, and several down a column are the rows' own."""
    table, header = columns.table, columns.header
    if "pictures" in table.choices:
        return
    entries = {row.number: row for row in table.rows if row.number > header.number}
    places = [(r, c) for r, c in table.pictures if r in entries and c not in columns.ignored]
    counts = Counter(column for _, column in places)
    hint = (
        "save it as a file beside the workbook, and type its name in an `Art` column. "
        "To do without it, write `pictures: ignore` beside the table's `file`"
    )
    for row, column in places:
        message = f"cardgen cannot read the picture at cell {address(row, column)}"
        meaning = columns.meanings.get(column)
        is_art = meaning and meaning.field in ("art", "face", "back")
        if is_art and column not in entries[row].cells:
            finding = error("picture-in-cell", message, hint=hint)
            summary = "prints the pieces without the workbook's own pictures"
            yield finding.upgraded_by(summary, choice("pictures")).at(table.at(row, column))
        elif min(header.cells) <= column <= max(header.cells) or counts[column] > 1:
            yield warning("picture-in-cell", message, hint=hint).at(table.at(row, column))


def _hidden(columns: Columns) -> Iterator[Diagnostic]:
    """A filter hides rows that are still wanted, so they print."""
    cells = [
        (row.number, column, cell)
        for row in columns.table.rows
        for column, cell in row.cells.items()
        if cell.in_hidden_row or cell.in_hidden_column
        if row.number > columns.header.number and column in columns.meanings
        if not cell.merged_from
    ]
    rows = {str(row): (row, 1) for row, _, cell in cells if cell.in_hidden_row}
    lettered = {
        column_letters(column): (columns.header.number, column)
        for _, column, cell in cells
        if cell.in_hidden_column
    }
    if rows:
        hint = "to leave a row out, delete it or strike it out"
        finding = warning("hidden-row", _still_printed("row", list(rows)), hint=hint)
        yield finding.at(columns.table.at(*min(rows.values())))
    if lettered:
        hint = "to leave a column out, start its heading with `x-`"
        finding = warning("hidden-column", _still_printed("column", list(lettered)), hint=hint)
        yield finding.at(columns.table.at(*min(lettered.values())))


def _still_printed(what: str, names: list[str]) -> str:
    if len(names) == 1:
        return f"{what} {names[0]} is hidden, and prints like the others"
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return f"{what}s {', '.join(names[:_MOST_LISTED])}{more} are hidden, and print like the others"
