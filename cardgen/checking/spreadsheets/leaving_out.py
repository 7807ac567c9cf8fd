"""The upgrade that leaves a column out, for errors in columns that may be a user's own notes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.model.diagnostics import Diagnostic, Finding, quote
from cardgen.model.fixes import Fix, TableOption
from cardgen.model.positions import Position
from cardgen.model.structure import CONTENT, is_about_looks, is_declared, slots

_Place = tuple[Position, str | None]  # with its worksheet
_CELLS_WEIGHED = 20  # checking stops at a limit of errors, long before a big table's end


def left_out(finding: Finding, heading: str) -> Finding:
    return replace(finding, upgrade=_fix([heading]))


def with_upgrades(faults: Sequence[Diagnostic], tables: Iterable[Columns]) -> list[Diagnostic]:
    bad = {_place_of(each) for each in faults if each.severity == "error"}
    fixes = dict(pair for columns in tables for pair in _fixes(columns, bad)) if bad else {}
    return [
        replace(each, upgrade=fixes.get(_place_of(each)))
        if each.severity == "error" and not each.upgrade
        else each
        for each in faults
    ]


def _fixes(columns: Columns, bad: set[_Place]) -> Iterator[tuple[_Place, Fix]]:
    """A slip under a field's plain name gets none: that column is surely meant for the field."""
    table = columns.table
    for column, meaning in columns.meanings.items():
        slot = slots(columns.model).get(meaning.field)
        if slot is None or slot.name in columns.needed:
            continue
        cells = [(table.at(row.number, column), table.file.sheet) for row in columns.filled(column)]
        wrong = bad.intersection(cells)
        is_mostly_wrong = 2 * len(wrong) > min(len(cells), _CELLS_WEIGHED)
        means_another_thing = is_mostly_wrong and not (is_declared(slot) or slot.name in CONTENT)
        if wrong and (column in columns.loose or is_about_looks(slot) or means_another_thing):
            # Else a column that gave way to this one would be read in its place.
            alike = (columns.meanings | columns.loose).items()
            fix = _fix(columns.header.cells[c].text for c, each in alike if each.field == slot.name)
            yield from ((place, fix) for place in wrong)


def _fix(headings: Iterable[str]) -> Fix:
    distinct = list(dict.fromkeys(map(str, headings)))
    edits = tuple(TableOption(("columns", each), "ignore") for each in distinct)
    noun = "column" if len(distinct) == 1 else "columns"
    return Fix(f"leaves the {noun} {', '.join(map(quote, distinct))} out", edits)


def _place_of(fault: Diagnostic) -> _Place:
    return Position(fault.file, fault.line, fault.column), getattr(fault.file, "sheet", None)
