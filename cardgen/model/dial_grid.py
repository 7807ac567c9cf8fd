"""The colours and measures of a dial on a card, and of the derived rows that share its columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.model.grids import Grid, GridCell, GridRow
from cardgen.model.looks import readable_on
from cardgen.model.sets import CardSet

_START, _KO, _PLAIN = "#0b6b35", "#b3151c", "#f3f4f6"
# These sizes are in points, on a poker card.
_SMALL_TYPE, _DERIVED_TYPE = 6, 6.4
_SYMBOL_SIDE, _LABEL_SIDE = 0.07, 42  # the first is a share of the width
_DIGIT = 0.48  # the width of a digit, in em

INKS = {
    "red": "#d2232a", "orange": "#f7941d", "yellow": "#ffe234", "lime": "#b5e03c",
    "green": "#1f8040", "light blue": "#86d3f5", "dark blue": "#1d3fa3", "purple": "#7a3aa6",
    "pink": "#f9a8cf", "brown": "#7d4a21", "black": "#141414", "gray": "#aaaeb3",
}  # fmt: skip
MOST_COLUMNS = 13
LEAST_COLUMNS = 6  # so that a short dial's cells are no slabs
LEAST_DIGITS = 2.6  # a column holds two digits, and the gap to the next
MOST_STRIPS_WITH_ROWS = 2
MOST_LEGEND_LETTERS = 400  # about half a face
FRAMED_WIDTH = 0.78  # the least share of its usual width that a frame may leave for text


class PrintedCell(NamedTuple):
    text: str
    kind: str  # plain, power, special or ko
    color: str | None = None


class DialColumns(NamedTuple):
    """The columns of each strip of one dial."""

    card_set: CardSet
    across: int
    labelled: bool  # whether the side has room for words

    @property
    def side(self) -> float:
        scale = self.card_set.card_shape.scale
        return _LABEL_SIDE * scale if self.labelled else _SYMBOL_SIDE * self._width

    @property
    def _width(self) -> float:
        shape = self.card_set.card_shape
        return (shape.width - 2 * shape.safe) * (FRAMED_WIDTH if self.card_set.frame else 1)

    @property
    def _small(self) -> float:
        return _SMALL_TYPE * self.card_set.card_shape.scale

    def type_for(self, digits: float) -> float:
        """The largest type in which a column holds so many digits."""
        return (self._width - self.side) / self.across / (digits * _DIGIT)

    def holds(self, digits: float) -> bool:
        return self.type_for(digits) >= self._small

    def grid(self, rows: Sequence[GridRow], starts: Sequence[int] = ()) -> Grid:
        bars = tuple((column, _START) for column in starts)
        return Grid(tuple(rows), self.across, self.side, self._small, self.type_for(2.5), bars)

    def clicks(self, strip: range, label: str) -> GridRow:
        muted = self.card_set.palette.muted
        cells = tuple(GridCell(str(click), muted, bold=False) for click in strip)
        return GridRow(cells, label=label if self.labelled else "", size=self._small)

    def points(self, values: Sequence[str], label: str) -> GridRow:
        ink, fill = (_START, None) if self.card_set.look.low_ink else (readable_on(_START), _START)
        cells = tuple(GridCell(value, ink, fill if value else None) for value in values)
        return GridRow(cells, label=label, size=self._small)

    def values(self, label: str, symbol: str, boxes: Sequence[PrintedCell]) -> GridRow:
        return GridRow(tuple(map(self._cell, boxes)), symbol, label if self.labelled else "")

    def derived(self, symbol: str, label: str, texts: Sequence[str]) -> GridRow:
        size = _DERIVED_TYPE * self.card_set.card_shape.scale
        return GridRow(tuple(map(GridCell, texts)), symbol, label, size)

    def _cell(self, box: PrintedCell) -> GridCell:
        if box.kind == "ko":
            return GridCell(box.text, _KO, scale=0.84)
        if box.kind == "special":
            return GridCell(box.text, framed=True)
        if self.card_set.look.low_ink:
            return GridCell(box.text, underline=box.color)
        return GridCell(box.text, readable_on(box.color or _PLAIN), box.color or _PLAIN)
