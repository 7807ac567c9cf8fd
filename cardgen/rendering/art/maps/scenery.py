"""Makes a map with no picture look like a place, in the manner of its game."""

from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from cardgen.model.looks import WHITE, mix
from cardgen.model.maps import Board, Cell, Place, Terrain
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.maps import grounds, things
from cardgen.rendering.art.maps.areas import Edge, areas, drops, outline, walled
from cardgen.rendering.art.maps.grounds import Brush, shade
from cardgen.rendering.art.maps.pen import BLACK, Pen, box, line, polygon, towards

_VARIANTS = 7


class Paint(NamedTuple):
    brush: Brush
    color: str


class _Family(NamedTuple):
    low: Paint  # outdoors
    high: tuple[Paint, ...]  # by turns, from the second level
    floors: tuple[Paint, ...]  # of which each room takes one


_DUNGEON = tuple(
    Paint(grounds.flagstones, color) for color in ("#b9b4a8", "#c4b69b", "#a9b0b0", "#b7a99f")
)
_TOWN = _Family(
    Paint(grounds.grass, "#b4c68c"),
    (Paint(grounds.paving, "#c4beb2"), Paint(grounds.cobbles, "#d3c0a2")),
    (
        Paint(grounds.boards, "#d9b98c"),
        Paint(grounds.tiles, "#d3cfc2"),
        Paint(grounds.carpet, "#c9c0a2"),
        Paint(grounds.boards, "#c6a27c"),
        Paint(grounds.tiles, "#d0ae92"),
    ),
)
_FAMILIES = {
    "dnd": _Family(_DUNGEON[0], _DUNGEON[1:], _DUNGEON),
    "havokk": _Family(Paint(grounds.earth, "#bdb283"), (Paint(grounds.rock, "#bfae94"),), _DUNGEON),
}
# A terrain's ground, by a word of its key.
_GROUNDS: dict[str, Brush] = {
    word: brush
    for brush, words in (
        (grounds.lava, "lava molten fire"),
        (grounds.grass, "grass swamp marsh meadow"),
        (grounds.sand, "sand snow desert"),
        (grounds.rock, "rock ice asphalt shadow"),
        (grounds.cobbles, "road street"),
        (grounds.paving, "concrete castle"),
        (grounds.flagstones, "dungeon stone"),
        (grounds.boards, "wood bridge deck"),
        (grounds.earth, "mud dirt earth"),
    )
    for word in words.split()
}
_LEAVES, _STONE = "#4f8443", "#938c82"
_THINGS = {
    word: paint
    for paint, words in (
        (Paint(things.tree, "#3f7442"), "tree trees forest woods jungle"),
        (Paint(things.bushes, _LEAVES), "bush bushes hedge cover"),
        (Paint(things.rubble, _STONE), "rubble rough"),
        (Paint(things.ruin, "#b0a89a"), "ruin ruins"),
        (Paint(things.pillar, "#a39d93"), "pillar column statue"),
        (Paint(things.mist, "#8b8f9c"), "obscuring smoke fog"),
        (Paint(things.pit, BLACK), "pit chasm hole"),
        (Paint(things.table, "#9c4a45"), "furniture table"),
    )
    for word in words.split()
}
_SCENERY = {
    "table": Paint(things.table, "#a8524b"),
    "sofa": Paint(things.sofa, "#4d7c8a"),
    "desk": Paint(things.desk, "#6b7f58"),
    "counter": Paint(things.counter, "#a8524b"),
    "seats": Paint(things.seats, "#a8353b"),
    "piano": Paint(things.piano, "#2b2730"),
    "exhibit": Paint(things.exhibit, "#c39a4a"),
    "plant": Paint(things.plant, _LEAVES),
    "crates": Paint(things.crates, "#a57d52"),
    "barrels": Paint(things.barrels, "#96683f"),
    **{word: _THINGS[word] for word in ("pillar", "tree", "bushes", "rubble")},
}
_FURNITURE = things.table, things.sofa, things.desk, things.table, things.sofa, things.plant
_CLOTHS = "#a8524b", "#4d7c8a", "#c39a4a", "#6b7f58"


