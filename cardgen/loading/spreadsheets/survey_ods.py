"""The sizes, percent cells, formulas and merged cells of an ODS workbook."""

from itertools import product

from cardgen.loading.spreadsheets import limits
from cardgen.loading.spreadsheets.survey import Attributes, SheetNotes, Survey, positive
from cardgen.model.tables import NO_STORED_VALUE, Cell, formula_fault

_CELLS = ("table-cell", "covered-table-cell")
_VALUES = ("value", "string-value", "date-value", "time-value", "boolean-value", "value-type")


def survey_ods(content: bytes) -> Survey:
    reader = _Content()
    reader.survey.scan(content, reader.start, reader.end)
    return reader.survey


class _Content:
    def __init__(self) -> None:
        self.survey = Survey()
        self.notes = SheetNotes()
        self.rows = self.columns = range(1, 1)
        self.cell: Attributes = {}
        self.texts: list[str] = []
        self.spaces = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "table":
            self.notes = self.survey.add_sheet(attributes.get("table:name", ""))
            self.rows = range(1, 1)
        elif tag == "table-row":
            self.rows = _following(self.rows, attributes.get("table:number-rows-repeated", "1"))
            self.columns = range(1, 1)
        elif tag in _CELLS:
            repeats = attributes.get("table:number-columns-repeated", "1")
            self.columns = _following(self.columns, repeats)
            self.cell, self.texts, self.spaces = attributes, [], 0
        elif tag == "s":
            self.spaces += positive(attributes.get("text:c", "1"))
            limits.hold(self.spaces, limits.CHARACTERS, "characters")

    def end(self, tag: str, text: str) -> None:
        if tag == "annotation":
            self.texts.clear()
        elif tag not in _CELLS:
            self.texts.append(text)
        else:
            self._note_merge()
            if "table:formula" in self.cell or any(f"office:{v}" in self.cell for v in _VALUES):
                self._note_value("".join(self.texts))

    def _note_merge(self) -> None:
        down = positive(self.cell.get("table:number-rows-spanned", "1")) - 1
        across = positive(self.cell.get("table:number-columns-spanned", "1")) - 1
        if down or across:
            row, column = self.rows[0], self.columns[0]
            self.survey.merge(self.notes, (row, column), (row + down, column + across))

    def _note_value(self, text: str) -> None:
        length = len(text) + self.spaces + sum(map(len, self.cell.values()))
        self.survey.count(self.notes, self.rows, self.columns, length)
        if cell := self._shown(text.strip()):
            self.notes.cells |= dict.fromkeys(product(self.rows, self.columns), cell)

    def _shown(self, text: str) -> Cell | None:
        kind, formula = self.cell.get("office:value-type"), self.cell.get("table:formula")
        failed = formula and text.startswith(("#", "Err:")) and text.endswith(("!", "?", "N/A"))
        if failed or self.cell.get("calcext:value-type") == "error":
            return Cell(text or "#N/A", formula_fault(text))
        # LibreOffice stores a formula that gives "" with no type and an empty paragraph.
        if formula and kind is None and not self.texts:
            return Cell(formula.removeprefix("of:"), NO_STORED_VALUE)
        if kind == "percentage":
            exact = f"{float(self.cell['office:value']) * 100:.12g}%"
            return Cell(text if text.endswith("%") else exact)
        return None


def _following(before: range, repeats: str) -> range:
    return range(before.stop, before.stop + positive(repeats))
