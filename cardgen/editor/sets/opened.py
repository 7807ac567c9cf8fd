"""A set as its files stand, faults and all, with the place where each entry was written."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.checking.sets import SetLoader, as_table
from cardgen.checking.spreadsheets.naming import Spreadsheet, spreadsheet_in
from cardgen.files.access import confine, read_bytes
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.model.printed.drawings import digest
from cardgen.model.sets import CardSet, Section
from cardgen.model.written.sources import Source
from cardgen.model.written.values import Fields, Items, Value
from cardgen.pipeline.results import in_order


@dataclass
class Listed:
    """One section's entries."""

    table: Spreadsheet | None = None
    items: Items | None = None  # None if they could not be read


class OpenSet(SetLoader):
    def __init__(self, source: Source, language: str | None) -> None:
        self.files = FileReader(source.encoding)
        super().__init__(self.files, GAMES, language)
        self.source = source
        self.document: Value | None = None
        self.listed: dict[str, Listed] = {}
        # Each is read before it is parsed, so that a change in between shows as a change.
        self.bytes: dict[Path, bytes | None] = {source.path: self._bytes_of(source.path)}
        self.card_set, faults = self.open(source)
        self.faults = in_order(map(self.files.with_source, faults))

    @property
    def version(self) -> str:
        return digest(*(data or b"" for data in self.bytes.values()))

    def is_current(self) -> bool:
        return all(self._bytes_of(path) == data for path, data in self.bytes.items())

    def _bytes_of(self, path: Path) -> bytes | None:
        with suppress(Fault):  # reading the set reports it
            return read_bytes(confine(path, self.source.roots), limits.FILE_BYTES)
        return None

    def _document(self, source: Source, faults: list[Diagnostic]) -> Value | None:
        document = super()._document(source, faults)
        if source is self.source:
            self.document = document
        return document

    def _items(
        self,
        card_set: CardSet,
        section: Section[Any],
        body: Fields,
        defaults: Collection[str],
    ) -> Items:
        listed = Listed()
        if card_set.source is self.source:
            self.listed[section.name] = listed
            with suppress(Fault):
                source = self.source
                listed.table = (
                    as_table(source)
                    if source.as_section
                    else spreadsheet_in(body[section.name], source)
                )
            if listed.table:
                self.bytes[listed.table.path] = self._bytes_of(listed.table.path)
        listed.items = super()._items(card_set, section, body, defaults)
        return listed.items

    @property
    def top(self) -> Fields:
        assert isinstance(self.document, Fields)
        return self.document

    def section(self, name: str) -> Section[Any] | None:
        sections = self.card_set.game.sections if self.card_set else ()
        return next((each for each in sections if each.name == name), None)

    def items(self, section: str) -> list[Value]:
        return self.listed.get(section, Listed()).items or []

    def table(self, section: str) -> Spreadsheet | None:
        return self.listed.get(section, Listed()).table

    def file_of(self, section: str) -> Path:
        table = self.table(section)
        return table.path if table else self.source.path
