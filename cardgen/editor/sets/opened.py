"""A set as its files stand, faults and all, with the place where each entry was written."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from cardgen.checking.section_lists import SectionList
from cardgen.checking.sets import SetLoader
from cardgen.checking.spreadsheets.table_options import Spreadsheet
from cardgen.files.access import confine, read_bytes
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.printed.drawings import digest
from cardgen.model.sets import Section
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import Table
from cardgen.model.written.values import Fields, Value
from cardgen.pipeline.results import in_order


class _RememberingReader(FileReader):
    """Keeps each file's bytes from before it is parsed, so that a change in between is noticed."""

    def __init__(self, source: Source) -> None:
        super().__init__(source.encoding)
        self.bytes_of = cache(partial(_bytes_of, source))
        self.as_read: dict[Path, list[Table]] = {}

    def tables(
        self,
        path: Path,
        sheet: str | None,
        is_heading: Callable[[str], bool],
        encoding: str | None = None,
    ) -> list[Table]:
        self.bytes_of(path)
        self.as_read[path] = super().tables(path, sheet, is_heading, encoding)
        return self.as_read[path]


def _bytes_of(source: Source, path: Path) -> bytes | None:
    with suppress(Fault):  # reading the set reports it
        return read_bytes(confine(path, source.roots), limits.FILE_BYTES)
    return None


class OpenSet:
    def __init__(self, source: Source, language: str | None) -> None:
        self.source = source
        self.files = files = _RememberingReader(source)
        self.bytes = {source.path: files.bytes_of(source.path)}
        loaded = SetLoader(files, GAMES, language).load(source)
        self.card_set, self.document, self.listed = loaded.card_set, loaded.document, loaded.lists
        self.faults = in_order(map(files.with_source, loaded.faults))
        tables = (each.table.path for each in self.listed.values() if each.table)
        self.bytes |= {path: files.bytes_of(path) for path in tables}

    @property
    def version(self) -> str:
        return digest(*(data or b"" for data in self.bytes.values()))

    def is_current(self) -> bool:
        return all(_bytes_of(self.source, path) == data for path, data in self.bytes.items())

    @property
    def top(self) -> Fields:
        assert isinstance(self.document, Fields)
        return self.document

    def section(self, name: str) -> Section[Any] | None:
        sections = self.card_set.game.sections if self.card_set else ()
        return next((each for each in sections if each.name == name), None)

    def items(self, section: str) -> list[Value]:
        return self.listed.get(section, SectionList()).items or []

    def table(self, section: str) -> Spreadsheet | None:
        return self.listed.get(section, SectionList()).table

    def file_of(self, section: str) -> Path:
        table = self.table(section)
        return table.path if table else self.source.path
