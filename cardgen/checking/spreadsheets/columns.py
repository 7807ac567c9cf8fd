"""Finds a table's header, and what each of its columns holds."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardgen.checking.normalise import is_users_own
from cardgen.checking.shared_values import parted
from cardgen.checking.spreadsheets.doubtful import is_doubtful
from cardgen.checking.spreadsheets.headings import FROM, Meaning, is_later, meaning_of
from cardgen.model.entries import Model
from cardgen.model.sets import Section
from cardgen.model.structure import slots
from cardgen.model.written.json_tables import KEY_COLUMN, JsonTable
from cardgen.model.written.tables import HEADER_DEPTH, Row, Table
from cardgen.model.written.values import Text, fold, is_blank

_IGNORE = ("ignore", "skip", "")


@dataclass(frozen=True)
class Columns:
    table: Table
    header: Row
    meanings: dict[int, Meaning]
    ignored: set[int]
    missing: list[str]  # required fields with no column
    on_trial: set[int]  # later columns that an entry can do without; see `Model.later_names`
    older_fields: int  # how many the first release read, if it found all that are required

    @property
    def rank(self) -> tuple[int, int]:
        """Later headings never take the choice from a header that the first release could read."""
        return (2, self.older_fields) if self.older_fields else self.fit

    @property
    def noun(self) -> str:
        return "key" if isinstance(self.table, JsonTable) else "column"

    @property
    def could_hold_entries(self) -> bool:
        is_whole, fields = self.fit
        return is_whole and fields > 1

    @property
    def fit(self) -> tuple[bool, int]:
        """Whether every required field has a column, and how many fields have one."""
        return not self.missing, len({each.field for each in self.meanings.values()})


class ColumnFinder:
    def __init__(
        self, section: Section[Any], mapping: Mapping[Text, Text], defaults: Collection[str] = ()
    ) -> None:
        self.section, self.mapping, self.defaults = section, mapping, defaults
        self.model: type[Model] = section.model
        self._mentioned = {heading_key(word) for pair in mapping.items() for word in pair}

    def is_heading(self, text: str) -> bool:
        return meaning_of(text, self.model) is not None or heading_key(text) in self._mentioned

    def find(self, table: Table) -> Columns | None:
        """The header is the first of the rows that name the most fields."""
        depth = 1 if isinstance(table, JsonTable) else HEADER_DEPTH
        found = (self._columns(table, row) for row in table.rows[:depth])
        best = max(found, key=lambda columns: columns.rank, default=None)
        return best if best and best.meanings else None

    def pairs(self, header: Row) -> Iterator[tuple[Text, Text]]:
        """Each heading in `columns` with its field, whichever was written first."""
        headings = {heading_key(cell.text) for cell in header.cells.values()}
        for key, value in self.mapping.items():
            is_later_name = meaning_of(value, self.model) and is_later(value, self.model)
            forward = heading_key(key) in headings and self.is_target(value) and not is_later_name
            backward = heading_key(value) in headings and meaning_of(key, self.model)
            yield (value, key) if backward and not forward else (key, value)

    def is_target(self, field: Text) -> bool:
        ignores = is_blank(field) or fold(field) in _IGNORE or is_users_own(field)
        return ignores or meaning_of(field, self.model) is not None

    def _columns(self, table: Table, header: Row) -> Columns:
        mapped = {heading_key(heading): field for heading, field in self.pairs(header)}
        meanings, ignored = {}, set()
        for column, cell in header.cells.items():
            heading = mapped.get(heading_key(cell.text), cell.text)
            if not is_users_own(heading) and (meaning := meaning_of(heading, self.model)):
                meanings[column] = meaning
            elif is_users_own(heading) or heading_key(cell.text) in mapped:
                ignored.add(column)
        names = [column for column, each in meanings.items() if each.field == "name"]
        if isinstance(table, JsonTable) and table.keyed and len(names) > 1:
            meanings.pop(KEY_COLUMN, None)  # the entries have names of their own
            ignored.add(KEY_COLUMN)
        texts = ((column, header.cells[column].text) for column in meanings)
        later = {
            c for c, text in texts if heading_key(text) not in mapped and is_later(text, self.model)
        }
        for column in [c for c in later if is_doubtful(table, header, c, self.model)]:
            later.remove(column)
            del meanings[column]
        _move_by_cells(table, header, meanings, self.model)
        meanings = _without_second_choices(meanings, later)
        fields = {each.field for each in meanings.values()}
        required = [name for name, slot in slots(self.model).items() if slot.required]
        filled_in = FROM in fields or (self.section.fill_in and fields)
        needed = [] if filled_in else [name for name in required if name not in self.defaults]
        missing = [name for name in needed if name not in fields]
        on_trial = {c for c, each in meanings.items() if c in later and each.field not in needed}
        older = {each.field for column, each in meanings.items() if column not in later}
        # The first release asked even a declared kind for names.
        was_named = filled_in or not self.section.kind or "name" in {*older, *self.defaults}
        was_whole = not isinstance(table, JsonTable) and older.issuperset(needed) and was_named
        older_fields = len(older) if was_whole else 0
        return Columns(table, header, meanings, ignored, missing, on_trial, older_fields)


def _move_by_cells(
    table: Table, header: Row, meanings: dict[int, Meaning], model: type[Model]
) -> None:
    """A `Size` of numbers is the height, and leaves `size` to another column."""
    for column, each in meanings.items():
        if each.field in model.share_a_value:
            rows = (row for row in table.rows[: 2 * HEADER_DEPTH] if row.number > header.number)
            first = next((row.cells[column].text for row in rows if column in row.cells), "")
            fields = list(parted(model, each.field, first))
            if len(fields) == 1 and Meaning(fields[0]) not in meanings.values():
                meanings[column] = Meaning(fields[0])


def _without_second_choices(meanings: dict[int, Meaning], later: set[int]) -> dict[int, Meaning]:
    """A later heading gives way to any other for its field, and to an equal one on its left."""
    taken = {each.field for column, each in meanings.items() if column not in later}
    firsts = {meanings[column]._replace(unit=""): column for column in sorted(later, reverse=True)}
    dropped = later - {column for each, column in firsts.items() if each.field not in taken}
    return {column: each for column, each in meanings.items() if column not in dropped}


def heading_key(heading: str) -> str:
    short = heading[:200]
    return fold(short) or short.strip()
