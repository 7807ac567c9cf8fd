"""Groups of touching cells, and the lines round them."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from math import hypot

from cardgen.model.maps import Board, Cell, Place
from cardgen.model.outlines import Point
from cardgen.rendering.art.maps.pen import line, polygon

Edge = tuple[Place, int]  # one side of a cell, seen from inside it


def areas(
    board: Board, kind: Callable[[Cell], Hashable], barred: Collection[Edge] = ()
) -> Iterator[tuple[Cell, list[Place]]]:
    """Each run of touching cells of one kind, with its first cell. A false kind makes none."""
    kinds = {place: kind(cell) for place, cell in board.places()}
    for first, cell in board.places():
        if not (wanted := kinds.pop(first, None)):
            continue
        found = [first]
        for place in found:
            for side, beyond in enumerate(board.neighbours(place)):
                if kinds.get(beyond) == wanted and (place, side) not in barred:
                    del kinds[beyond]
                    found.append(beyond)
        yield cell, found


def walled(board: Board) -> set[Edge]:
    """Each wall, door and window, from both of its sides."""
    edges = set()
    for place, side, _ in board.walls:
        beyond = board.neighbours(place)
        edges |= {(place, side), (beyond[side], (side + len(beyond) // 2) % len(beyond))}
    return edges


def loops(board: Board, places: Sequence[Place]) -> Iterator[list[Edge]]:
    """The edges round some cells and round their holes, in order, with the cells on the right."""
    inside, done = set(places), set()
    for place in places:
        for side, beyond in enumerate(board.neighbours(place)):
            edge, loop = (place, side), []
            while beyond not in inside and edge not in done:
                done.add(edge)
                loop.append(edge)
                edge = _next(board, inside, *edge)
            if loop:
                yield loop


def _next(board: Board, inside: set[Place], place: Place, side: int) -> Edge:
    around = board.neighbours(place)
    turned, back = (side + 1) % len(around), (side - 1) % len(around)
    if (ahead := around[turned]) not in inside:
        return place, turned
    if board.is_hex:
        return ahead, back
    corner = board.neighbours(ahead)[side]
    return (corner, back) if corner in inside else (ahead, side)


def inset(board: Board, loop: list[Edge], depth: float) -> bytes:
    """The closed path that runs this far inside a loop."""
    edges = [board.edge(*edge) for edge in loop]
    normals = [_inwards(*edge) for edge in edges]
    points = []
    for at, ((x, y), _) in enumerate(edges):
        (ax, ay), (bx, by) = normals[at - 1], normals[at]
        if (alike := ax * bx + ay * by) < 0.99:
            reach = depth / (1 + alike)
            points.append((x + (ax + bx) * reach, y + (ay + by) * reach))
    return polygon(points)


def outline(board: Board, places: Sequence[Place], depth: float = 0) -> bytes:
    return b"".join(inset(board, loop, depth) for loop in loops(board, places))


def drops(board: Board, places: Sequence[Place]) -> bytes:
    """The edges at which these cells stand above their neighbours."""
    return b"".join(
        line(*board.edge((column, row), side))
        for column, row in places
        for side, beyond in enumerate(board.neighbours((column, row)))
        if (other := board.cell(beyond)) and other.level < board.cells[row][column].level
    )


def _inwards(start: Point, end: Point) -> Point:
    length = hypot(end[0] - start[0], end[1] - start[1])
    return (start[1] - end[1]) / length, (end[0] - start[0]) / length
