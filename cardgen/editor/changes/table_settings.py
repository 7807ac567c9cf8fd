"""Changes what a set says beside a table's file: its worksheets, encoding and columns."""

from collections.abc import Iterator

from cardgen.checking.spreadsheets.columns import ColumnFinder, heading_key
from cardgen.checking.spreadsheets.headings import Meaning
from cardgen.editor.sets.editables import spelled
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.written.values import Fields, Text, fold
from cardgen.rewriting.changes import Put
from cardgen.rewriting.steps import plain

IGNORE = "ignore"


def settings_put(opened: OpenSet, section: str, changed: Values) -> Put:
    """An empty value removes a setting. A table with no settings is written as its file alone."""
    place, written = spelled(opened.top, section)
    settings: Values = {}
    if isinstance(written, Fields):
        settings = {str(key): plain(value) for key, value in written.items()}
    elif isinstance(written, Text):
        settings = {"file": str(written)}
    for name, value in changed.items():
        key = next((each for each in settings if _setting(each) == name), name)
        if value:
            settings[key] = value
        else:
            settings.pop(key, None)
    is_bare = len(settings) == 1 and not isinstance(written, Fields)
    return Put(place, settings["file"] if is_bare else settings)


def _setting(key: str) -> str:
    return "sheet" if fold(key).removeprefix("work") in ("sheet", "sheets") else fold(key)


def mapped(opened: OpenSet, section: str) -> dict[str, str]:
    """The table's `columns` with each heading first, whichever way round they were written."""
    table, found = opened.table(section), opened.section(section)
    assert table and found
    read = opened.listed[section].columns
    pairs = ColumnFinder(found, table.columns).pairs(read[0].header) if read else None
    return {str(heading): str(field) for heading, field in pairs or table.columns.items()}


def with_columns(columns: dict[str, str], changed: dict[str, str]) -> dict[str, str]:
    """A heading keeps the place and the spelling that it has."""
    spelling = {heading_key(each): each for each in columns}
    return columns | {spelling.get(heading_key(h), h): field for h, field in changed.items()}


def as_heading(meaning: Meaning) -> str:
    words = meaning.field, meaning.number, meaning.part, meaning.unit and f"({meaning.unit})"
    return " ".join(str(each) for each in words if each)


def columns_for(opened: OpenSet, section: str, field: str) -> Iterator[tuple[str, Meaning]]:
    """The heading of each column that gives the field."""
    for columns in opened.listed[section].columns:
        for column, meaning in columns.meanings.items():
            if meaning.field == field:
                yield columns.header.cells[column].text, meaning
