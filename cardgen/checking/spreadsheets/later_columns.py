"""Columns that the first release left unused. One is read only if all its cells suit the field."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardgen.checking.models import read_model
from cardgen.checking.normalise import Normaliser, without_blanks
from cardgen.checking.spreadsheets.cells import CellReader
from cardgen.checking.spreadsheets.columns import Columns
from cardgen.checking.spreadsheets.rows import entry_rows
from cardgen.checking.unknown_keys import UnknownKeys
from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.model.entries import Model
from cardgen.model.positions import Position


@dataclass
class Trial:
    """A set that has errors only with its later columns is read again without them."""

    fields: dict[tuple[str, int], str] = field(default_factory=dict)  # by file and column
    refused: set[str] = field(default_factory=set)
    cause: Diagnostic | None = None

    def suspects(self, error: Diagnostic) -> Iterator[set[str]]:
        """The fields to do without: first the one at fault, if that is known, then all."""
        every = set(self.fields.values())
        if len(every) > 1 and (name := self.fields.get((error.file, error.column))):
            yield {name}
        yield every

    def admitted(self, columns: Columns, faults: list[Diagnostic]) -> Columns:
        if not columns.older_fields:  # the first release could not read this table at all
            return columns
        meanings = dict(columns.meanings)
        for column in sorted(columns.on_trial & meanings.keys()):
            self.fields[columns.table.file, column] = meanings[column].field
            if self.cause and meanings[column].field in self.refused:
                del meanings[column]
                place = f"{self.cause.file}:{self.cause.line}"
                finding = warning(
                    "unused-column",
                    f"the column {quote(columns.header.cells[column].text)} is not used; "
                    f"with it, at {place}, {self.cause.message}",
                    hint="mend that, or start the heading with `x-` if it is a note of your own",
                )
                faults.append(finding.at(columns.table.at(columns.header.number, column)))
        return replace(columns, meanings=meanings)


def without_misfits(columns: Columns, model: type[Model], faults: list[Diagnostic]) -> Columns:
    for name in dict.fromkeys(columns.meanings[each].field for each in sorted(columns.on_trial)):
        own = {column: each for column, each in columns.meanings.items() if each.field == name}
        if misfit := _first_misfit(columns, replace(columns, meanings=own), model):
            heading = columns.header.cells[misfit.column if misfit.column in own else min(own)]
            finding = warning(
                "unused-column",
                f"the {columns.noun} {quote(heading.text)} is not used; as {misfit.message}",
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
            fields = without_blanks(
                Normaliser(found, UnknownKeys()).fields(cells.entry(row), model)
            )
            read_model(model, fields, found)
            errors = (each for each in found if each.severity == "error")
            if misfit := next((each for each in errors if each.code != "missing-field"), None):
                return misfit
            found.clear()
    return None