def paint_scenery(pen: Pen, board: Board) -> None:
    underfoot = _underfoot(board)
    if not board.is_hex:
        _paint_bleed(pen, board, underfoot)
    with pen.within(outline(board, list(underfoot))):
        _paint_levels(pen, board, underfoot)
        for starts in board.starting_areas().values():
            _glow(pen, outline(board, starts), "#f7d4ec", 0.17)
        for cell, places in areas(board, lambda cell: (cell.terrain, cell.indoors, cell.level)):
            _furnish(pen, board, cell, places)
        walls = (line(*board.edge(at, side)) for at, side, kind in board.walls if kind == "wall")
        _shadow(pen, b"".join(walls), 26)


def _paint_levels(pen: Pen, board: Board, underfoot: dict[Place, Paint]) -> None:
    """Each level casts its shadow on those below, and is paler than they are."""
    levels: dict[int, list[Place]] = {}
    for place, cell in board.places():
        levels.setdefault(cell.level, []).append(place)
    for rank, (_, places) in enumerate(sorted(levels.items())):
        _shadow(pen, drops(board, places), 30)
        for place in places:
            pen.stamp(
                _tile(underfoot[place], _variant(board, place), board.grid), board.centre(place)
            )
        if rank:
            pen.fill(outline(board, places), "#fffbe8", 0.3 * rank / max(len(levels), 4))


def _glow(pen: Pen, edge: bytes, color: str, opacity: float) -> None:
    with pen.within(edge):
        for width in 46, 38, 30, 22, 14:
            pen.stroke(edge, color, width, opacity)


def _room_edges(board: Board) -> set[Edge]:
    """The walls, and each doorway of a square or two between them."""
    walls = walled(board)
    found = set(walls)
    for (x, y), side in () if board.is_hex else walls:
        dx, dy = (0, 1) if side % 2 else (1, 0)
        for width in 1, 2:
            if ((x + dx * (width + 1), y + dy * (width + 1)), side) in walls:
                found |= {((x + dx * step, y + dy * step), side) for step in range(width + 1)}
    return found


def _underfoot(board: Board) -> dict[Place, Paint]:
    family, found = _FAMILIES.get(board.game, _TOWN), {}
    own = {each.key: _own_ground(each, board.is_hex) for each in board.terrains}
    rooms = areas(board, lambda cell: (cell.indoors, cell.level), _room_edges(board))
    for number, (cell, places) in enumerate(rooms, _chance(board, (0, 0))):
        usual = family.high[cell.level % len(family.high)] if cell.level > 1 else family.low
        if cell.indoors or board.game == "dnd":
            usual = family.floors[number % len(family.floors)]
        for column, row in places:
            found[column, row] = own[board.cells[row][column].terrain] or usual
    return found


def _words(terrain: Terrain) -> list[str]:
    return terrain.key.lower().replace("_", " ").replace("-", " ").split()


def _own_ground(terrain: Terrain, is_hex: bool) -> Paint | None:
    brush = next((_GROUNDS[word] for word in _words(terrain) if word in _GROUNDS), None)
    if brush is grounds.lava:
        return Paint(grounds.rock if "field" in _words(terrain) else brush, terrain.color)
    if terrain.key == "jungle":
        return Paint(grounds.grass, "#7fa653")
    if (terrain.liquid and not brush) or "water" in _words(terrain):
        return Paint(grounds.water, mix(terrain.color, "#9fc4c4", 0.58))
    if brush or (is_hex and not terrain.plain):
        return Paint(brush or grounds.earth, mix(terrain.color, "#e6dfc8", 0.25))
    return None


