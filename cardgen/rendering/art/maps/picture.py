"""A view of a map, as a picture for a template."""

from dataclasses import dataclass, replace
from functools import lru_cache

from cardgen.model.looks import INK, WHITE, Look
from cardgen.model.maps import Board, Cell, MapView
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.maps.areas import outline
from cardgen.rendering.art.maps.labels import cell_labels, coordinates, paint_marks, write_labels
from cardgen.rendering.art.maps.lines import Lines
from cardgen.rendering.art.maps.pen import CELL, Pen, polygon
from cardgen.rendering.art.maps.scenery import paint_scenery
from cardgen.rendering.art.maps.underlay import paint_underlay
from cardgen.rendering.art.pictures import Area, OpenedPicture
from cardgen.rendering.engine.canvas import PX, Canvas

# In points.
_MARGIN = 11  # for a figure's coordinates
_LEAST_TYPE = 6.5
_SMALL_CELL = 30

_ARROW = ((0, -34), (19, -11), (7, -11), (7, 5), (-7, 5), (-7, -11), (-19, -11))


@dataclass(frozen=True)
class MapPicture:
    """It has its true size unless a style gives it another, and keeps its proportions."""

    view: MapView
    look: Look
    underlay: OpenedPicture | None = None

    @property
    def _window(self) -> Area:
        board = self.view.board
        return Area(*(self.view.window or (0, 0, board.width, board.height)))

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        _, _, width, height = self._window
        return width / PX, height / PX, width / height

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        view, window, low_ink = self.view, self._window, self.look.low_ink
        margin = _MARGIN * view.figure
        width, height = width * PX - margin, height * PX - margin
        if (scale := min(width / window.width, height / window.height)) <= 0:
            return
        left = margin + (width - window.width * scale) / 2 - window.left * scale
        top = margin + (height - window.height * scale) / 2 - window.top * scale
        canvas.transform(a=scale / PX, d=scale / PX, e=left / PX, f=top / PX)
        unit = view.board.size / CELL
        point = 1 / (scale * unit)
        is_small = scale * view.board.size < _SMALL_CELL * (1.5 if view.figure else 1)
        whole = replace(view.board, size=CELL, art=None)
        board = whole if view.level is None else _at_level(whole, view.level)
        underlay = self.underlay if view.level is None else None
        with canvas.stacked():
            canvas.stream.append(b"%.3f %.3f %.3f %.3f re W n" % window)
            if underlay:
                is_coarse = (is_small or view.figure) and not view.whole_picture
                paint_underlay(canvas, view.board, underlay, is_coarse, not view.figure)
            canvas.transform(a=unit, d=unit)
            canvas.place(_painted(board, is_small, bool(underlay), low_ink), 0, 0, 1, -1)
            if view.level is not None:
                canvas.place(_footprint(whole, view.level), 0, 0, 1, -1)
            pen, least = Pen(), _LEAST_TYPE * point
            labels = [] if view.level else [*cell_labels(board, least, is_small, low_ink)]
            if not (is_small or view.figure):
                labels += coordinates(board, max(least, 9), None)
            labels += paint_marks(pen, board, view.marks, least, low_ink)
            seen = Area(*(each / unit for each in window))
            write_labels(canvas, pen, board, [each for each in labels if _is_near(each.at, seen)])
        if view.figure:
            canvas.transform(a=unit, d=unit)
            write_labels(canvas, Pen(), board, [*coordinates(board, 7 * point, margin * point / 2)])


def _is_near(at: tuple[float, float], seen: Area) -> bool:
    x, y = at[0] - seen.left, at[1] - seen.top
    return -CELL / 10 <= x <= seen.width + CELL / 10 and -CELL / 10 <= y <= seen.height + CELL / 10


@lru_cache(maxsize=16)
def _painted(board: Board, is_small: bool, has_picture: bool, low_ink: bool) -> Drawing:
    """All of a map but its words, so that every window on it shares one form."""
    pen, is_bare = Pen(), has_picture or low_ink
    if not is_bare:
        paint_scenery(pen, board)
    Lines(pen, board, is_small, is_bare, low_ink).paint()
    return pen.finish(board.width, board.height)


def _at_level(board: Board, level: int) -> Board:
    """The cells that reach this level, cut off there."""
    rows = (
        tuple(each._replace(level=1) if each.level >= level else Cell("") for each in row)
        for row in board.cells
    )
    walls = (w for w in board.walls if (cell := board.cell(w.place)) and cell.level == level)
    return replace(board, cells=tuple(rows), walls=tuple(walls), ramps=())


def _footprint(board: Board, level: int) -> Drawing:
    """The cells below a level are faint, and those that the next one covers have an arrow."""
    pen = Pen()
    for place, cell in board.places():
        if cell.level < level:
            pen.stroke(polygon(board.corners(place)), "#c9ccd2", 1.2)
        elif cell.level > level:
            with pen.moved(board.centre(place)):
                pen.shape(polygon(_ARROW), WHITE, INK, 3)
    reached = [place for place, cell in board.places() if cell.level >= level]
    pen.stroke(outline(board, reached), "#50555f", 4.5)
    return pen.finish(board.width, board.height)
