"""Where the parts of a map's key sheet lie."""

from collections.abc import Iterator, Sequence

from cardgen.model.lengths import INCH
from cardgen.model.maps import Board
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.model.printed.sheets import (
    STRIP_HEIGHT,
    UNPRINTABLE,
    Box,
    Paper,
    Placement,
    Sheet,
    Spot,
)
from cardgen.sheets.divisions import margin_around
from cardgen.sheets.map_sheets import TiledMap, overview

_WIDEST = 11 * INCH  # so that lines stay short enough to read on a large sheet
_COORDINATES = 11  # which a figure has on its left and above it
_MAP_SHARE = 0.55  # of the height
_LEAST_TEXT = 100  # points below the map, on small paper


class KeyPage:
    """It is upright, with the title, then a frame for the whole map, and then the text."""

    head = 66.0

    def __init__(self, paper: Paper, board: Board) -> None:
        self.paper = Paper(paper.name, *sorted((paper.width, paper.height)))
        width = min(self.paper.width - 2 * (UNPRINTABLE + STRIP_HEIGHT + 2), _WIDEST)
        self.shape = Shape(width, self.paper.height - 2 * (UNPRINTABLE + 2 * STRIP_HEIGHT + 2))
        scale = min((width - 2 * self.shape.safe - _COORDINATES) / board.width, 1)
        highest = min(self.shape.height * _MAP_SHARE, self.shape.height - self.head - _LEAST_TEXT)
        self.frame = round(min(highest, board.height * scale + _COORDINATES), 2)

    def sheets(self, faces: Sequence[Drawing], tiled: TiledMap) -> Iterator[Sheet]:
        """There are several faces if the map's own rules run on."""
        width, height = self.paper.width, self.paper.height
        spot, safe = Spot(width / 2, height / 2), self.shape.safe
        box = spot.box(self.shape)
        top = box.top - self.head
        left = box.left + safe + _COORDINATES
        whole = overview(tiled, Box(left, top - self.frame, box.right - safe, top - _COORDINATES))
        margin = margin_around(box, 0, self.paper)
        for number, face in enumerate(faces):
            placed, shown = (Placement(face, spot, self.shape),), None if number else whole
            yield Sheet(width, height, 0, placed, (), margin, guides=False, map=shown)
