"""What is wrong with a table's columns: those that are unused, repeated or missing."""

import re
from collections.abc import Iterator, Sequence

from cardgen.checking.spreadsheets.column_upgrades import left_out
from cardgen.checking.spreadsheets.columns import (
    ColumnFinder,
    Columns,
    has_two_meanings,
    heading_key,
    unheaded,
)
from cardgen.checking.spreadsheets.headings import Meaning
from cardgen.checking.spreadsheets.near_misses import meant_by
from cardgen.model.diagnostics import Diagnostic, Finding, error, quote, suggest, warning
from cardgen.model.fixes import Fix, TableOption
from cardgen.model.hints import Hint
from cardgen.model.structure import field_names, is_declared, slots
from cardgen.model.written.tables import JsonTable, column_letters
from cardgen.model.written.values import fold

_PICTURE = re.compile(r"\.(png|jpe?g|webp|gif|bmp|tiff?|svg|hei[cf]|avif)$", re.IGNORECASE)
_QUESTIONS = {
    "face": ("finished pictures of whole fronts", "Finished face"),
    "back": ("art for the backs", "Card back"),
    "pieces": ("what to print", "Pieces to print"),
}
_OWN_NOTE = "If it is a note of your own, start its heading with `x-`"


def column_faults(finder: ColumnFinder, tables: Sequence[Columns]) -> Iterator[Diagnostic]:
    yield from _mapping(finder, tables)
    for columns in tables:
        yield from _unused(columns)
        yield from _unclear_pieces(finder, columns)
        yield from _repeats(columns)
        for name in columns.missing:
            message = f"this table has no {columns.noun} for `{name}`"
            hint = f"call one `{name}`, or say which it is with `columns: {{Heading: {name}}}`"
            position = columns.table.at(columns.header.number, min(columns.header.cells))
            yield error("missing-column", message, hint=hint).at(position)


def _mapping(finder: ColumnFinder, tables: Sequence[Columns]) -> Iterator[Diagnostic]:
    """Checks the set's `columns`. Each of its lines need suit only one of the worksheets."""
    texts = (text for each in tables for text in finder.headings(each.header).values())
    headings = {heading_key(text): text for text in texts}
    for ways in zip(*(finder.pairs(each.header) for each in tables), strict=True):
        heading, field = max(ways, key=lambda pair: heading_key(pair[0]) in headings)
        if heading_key(heading) not in headings:
            message = f"the table has no column headed {quote(heading)}"
            hint = suggest(heading, headings.values())
            yield error("unknown-column", message, hint=hint).at(heading.position)
        elif not finder.is_target(field):
            message = f"`{finder.section.name}` have no field {quote(field)}"
            hint = suggest(field, [*slots(finder.model), "ignore"], most=40)
            yield error("unknown-field", message, hint=hint).at(field.position)


def _unused(columns: Columns) -> Iterator[Diagnostic]:
    table, header = columns.table, columns.header
    filled = {key for row in table.rows if row.number >= header.number for key in row.cells}
    for column in sorted(filled - {*columns.meanings, *columns.ignored}):
        if column in header.cells:
            yield _headed(columns, column).at(table.at(header.number, column))
        elif column <= (header.width or column):  # else its rows are reported as too long
            yield _unheaded(columns, column)


def _headed(columns: Columns, column: int) -> Finding:
    heading = columns.header.cells[column].text
    message = f"the {columns.noun} {quote(heading)} is not used"
    texts = [row.cells[column].text for row in columns.filled(column)]
    if has_two_meanings(heading, columns.model):
        if fold(heading) not in columns.fields and any(map(_PICTURE.search, texts)):
            return _question(columns, column)
    elif _runs_into_an_entry(columns, column):
        message = f"the heading {quote(heading)} seems to have the first entry joined to it"
        finding = error("ragged-row", message, hint="start that entry on a line of its own")
        return left_out(finding, heading)
    elif (meant := meant_by(column, columns)) and (texts or meant in columns.missing):
        fix = Fix(f"reads it as `{meant}`", (TableOption(("columns", heading), meant),))
        asked = Hint(f"did you mean `{meant}`? {_OWN_NOTE}").fixed_by(fix)
        finding = error("unused-column", message, hint=asked)
        return finding if columns.missing else left_out(finding, heading)
    hint = f"give it a field's name or map it with `columns`. {_OWN_NOTE}"
    edit = TableOption(("columns", heading), "ignore")
    fix = Fix(f"leaves the column {quote(heading)} out", (edit,))
    return warning("unused-column", message, hint=Hint(hint).fixed_by(fix))


