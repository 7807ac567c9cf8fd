"""The upgrade that leaves a column out, for errors in columns that may be a user's own notes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardgen.checking.spreadsheets.columns import Columns
from cardgen.model.diagnostics import Diagnostic, Finding, quote
from cardgen.model.fixes import Fix, TableOption
from cardgen.model.structure import CONTENT, Slot, is_about_looks, is_declared, slots
from cardgen.model.written.tables import Cell
from cardgen.model.written.values import fold

_CELLS_WEIGHED = 20  # checking stops at a limit of errors, long before a big table's end
# Release 0.1 left a column unused if one of its cells did not suit these fields or headings.
_ONCE_DROPPED = re.compile(
    "undead|ranged(attack)?|level|powerattack|spellcost|hitzone|targetpoint|identity|dialsize"
    "|melee.*|closeattack|cuerpoacuerpo|puntosde.*|pde.*|dados.*|relanzar.*|.*alcargar|.*exterior"
    "|tipo|equipo|lleva|vuela|tabla|ladomáslargo|ranura|adosmanos|poderes|habilidades"
)


def left_out(finding: Finding, heading: str) -> Finding:
    return replace(finding, upgrade=_fix([heading]))


def with_upgrades(faults: Sequence[Diagnostic], tables: Iterable[Columns]) -> list[Diagnostic]:
    errors = [each for each in faults if each.severity == "error" and not each.upgrade]
    fixes = dict(pair for columns in tables for pair in _fixes(columns, errors)) if errors else {}
    return [
        replace(each, upgrade=fixes[id(each)]) if id(each) in fixes else each for each in faults
    ]


def _fixes(columns: Columns, errors: Sequence[Diagnostic]) -> Iterator[tuple[int, Fix]]:
    """Gives each error's `id` with its fix. A column under a field's plain name gets no fix."""
    table, known = columns.table, slots(columns.model)
    optional = {
        column: known[each.field]
        for column, each in columns.meanings.items()
        if each.field in known and each.field not in columns.needed
    }
    unsure = [column for column, slot in optional.items() if _is_unsure(columns, column, slot)]
    cells = {
        table.at(row.number, c): (row, c) for c in columns.meanings for row in columns.filled(c)
    }
    own = [
        (each, *cells[each.position])
        for each in errors
        if each.position in cells and getattr(each.file, "sheet", None) == table.file.sheet
    ]
    filled = Counter(column for _, column in cells.values())
    wrong = Counter(column for _, column in {(row.number, column) for _, row, column in own})
    for fault, row, column in own:
        # A rule may report at one cell what another cell is the cause of.
        blamed = [c for c in unsure if c in row.cells and _names(fault, optional[c], row.cells[c])]
        slot = optional.get(column)
        is_mostly_wrong = 2 * wrong[column] > min(filled[column], _CELLS_WEIGHED)
        if slot and is_mostly_wrong and not (is_declared(slot) or slot.name in CONTENT):
            blamed.append(column)  # its heading means something else here
        if blamed := [column] if column in unsure else blamed:
            # Else a column that gave way to this one would be read in its place.
            meanings = (columns.meanings | columns.loose).items()
            alike = (c for c, each in meanings if each.field == optional[blamed[0]].name)
            yield id(fault), _fix(columns.header.cells[each].text for each in alike)


def _is_unsure(columns: Columns, column: int, slot: Slot) -> bool:
    names = fold(slot.name), fold(columns.header.cells[column].text)
    # Points are an extra in any section but the figures that `balance` prices.
    is_extra_price = slot.name == "points" and not columns.section.prices
    was_dropped = is_extra_price or any(map(_ONCE_DROPPED.fullmatch, names))
    return (
        column in columns.loose or is_about_looks(slot) or (was_dropped and not is_declared(slot))
    )


def _names(fault: Diagnostic, slot: Slot, cell: Cell) -> bool:
    words = set(re.findall(r"[^\W\d]{3,}", fault.message.lower()))
    return fault.code not in ("bad-value", "missing-field") and not words.isdisjoint(
        (slot.name, cell.text.lower())
    )


def _fix(headings: Iterable[str]) -> Fix:
    distinct = list(dict.fromkeys(map(str, headings)))
    edits = tuple(TableOption(("columns", each), "ignore") for each in distinct)
    noun = "column" if len(distinct) == 1 else "columns"
    return Fix(f"leaves the {noun} {', '.join(map(quote, distinct))} out", edits)
