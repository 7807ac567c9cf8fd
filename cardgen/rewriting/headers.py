"""Finds a table's header without knowing which section the table fills."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from cardgen.checking.spreadsheets.headings import meaning_of
from cardgen.games import GAMES
from cardgen.model.written.tables import HEADER_DEPTH, Row


@lru_cache(maxsize=4096)
def is_any_heading(text: str) -> bool:
    sections = (section for game in GAMES.values() for section in game.sections)
    return any(meaning_of(text, section.model) for section in sections)


def find_header(rows: list[Row], is_heading: Callable[[str], bool]) -> Row:
    """The first row with the most headings or, if none has two, the first that is no title."""
    top = rows[:HEADER_DEPTH]
    counts = [sum(map(is_heading, {cell.text for cell in row.cells.values()})) for row in top]
    if max(counts) > 1:
        return top[counts.index(max(counts))]
    widest = max(len(row.cells) for row in top)
    return next(row for row in top if 2 * len(row.cells) > widest)


def columns_of(header: Row) -> dict[str, int]:
    """Each heading's column, from 0. The second `Power` is `Power #2`."""
    columns: dict[str, int] = {}
    seen: Counter[str] = Counter()
    for column, cell in header.cells.items():
        key = cell.text
        while key in columns:
            seen[cell.text] += 1
            key = f"{cell.text} #{seen[cell.text] + 1}"
        columns[key] = column - 1
    return columns
