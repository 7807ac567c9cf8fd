"""Finds a table's header, and what each of its columns holds."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardgen.checking.normalise import is_users_own
from cardgen.checking.spreadsheets.headings import FROM, Meaning, is_later, meaning_of
from cardgen.model.diagnostics import Diagnostic, error, quote, suggest, warning
from cardgen.model.entries import Model
from cardgen.model.sets import Section
from cardgen.model.structure import slots
from cardgen.model.tables import HEADER_DEPTH, Row, Table, column_letters
from cardgen.model.values import Text, fold, is_blank

_IGNORE = ("ignore", "skip", "")


@dataclass(frozen=True)
class Columns:
    table: Table
    header: Row
    meanings: dict[int, Meaning]
    ignored: set[int]
    missing: list[str]  # required fields with no column
    on_trial: set[int]  # later columns that an entry can do without; see `Model.later_names`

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
        self._mentioned = {_key(word) for pair in mapping.items() for word in pair}

    def is_heading(self, text: str) -> bool:
        return meaning_of(text, self.model) is not None or _key(text) in self._mentioned

    def find(self, table: Table) -> Columns | None:
        """The header is the first of the rows that name the most fields."""
        found = (self._columns(table, row) for row in table.rows[:HEADER_DEPTH])
        best = max(found, key=lambda columns: columns.fit, default=None)
        return best if best and best.meanings else None

    def _pairs(self, header: Row) -> Iterator[tuple[Text, Text]]:
        """Each heading in `columns` with its field, whichever was written first."""
        headings = {_key(cell.text) for cell in header.cells.values()}
        for key, value in self.mapping.items():
            forward = _key(key) in headings and self._is_target(value)
            backward = _key(value) in headings and meaning_of(key, self.model)
            yield (value, key) if backward and not forward else (key, value)

    def _is_target(self, field: Text) -> bool:
        ignores = is_blank(field) or fold(field) in _IGNORE or is_users_own(field)
        return ignores or meaning_of(field, self.model) is not None

    def _columns(self, table: Table, header: Row) -> Columns:
        mapped = {_key(heading): field for heading, field in self._pairs(header)}
        meanings, ignored = {}, set()
        for column, cell in header.cells.items():
            heading = mapped.get(_key(cell.text), cell.text)
            if not is_users_own(heading) and (meaning := meaning_of(heading, self.model)):
                meanings[column] = meaning
            elif is_users_own(heading) or _key(cell.text) in mapped:
                ignored.add(column)
        texts = ((column, header.cells[column].text) for column in meanings)
        later = {c for c, text in texts if _key(text) not in mapped and is_later(text, self.model)}
        meanings = _without_second_choices(meanings, later)
        fields = {each.field for each in meanings.values()}
        required = [name for name, slot in slots(self.model).items() if slot.required]
        filled_in = FROM in fields or (self.section.fill_in and fields)
        needed = [] if filled_in else [name for name in required if name not in self.defaults]
        missing = [name for name in needed if name not in fields]
        on_trial = {c for c, each in meanings.items() if c in later and each.field not in needed}
        return Columns(table, header, meanings, ignored, missing, on_trial)

    def check(self, columns: Columns) -> Iterator[Diagnostic]:
        yield from self._check_mapping(columns.header)
        yield from self._check_unused(columns)
        yield from self._check_repeats(columns)
        for name in columns.missing:
            hint = f"head a column `{name}`, or say which it is with `columns: {{Heading: {name}}}`"
            finding = error("missing-column", f"this table has no column for `{name}`", hint=hint)
            yield finding.at(columns.table.at(columns.header.number, min(columns.header.cells)))

    def _check_mapping(self, header: Row) -> Iterator[Diagnostic]:
        headings = {_key(cell.text): cell.text for cell in header.cells.values()}
        for heading, field in self._pairs(header):
            if _key(heading) not in headings:
                message = f"the table has no column headed {quote(heading)}"
                hint = suggest(heading, headings.values())
                yield error("unknown-column", message, hint=hint).at(heading.position)
            elif not self._is_target(field):
                message = f"`{self.section.name}` have no field {quote(field)}"
                hint = suggest(field, [*slots(self.model), "ignore"], most=40)
                yield error("unknown-field", message, hint=hint).at(field.position)

    def _check_unused(self, columns: Columns) -> Iterator[Diagnostic]:
        table, header = columns.table, columns.header
        taken = {each.field for each in columns.meanings.values()}
        free = [name for name in slots(self.model) if name not in taken]
        filled = {key for row in table.rows if row.number >= header.number for key in row.cells}
        for column in sorted(filled - {*columns.meanings, *columns.ignored}):
            if cell := header.cells.get(column):
                message = f"the column {quote(cell.text)} is not used"
                hint = suggest(cell.text, free, most=0) or (
                    "head it with a field's name or map it with `columns`. "
                    "Start the heading with `x-` if it is a note of your own"
                )
            elif column <= (header.width or column):
                message = f"column {column_letters(column)} has no heading, so it is not used"
                hint = "head it with a field's name, or with `x-notes`"
            else:
                continue  # its rows are reported as too long
            yield warning("unused-column", message, hint=hint).at(table.at(header.number, column))

    def _check_repeats(self, columns: Columns) -> Iterator[Diagnostic]:
        firsts: dict[Meaning, int] = {}
        for column, meaning in columns.meanings.items():
            first = firsts.setdefault(meaning._replace(unit=""), column)
            slot = slots(self.model).get(meaning.field)
            if first == column:
                continue
            cell = columns.header.cells[column]
            alike = fold(cell.text) == fold(columns.header.cells[first].text)
            if not (slot and slot.many and alike and meaning == Meaning(meaning.field)):
                pair = f"{column_letters(first)} and {column_letters(column)}"
                message = f"columns {pair} both stand for `{meaning.field}`"
                hint = "remove one, or start its heading with `x-`"
                position = columns.table.at(columns.header.number, column)
                yield error("duplicate-column", message, hint=hint).at(position)


def _without_second_choices(meanings: dict[int, Meaning], later: set[int]) -> dict[int, Meaning]:
    """A later heading gives way to any other for its field, and to an equal one on its left."""
    taken = {each.field for column, each in meanings.items() if column not in later}
    firsts = {meanings[column]._replace(unit=""): column for column in sorted(later, reverse=True)}
    dropped = later - {column for each, column in firsts.items() if each.field not in taken}
    return {column: each for column, each in meanings.items() if column not in dropped}


def _key(heading: str) -> str:
    short = heading[:200]
    return fold(short) or short.strip()
