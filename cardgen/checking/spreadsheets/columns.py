"""Finds a table's header, and what each of its columns holds."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardgen.checking.combined_values import parted
from cardgen.checking.normalising import is_users_own
from cardgen.checking.spreadsheets.headings import FROM, Meaning, match, meaning_of
from cardgen.model.entries import Model
from cardgen.model.sets import Section
from cardgen.model.structure import is_about_looks, is_declared, slots
from cardgen.model.written.tables import (
    HEADER_DEPTH,
    KEY_COLUMN,
    JsonTable,
    Row,
    Table,
    column_letters,
    column_number,
)
from cardgen.model.written.values import Text, fold, is_blank

_UNHEADED = re.compile("column([a-z]{1,3})")
_IGNORE = ("ignore", "skip", "")
# `Face` may hold portraits, and `Back` a miniature seen from behind, so these need a mapping.
TWO_MEANINGS = ("face", "back")


@dataclass(frozen=True)
class Columns:
    table: Table
    header: Row
    meanings: dict[int, Meaning]
    ignored: set[int]
    missing: list[str]  # required fields with no column
    section: Section[Any]
    needed: list[str]  # the fields that no entry can do without
    loose: dict[int, Meaning]  # the columns with loose headings, and those that gave way too
    plain_fields: int  # how many have a name for their heading, if the needed ones all do

    @property
    def model(self) -> type[Model]:
        return self.section.model

    @property
    def rank(self) -> tuple[int, int]:
        """A row of names is a surer header than any row of loose words."""
        return (2, self.plain_fields) if self.plain_fields else self.fit

    @property
    def fields(self) -> set[str]:
        return {each.field for each in self.meanings.values()}

    def filled(self, column: int) -> list[Row]:
        """The rows below the header that have a cell in this column."""
        rows = (row for row in self.table.rows if row.number > self.header.number)
        return [row for row in rows if column in row.cells]

    @property
    def noun(self) -> str:
        return "key" if isinstance(self.table, JsonTable) else "column"

    @property
    def fit(self) -> tuple[bool, int]:
        """Whether every required field has a column, and how many fields have one."""
        return not self.missing, len(self.fields)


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

    def headings(self, header: Row) -> dict[int, str]:
        """Gives the written headings, and those that `columns` gives to unheaded columns."""
        letters = (found[1] for word in self._mentioned if (found := _UNHEADED.fullmatch(word)))
        written = {column: cell.text for column, cell in header.cells.items()}
        free = {column_number(each.upper()) for each in letters} - written.keys()
        keys = set(map(heading_key, written.values())) if free else ()
        return written | {c: unheaded(c) for c in free if heading_key(unheaded(c)) not in keys}

    def pairs(self, header: Row) -> Iterator[tuple[Text, Text]]:
        """Each heading in `columns` with its field, whichever was written first."""
        headings = set(map(heading_key, self.headings(header).values()))
        for key, value in self.mapping.items():
            is_loose = (found := match(value, self.model)) and found.is_loose
            forward = heading_key(key) in headings and self.is_target(value) and not is_loose
            backward = heading_key(value) in headings and meaning_of(key, self.model)
            yield (value, key) if backward and not forward else (key, value)

    def is_target(self, field: Text) -> bool:
        ignores = is_blank(field) or fold(field) in _IGNORE or is_users_own(field)
        return ignores or meaning_of(field, self.model) is not None

    def _columns(self, table: Table, header: Row) -> Columns:
        mapped = {heading_key(heading): field for heading, field in self.pairs(header)}
        meanings, ignored = {}, set()
        loose: dict[int, Meaning] = {}
        for column, text in self.headings(header).items():
            is_mapped = heading_key(text) in mapped
            heading = mapped.get(heading_key(text), text)
            found = match(heading, self.model) if column in header.cells else None
            if is_users_own(heading) or not found:
                ignored |= {column} if is_mapped or is_users_own(heading) else set()
            elif is_mapped or not has_two_meanings(text, self.model):
                meanings[column] = found.meaning
                loose |= {column: found.meaning} if found.is_loose and not is_mapped else {}
        names = [column for column, each in meanings.items() if each.field == "name"]
        if isinstance(table, JsonTable) and table.keyed and len(names) > 1:
            meanings.pop(KEY_COLUMN, None)  # the entries have names of their own
            ignored.add(KEY_COLUMN)
        _move_by_cells(table, header, meanings, self.model)
        loose = {column: meanings[column] for column in loose if column in meanings}
        meanings = _without_second_choices(meanings, set(loose))
        fields = {each.field for each in meanings.values()}
        required = [name for name, slot in slots(self.model).items() if slot.required]
        filled_in = FROM in fields or (self.section.fill_in and fields)
        needed = [] if filled_in else [name for name in required if name not in self.defaults]
        missing = [name for name in needed if name not in fields]
        looks = {name for name, slot in slots(self.model).items() if is_about_looks(slot)}
        plain = {each.field for column, each in meanings.items() if column not in loose} - looks
        is_named = filled_in or "name" in {*plain, *self.defaults}
        is_plain = is_named and plain.issuperset(needed) and not isinstance(table, JsonTable)
        count = len(plain) if is_plain else 0
        return Columns(
            table, header, meanings, ignored, missing, self.section, needed, loose, count
        )


def unheaded(column: int) -> str:
    """What `columns` calls a column that has no heading."""
    return f"Column {column_letters(column)}"


def has_two_meanings(heading: str, model: type[Model]) -> bool:
    slot = slots(model).get(fold(heading))
    return slot is not None and slot.name in TWO_MEANINGS and not is_declared(slot)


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


def _without_second_choices(meanings: dict[int, Meaning], loose: set[int]) -> dict[int, Meaning]:
    """A loose heading gives way to any other for its field, and to an equal one on its left."""
    taken = {each.field for column, each in meanings.items() if column not in loose}
    firsts = {meanings[column]._replace(unit=""): column for column in sorted(loose, reverse=True)}
    dropped = loose - {column for each, column in firsts.items() if each.field not in taken}
    return {column: each for column, each in meanings.items() if column not in dropped}


def heading_key(heading: str) -> str:
    short = heading[:200]
    return fold(short) or short.strip()
