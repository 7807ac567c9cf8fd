"""The sizes, percent cells, formulas and merged cells of an XLSX workbook."""

import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal

from cardgen.loading.spreadsheets import limits
from cardgen.loading.spreadsheets.survey import Attributes, Place, SheetNotes, Survey, positive
from cardgen.model.tables import NO_STORED_VALUE, Cell, formula_fault

_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,10})", re.ASCII)
_LITERAL = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|[_*].')
_LONGEST_FORMAT = 255

Part = Callable[[str], bytes]  # by name; empty if the workbook has none


def survey_xlsx(part: Part) -> Survey:
    survey = Survey()
    part("_rels/.rels")
    lengths = _string_lengths(survey, part("xl/sharedStrings.xml"))
    formats = _number_formats(survey, part("xl/styles.xml"))
    links = _elements(survey, part("xl/_rels/workbook.xml.rels"), "Relationship")
    targets = {link["Id"]: link["Target"] for link in links}
    for sheet in _elements(survey, part("xl/workbook.xml"), "sheet"):
        notes = survey.add_sheet(sheet["name"])
        (link,) = (value for key, value in sheet.items() if key.endswith(":id"))
        path = "xl/" + targets[link].lstrip("/").removeprefix("xl/")
        reader = _Sheet(survey, notes, lengths, formats)
        survey.scan(part(path), reader.start, reader.end)
    return survey


def _elements(survey: Survey, xml: bytes, wanted: str) -> list[Attributes]:
    found = []

    def start(tag: str, attributes: Attributes) -> None:
        if tag == wanted:
            found.append(attributes)
            limits.hold(len(found), 10 * limits.WORKSHEETS, "parts")

    survey.scan(xml, start)
    return found


def _string_lengths(survey: Survey, xml: bytes) -> list[int]:
    lengths: list[int] = []

    def start(tag: str, attributes: Attributes) -> None:
        if tag == "si":
            lengths.append(0)
        elif tag == "sst":
            limits.hold(int(attributes.get("uniqueCount", 0)), limits.CELLS, "filled cells")

    def end(tag: str, text: str) -> None:
        if lengths:
            lengths[-1] += len(text)

    if xml:
        survey.scan(xml, start, end)
    return lengths


def _number_formats(survey: Survey, xml: bytes) -> list[str]:
    """For each cell style, its format for positive numbers, without literal text."""
    codes = {"9": "0%", "10": "0.00%"}
    formats: list[str] = []
    group = ""

    def start(tag: str, attributes: Attributes) -> None:
        nonlocal group
        if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
            group = tag
        elif (group, tag) == ("numFmts", "numFmt"):
            code = attributes.get("formatCode", "")[:_LONGEST_FORMAT]
            code = code.replace('"%"', "％").replace("\\%", "％")  # a sign that does not scale
            codes[attributes["numFmtId"]] = _LITERAL.sub("", code).split(";")[0]
        elif (group, tag) == ("cellXfs", "xf"):
            formats.append(codes.get(attributes.get("numFmtId", ""), ""))

    if xml:
        survey.scan(xml, start)
    return formats


class _Sheet:
    def __init__(
        self, survey: Survey, notes: SheetNotes, lengths: list[int], formats: list[str]
    ) -> None:
        self.survey, self.notes, self.lengths, self.formats = survey, notes, lengths, formats
        self.row = self.column = 0
        self.cell: Attributes = {}
        self.inside: dict[str, str] = {}

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "row":
            self.row, self.column = positive(attributes.get("r", str(self.row + 1))), 0
        elif tag == "c":
            following = self.row, self.column + 1
            self.row, self.column = _place(attributes["r"]) if "r" in attributes else following
            self.cell, self.inside = attributes, {}
        elif tag == "mergeCell":
            corners = attributes["ref"].split(":")
            self.survey.merge(self.notes, _place(corners[0]), _place(corners[-1]))

    def end(self, tag: str, text: str) -> None:
        if tag in ("v", "f", "t"):
            self.inside[tag] = text
        elif tag == "c" and self.inside:
            value, kind = self.inside.get("v", ""), self.cell.get("t", "n")
            length = self.lengths[int(value or 0)] if kind == "s" else 0
            rows, columns = range(self.row, self.row + 1), range(self.column, self.column + 1)
            self.survey.count(self.notes, rows, columns, length)
            if cell := self._shown(value, kind):
                self.notes.cells[self.row, self.column] = cell

    def _shown(self, value: str, kind: str) -> Cell | None:
        if kind == "e":
            return Cell(value or "#N/A", formula_fault(value))
        gives_no_text = (kind == "str" and "v" in self.inside) or "t" in self.inside
        if "f" in self.inside and not value and not gives_no_text:
            return Cell("=" + self.inside["f"], NO_STORED_VALUE)
        style = int(self.cell.get("s", 0))
        if kind != "n" or not value or style >= len(self.formats):
            return None
        return _formatted(value, self.formats[style])


def _formatted(value: str, code: str) -> Cell | None:
    if "%" in code or "％" in code:
        places = sum(map(code.partition(".")[2].count, "0#?"))
        percent = Decimal(f"{float(value):.15g}") * (100 if "%" in code else 1)
        rounded = percent.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
        return Cell(f"{rounded.normalize():f}%")
    if code and not code.strip("0") and value.isdecimal():
        return Cell(value.zfill(len(code)))
    return None


def _place(reference: str) -> Place:
    if not (match := _REFERENCE.fullmatch(reference.upper())):
        raise ValueError("a cell has no valid address")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return positive(match[2]), column
