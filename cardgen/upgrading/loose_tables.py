"""A spreadsheet that is built with `--as` has no set in which to note how it is read."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardgen.model.diagnostics import quote
from cardgen.model.fixes import SetOption, TableOption, in_quotes
from cardgen.model.positions import Position
from cardgen.model.written.sources import Source
from cardgen.rewriting.changes import ReadOnly
from cardgen.rewriting.lines import read_lines
from cardgen.upgrading.edits import edited

_TEXT_TABLES = (".csv", ".tsv", ".tab")


def with_headings_left_out(
    table: Path, data: bytes, options: Sequence[TableOption | SetOption], code_page: str | None
) -> bytes | None:
    """The table with `x-` before those headings, if that is all that the options ask."""
    if table.suffix.lower() not in _TEXT_TABLES:
        return None
    lines, encoding = read_lines(data, code_page)
    for option in options:
        if option.path[0] != "columns" or option.value != "ignore":
            return None
        heading = re.escape(option.path[1])
        cell = re.search(rf'(?:^|[,;|\t])[ "]*({heading})[ "]*(?:$|[,;|\t])', lines.text, re.M)
        if not cell:
            return None
        lines = lines.replaced(cell.start(1), cell.start(1), "x-")
    return encoding.write(lines)


def set_for(source: Source, options: Sequence[TableOption | SetOption]) -> tuple[Path, bytes]:
    """A new set beside the table, whose name gives the same title and output folder."""
    assert source.as_section
    path = (source.table or source.path).with_suffix(".yaml")
    if source.table or path.exists():
        reason = "the table needs a set that names it"
        way = f"build and upgrade {quote(path.name)}" if path.exists() else "make it a section"
        raise ReadOnly(reason, way)
    game, section = source.as_section
    text = f"game: {game}\n{section}:\n  file: {in_quotes(source.path.name)}\n"
    text += f"  sheet: {in_quotes(source.sheet)}\n" if source.sheet else ""
    at = Position(path.name, 3, 3)
    return path, edited(text.encode(), path.suffix, [(at, option) for option in options], None)
