"""What is wrong with a table's columns: those that are unused, repeated or missing."""

from collections.abc import Iterator

from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns, heading_key
from cardgen.checking.spreadsheets.doubtful import is_doubtful, way_to_use
from cardgen.checking.spreadsheets.headings import Meaning
from cardgen.model.diagnostics import Diagnostic, closest, error, quote, suggest, warning
from cardgen.model.entries import Model
from cardgen.model.structure import slots
from cardgen.model.written.json_tables import JsonTable
from cardgen.model.written.tables import Row, column_letters
from cardgen.model.written.values import fold


def column_faults(finder: ColumnFinder, columns: Columns) -> Iterator[Diagnostic]:
    yield from _mapping(finder, columns.header)
    yield from _unused(columns, finder.model)
    yield from _repeats(columns, finder.model)
    for name in columns.missing:
        message = f"this table has no {columns.noun} for `{name}`"
        hint = f"call one `{name}`, or say which it is with `columns: {{Heading: {name}}}`"
        position = columns.table.at(columns.header.number, min(columns.header.cells))
        yield error("missing-column", message, hint=hint).at(position)


def _mapping(finder: ColumnFinder, header: Row) -> Iterator[Diagnostic]:
    headings = {heading_key(cell.text): cell.text for cell in header.cells.values()}
    for heading, field in finder.pairs(header):
        if heading_key(heading) not in headings:
            message = f"the table has no column headed {quote(heading)}"
            hint = suggest(heading, headings.values())
            yield error("unknown-column", message, hint=hint).at(heading.position)
        elif not finder.is_target(field):
            message = f"`{finder.section.name}` have no field {quote(field)}"
            hint = suggest(field, [*slots(finder.model), "ignore"], most=40)
            yield error("unknown-field", message, hint=hint).at(field.position)


def _unused(columns: Columns, model: type[Model]) -> Iterator[Diagnostic]:
    table, header = columns.table, columns.header
    filled = {key for row in table.rows if row.number >= header.number for key in row.cells}
    unused = sorted(filled - {*columns.meanings, *columns.ignored})
    headings = [header.cells[column].text for column in unused if column in header.cells]
    meant = _meant(headings, columns, model)
    for column in unused:
        if cell := header.cells.get(column):
            message = f"the {columns.noun} {quote(cell.text)} is not used"
            hint = (
                "give it a field's name or map it with `columns`. "
                "Start its name with `x-` if it is a note of your own"
            )
            if is_doubtful(table, header, column, model):
                hint = way_to_use(cell.text)
            elif field := meant.pop(cell.text, None):
                hint = f"did you mean `{field}`?"
        elif column <= (header.width or column):
            message = f"column {column_letters(column)} has no heading, so it is not used"
            hint = "head it with a field's name, or with `x-notes`"
        else:
            continue  # its rows are reported as too long
        yield warning("unused-column", message, hint=hint).at(table.at(header.number, column))


def _meant(headings: list[str], columns: Columns, model: type[Model]) -> dict[str, str]:
    """A field with no column is suggested only for the heading that is most like it."""
    taken = {each.field for each in columns.meanings.values()}
    free = [name for name in slots(model) if name not in taken]
    rivals: dict[str, list[str]] = {}
    for heading in headings:
        if field := closest(heading, free):
            rivals.setdefault(field, []).append(heading)
    return {closest(field, each, cutoff=0) or each[0]: field for field, each in rivals.items()}


def _repeats(columns: Columns, model: type[Model]) -> Iterator[Diagnostic]:
    firsts: dict[Meaning, int] = {}
    for column, meaning in columns.meanings.items():
        first = firsts.setdefault(meaning._replace(unit=""), column)
        slot = slots(model).get(meaning.field)
        if first == column:
            continue
        one, other = (columns.header.cells[each].text for each in (first, column))
        is_json = isinstance(columns.table, JsonTable)
        is_list = slot and slot.many and meaning == Meaning(meaning.field)
        if is_json or not (is_list and fold(one) == fold(other)):
            names = map(quote, (one, other)) if is_json else map(column_letters, (first, column))
            message = f"{columns.noun}s {' and '.join(names)} both stand for `{meaning.field}`"
            hint = "remove one, or start its heading with `x-`"
            position = columns.table.at(columns.header.number, column)
            yield error("duplicate-column", message, hint=hint).at(position)
