"""What a table holds, by its headings alone."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.entries import TableReader
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Entry
from cardgen.model.sets import Game
from cardgen.model.structure import slots
from cardgen.model.written.values import fold


def likely_sections(reader: TableReader, path: Path, games: Iterable[Game]) -> list[str] | None:
    """The values of `--as` that suit the headings best. None if the file cannot be read."""
    finders = {
        f"{game.name}.{section.name}": ColumnFinder(section, {})
        for game in games
        for section in game.sections
    }
    try:
        tables = reader.tables(path, None, lambda t: any(f.is_heading(t) for f in finders.values()))
    except Fault:
        return None
    words = fold(path.stem)
    scores = {
        name: (fit[1], fit[0], sum(word in words for word in name.split(".")))
        for name, finder in finders.items()
        if (
            fit := max((c.fit for t in tables if (c := finder.find(t)) and _suits(c)), default=None)
        )
    }
    return [name for name, score in scores.items() if score == max(scores.values())]


def _suits(columns: Columns) -> bool:
    """More of the section's own fields are there than are missing, or nothing is left over."""
    own = {each.field for each in columns.meanings.values()} - slots(Entry).keys()
    all_used = len(columns.meanings) + len(columns.ignored) == len(columns.header.cells)
    return len(own) > len(columns.missing) or (all_used and not columns.missing)
