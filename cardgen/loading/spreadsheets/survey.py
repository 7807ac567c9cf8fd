"""A pass over a workbook's XML before calamine reads it.

Calamine allocates a sheet's whole rectangle, and reports neither number formats nor formulas.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat

from cardgen.loading.spreadsheets import limits
from cardgen.model.tables import Cell

Place = tuple[int, int]  # row and column
Attributes = dict[str, str]
_PIECE = 2**16


@dataclass
class SheetNotes:
    """What calamine's values leave out."""

    cells: dict[Place, Cell] = field(default_factory=dict)  # these replace calamine's
    merges: list[tuple[Place, Place]] = field(default_factory=list)
    height: int = 0
    width: int = 0


class Survey:
    def __init__(self) -> None:
        self.sheets: dict[str, SheetNotes] = {}
        self._nodes = self._rows = self._cells = self._characters = self._area = 0

    def add_sheet(self, name: str) -> SheetNotes:
        if name in self.sheets:
            raise ValueError("two worksheets have one name")
        limits.hold(len(self.sheets) + 1, limits.WORKSHEETS, "worksheets")
        return self.sheets.setdefault(name, SheetNotes())

    def count(self, sheet: SheetNotes, rows: range, columns: range, length: int) -> None:
        """Count a block of filled cells, each with text of one length."""
        last, cells = (rows[-1], columns[-1]), len(rows) * len(columns)
        self._rows += len(rows) if last[0] != sheet.height else 0
        self._cells += cells
        self._characters += cells * length
        self._area -= sheet.height * sheet.width
        sheet.height, sheet.width = max(sheet.height, last[0]), max(sheet.width, last[1])
        self._area += sheet.height * sheet.width
        limits.hold_area(self._area)
        limits.hold(self._rows, limits.ROWS, "filled rows")
        limits.hold(sheet.width, limits.COLUMNS, "columns")
        limits.hold(self._cells, limits.CELLS, "filled cells")
        limits.hold(self._characters, limits.CHARACTERS, "characters")

    def merge(self, sheet: SheetNotes, first: Place, last: Place) -> None:
        if last[0] < first[0] or last[1] < first[1]:
            raise ValueError("a merged range runs backward")
        limits.hold(last[0] - first[0], limits.ROWS, "rows in one merged cell")
        self._cells += (last[0] - first[0] + 1) * (last[1] - first[1] + 1)
        limits.hold(self._cells, limits.CELLS, "filled or merged cells")
        sheet.merges.append((first, last))

    def scan(
        self,
        xml: bytes,
        start: Callable[[str, Attributes], None],
        end: Callable[[str, str], None] | None = None,
    ) -> None:
        """Names lose their prefixes. `end` gets the text since the last tag before it."""
        texts: list[str] = []
        depth = 0

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            self._nodes += 1 + len(attributes)
            limits.hold(depth, limits.XML_DEPTH, "levels of XML")
            limits.hold(self._nodes, limits.XML_NODES, "XML elements and attributes")
            if texts and end:
                end("", "".join(texts))
            texts.clear()
            start(tag.rpartition(":")[2], attributes)

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            if end:
                end(tag.rpartition(":")[2], "".join(texts))
            texts.clear()

        def refuse(*_: object) -> None:
            raise ValueError("a workbook has no document type")

        parser = expat.ParserCreate(intern=None)
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler = texts.append
        parser.StartDoctypeDeclHandler = refuse
        # In pieces, because the parser takes in a whole tag before it reports it.
        for offset in range(0, len(xml), _PIECE):
            limits.hold(offset - parser.CurrentByteIndex, limits.XML_TAG_BYTES, "bytes in one tag")
            parser.Parse(xml[offset : offset + _PIECE], False)
        parser.Parse(b"", True)


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError("a count or an index is below 1")
    return number
