"""Parts a map between sheets, along the edges of its squares or hexes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil, floor
from typing import NamedTuple

from cardgen.model.maps import Board, Place
from cardgen.model.outlines import Point
from cardgen.model.printed.map_pages import Polygon
from cardgen.model.printed.sheets import STRIP_HEIGHT, UNPRINTABLE, Paper


class Tile(NamedTuple):
    """The cells of one sheet."""

    number: int  # from 1, in reading order
    place: Place  # its column and row among the sheets
    columns: range
    rows: range

    def outline(self, board: Board) -> Polygon:
        """Clockwise, in the board's own points."""
        if not board.is_hex:
            left, right = self.columns.start * board.size, self.columns.stop * board.size
            top, bottom = self.rows.start * board.size, self.rows.stop * board.size
            return (left, top), (right, top), (right, bottom), (left, bottom)

        def key(point: Point) -> Place:
            return round(2 * point[0] / board.size), round(3 * point[1] / board.row_step)

        following = {}
        for place in product(self.columns, self.rows):
            for side, (column, row) in enumerate(board.neighbours(place)):
                if column not in self.columns or row not in self.rows:
                    start, end = board.edge(place, side)
                    following[key(start)] = end
        points = [next(iter(following.values()))]
        while len(points) < len(following):
            points.append(following[key(points[-1])])
        return tuple(points)


@dataclass(frozen=True)
class Tiling:
    width: float  # of the paper, the way round that it is used
    height: float
    tiles: tuple[Tile, ...]


def tile(board: Board, paper: Paper) -> Tiling | None:
    """The way that takes the fewest sheets, or None if the paper cannot hold one cell."""
    short, long = sorted((paper.width, paper.height))
    ways = [
        Tiling(width, height, tiles)
        for width, height in ((short, long), (long, short))
        # The line that names a sheet runs along its top or its side.
        for beside, above in ((0, STRIP_HEIGHT), (STRIP_HEIGHT, 0))
        for room in [(width - 2 * UNPRINTABLE - beside, height - 2 * UNPRINTABLE - above)]
        if (tiles := tuple(_tiles(board, *room)))
    ]
    return min(ways, key=lambda way: len(way.tiles), default=None)


def _tiles(board: Board, width: float, height: float) -> Iterator[Tile]:
    # Hexes reach into the next row and column.
    wider, taller = board.width / board.size - board.columns, 1 / 3 if board.is_hex else 0
    across = floor(width / board.size - wider + 1e-6)
    down = floor(height / board.row_step - taller + 1e-6)
    if min(across, down) < 1:
        return
    number = 0
    runs = enumerate(_runs(board.rows, down)), enumerate(_runs(board.columns, across))
    for (row, rows), (column, columns) in product(*runs):
        if any(map(board.cell, product(columns, rows))):
            number += 1
            yield Tile(number, (column, row), columns, rows)


def _runs(count: int, most: int) -> list[range]:
    """As even as can be, so that no sheet is a sliver and each has the most room for glue."""
    parts = ceil(count / most)
    return [range(*ends) for ends in pairwise(ceil(count * n / parts) for n in range(parts + 1))]
