"""What can be measured on a board: its regions, its starting areas and the tiles that build it."""

from collections import Counter
from collections.abc import Callable, Iterable

from cardgen.games.shared.maps.places import edge_of
from cardgen.model.maps import Board, Place


def regions(
    board: Board, places: Iterable[Place], joins: Callable[[Place, Place], bool] | None = None
) -> list[list[Place]]:
    """Groups the places that touch along a side, in the order of each group's first."""
    ordered = list(places)
    left, found = set(ordered), []
    for first in ordered:
        if first in left:
            left.remove(first)
            region = [first]
            for place in region:
                for other in board.neighbours(place):
                    if other in left and (joins is None or joins(place, other)):
                        left.remove(other)
                        region.append(other)
            found.append(region)
    return found


def open_places(board: Board) -> list[Place]:
    """Where a figure can stand."""
    blocking = {each.key for each in board.terrains if each.blocks}
    return [place for place, cell in board.places() if cell.terrain not in blocking]


def start_size(board: Board, name: str) -> int:
    """How many squares of a starting area a figure can stand on."""
    return sum(board.cells[row][column].start == name for column, row in open_places(board))


def near_centre(board: Board, squares: int) -> tuple[Place, ...]:
    """The places within so many rows of the centre line, which runs across the map's width.

    If the line runs through a row, that row and as many again on either side are within reach.
    """
    return tuple(
        place for place, _ in board.places() if abs(2 * place[1] + 1 - board.rows) <= 2 * squares
    )


def free_near_centre(board: Board, squares: int) -> tuple[Place, ...]:
    """Those of them that neither block nor belong to a starting area."""
    free = {(x, y) for x, y in open_places(board) if not board.cells[y][x].start}
    return tuple(place for place in near_centre(board, squares) if place in free)


def cut_off(board: Board, *, needs_ramps: bool) -> list[str]:
    """Names the starting areas from which no figure can walk to the main part of the map."""
    shut = {edge_of(wall, board) for wall in board.walls if wall.kind != "door"}
    ramps = set(map(frozenset, board.ramps))
    cells = dict(board.places())

    def joins(one: Place, other: Place) -> bool:
        edge = frozenset((one, other))
        if needs_ramps and cells[one].level != cells[other].level and edge not in ramps:
            return False
        return edge not in shut

    found = regions(board, open_places(board), joins)
    main = max(found, key=lambda region: sum(not cells[each].start for each in region), default=[])
    reached = {cells[place].start for place in main}
    return [name for name in board.starting_areas() if name not in reached]


def terrain_under(board: Board) -> dict[str, str]:
    """Land rests on its own terrain. What is liquid, blocks or grows rests on ordinary ground."""
    ground = board.terrains[0].key
    return {
        each.key: ground if each.liquid or each.blocks or each.key == "jungle" else each.key
        for each in board.terrains
    }


def tiles_by_level(board: Board) -> dict[int, dict[str, int]]:
    """The hexes of each terrain that each level takes, with those that only hold others up."""
    under = terrain_under(board)
    tops = Counter((cell.level, cell.terrain) for _, cell in board.places())
    counts = Counter(tops)
    for (level, terrain), count in tops.items():
        for below in range(1, level):
            counts[below, under[terrain]] += count
    return {
        level: {key: counts[level, key] for key in under if counts[level, key]}
        for level in sorted({level for level, _ in counts})
    }
