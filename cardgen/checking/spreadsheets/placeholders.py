"""Cells that are filled only to say that they hold nothing: `-`, `N/A`, `?`."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.checking.spreadsheets.headings import FROM, Meaning
from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from cardgen.model.written.tables import JsonTable, Row

NOTHING = ("-", "–", "—", "n/a")
_UNKNOWN = ("?", "??", "???", "tbd", "nan")
_PLACEHOLDERS = {*NOTHING, *_UNKNOWN, "--", "null", "none"}


def without_placeholders(
    columns: Columns, defaults: Collection[str], faults: list[Diagnostic]
) -> Columns:
    """Empties a placeholder, unless its field can take it or would get another value instead."""
    table, meanings, model = columns.table, columns.meanings, columns.model
    known = _PLACEHOLDERS | ({"false"} if isinstance(table, JsonTable) else set())
    told: dict[int, Diagnostic] = {}

    def tell(row: Row, column: int, said: str) -> None:
        message = f"{quote(row.cells[column].text)} {said}, here and in the rest of this column"
        finding = warning("placeholder", message, hint="if there is no value, leave it empty")
        told.setdefault(column, finding.at(table.at(row.number, column)))

    def cleared(row: Row) -> Row:
        used = {c: cell.text.lower() for c, cell in row.cells.items() if c in meanings}
        marks = {column: text for column, text in used.items() if text in known}
        if not marks or row.number <= columns.header.number:
            return row
        inherits = any(meanings[column].field == FROM for column in used.keys() - marks)
        cells = dict(row.cells)
        for column, mark in marks.items():
            meaning = meanings[column]
            is_filled_in = (inherits or meaning.field in defaults) and not meaning.part
            if mark == "null" and meaning.part and _is_text(meaning, model):  # an unused power
                del cells[column]
            elif _is_text(meaning, model):
                is_word = mark == "none" or (meaning.field == "name" and mark.isalpha())
                if not is_word:
                    tell(row, column, "is read as text")
            elif not is_filled_in and mark != "false" and _can_be_empty(meaning, model, mark):
                del cells[column]
                if mark in _UNKNOWN:
                    tell(row, column, "is read as an empty cell")
        return row._replace(cells=cells)

    rows = [row for row in map(cleared, table.rows) if row.cells]
    faults += told.values()
    return replace(columns, table=replace(table, rows=rows))


def _field(meaning: Meaning, model: type[Model]) -> tuple[type[Model], str]:
    """The model and field that a column fills: for `Power 1 Cost`, a power's `cost`."""
    holds = slots(model)[meaning.field].holds
    if meaning.part and not isinstance(holds, ValueType):
        return holds, meaning.part
    return model, meaning.field


def _is_path(meaning: Meaning, model: type[Model]) -> bool:
    return meaning.field in (FROM, "art", *getattr(model, "more_pictures", ()))


def _is_text(meaning: Meaning, model: type[Model]) -> bool:
    if _is_path(meaning, model):
        return False
    model, name = _field(meaning, model)
    holds = slots(model)[name].holds
    return isinstance(holds, ValueType) and holds.is_text


def _can_be_empty(meaning: Meaning, model: type[Model], mark: str) -> bool:
    if _is_path(meaning, model):
        return mark != "none"  # which may ask for no art
    model, name = _field(meaning, model)
    slot = slots(model)[name]
    if not isinstance(slot.holds, ValueType):
        return False
    if slot.many and meaning.part:  # a click's power
        return True
    has_no_default = not (slot.required or model.model_fields[slot.attribute].default)
    return has_no_default and slot.holds.or_none(mark) is None
