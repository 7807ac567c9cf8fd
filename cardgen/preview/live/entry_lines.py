"""Which piece a fault belongs to, even when its set can no longer be read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardgen.files.access import confine, read_bytes, shown
from cardgen.files.text import decode
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, Position
from cardgen.model.sources import Source

_TOP_LEVEL_KEY = re.compile(r"[^\s#-]")
_ITEM = re.compile(r" *-(?=\s|$)")


def lines_of(source: Source) -> list[str]:
    if source.as_section:
        return []
    try:
        data = read_bytes(confine(source.path, source.roots), limits.FILE_BYTES)
        return decode(data, shown(source.path)).split("\n")
    except Fault:
        return []


@dataclass(frozen=True)
class EntryLines:
    """Where each piece's entry began, when the set was last read."""

    file: str
    lines: list[str]
    starts: Mapping[str, Position]  # by the piece's id

    def owner(self, fault: Diagnostic, lines: list[str]) -> str | None:
        """`lines` is the set's text now, in which entries may have moved."""
        if fault.file != self.file or not lines:  # a spreadsheet has one row for each entry
            place = fault.file, fault.line
            return next((id for id, start in self.starts.items() if start[:2] == place), None)
        heads = self._heads()
        depths = {_item_depth(text) for text in heads.values()} - {None}
        for line in range(min(fault.line, len(lines)), 0, -1):
            text = lines[line - 1]
            if _TOP_LEVEL_KEY.match(text):
                break
            if _item_depth(text) in depths:
                return self._entry_at(line, lines, heads)
        return None

    def _heads(self) -> dict[str, str]:
        """The first line of each entry in the set's own file."""
        return {
            id: self.lines[start.line - 1]
            for id, start in self.starts.items()
            if start.file == self.file and start.line <= len(self.lines)
        }

    def _entry_at(self, line: int, lines: list[str], heads: Mapping[str, str]) -> str | None:
        if same := [id for id, text in heads.items() if text == lines[line - 1]]:
            return min(same, key=lambda id: abs(self.starts[id].line - line))
        here = (id for id in heads if self.starts[id].line == line)
        return next((id for id in here if heads[id] not in lines), None)  # its first line changed


def _item_depth(text: str) -> int | None:
    item = _ITEM.match(text)
    return item.end() if item else None
