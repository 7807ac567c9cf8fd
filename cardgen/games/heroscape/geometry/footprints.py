"""How an object's footprint is parted between pages, and where its name and art lie."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import dist

from cardgen.games.heroscape.geometry import hexes
from cardgen.games.heroscape.geometry.hexes import Node, Patch, position
from cardgen.model.outlines import Point, encloses, polygon
from cardgen.model.pieces import FULL_PAGE, Shape

_ART_SHAPE = 1.15  # the art's width to its height
_SEAM_INSET = 0.36  # of the way to the next hex's centre


@lru_cache(maxsize=128)
def page_parts(count: int, size: float) -> list[Patch]:
    def fits(width: float, height: float) -> bool:
        short, long = sorted((width * size, height * size))
        return short <= FULL_PAGE.width and long <= FULL_PAGE.height

    return hexes.parted(hexes.compact(count), fits)


def laid_out(part: Patch, parts: Sequence[Patch], size: float) -> tuple[Shape, dict[str, object]]:
    """A part's cut, and where things go, in points from the top left."""
    left, top, width, height = hexes.bounds(part)

    def placed(point: Point) -> Point:
        return round((point[0] - left) * size, 3), round((point[1] - top) * size, 3)

    across, down = width * size, height * size
    corners = (placed(position(node)) for node in hexes.border(part))
    edge = polygon((x - across / 2, down / 2 - y) for x, y in corners)
    plate = _plate(part)
    reach, centre = _art_room(part, plate)
    return Shape(across, down, edge=edge, small=True), {
        "hex_size": size,
        "hexes": tuple(placed(position(each)) for each in part),
        "plate": placed(position(plate)),
        "art_room": (*placed(centre), reach * _ART_SHAPE * size, reach * size),
        "seams": tuple((*placed(at), number) for at, number in _seams(part, parts, plate)),
    }


def _plate(part: Patch) -> Node:
    """The hex whose lower half holds the name: in the bottom row, near the middle."""
    middle = hexes.middle(part)[0]
    return min(part, key=lambda each: (-each[1], abs(position(each)[0] - middle)))


@lru_cache(maxsize=128)
def _art_room(part: Patch, plate: Node) -> tuple[float, Point]:
    """Half the height, and the centre, of the largest box inside the cut and clear of the plate."""
    if len(part) == 1:  # art seldom fills its corners, and here it needs all the room
        x, y = position(plate)
        return 0.22, (x, y - 0.24)
    outline = (polygon(map(position, hexes.border(part))),)
    plate_x, plate_y = position(plate)
    middle = hexes.middle(part)
    nodes = {(x + a, y + b) for x, y in part for a, b in product((0, 1), (-1, 0, 1))}
    reach, best = 0.2, middle
    for x, y in sorted(map(position, sorted(nodes)), key=lambda at: dist(at, middle)):
        while True:
            down = reach + 0.02
            across = down * _ART_SHAPE
            on_plate = abs(x - plate_x) < across + 0.5 and y + down > plate_y - 0.05
            if on_plate or not encloses(outline, (x - across, y - down), (x + across, y + down)):
                break
            reach, best = down, (x, y)
    return reach, best


def _seams(part: Patch, parts: Sequence[Patch], plate: Node) -> Iterator[tuple[Point, int]]:
    """A place just inside each side that meets another part, with that part's number."""
    others = {each: n for n, other in enumerate(parts, 1) if other != part for each in other}
    for each in part:
        for near in hexes.neighbours(each):
            if near in others and not (each == plate and near[1] >= each[1]):
                (x, y), (to_x, to_y) = position(each), position(near)
                yield (x + (to_x - x) * _SEAM_INSET, y + (to_y - y) * _SEAM_INSET), others[near]
