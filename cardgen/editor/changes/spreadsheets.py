"""Matches a spreadsheet's columns to a section's fields, and makes the set name the table."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

from cardgen.checking.header import reserved_keys
from cardgen.checking.kinds.fields import FieldsReader
from cardgen.checking.kinds.names import section_name
from cardgen.checking.kinds.suggested_set import Guess, could_head, header_of, likeliest
from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns, heading_key, unheaded
from cardgen.checking.spreadsheets.headings import FROM, Meaning, meaning_of
from cardgen.checking.spreadsheets.likely_sections import suits
from cardgen.editor.changes.plan import Plan
from cardgen.editor.changes.requests import TableRequest
from cardgen.editor.changes.table_settings import (
    IGNORE,
    as_heading,
    mapped,
    settings_put,
    with_columns,
)
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import FormAddress, editable_at, kinds, spelled
from cardgen.editor.sets.form_values import Draft, Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.text import USUAL_CODE_PAGE
from cardgen.files.writing import holds, numbered
from cardgen.loading.spreadsheets.tables import tables_in
from cardgen.model.diagnostics import CardgenError, Fault, quote
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.kinds import CUSTOM
from cardgen.model.layouts import LAYOUTS
from cardgen.model.pieces import CARD_SIZES
from cardgen.model.positions import Position
from cardgen.model.sets import Section
from cardgen.model.structure import slots
from cardgen.model.written.tables import HEADER_DEPTH, Table, is_spreadsheet
from cardgen.model.written.values import Text, fold, slug
from cardgen.rewriting.changes import Change, Put

_SAMPLES, _LONGEST_SAMPLE, _LONGEST_STEM, _USUAL_ITEMS = 3, 60, 50, 3
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class TableForm:
    """Whatever the request leaves open is guessed, or stays as the set has it."""

    def __init__(self, opened: OpenSet, request: TableRequest) -> None:
        if not opened.card_set:
            raise CardgenError("this set cannot be read as it stands, so it takes no spreadsheet")
        self.opened, self.request, self.game = opened, request, opened.card_set.game
        self.own = None if request.file else opened.table(request.section or "")
        if not (request.file or self.own):
            raise CardgenError("this section has no spreadsheet")
        self.path = self.own.path if self.own else self._free_path()
        named = request.encoding or (self.own and self.own.encoding)
        self.encoding = str(named) if named else opened.source.encoding
        self.trouble = ""
        try:
            self.tables = [each for each in self._read(could_head) if each.rows]
        except Fault as fault:
            if fault.finding.code != "bad-encoding" or "not plain text" in str(fault):
                raise
            self.tables, self.trouble = (
                [],
                "Its letters cannot be read so. Choose another alphabet.",
            )
        if not (self.tables or self.trouble):
            raise CardgenError("this spreadsheet is empty")

    def described(self) -> Json:
        is_unicode = bool(self.tables) and self.tables[0].decoding.is_unicode
        return {
            "file": self.path.name,
            "sections": [each.name for each in self.game.sections],
            "section": self.name,
            "kind": self.kind,
            "worksheets": [each.file.sheet for each in self.tables if each.file.sheet],
            "sheets": [each.file.sheet for each in self.chosen if each.file.sheet],
            "encoding": None if is_unicode else self.encoding or USUAL_CODE_PAGE,
            "columns": list(self._columns.values()),
            "fields": list(dict.fromkeys(self._targets())),
            "replaces": (old := self.opened.table(self.name)) and not self.own and old.path.name,
            "problems": list(self._problems()),
        }

    def attach(self, plan: Plan) -> str:
        """Gives the name of the section."""
        if problem := next(self._problems(), None):
            raise CardgenError(problem)
        sheets = [each.file.sheet for each in self.chosen if each.file.sheet]
        needs_sheets = len(self.tables) > 1 or (self.own and self.own.sheets)
        unused = {each["heading"]: IGNORE for each in self._columns.values() if not each["field"]}
        settings: Values = {
            "sheet": needs_sheets and (sheets if len(sheets) > 1 else "".join(sheets)),
            "columns": with_columns(unused | self._mapping, self._mapping),
        }
        if not self.tables[0].decoding.is_unicode:
            settings["encoding"] = self.encoding or USUAL_CODE_PAGE
        if self.request.file:
            settings = {"file": self.path.name, "encoding": None} | settings
            if not self.path.exists():
                plan.put(self.path, None, self.request.file.data)
        changes: list[Change] = [settings_put(self.opened, self.name or self.kind, settings)]
        if not self.name:
            used = {fold(each["field"]) for each in self._columns.values()}
            fields: Values = {n: each for n, each in self._guess[0].items() if fold(n) in used}
            declared: Values = {"fields": fields} if fields else {"shape": "card"}
            changes.insert(0, Put(spelled(self.opened.top, CUSTOM, self.kind)[0], declared))
            changes += self._layout_changes(fields)
        plan.must(self.opened, changes)
        return self.name or section_name(self.kind, ())

    def _free_path(self) -> Path:
        assert self.request.file
        given = Path(PureWindowsPath(self.request.file.name).name)
        if not is_spreadsheet(given):
            raise CardgenError(f"{quote(given.name)} is no spreadsheet; use CSV, TSV, XLSX or ODS")
        stem = slug(given.stem)[:_LONGEST_STEM] or "table"
        stem += "-table" * bool(_RESERVED_BY_WINDOWS.fullmatch(stem))
        paths = numbered(self.opened.source.path.with_name(stem + given.suffix.lower()))
        data = self.request.file.data
        return next(
            each
            for each in paths
            if not each.is_symlink()
            and (not each.exists() or (each.is_file() and holds(each, data)))
        )

    def _read(self, is_heading: Callable[[str], bool]) -> list[Table]:
        if file := self.request.file:
            return tables_in(file.data, self.path.name, None, is_heading, self.encoding)
        return self.opened.files.tables(self.path, None, is_heading, self.encoding)

    @cached_property
    def name(self) -> str:
        """The section that it fills. It is empty for a new kind."""
        if (asked := self.request.section) is not None:
            if asked and not self.opened.section(asked):
                raise CardgenError(f"this set no longer has {quote(asked)}")
            return asked
        fits = {
            section.name: max(fit)
            for section in self.game.sections
            if (fit := [c.fit for c in self._found(section) if suits(c)])
        }
        return max(fits, key=fits.__getitem__, default="")

    def _found(self, section: Section[Any]) -> list[Columns]:
        return [each for table in self.tables if (each := ColumnFinder(section, {}).find(table))]

    @cached_property
    def kind(self) -> str:
        if self.request.kind is not None:
            return " ".join(self.request.kind.split())
        names = (self.path.stem.replace("-", " "), "cards", "more cards")
        return next((each for each in names if not self._unfit(each)), "")

    def _unfit(self, kind: str) -> str:
        taken = (*reserved_keys(self.game), *kinds(self.opened), *self.opened.top)
        try:
            section_name(kind, (*taken, *(each.name for each in self.game.sections)))
        except Fault as fault:
            if fault.finding.code == "name-taken":
                return f"This set has “{kind}” already. Give the new kind another name."
            return "Name the new kind with a letter, and then letters, digits and spaces."
        return ""

    @cached_property
    def chosen(self) -> list[Table]:
        if not any(each.file.sheet for each in self.tables):
            return self.tables[:1]
        if self.request.sheets is not None:
            return [each for each in self.tables if each.file.sheet in self.request.sheets]
        if self.own:
            read = [str(c.table.file.sheet) for c in self.opened.listed[self.name].columns]
            names = [*map(fold, read or self.own.sheets)]
            if known := [each for each in self.tables if fold(each.file.sheet or "") in names]:
                return sorted(known, key=lambda each: names.index(fold(each.file.sheet or "")))
        if (section := self.opened.section(self.name)) and (found := self._found(section)):
            best = max(found, key=lambda each: each.rank)
            return [each.table for each in found if each.fields == best.fields]
        return likeliest(self.tables)

    @cached_property
    def _guessed(self) -> Guess | None:
        return Guess(self.chosen, self.path) if self.chosen and not self.name else None

    @property
    def _guess(self) -> tuple[dict[str, Any], dict[str, str]]:
        return (self._guessed.fields, self._guessed.columns) if self._guessed else ({}, {})

    def _layout_changes(self, fields: Values) -> list[Change]:
        """Gives a new kind a layout, unless it was told to read its columns in another way."""
        top, card_set = self.opened.top, self.opened.card_set
        assert card_set
        guessed = {heading_key(h): fold(each) for h, each in self._guess[1].items()}
        is_as_guessed = all(
            each == IGNORE or fold(each) == guessed.get(heading_key(h), fold(h))
            for h, each in self._mapping.items()
        )
        # The start is measured as a poker card in our fonts, and a game has a design of its own.
        is_plain = self.game.name == CUSTOM and card_set.card_shape == CARD_SIZES["poker"]
        is_plain &= not any(spelled(top, "look", key)[1] for key in ("fonts", "frame"))
        name = section_name(self.kind, ())
        place, taken = spelled(top, LAYOUTS, name)
        if not (self._guessed and is_as_guessed and is_plain) or taken is not None:
            return []
        if not (start := self._guessed.start(card_set.card_shape, fields)):
            return []
        default = spelled(top, "defaults", self.kind, "layout")[0]
        return [Put(place, start.written), Put(default, name)]

    @cached_property
    def _section(self) -> Section[Any]:
        if found := self.opened.section(self.name):
            return found
        reader = FieldsReader(False, [])
        reader.read(Draft({"fields": self._guess[0]}, "").fields)
        return Section(self.kind, "", reader.model(), lambda record, card_set: ())

    @cached_property
    def _mapping(self) -> dict[str, str]:
        """A line whose heading is gone would be an error, so it is dropped."""
        known = mapped(self.opened, self.name) if self.own else self._guess[1]
        asked = {heading: field or IGNORE for heading, field in self.request.columns.items()}
        rows = [row for table in self.chosen for row in table.rows[:HEADER_DEPTH]]
        words = {heading_key(cell.text) for row in rows for cell in row.cells.values()}
        words |= {heading_key(unheaded(column)) for row in rows for column in row.cells}
        return {
            h: each for h, each in with_columns(known, asked).items() if heading_key(h) in words
        }

    @cached_property
    def _matched(self) -> list[Columns]:
        nowhere = Position("")
        mapping = {Text(h, nowhere): Text(each, nowhere) for h, each in self._mapping.items()}
        defaults = editable_at(self.opened, FormAddress(part="defaults", name=self.name))
        finder = ColumnFinder(self._section, mapping, defaults.values if defaults else ())
        return [finder.find(each) or self._unmatched(each) for each in self.chosen]

    def _unmatched(self, table: Table) -> Columns:
        return Columns(table, header_of(table), {}, set(), [], self._section, [], {}, 0)

    @cached_property
    def _columns(self) -> dict[str, Json]:
        """Columns that share a heading are matched together."""
        found: dict[str, Json] = {}
        for each in self._matched:
            rows = [row for row in each.table.rows if row.number > each.header.number]
            for at in sorted({*each.header.cells, *(at for row in rows for at in row.cells)}):
                heading = str(each.header.cells[at].text) if at in each.header.cells else ""
                cells = [row.cells[at].text[:_LONGEST_SAMPLE] for row in rows if at in row.cells]
                if not each.table.decoding.is_unicode:
                    cells.sort(key=str.isascii)  # only the other letters show a wrong encoding
                column = {
                    "heading": heading or unheaded(at),
                    "has_heading": bool(heading),
                    "samples": cells[:_SAMPLES],
                    "field": as_heading(each.meanings[at]) if at in each.meanings else "",
                }
                found.setdefault(heading_key(heading or unheaded(at)), column)
        return found

    def _targets(self) -> Iterator[str]:
        model: type[Model] = self._section.model
        meanings = [meaning for each in self._matched for meaning in each.meanings.values()]
        for name, slot in slots(model).items():
            own = [each for each in meanings if each.field == name]
            parts = [] if isinstance(slot.holds, ValueType) else list(slots(slot.holds))
            last = max((each.number + 1 for each in own if each.number), default=0)
            numbers = range(1, max(last, _USUAL_ITEMS * bool(parts)) + 1) if slot.many else [None]
            ways = [Meaning(name, number, part) for number in numbers for part in parts or [""]]
            sound = (each for each in ways if meaning_of(as_heading(each), model) == each)
            yield from map(as_heading, (Meaning(name), *sound, *own))
        yield FROM

    def _problems(self) -> Iterator[str]:
        if self.trouble or not self.chosen:
            yield self.trouble or "Tick at least one worksheet."
            return
        if not self.name and (unfit := self._unfit(self.kind)):
            yield unfit
        is_typed_in = self.name in self.opened.listed and not self.opened.table(self.name)
        if is_typed_in and spelled(self.opened.top, self.name)[1]:
            yield (
                f"This set has {self.name.replace('_', ' ')} of its own, and one list cannot be "
                "part typed and part spreadsheet. Start a new set, and drop the file there."
            )
        for each in self._matched:
            where = f" in {each.table.file.sheet}" if len(self._matched) > 1 else ""
            if missing := ", ".join(each.missing).replace("_", " "):
                yield f"Choose the column{where} that gives: {missing}."
            elif not each.meanings:
                yield f"Choose a field for at least one column{where}."
            headings = {
                (m, heading_key(each.header.cells[at].text)) for at, m in each.meanings.items()
            }
            for meaning, count in Counter(meaning for meaning, _ in headings).items():
                if count > 1:
                    field = as_heading(meaning).replace("_", " ")
                    yield f"{count} columns{where} give {field}. Keep one."
