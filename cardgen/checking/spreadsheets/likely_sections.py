"""Guesses from a table's headings which section it holds, to suggest a value for `--as`."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.entries import TableReader
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Entry
from cardgen.model.sets import Game
from cardgen.model.structure import slots
from cardgen.model.written.values import fold

_MANY = 5  # a section's own fields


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
        if (fit := max((c.fit for t in tables if (c := finder.find(t)) and suits(c)), default=None))
    }
    return [name for name, score in scores.items() if score == max(scores.values())]


def suits(columns: Columns) -> bool:
    """Few of the section's fields are missing, and many columns are its own or none is left."""
    own = len(columns.fields - slots(Entry).keys())
    used, every = len(columns.meanings) + len(columns.ignored), len(columns.header.cells)
    is_mostly_used = 2 * used > every or own >= _MANY
    return (own > 2 * len(columns.missing) and is_mostly_used) or (
        used == every and not columns.missing
    )
