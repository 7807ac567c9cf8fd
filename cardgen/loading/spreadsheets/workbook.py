"""XLSX and ODS workbooks."""

import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from cardgen.loading.spreadsheets.archive import Archive
from cardgen.loading.spreadsheets.empty_references import mark_empty_references
from cardgen.loading.spreadsheets.ods import read_ods
from cardgen.loading.spreadsheets.worksheets import Worksheet, Worksheets
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.written.tables import Row, Table, TableFile

_DAMAGE = (
    ArithmeticError, BadZipFile, EOFError, ExpatError, LookupError, OSError, RuntimeError,
    ValueError, zlib.error,
)  # fmt: skip


def read_workbook(data: bytes, file: str, sheet: str | None) -> list[Table]:
    """The worksheet that is asked for, else every visible one."""
    sheets = Worksheets()
    try:
        archive = Archive(data)
        if "content.xml" in archive.parts:
            read_ods(archive, sheets)
        else:
            from cardgen.loading.spreadsheets.xlsx import read_xlsx  # openpyxl is slow to import

            read_xlsx(archive, sheets)
    except Fault:
        raise
    except _DAMAGE:
        raise Fault(
            "bad-spreadsheet",
            "this file is damaged, has a password, or is no XLSX or ODS workbook",
            "open it in a spreadsheet program, and save it again as XLSX, ODS or CSV",
        ) from None
    tables = []
    wanted = _chosen(sheets.all, sheet)
    mark_empty_references(sheets.all, wanted)
    for chosen in wanted:
        called = TableFile(file)
        called.sheet = chosen.name if len(sheets.all) + sheets.charts > 1 else None
        chosen.spread_merges()
        rows = [Row(n, dict(sorted(cells.items()))) for n, cells in sorted(chosen.rows.items())]
        pictures = tuple(sorted(chosen.pictures))
        tables.append(Table(called, [row for row in rows if row.cells], pictures))
    return tables


def _chosen(sheets: list[Worksheet], wanted: str | None) -> list[Worksheet]:
    if wanted is None:
        return [each for each in sheets if each.visible]
    named = [each for each in sheets if each.name.strip().casefold() == wanted.casefold()]
    numbered = [each for number, each in enumerate(sheets, 1) if str(number) == wanted]
    if found := named or numbered:
        return found[:1]
    message = f"this workbook has no worksheet {quote(wanted)}"
    raise Fault("unknown-sheet", message, suggest(wanted, [each.name for each in sheets]))
