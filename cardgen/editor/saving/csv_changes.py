"""A form's changed values as cells of a CSV, under the headings that the table has."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from cardgen.checking.spreadsheets.cells import CellReader
from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.headings import Meaning
from cardgen.checking.spreadsheets.rows import entry_rows
from cardgen.editor.saving.respelling import respelled
from cardgen.editor.saving.yaml_changes import with_changes, with_sharers
from cardgen.editor.sets.editables import Editable
from cardgen.editor.sets.form_models import form_slots
from cardgen.editor.sets.form_values import Plain, Values, form_values, shaped, trimmed
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.diagnostics import quote
from cardgen.model.fields import ValueType
from cardgen.model.written.tables import Cell, Row
from cardgen.rewriting.changes import ReadOnly
from cardgen.rewriting.headers import columns_of

FieldCells = dict[Meaning, str]  # the text for each column of one field


class SectionTable:
    """The CSV table that holds one section's entries."""

    def __init__(self, opened: OpenSet, name: str) -> None:
        table, section = opened.table(name), opened.section(name)
        assert table and section
        self.finder = ColumnFinder(section, table.columns)
        [read] = opened.files.as_read[table.path]
        columns = self.finder.find(read)
        assert columns
        self.columns = columns
        self.rows = [row for row in read.rows if row.number > columns.header.number]

    def index_of(self, line: int) -> int:
        return next(index for index, row in enumerate(self.rows) if row.number == line)

    def changed_cells(self, editable: Editable, changed: Values) -> dict[str, str]:
        """The cells to write, by heading. Where it can, a value changes within its cell."""
        old = self.rows[self.index_of(editable.written.position.line)].cells
        cells, values, rest = dict(old), editable.values, {}
        for name, value in changed.items():
            wanted = with_changes(values, {name: value})
            if found := self._respelled(cells, name, values, wanted):
                cells, values = found, wanted
            else:
                rest[name] = value
        sharers = with_sharers(editable, rest)
        return self._written(
            old, cells, sharers | {name: changed[name] for name in sharers if name in changed}
        )

    def cells(self, values: Values) -> dict[str, str]:
        """The cells of a new row, by heading."""
        return self._written({}, {}, values)

    def _respelled(
        self, cells: dict[int, Cell], name: str, old: Values, new: Values
    ) -> dict[int, Cell] | None:
        model = self.finder.model
        names = model.share_a_value if name in model.share_a_value else (name,)
        own = (at for at, each in self.columns.meanings.items() if each.field in names)

        def filled(texts: dict[int, str]) -> dict[int, Cell]:
            changed = {
                at: Cell(text.strip()) for at, text in texts.items() if text != cells[at].text
            }
            return {at: cell for at, cell in (cells | changed).items() if cell.text}

        texts = {at: cells[at].text for at in own if at in cells}
        found = respelled(texts, old, new, lambda each: self._values(self.columns, filled(each)))
        return None if found is None else filled(found)

    def _values(self, columns: Columns, cells: dict[int, Cell]) -> Values:
        if cells.keys().isdisjoint(columns.meanings):
            return {}
        model = self.finder.model
        entry = CellReader(columns, model, []).entry(Row(0, cells))
        return form_values(shaped(entry, model)[0], model)

    def _written(
        self, old: dict[int, Cell], cells: dict[int, Cell], changed: Values
    ) -> dict[str, str]:
        columns = self.columns
        for name in sorted(changed, key=lambda name: name != "name"):
            columns, cells = self._with_field(columns, cells, name, changed[name])
        trial = replace(columns.table, rows=[Row(columns.header.number + 1, cells)])
        if not cells or not any(entry_rows(replace(columns, table=trial), [])):
            reason = "in a table, a row like this is taken for a total, a remark or nothing"
            raise ReadOnly(reason, "give it another name")
        return {
            heading: cells.get(at + 1, Cell("")).text
            for heading, at in columns_of(columns.header).items()
            if cells.get(at + 1) != old.get(at + 1)
        }

    def _with_field(
        self, columns: Columns, cells: dict[int, Cell], name: str, value: Plain
    ) -> tuple[Columns, dict[int, Cell]]:
        """Writes one field into the cells, in the first way that reads back as the same value."""
        # A row cannot hold an item with nothing in it yet.
        value = [each for each in value if trimmed(each)] if isinstance(value, list) else value
        own = {at: each for at, each in columns.meanings.items() if each.field == name}
        others = {at: cell for at, cell in cells.items() if at not in own}
        for way in self._ways_to_write(name, value, set(own.values())):
            header, filled, free = dict(columns.header.cells), dict(others), dict(own)
            for meaning, text in way.items():
                alike = (at for at, each in free.items() if _suits(each, meaning))
                if (at := next(alike, None)) is None:
                    header[at := max(header) + 1] = Cell(_heading(meaning))
                free.pop(at, None)
                filled[at] = Cell(text.strip())
            filled = {at: cell for at, cell in filled.items() if cell.text}
            table = replace(columns.table, rows=[Row(columns.header.number, header)])
            found = self.finder.find(table)
            if found and trimmed(self._read(found, filled, name)) == trimmed(value):
                return found, filled
        reason = f"a table's cells would not give this {quote(name)} back as it was typed"
        raise ReadOnly(reason, "word it otherwise, or keep this entry in the set's own file")

    def _read(self, columns: Columns, cells: dict[int, Cell], name: str) -> Plain:
        if cells.keys().isdisjoint(columns.meanings):
            return None
        model = self.finder.model
        entry = CellReader(columns, model, []).entry(Row(0, cells))
        slot = form_slots(model).get(name)
        if slot and isinstance(slot.holds, ValueType) and isinstance(entry.get(name), str):
            return _as_typed(columns, cells, name)
        return form_values(shaped(entry, model)[0], model).get(name)

    def _ways_to_write(self, name: str, value: Plain, known: set[Meaning]) -> Iterator[FieldCells]:
        if not isinstance(value, list):
            yield {} if value is None else _item(name, None, value)
            return
        numbered = [dict(_numbered(name, value, known, whole)) for whole in (False, True)]
        texts = list(map(_short, value))
        in_one = [{Meaning(name): gap.join(texts)} for gap in (", ", "; ", "\n")]
        if any(": " in text for text in texts):
            in_one.reverse()
        is_numbered = any(each.number or each.part for each in known)
        yield from (*numbered, *in_one) if is_numbered else (*in_one, *numbered)
        # A text that looks like several items is safe only in a column of its own.
        yield dict(_numbered(name, value, known, whole=False, is_wary=True))


