"""Which piece a fault belongs to, even when its set can no longer be read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardgen.files.access import confine, read_bytes, shown
from cardgen.files.text import decode, own_encoding
from cardgen.loading.spreadsheets.tables import shows_cell
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.model.positions import Position
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import TableFile
from cardgen.model.written.values import Text, Value

_TOP_LEVEL_KEY = re.compile(r"[^\s#-]")
_ITEM = re.compile(r" *-(?=\s|$)")


def lines_of(source: Source) -> list[str]:
    if source.as_section:
        return []
    try:
        data = read_bytes(confine(source.path, source.roots), limits.FILE_BYTES)
        return decode(data, shown(source.path), own_encoding(data) or source.encoding).split("\n")
    except Fault:
        return []


@dataclass(frozen=True)
class EntryLines:
    """Where each piece's entry began, when the set was last read."""

    file: str
    lines: list[str]
    starts: Mapping[str, Position]  # by the piece's id
    names: Mapping[str, Value | None]  # each entry's name as written, by the piece's id

    def owner(self, fault: Diagnostic, lines: list[str], is_outdated: bool) -> str | None:
        """`lines` is the set's text now. If these starts are outdated, entries may have moved."""
        if fault.file != self.file or not lines:
            return self._row_of(fault, is_outdated)
        heads = self._heads()
        depths = {_item_depth(text) for text in heads.values()} - {None}
        for line in range(min(fault.line, len(lines)), 0, -1):
            text = lines[line - 1]
            if _TOP_LEVEL_KEY.match(text):
                break
            if _item_depth(text) in depths:
                return self._entry_at(line, lines, heads)
        return None

    def _row_of(self, fault: Diagnostic, is_outdated: bool) -> str | None:
        """A spreadsheet's row is known by its name, since rows are added and sorted."""
        ids = [id for id, start in self.starts.items() if start.file == fault.file]
        if not is_outdated:
            ids = [id for id in ids if self.starts[id].line == fault.line]
        named = [id for id in ids if _is_on_row(self.names[id], fault)]
        likely = named if named or is_outdated else ids
        return min(likely, key=lambda id: abs(self.starts[id].line - fault.line), default=None)

    def _heads(self) -> dict[str, str]:
        """The first line of each entry in the set's own file."""
        return {
            id: self.lines[start.line - 1]
            for id, start in self.starts.items()
            if start.file == self.file and start.line <= len(self.lines)
        }

    def _entry_at(self, line: int, lines: list[str], heads: Mapping[str, str]) -> str | None:
        if same := [id for id, text in heads.items() if text == lines[line - 1]]:
            if lines.count(lines[line - 1]) > self.lines.count(lines[line - 1]):
                return None  # it may be a copy, pasted to start another entry
            return min(same, key=lambda id: abs(self.starts[id].line - line))
        here = (id for id in heads if self.starts[id].line == line)
        return next((id for id in here if heads[id] not in lines), None)  # its first line changed


def _is_on_row(name: Value | None, fault: Diagnostic) -> bool:
    if not (isinstance(name, Text) and isinstance(name.position.file, TableFile)):
        return False
    return shows_cell(fault, name.position.column, name)


def _item_depth(text: str) -> int | None:
    item = _ITEM.match(text)
    return item.end() if item else None
