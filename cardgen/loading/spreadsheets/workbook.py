"""XLSX and ODS workbooks."""

import datetime
import io
import zlib
from itertools import product
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardgen.loading.spreadsheets import limits
from cardgen.loading.spreadsheets.survey import SheetNotes, Survey
from cardgen.loading.spreadsheets.survey_ods import survey_ods
from cardgen.loading.spreadsheets.survey_xlsx import survey_xlsx
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.tables import Cell, Row, Table, TableFile, date_fault

_DAMAGE = (
    ArithmeticError, BadZipFile, CalamineError, EOFError, ExpatError, LookupError, OSError,
    RuntimeError, ValueError, zlib.error,
)  # fmt: skip


def read_workbook(data: bytes, file: str, sheet: str | None) -> list[Table]:
    """The worksheet that is asked for, else every visible one."""
    try:
        survey, surveyed = _unpack(data)
        surveyed.seek(0)
        with CalamineWorkbook.from_filelike(surveyed) as book:
            tables = []
            for name in _chosen(book, sheet):
                called = TableFile(file)
                called.sheet = name if len(book.sheet_names) > 1 else None
                notes = survey.sheets[name]
                values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                tables.append(Table(called, _rows(values, notes)))
            return tables
    except Fault:
        raise
    except BaseException as problem:
        # A panic in calamine arrives as a BaseException whose class cannot be imported.
        if not isinstance(problem, _DAMAGE) and type(problem).__name__ != "PanicException":
            raise
        raise Fault(
            "bad-spreadsheet",
            "this file is damaged, has a password, or is no XLSX or ODS workbook",
            "open it in a spreadsheet program, and save it again as XLSX, ODS or CSV",
        ) from None


def _unpack(data: bytes) -> tuple[Survey, io.BytesIO]:
    """The survey, and a copy of the workbook that holds only the parts that were surveyed."""
    surveyed = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(surveyed, "w") as copy:
        members = {each.filename.replace("\\", "/").lower(): each for each in packed.infolist()}

        def part(name: str) -> bytes:
            if (member := members.pop(name.lower(), None)) is None:
                return b""
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("other methods unpack without a bound")
            limits.hold(surveyed.tell() + member.file_size, limits.UNPACKED_BYTES, "bytes unpacked")
            with packed.open(member) as stream:
                content = stream.read(member.file_size)
            copy.writestr(name, content)
            return content

        if "content.xml" not in members:
            return survey_xlsx(part), surveyed
        part("mimetype")
        part("META-INF/manifest.xml")
        return survey_ods(part("content.xml")), surveyed


def _chosen(book: CalamineWorkbook, sheet: str | None) -> list[str]:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if sheet is None:
        return [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    names = [each.name for each in sheets]
    if named := [name for name in names if name.strip().casefold() == sheet.casefold()]:
        return named[:1]
    if numbered := [name for number, name in enumerate(names, 1) if str(number) == sheet]:
        return numbered
    message = f"this workbook has no worksheet {quote(sheet)}"
    raise Fault("unknown-sheet", message, suggest(sheet, names))


def _rows(values: list[list[Any]], notes: SheetNotes) -> list[Row]:
    cells = {
        (row, column): cell
        for row, line in enumerate(values, 1)
        for column, value in enumerate(line, 1)
        if value != "" and (cell := _cell(value)).text
    }
    cells |= notes.cells
    for first, last in notes.merges:
        shown = cells.get(first)
        for place in product(range(first[0], last[0] + 1), range(first[1], last[1] + 1)):
            if shown is None or place[1] > limits.COLUMNS:
                cells.pop(place, None)
            elif place != first:
                cells[place] = shown._replace(merged_from=first)
    rows: dict[int, dict[int, Cell]] = {}
    for row, column in sorted(cells):
        rows.setdefault(row, {})[column] = cells[row, column]
    return [Row(*pair) for pair in rows.items()]


def _cell(value: object) -> Cell:
    match value:
        case bool():
            return Cell(str(value).upper())
        case float():
            return Cell(f"{value:.15g}")  # as many digits as a spreadsheet shows
        case datetime.date() | datetime.time() | datetime.timedelta():
            return Cell(str(value), date_fault(str(value)))
    return Cell(str(value).replace("\r\n", "\n").replace("\r", "\n").strip())
