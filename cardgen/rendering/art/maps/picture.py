"""A view of a map, as a picture for a template."""

from dataclasses import dataclass, replace

from cardgen.model.looks import INK, WHITE, Look, mix
from cardgen.model.maps import MapView
from cardgen.rendering.art.maps.pen import CELL, Pen, line, polygon
from cardgen.rendering.art.pictures import Area, OpenedPicture
from cardgen.rendering.engine.canvas import PX, Canvas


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
        window, board, pen = self._window, replace(self.view.board, size=CELL), Pen()
        scale = min(width / window.width, height / window.height)
        canvas.stream.append(b"0 0 %.3f %.3f re W n" % (width, height))
        canvas.transform(a=scale, d=scale, e=-window.left * scale, f=-window.top * scale)
        for place, cell in board.places():
            color = mix(board.terrain(cell.terrain).color, WHITE, 0.5)
            pen.shape(polygon(board.corners(place)), color, INK)
        for wall in board.walls:
            pen.stroke(line(*board.edge(wall.place, wall.side)), INK, 8)
        unit = self.view.board.size / CELL
        canvas.place(pen.finish(board.width, board.height), 0, 0, unit, -unit)
