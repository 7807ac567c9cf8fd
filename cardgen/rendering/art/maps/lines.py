"""What the rules need to see: the grid, the edge of each area, walls, doors and ramps."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from cardgen.model.looks import INK, WHITE, contrast
from cardgen.model.maps import Board, Place
from cardgen.rendering.art.maps.areas import areas, drops, inset, loops, outline, walled
from cardgen.rendering.art.maps.pen import BLACK, Pen, between, box, line, polygon
from cardgen.rendering.art.maps.signs import badge, dashes_of, signs_of

_ELEVATED, _START, _INDOORS, _CONTOUR = "#ff0000", "#d560a9", "#ffff00", "#4d4238"
_DOOR, _GLASS = "#c58a45", "#bfe8f7"


class Lines:
    """`is_small` makes all of it bolder. `is_bare` says that no scenery lies under it."""

    def __init__(
        self, pen: Pen, board: Board, is_small: bool, is_bare: bool, low_ink: bool
    ) -> None:
        self.pen, self.board = pen, board
        self.is_small, self.is_bare, self.low_ink = is_small, is_bare, low_ink
        self.width = 5 if is_small else 2.4
        self.wall = (13 if is_small else 8) * (0.7 if low_ink else 1)
        self._taken = dict.fromkeys(walled(board), self.wall / 2)  # how deep, from each edge

    def paint(self) -> None:
        self._grid()
        self._areas()
        self._walls()
        self._ramps()
        if self.board.game == "heroclix":
            self._centre_line()

    def _grid(self) -> None:
        board, pen = self.board, self.pen
        grid = b"".join(
            line(*board.edge(place, side))
            for place, _ in board.places()
            for side, beyond in enumerate(board.neighbours(place))
            if beyond > place or not board.cell(beyond)
        )
        width = 2.2 if self.is_small else 1
        if self.is_bare and not self.low_ink:
            pen.stroke(grid, WHITE, 2.4 * width, 0.6)
        pen.stroke(grid, INK, width, 0.5 if self.is_small else 0.72)

    def _areas(self) -> None:
        board, signs = self.board, signs_of(self.board)
        everywhere = [place for place, _ in board.places()]
        if board.game == "heroclix":
            if len({cell.indoors for _, cell in board.places()}) > 1:
                for _, places in areas(board, lambda cell: cell.indoors):
                    self._border(places, _INDOORS, (12, 1.5), 1.15)
            for _, places in areas(board, lambda cell: cell.level > 1 and cell.level):
                self._border(places, _ELEVATED, (), 0.85)
        else:
            self._cased(drops(board, everywhere), _CONTOUR, 0.9 * self.width, (), self.is_bare)
        for places in map(list, board.starting_areas().values()):
            self._border(places, _START, (0, 1.9), 1.5)
        four = [
            place for place, cell in board.places() if cell.four_player_start and not cell.start
        ]
        self._border(four, _START, (0, 3.4), 0.9)
        for cell, places in areas(board, lambda cell: cell.terrain in signs and cell.terrain):
            terrain, sign = board.terrain(cell.terrain), signs[cell.terrain]
            if terrain.blocks and self.low_ink:
                self._hatch(places, terrain.color)
            if board.game != "heroscape" or self.is_bare:
                self._border(places, terrain.color, dashes_of(sign), 1.3 if terrain.blocks else 1)
            self._badges(places, sign, terrain.color)

    def _badges(self, places: Sequence[Place], sign: str, color: str) -> None:
        radius, across, down = (15, 24, 24) if self.is_small else (6.5, 30, 30)
        if self.board.is_hex:
            across, down = 0, 27 if self.is_small else 38
        elif self.low_ink:
            radius, across, down = 22 if self.is_small else 11, 0, 0
        for x, y in map(self.board.centre, places):
            self.pen.stamp(badge(sign, color, radius), (x + across, y + down))

    def _hatch(self, places: Sequence[Place], color: str) -> None:
        strokes = (
            line((x + shift - 50, y + 50), (x + shift + 50, y - 50))
            for x, y in map(self.board.centre, places)
            for shift in range(-75, 76, 25)
        )
        with self.pen.within(outline(self.board, places, 5)):
            self.pen.stroke(b"".join(strokes), color, self.width / 4)

    def _border(
        self, places: Sequence[Place], color: str, dashes: Sequence[float], weight: float = 1
    ) -> None:
        """It runs inside any wall or other line that shares an edge with it."""
        width, path = self.width * weight, b""
        for loop in loops(self.board, places):
            depth = max(self._taken.get(edge, 1) for edge in loop) + 0.85 * width
            path += inset(self.board, loop, depth)
            self._taken |= dict.fromkeys(loop, depth + 0.55 * width)
        self._cased(path, color, width, dashes, True)

    def _cased(
        self, path: bytes, color: str, width: float, dashes: Sequence[float], has_rim: bool
    ) -> None:
        """A dark line gets a pale rim and a pale line a dark one, to show on any ground."""
        pattern, is_dotted = [each * width for each in dashes], bool(dashes) and not dashes[0]
        is_dark = contrast(color, WHITE) > 3.8
        if self.is_bare and not self.low_ink:  # A picture may be of any colour.
            self.pen.stroke(path, WHITE, 2.1 * width, 0.9)
        if has_rim and (not self.low_ink or contrast(color, WHITE) < 2.5):
            rim = WHITE if is_dark else INK
            self.pen.stroke(path, rim, 1.5 * width, 0.85, pattern, is_dotted or not dashes)
        self.pen.stroke(path, color, width, 1, pattern, is_dotted or not dashes)

    def _walls(self) -> None:
        board, pen, thick = self.board, self.pen, self.wall
        edges = [(board.edge(place, side), kind) for place, side, kind in board.walls]
        solid = b"".join(line(*edge) for edge, kind in edges if kind == "wall")
        if self.is_bare and not self.low_ink:
            pen.stroke(b"".join(line(*edge) for edge, _ in edges), WHITE, thick + self.width, 0.9)
        pen.stroke(solid, BLACK, thick)
        if board.game == "dnd" and not (self.is_bare or self.is_small):
            pen.stroke(solid, "#57525a", thick - 3, 1, (17, 3), round_ends=False)
        for (start, end), kind in edges:
            if kind == "wall":
                continue
            half = dist(start, end) / 2
            with pen.moved(between(start, end), _heading(start, end)):
                pen.stroke(line((-half, 0), (half, 0)), BLACK, thick)
                if kind == "door":
                    leaf = box(-0.68 * half, -0.9 * thick, 1.36 * half, 1.8 * thick, 1)
                    pen.shape(leaf, WHITE if self.low_ink else _DOOR, BLACK, thick / 5)
                    bands = (
                        line((x * half, -0.9 * thick), (x * half, 0.9 * thick))
                        for x in (-0.4, 0, 0.4)
                    )
                    pen.stroke(b"".join(bands), BLACK, thick / 7)
                else:
                    pen.fill(box(-0.84 * half, -0.36 * thick, 1.68 * half, 0.72 * thick), _GLASS)
                    pen.stroke(line((-half, 0), (half, 0)), BLACK, thick / 9)

    def _ramps(self) -> None:
        """Steps across the edge, which narrow towards the higher cell."""
        board, pen = self.board, self.pen
        for ramp in board.ramps:
            low, high = sorted(ramp, key=lambda at: cell.level if (cell := board.cell(at)) else 0)
            start, end = board.centre(low), board.centre(high)
            with pen.moved(between(start, end), _heading(start, end)):
                reach = max(dist(start, end) / 2 - 24, 26)
                flight = polygon(((-reach, -22), (reach, -13), (reach, 13), (-reach, 22)))
                pen.stroke(flight, WHITE, 1.4 * self.width)
                pen.fill(flight, WHITE if self.low_ink else "#ece6d8")
                with pen.within(flight):
                    treads = range(-int(reach), int(reach), 13 if self.is_small else 9)
                    steps = b"".join(line((x, -22), (x, 22)) for x in treads)
                    pen.stroke(steps, INK, self.width / 2)
                pen.stroke(flight, INK, 0.6 * self.width)

    def _centre_line(self) -> None:
        board, size = self.board, 2 if self.is_small else 1
        for column in range(board.columns + 1):
            way = (column == 0) - (column == board.columns)
            mark = polygon(((-5, 0), (0, -3), (5, 0), (0, 3)))
            if way:
                mark = polygon(((0, -9), (17 * way, 0), (0, 9)))
            with self.pen.moved((column * board.size, board.height / 2), scale=size):
                self.pen.shape(mark, WHITE, INK, 1.3)


def _heading(start: tuple[float, float], end: tuple[float, float]) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))
