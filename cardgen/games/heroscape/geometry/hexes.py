"""Hexes that stand on a corner, joined into a patch. Lengths are in hexes across the flats."""

from collections.abc import Callable, Collection, Iterator
from itertools import product
from math import dist, sqrt
from statistics import fmean

from cardgen.model.outlines import Point

# A hex's centre or corner, in half widths across and quarter heights down, so all are whole.
Node = tuple[int, int]
Patch = tuple[Node, ...]  # centres

_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))
_NEIGHBOURS = ((2, 0), (1, 3), (-1, 3), (-2, 0), (-1, -3), (1, -3))  # beyond each corner's side


def position(node: Node) -> Point:
    return node[0] / 2, node[1] / sqrt(12)


def corners(centre: Node) -> list[Node]:
    return [(centre[0] + x, centre[1] + y) for x, y in _CORNERS]


def neighbours(centre: Node) -> list[Node]:
    return [(centre[0] + x, centre[1] + y) for x, y in _NEIGHBOURS]


def compact(count: int) -> Patch:
    """Each further hex goes where it touches the most, and then nearest the middle."""
    patch = {(0, 0)}

    def looseness(free: Node) -> tuple[int, float]:
        distance = dist(position(free), centre)
        return -len(patch.intersection(neighbours(free))), round(distance, 6)

    while len(patch) < count:
        centre = middle(patch)
        around = {near for each in patch for near in neighbours(each)} - patch
        patch.add(min(sorted(around, key=lambda free: (abs(free[1]), free)), key=looseness))
    return tuple(sorted(patch))


def middle(patch: Collection[Node]) -> Point:
    across, down = zip(*map(position, patch), strict=True)
    return fmean(across), fmean(down)


def bounds(patch: Patch) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    across, down = zip(*(position(node) for each in patch for node in corners(each)), strict=True)
    return min(across), min(down), max(across) - min(across), max(down) - min(down)


def border(patch: Patch) -> list[Node]:
    """The corners of its outline, in order."""
    following = {}
    for each in patch:
        own = corners(each)
        for side, near in enumerate(neighbours(each)):
            if near not in patch:
                following[own[side]] = own[(side + 1) % 6]
    line = [min(following)]
    while following[line[-1]] != line[0]:
        line.append(following[line[-1]])
    return line


def parted(patch: Patch, fits: Callable[[float, float], bool]) -> list[Patch]:
    """The fewest parts, in rows and columns, that each are in one piece and fit. One hex must."""
    counts = (range(1, len({each[axis] for each in patch}) + 1) for axis in (0, 1))
    ways = (
        [part for row in _bands(patch, 1, rows) for part in _bands(row, 0, columns)]
        for columns, rows in sorted(product(*counts), key=lambda way: way[0] * way[1])
    )
    return next(
        parts for parts in ways if all(fits(*bounds(part)[2:]) and _joined(part) for part in parts)
    )


def _bands(patch: Patch, axis: int, count: int) -> Iterator[Patch]:
    lines = sorted({each[axis] for each in patch})
    for band in range(count):
        own = lines[band * len(lines) // count : (band + 1) * len(lines) // count]
        if own:
            yield tuple(each for each in patch if each[axis] in own)


def _joined(patch: Patch) -> bool:
    reached = [patch[0]]
    for each in reached:
        reached += [near for near in neighbours(each) if near in patch and near not in reached]
    return len(reached) == len(patch)