def _as_typed(columns: Columns, cells: dict[int, Cell], name: str) -> str:
    """A single value counts as read back even if it is faulty or gains its heading's unit."""
    own = (at for at, each in columns.meanings.items() if each.field == name and at in cells)
    return " ".join(cells[at].text for at in own)


def _numbered(
    name: str, items: list[Plain], known: set[Meaning], whole: bool, is_wary: bool = False
) -> Iterator[tuple[Meaning, str]]:
    """Spreads a list over numbered columns. With `whole`, each item stays in one cell."""
    for number, item in enumerate(items, 1):
        own = {each.part for each in known if each.number == number}
        is_risky = is_wary and (_short(item).count(":") > 1 or "\n" in _short(item))
        if whole or (own == {""} and len(item) < 3 and not is_risky):
            yield Meaning(name, number), _short(item)
        elif isinstance(item, str) and "power" in own:
            value, _, power = item.partition(" ")
            yield from ((Meaning(name, number), value), (Meaning(name, number, "power"), power))
        else:
            for meaning, text in _item(name, number, item).items():
                is_bare = meaning.part == "name" and "" in own and "name" not in own
                yield meaning._replace(part="") if is_bare else meaning, text


def _item(name: str, number: int | None, item: Plain) -> FieldCells:
    pairs = item.items() if isinstance(item, dict) else [("", item)]
    return {Meaning(name, number, part): _short(each) for part, each in pairs}


def _short(item: Plain) -> str:
    if isinstance(item, dict):
        return ": ".join(map(_short, islice(item.values(), 2)))
    return ", ".join(map(_short, item)) if isinstance(item, list) else str(item)


def _suits(column: Meaning, wanted: Meaning) -> bool:
    """A column with no number is the first of its list."""
    return (column.number or 1, column.part) == (wanted.number or 1, wanted.part)


def _heading(meaning: Meaning) -> str:
    words = meaning.field, meaning.number, meaning.part
    return " ".join(str(each) for each in words if each)
