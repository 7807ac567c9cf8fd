"""Gives each field what its workbook cell shows. Where that will not do, it gets what is stored."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.checking.spreadsheets.emphasis import with_named_powers
from cardgen.checking.spreadsheets.headings import FROM, Meaning
from cardgen.model.diagnostics import Diagnostic, Fault, Finding, quote, warning
from cardgen.model.entries import Model
from cardgen.model.fields import Reads
from cardgen.model.structure import slots
from cardgen.model.written.tables import Cell, Display, Row, address
from cardgen.model.written.values import slug

_DELETE = "delete it if it should not print, or take the line off"


def as_displayed(columns: Columns, model: type[Model], faults: list[Diagnostic]) -> Columns:
    table, header = columns.table, columns.header
    reader = _Reader(columns, model, faults)
    reader.check_struck(header)
    rows = (reader.row(row) if row.number > header.number else row for row in table.rows)
    table = replace(table, rows=[row for row in rows if row.cells])
    columns = replace(columns, table=table)
    faults += _pictures(columns)
    return columns


class _Reader:
    def __init__(self, columns: Columns, model: type[Model], faults: list[Diagnostic]) -> None:
        self.table, self.meanings, self.faults = columns.table, columns.meanings, faults
        self.slots = slots(model)
        named = [column for column, each in self.meanings.items() if each.field == "name"]
        cells = [row.cells[c] for row in self.table.rows for c in named if c in row.cells]
        shown = (each.display.text if each.display else each.text for each in cells)
        self.names = Counter(map(slug, shown) if any(each.display for each in cells) else ())

    def row(self, row: Row) -> Row:
        displays = [cell.display for cell in row.cells.values()]
        if not any(displays):
            return row
        if all(display and display.fetches_nothing for display in displays):
            return row._replace(cells={})
        self.check_struck(row)
        cells = {column: self._cell(row, column) for column in row.cells}
        return row._replace(cells={column: cell for column, cell in cells.items() if cell.text})

    def check_struck(self, row: Row) -> None:
        used = [column for column in row.cells if column in self.meanings]
        struck = [c for c in used if (display := row.cells[c].display) and display.struck]
        if len(struck) == len(used) > 1:
            said = "and the rest of its row are struck out, and are read all the same"
            self._report(row, used[0], warning("struck-out", said, hint=_DELETE))
            return
        for column in struck:
            said = "is struck out, and is read all the same"
            self._report(row, column, warning("struck-out", said, hint=_DELETE))

    def _report(self, row: Row, column: int, finding: Finding) -> None:
        finding = replace(finding, message=f"cell {address(row.number, column)} {finding.message}")
        self.faults.append(finding.at(self.table.at(row.number, column)))

    def _cell(self, row: Row, column: int) -> Cell:
        cell, meaning = row.cells[column], self.meanings.get(column)
        if not (display := cell.display) or not meaning:
            return cell
        slot = self.slots.get(meaning.field)
        holds = slot.holds if slot else None
        if display.fetches_nothing and not self._is_needed(row, column):
            return Cell("")
        if display.fetches_nothing or display.doubt:
            why = display.doubt or f"comes from an empty cell, but `{meaning.field}` needs a value"
            said = f"is read as {quote(cell.text)}, which {why}"
            self._report(
                row, column, warning("unclear-cell", said, hint="type the value, or clear the cell")
            )
            return cell
        if cell.fault or meaning.field in ("id", FROM):  # other files may refer to an id
            return cell
        if holds and not isinstance(holds, Reads) and meaning.part in slots(holds):
            holds = slots(holds)[meaning.part].holds
        if isinstance(holds, Reads) and not holds.is_text:
            return cell._replace(text=self._value(row, column, display, holds))
        if holds and not isinstance(holds, Reads):
            if "text" not in slots(holds):  # it may stand for a count
                return cell._replace(text=display.number or cell.text)
            if display.with_struck and display.text.startswith((":", "- ")):
                said = "has a struck-out name and no other, so it is read whole"
                self._report(row, column, warning("struck-out", said, hint=_DELETE))
                return Cell(display.with_struck)
            display = with_named_powers(display)
        is_taken = meaning.field == "name" and self.names[slug(display.text)] > 1
        if is_taken and (stored := display.with_struck or cell.text) != display.text:
            said = f"shows the name of another row, so it is read as {quote(stored)}"
            self._report(
                row, column, warning("unclear-cell", said, hint="give each row a name of its own")
            )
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
        if isinstance(slot.holds, Reads):  # a dial may have no gap
            is_before = any((each.number or 0) > (meaning.number or 0) for each in filled)
            return is_before and not slot.holds.is_text and not meaning.part
        part = slots(slot.holds).get(meaning.part or "name")
        return bool(part and part.required) and any(
            e.part and e.number == meaning.number for e in filled
        )

    def _value(self, row: Row, column: int, display: Display, reads: Reads) -> str:
        """The first reading that suits a field of numbers or choices."""
        stored, meaning = row.cells[column].text, self.meanings[column]
        with_unit = [f"{display.number} {display.unit}", display.text] if display.unit else []
        readings = [*with_unit[not display.number :], display.number, stored, display.text]
        if display.text == f"+{display.number}":
            readings.insert(0, display.text)
        readings = [each for each in (*readings, display.with_struck) if each]
        text = next((each for each in readings if _suits(each, meaning, reads)), readings[0])
        if text == display.with_struck:
            said = f"is read as {quote(text)}, as it is not {reads.expects} without its struck text"
            self._report(row, column, warning("struck-out", said, hint="type the value again"))
        elif meaning.unit and display.unit not in ("", meaning.unit) and text not in with_unit:
            said = f"shows {quote(display.text)}, and is read as `{text} {meaning.unit}`"
            self._report(
                row,
                column,
                warning("unclear-cell", said, hint="give its format the heading's unit"),
            )
        return text


def _suits(text: str, meaning: Meaning, reads: Reads) -> bool:
    try:
        reads(f"{text} {meaning.unit}" if meaning.unit and text[-1].isdigit() else text)
    except Fault:
        return False
    return True


def _pictures(columns: Columns) -> Iterator[Diagnostic]:
    """Beside the table, one picture is a logo, and several down a column are the rows' own."""
    table, header = columns.table, columns.header
    entries = {row.number for row in table.rows if row.number > header.number}
    places = [(r, c) for r, c in table.pictures if r in entries and c not in columns.ignored]
    counts = Counter(column for _, column in places)
    for row, column in places:
        if min(header.cells) <= column <= max(header.cells) or counts[column] > 1:
            message = f"the picture at cell {address(row, column)} is not read"
            hint = "save it as a file beside the workbook, and type its name in an `Art` column"
            yield warning("picture-in-cell", message, hint=hint).at(table.at(row, column))
