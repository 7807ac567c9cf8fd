"""Chooses the worksheet that a section reads."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.model.diagnostics import Diagnostic, Fault, error, quote
from cardgen.model.fixes import Fix, TableOption
from cardgen.model.hints import Hint
from cardgen.model.sets import Section
from cardgen.model.structure import slots
from cardgen.model.written.tables import JsonTable, Table
from cardgen.model.written.values import fold


class Elsewhere(NamedTuple):
    """What a workbook's other worksheets may be for."""

    sections: Sequence[Section[Any]]
    sheets: Collection[str]  # the names of those sections, and the worksheets that they ask for


def choose(
    tables: list[Table], finder: ColumnFinder, elsewhere: Elsewhere, faults: list[Diagnostic]
) -> Columns:
    """The worksheet that is named for the section, else the one whose header suits it best."""
    section = finder.section
    found = [columns for table in tables if (columns := finder.find(table))]
    if not found:
        if not any(row.cells for table in tables for row in table.rows):
            if tables and isinstance(tables[0], JsonTable):
                hint = 'write a list of objects: [{"name": "…"}, {"name": "…"}]'
                raise Fault("missing-header", "this file holds no entries", hint)
            raise Fault("missing-header", "this spreadsheet is empty")
        required = ", ".join(name for name, slot in slots(finder.model).items() if slot.required)
        if isinstance(tables[0], JsonTable):
            message = f"no key in this file names a field of `{section.name}`"
            raise Fault("missing-header", message, f"give each entry: {required or 'name'}")
        raise Fault(
            "missing-header",
            f"no row of this spreadsheet names the fields of `{section.name}`",
            f"put a row of headings above the entries, such as: {required or 'name'}. "
            "Part its cells with commas, semicolons, tabs or bars",
        )
    named = (each for each in found if fold(each.table.file.sheet or "") == fold(section.name))
    best = next(named, None) or max(found, key=lambda columns: columns.rank)
    sheets = [
        each.table.file.sheet
        for each in found
        if each.table.file.sheet and (each is best or _is_rival(each, best, elsewhere))
    ]
    if (sheet := best.table.file.sheet) and len(sheets) > 1:
        listed = ", ".join(json.dumps(each, ensure_ascii=False) for each in sheets)
        fixes = [Fix("reads them all", (TableOption(("sheet",), tuple(sheets)),))]
        fixes += (
            Fix(f"reads only the worksheet {quote(each)}", (TableOption(("sheet",), each),))
            for each in sheets
            if each != sheet
        )
        finding = error(
            "unused-sheet",
            f"several worksheets could hold `{section.name}`: {', '.join(map(quote, sheets))}",
            hint=Hint(
                f"say which to read, with `sheet: [{listed}]` beside the table's `file`, "
                f"or by ending the value of --as with `:{','.join(sheets)}`"
            ).fixed_by(*fixes),
        ).upgraded_by(f"reads only the worksheet {quote(sheet)}", TableOption(("sheet",), sheet))
        faults.append(finding.at(best.table.at(best.header.number)))
    return best


def _is_rival(other: Columns, best: Columns, elsewhere: Elsewhere) -> bool:
    """Whether a worksheet holds more entries, and not notes or those of another section."""
    table = other.table
    if table.rows[-1] is other.header:
        return False
    names = {fold(each).removesuffix("s") for each in elsewhere.sheets}
    if fold(table.file.sheet or "").removesuffix("s") in names:
        return False
    is_alike = other.fields == best.fields
    if not is_alike:
        fits = (ColumnFinder(section, {}).find(table) for section in elsewhere.sections)
        if any(each and not each.missing and each.fit > other.fit for each in fits):
            return False
    is_mostly_fields = 2 * len(other.meanings) >= len(other.header.cells) - len(other.ignored)
    is_enough = not other.missing and (is_mostly_fields or len(other.needed) > 1)
    shares_most = 2 * len(other.fields & best.fields) > len(best.fields)
    return is_alike or (len(other.fields) > 1 and (is_enough or shares_most))