def _furnish(pen: Pen, board: Board, cell: Cell, places: list[Place]) -> None:
    terrain = board.terrain(cell.terrain)
    ground = _own_ground(terrain, False)
    if ground and ground.brush is grounds.water:
        _glow(pen, outline(board, places), WHITE, 0.09)
    choices = _things(board, terrain, cell, _chance(board, places[0]))
    if terrain.blocks and not ground:
        mass = outline(board, places, 2)
        _shadow(pen, mass, 14)
        pen.fill(mass, "#40332b", 0.76)
    for place in places:
        if board.cells[place[1]][place[0]].scenery:
            _stand(pen, board, place)
        elif choices and not terrain.liquid:
            paint = choices[_chance(board, place) // _VARIANTS % len(choices)]
            pen.stamp(_thing(paint, _variant(board, place), board.is_hex), board.centre(place))


def _stand(pen: Pen, board: Board, place: Place) -> None:
    """Paints what the legend asks for. A counter turns to join one above or below it."""
    column, row = place
    name = board.cells[row][column].scenery
    run = [each[column].scenery for each in board.cells[max(row - 1, 0) : row + 2]]
    with pen.moved(board.centre(place), 270 * (name == "counter" and run.count(name) > 1)):
        pen.stamp(_thing(_SCENERY[name], _variant(board, place), board.is_hex), (0, 0))


def _things(board: Board, terrain: Terrain, cell: Cell, chance: int) -> list[Paint]:
    """What may stand in one area. Furniture there shares a colour."""
    if named := [_THINGS[word] for word in _words(terrain) if word in _THINGS]:
        return named
    if terrain.blocks and board.game == "dnd":
        return [Paint(grounds.cobbles, "#57525a")]
    if terrain.blocks and cell.indoors:
        return [Paint(things.crates, "#a57d52") if chance % 2 else Paint(things.pillar, "#a39d93")]
    if terrain.blocks:
        return [Paint(things.boulders, tone) for tone in (_STONE, "#877f72", "#8b8a84")]
    if terrain.key == "difficult" and board.game in _FAMILIES:
        rubble = Paint(things.rubble, _STONE)
        if board.game == "dnd" or cell.indoors:
            return [rubble, rubble, Paint(things.barrels, "#96683f")]
        return [rubble, Paint(things.bushes, "#6b7a3c")]
    is_cover = terrain.key in ("hindering", "difficult")
    if is_cover and cell.indoors:
        return [Paint(brush, _CLOTHS[chance % len(_CLOTHS)]) for brush in _FURNITURE]
    if is_cover and cell.level > 1:
        return [Paint(things.planter, _LEAVES), Paint(things.barrels, "#96683f")][chance % 2 :][:1]
    if is_cover:
        return [Paint(things.bushes, _LEAVES), Paint(things.bushes, "#3f7a52")]
    return (
        []
        if terrain.plain or _own_ground(terrain, board.is_hex)
        else [Paint(things.inlay, terrain.color)]
    )


def _paint_bleed(pen: Pen, board: Board, underfoot: dict[Place, Paint]) -> None:
    """The ground runs on for a square beyond each edge."""
    for row in range(-1, board.rows + 1):
        for column in range(-1, board.columns + 1):
            nearest = min(max(column, 0), board.columns - 1), min(max(row, 0), board.rows - 1)
            if nearest != (column, row) and nearest in underfoot:
                pen.stamp(_tile(underfoot[nearest], 0, board.grid), board.centre((column, row)))


def _shadow(pen: Pen, path: bytes, width: float) -> None:
    """The light comes from the top left."""
    for share in 1, 0.82, 0.64, 0.48, 0.34, 0.2:
        with pen.moved((0.2 * width * share, 0.26 * width * share)):
            pen.stroke(path, "#1a1428", width * share, 0.07)


def _chance(board: Board, place: Place) -> int:
    """It does not go by the name, so a renamed map still matches its printed sheets."""
    return crc32(f"{place} {board.columns} {board.rows}".encode()) * 2654435761 >> 20


def _variant(board: Board, place: Place) -> int:
    return _chance(board, place) % _VARIANTS


def _cell_shape(is_hex: bool) -> bytes:
    """It is a hair too large, so that no seam shows."""
    if is_hex:
        return polygon(towards((0, 0), turn, 58) for turn in range(30, 390, 60))
    return box(-50.2, -50.2, 100.4, 100.4)


@lru_cache(maxsize=512)
def _tile(paint: Paint, variant: int, grid: str) -> Drawing:
    pen = Pen()
    with pen.within(shape := _cell_shape(grid == "hexes")):
        pen.fill(shape, paint.color)
        with pen.moved((0, 0), scale=1.16 if grid == "hexes" else 1):
            paint.brush(pen, Random(variant), paint.color)
    if grid == "hexes":
        corners = [towards((0, 0), turn, 55.5) for turn in range(150, 570, 60)]
        pen.stroke(line(*corners[:4]), shade(paint.color, 0.5), 2.6, 0.6)
        pen.stroke(line(*corners[3:]), shade(paint.color, -0.4), 2.6, 0.4)
    return pen.finish()


@lru_cache(maxsize=512)
def _thing(paint: Paint, variant: int, is_hex: bool) -> Drawing:
    pen = Pen()
    with pen.within(_cell_shape(is_hex)):
        paint.brush(pen, Random(variant), paint.color)
    return pen.finish()
