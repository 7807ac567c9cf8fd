"""A grid as a picture: rectangles and real text, painted straight onto the canvas."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cardgen.assets.fonts import DISPLAY, SYMBOL
from cardgen.assets.symbols import SYMBOLS
from cardgen.model.grids import Grid, GridCell, GridRow
from cardgen.model.looks import INK, Look
from cardgen.rendering.art.pictures import Area, fill, ink
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.lettering import Family, lettering
from cardgen.rendering.fitting.markers import SMALLEST_TYPE
from cardgen.rendering.survey import Labelled

# In em.
_ROW_HEIGHT, _CAP_HEIGHT, _UNDERLINE = 1.1, 0.7, 0.16
_SYMBOL_MIDDLE, _SYMBOL_ROOM = 0.375, 1.45
# In points.
_GAP, _CORNER, _FRAME, _BAR = 0.7, 1.3, 0.9, 1.3


@dataclass(frozen=True)
class GridPicture:
    """A grid is as wide as its style says, and as high as its rows are at its font size."""

    grid: Grid
    look: Look

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, float, None]:
        return None, sum(map(_pitch, self._sizes(font_size))) / PX, None

    def draw(self, canvas: Canvas, width: float, height: float, style: Any) -> None:
        grid, top = self.grid, 0.0
        step = (width * PX - grid.side) / grid.columns
        numbers = self._number_font(step - _GAP)
        canvas.transform(a=1 / PX, d=1 / PX)
        for row, size in zip(grid.rows, self._sizes(style["font_size"]), strict=True):
            tall = size * _ROW_HEIGHT
            cells = [
                (cell, Area(grid.side + column * step + _GAP, top, step - _GAP, tall))
                for column, cell in enumerate(row.cells)
            ]
            if canvas.shared.survey:
                texts = tuple((cell.text, area) for cell, area in cells)
                canvas.note(Labelled(row.label, (0, top, width * PX, tall), texts))
            for cell, area in cells:
                _paint_box(canvas, cell, area)
            canvas.stream.append(b"BT")
            self._write_label(canvas, row, top + tall / 2, size)
            for cell, area in cells:
                _write_cell(canvas, cell, area, size, numbers)
            canvas.stream.append(b"ET")
            top += _pitch(size)
        for column, color in grid.bars:
            fill(canvas, color, Area(grid.side + column * step + _GAP - _BAR, 0, _BAR, top))

    def _number_font(self, room: float) -> Family:
        cells = {(cell.text, cell.bold) for row in self.grid.rows for cell in row.cells}
        return _own_if_it_fits(self.look.display_fonts, cells, room / SMALLEST_TYPE)

    def _sizes(self, font_size: float) -> Iterator[float]:
        fitted = min(font_size * PX, self.grid.largest)
        return (max(row.size or fitted, SMALLEST_TYPE) for row in self.grid.rows)

    def _write_label(self, canvas: Canvas, row: GridRow, middle: float, row_size: float) -> None:
        size, left = max(self.grid.label_size, SMALLEST_TYPE), 0.0
        canvas.stream.append(ink(INK))
        if row.symbol:
            room = min(_SYMBOL_ROOM * size, self.grid.side - _BAR)
            large = max(size, min(0.8 * row_size, room))
            symbol = lettering(SYMBOLS[row.symbol], SYMBOL)
            symbol.write(canvas, (room - large) / 2, middle + _SYMBOL_MIDDLE * large, large)
            left = room + _GAP
        if row.label:
            labels = {(each.label, False) for each in self.grid.rows}
            family = _own_if_it_fits(self.look.text_fonts, labels, (self.grid.side - left) / size)
            lettering(row.label, family).write(canvas, left, middle + _CAP_HEIGHT * size / 2, size)


def _own_if_it_fits(own: Family, texts: set[tuple[str, bool]], room: float) -> Family:
    """Each text comes with whether it is bold. `room` is in em."""
    set_out = (lettering(text, own, bold) for text, bold in texts if text)
    return own if own and all(each.is_whole and each.width <= room for each in set_out) else DISPLAY


def _pitch(size: float) -> float:
    return size * _ROW_HEIGHT + _GAP * (size > 1.2 * SMALLEST_TYPE)


def _paint_box(canvas: Canvas, cell: GridCell, area: Area) -> None:
    left, top, width, height = area
    if cell.fill:
        fill(canvas, cell.fill, area, _CORNER)
    if cell.underline:
        thick = _UNDERLINE * height
        fill(canvas, cell.underline, Area(left, top + height - thick, width, thick))
    if cell.framed:
        inner = left + _FRAME / 2, top + _FRAME / 2, width - _FRAME, height - _FRAME
        canvas.stream.append(b"0 0 0 RG 1 j %.2f w %.2f %.2f %.2f %.2f re S" % (_FRAME, *inner))


def _write_cell(canvas: Canvas, cell: GridCell, area: Area, size: float, family: Family) -> None:
    if not cell.text:
        return
    text = lettering(cell.text, family, cell.bold)
    tall = text.height if text.height > 1.15 * _CAP_HEIGHT and family != DISPLAY else _CAP_HEIGHT
    size = max(min(size * cell.scale * _CAP_HEIGHT / tall, area.width / text.width), SMALLEST_TYPE)
    baseline = area.top + (area.height + tall * size) / 2
    lift = _UNDERLINE * area.height / 2 if cell.underline else 0
    canvas.stream.append(ink(cell.ink))
    text.write(canvas, area.left + (area.width - text.width * size) / 2, baseline - lift, size)