def _runs_into_an_entry(columns: Columns, column: int) -> bool:
    """The heading starts as a field's does, and values with nothing below them follow it."""
    cells, names = columns.header.cells, field_names(columns.model)
    further = [each for each in cells if each > column]
    free = tuple(word for word, name in names.items() if name not in columns.fields)
    return (
        any(cells[each].text.isdigit() or cells[each].text.endswith(".") for each in further)
        and fold(cells[column].text).startswith(free)
        and not any(map(columns.filled, further))
    )


def _unheaded(columns: Columns, column: int) -> Diagnostic:
    """Only the rows' numbers, and a workbook's notes beside its table, are surely not needed."""
    header, rows, letters = columns.header, columns.filled(column), column_letters(column)
    is_beyond = column > max(header.cells)
    if is_beyond and header.width and rows:
        message = f"this row has a cell in column {letters}, past the last heading"
        hint = 'put "quotes" around a cell that holds the separator, or add the missing heading'
        finding = left_out(error("ragged-row", message, hint=hint), unheaded(column))
        return finding.at(columns.table.at(rows[0].number, column))
    message = f"column {letters} has no heading, so it is not used"
    hint = "head it with a field's name, or with `x-notes`"
    is_before = column < min(header.cells)
    counts = [row.cells[column].text for row in rows]
    is_index = is_before and any(
        counts == [str(start + n) for n in range(len(rows))] for start in (0, 1)
    )
    declared = {name for name, slot in slots(columns.model).items() if is_declared(slot)}
    lacks_one = bool({"name", *declared} - columns.fields)
    is_unsure = rows and not is_index and (lacks_one or not (is_before or is_beyond))
    finding = warning("unused-column", message, hint=hint)
    if is_unsure:
        finding = left_out(error("unused-column", message, hint=hint), unheaded(column))
    return finding.at(columns.table.at(header.number, column))


def _unclear_pieces(finder: ColumnFinder, columns: Columns) -> Iterator[Diagnostic]:
    """A collector's list may say that a card, a token or a standee stands for each figure."""
    for column, meaning in columns.meanings.items():
        heading = heading_key(columns.header.cells[column].text)
        is_mapped = any(heading_key(each) == heading for each, _ in finder.pairs(columns.header))
        if heading == meaning.field == "pieces" and not is_mapped:
            cells = {fold(r.cells[column].text).removesuffix("s") for r in columns.filled(column)}
            is_everyday = cells - {"card"} and cells <= {"card", "token", "standee"}
            if is_everyday and not is_declared(slots(columns.model)[heading]):
                yield _question(columns, column).at(columns.table.at(columns.header.number, column))


def _question(columns: Columns, column: int) -> Finding:
    heading = columns.header.cells[column].text
    holds, sure = _QUESTIONS[name := fold(heading)]
    message = f"it is not clear whether the {columns.noun} {quote(heading)} holds {holds}"
    hint = f"if so, head it `{sure}` or map it with `columns: {{{name.title()}: {name}}}`. "
    return left_out(error("unclear-column", message, hint=hint + _OWN_NOTE), heading)


def _repeats(columns: Columns) -> Iterator[Diagnostic]:
    firsts: dict[Meaning, int] = {}
    for column, meaning in columns.meanings.items():
        first = firsts.setdefault(meaning._replace(unit=""), column)
        slot = slots(columns.model).get(meaning.field)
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
            finding = error("duplicate-column", message, hint=hint)
            if fold(one) != fold(other):  # `columns` could not tell them apart
                order = [meaning.field.replace("_", ""), *field_names(columns.model), fold(one)]
                is_plainer = fold(other) in order[: order.index(fold(one))]
                finding = left_out(finding, one if is_plainer else other)
            yield finding.at(position)
