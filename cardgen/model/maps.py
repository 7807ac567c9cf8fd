"""A map as plain data, with its geometry. Lengths are in points, from the top left, y down.

Hexes stand on a point. The second row, and every second one after it, lies half a hex to the right.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple

from cardgen.model.outlines import Point
from cardgen.model.pieces import Art

Grid = Literal["squares", "hexes"]
WallKind = Literal["wall", "door", "glass"]
Place = tuple[int, int]  # a cell's column and row, from 0

# Clockwise. The side at an index runs from the corner at that index to the next.
SIDES: dict[Grid, tuple[str, ...]] = {
    "squares": ("top", "right", "bottom", "left"),
    "hexes": ("top-right", "right", "bottom-right", "bottom-left", "left", "top-left"),
}
_SQUARE_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_HEX_STEPS = (
    ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
    ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)),
)
_SQUARE_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_HEX_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


@dataclass(frozen=True)
class Terrain:
    key: str  # in `legend` and `stats --json`, such as `hindering`
    name: str  # as it prints
    color: str  # `#RRGGBB`
    letter: str = ""  # in a plan
    blocks: bool = False  # whether no figure can enter it
    plain: bool = False  # the game's ordinary ground, which needs no mark
    liquid: bool = False


# What a legend may stand on a cell. It is decoration, and changes no rule.
SCENERY = (
    *("table", "sofa", "desk", "counter", "seats", "piano", "exhibit", "plant"),
    *("crates", "barrels", "pillar", "tree", "bushes", "rubble"),
)


class Cell(NamedTuple):
    terrain: str  # a terrain's key, or nothing for a gap in the map
    level: int = 1
    indoors: bool = False
    start: str = ""  # the name of its starting area: `1`, `2` and so on
    label: str = ""
    four_player_start: bool = False  # whether it is a starting square when four play
    scenery: str = ""  # one of `SCENERY`, in place of what its terrain would show


class Wall(NamedTuple):
    """One side of one cell. A board lists each such edge once, from either of its cells."""

    place: Place
    side: int  # an index into `SIDES`
    kind: WallKind = "wall"


def column_name(column: int) -> str:
    """A, B and on to Z, then AA."""
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def place_name(place: Place) -> str:
    return f"{column_name(place[0])}{place[1] + 1}"


@dataclass(frozen=True)
class Board:
    name: str
    grid: Grid
    size: float  # a square's side, or a hex's width from flat to flat
    cells: tuple[tuple[Cell, ...], ...]  # rows of equal length, from the top
    terrains: tuple[Terrain, ...]  # all of the game's, then the map's own
    walls: tuple[Wall, ...] = ()  # with the doors and windows
    ramps: tuple[tuple[Place, Place], ...] = ()
    art: Art | None = None  # under the grid
    game: str = ""
    rules: str = ""  # the map's own, as plain text

    @property
    def columns(self) -> int:
        return len(self.cells[0])

    @property
    def rows(self) -> int:
        return len(self.cells)

    @property
    def is_hex(self) -> bool:
        return self.grid == "hexes"

    @property
    def row_step(self) -> float:
        """How far apart the centres of two rows are."""
        return self.size * sqrt(3) / 2 if self.is_hex else self.size

    @property
    def width(self) -> float:
        return self.size * (self.columns + (0.5 if self.is_hex and self.rows > 1 else 0))

    @property
    def height(self) -> float:
        return self.row_step * (self.rows + (1 / 3 if self.is_hex else 0))

    def cell(self, place: Place) -> Cell | None:
        """Gives nothing off the grid or in a gap."""
        column, row = place
        if 0 <= row < len(self.cells) and 0 <= column < len(self.cells[0]):
            found = self.cells[row][column]
            return found if found.terrain else None
        return None

    def places(self) -> Iterator[tuple[Place, Cell]]:
        """Every cell in reading order, without the gaps."""
        for row, cells in enumerate(self.cells):
            for column, cell in enumerate(cells):
                if cell.terrain:
                    yield (column, row), cell

    def terrain(self, key: str) -> Terrain:
        return next(each for each in self.terrains if each.key == key)

    def terrain_counts(self) -> dict[str, int]:
        counts = Counter(cell.terrain for _, cell in self.places())
        return {each.key: counts[each.key] for each in self.terrains}

    def starting_areas(self) -> dict[str, tuple[Place, ...]]:
        areas: dict[str, list[Place]] = {}
        for place, cell in self.places():
            if cell.start:
                areas.setdefault(cell.start, []).append(place)
        return {name: tuple(areas[name]) for name in sorted(areas, key=lambda n: (len(n), n))}

    def centre(self, place: Place) -> Point:
        column, row = place
        if self.is_hex:
            return (column + 0.5 + row % 2 / 2) * self.size, (row + 2 / 3) * self.row_step
        return (column + 0.5) * self.size, (row + 0.5) * self.size

    def corners(self, place: Place) -> tuple[Point, ...]:
        """Clockwise, from a square's top left or a hex's top."""
        x, y = self.centre(place)
        across = self.size / 2
        down, corners = (
            (self.row_step / 3, _HEX_CORNERS) if self.is_hex else (across, _SQUARE_CORNERS)
        )
        return tuple((x + dx * across, y + dy * down) for dx, dy in corners)

    def edge(self, place: Place, side: int) -> tuple[Point, Point]:
        corners = self.corners(place)
        return corners[side], corners[(side + 1) % len(corners)]

    def neighbours(self, place: Place) -> tuple[Place, ...]:
        """The place beyond each side, in the order of `SIDES`, even if it is off the grid."""
        column, row = place
        steps = _HEX_STEPS[row % 2] if self.is_hex else _SQUARE_STEPS
        return tuple((column + dx, row + dy) for dx, dy in steps)


@dataclass(frozen=True)
class Mark:
    """Something that a scenario shows on a map."""

    kind: Literal["team", "band"]  # where a team starts, or a band about the centre line
    label: str
    places: tuple[Place, ...]
    color: str = ""  # nothing leaves it to the painter


@dataclass(frozen=True)
class MapView:
    """What a template's `picture(view)` shows."""

    board: Board
    window: tuple[float, float, float, float] | None = None  # left, top, width, height; or all
    marks: tuple[Mark, ...] = ()
    figure: bool = False  # whether it is a small figure, with coordinates round it
    level: int | None = None  # shows only what is built at this level
    whole_picture: bool = False  # whether a figure shares the full-size map's stored picture
