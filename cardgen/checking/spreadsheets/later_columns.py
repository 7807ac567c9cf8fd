"""Columns that the first release left unused. One is read only if all its cells suit the field."""

from dataclasses import replace

from cardgen.checking.models import read_model
from cardgen.checking.normalise import Normaliser, without_blanks
from cardgen.checking.spreadsheets.cells import CellReader
from cardgen.checking.spreadsheets.columns import Columns
from cardgen.checking.spreadsheets.rows import entry_rows
from cardgen.model.diagnostics import Diagnostic, Position, quote, warning
from cardgen.model.entries import Model


def without_misfits(columns: Columns, model: type[Model], faults: list[Diagnostic]) -> Columns:
    for field in dict.fromkeys(columns.meanings[each].field for each in sorted(columns.on_trial)):
        own = {column: each for column, each in columns.meanings.items() if each.field == field}
        if misfit := _first_misfit(columns, replace(columns, meanings=own), model):
            heading = columns.header.cells[misfit.column if misfit.column in own else min(own)]
            finding = warning(
                "unused-column",
                f"the column {quote(heading.text)} is not used; as {misfit.message}",
                hint="mend this cell, or start the heading with `x-` if it is a note of your own",
            )
            faults.append(finding.at(Position(misfit.file, misfit.line, misfit.column)))
            rest = {column: each for column, each in columns.meanings.items() if column not in own}
            columns = replace(columns, meanings=rest)
    return columns


def _first_misfit(every: Columns, tried: Columns, model: type[Model]) -> Diagnostic | None:
    found: list[Diagnostic] = []
    cells = CellReader(tried, model, found)
    seen = set()
    for row in entry_rows(every, []):
        own = tuple(map(row.cells.get, tried.meanings))
        if any(own) and own not in seen:
            seen.add(own)
            fields = without_blanks(Normaliser(found).fields(cells.entry(row), model))
            read_model(model, fields, found)
            errors = (each for each in found if each.severity == "error")
            if misfit := next((each for each in errors if each.code != "missing-field"), None):
                return misfit
            found.clear()
    return None
