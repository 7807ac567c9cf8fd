"""Lays out the sheets of a map: its part, the marks to cut and join by, and the names."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.model.lengths import INCH
from cardgen.model.maps import Board, Place, place_name
from cardgen.model.outlines import Point
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.model.printed.map_pages import Label, MapPage, Polygon
from cardgen.model.printed.sheets import (
    STRIP_HEIGHT,
    UNPRINTABLE,
    Box,
    Placement,
    Segment,
    Sheet,
    Spot,
)
from cardgen.model.words import Words
from cardgen.sheets.map_tiles import Tile, Tiling
from cardgen.sheets.options import SheetOptions

_STEPS = {"above": (0, -1), "left": (-1, 0), "right": (1, 0), "below": (0, 1)}
_GLUE = 0.4 * INCH
_MARK = 14.0
_LEAST = 8.0  # of a margin that holds a label
_TEXT = 7.0
_LETTER_WIDTH = 0.5 * _TEXT  # more than the average


class TiledMap(NamedTuple):
    board: Board
    tiling: Tiling
    drawing: Drawing
    words: Words


def name_strip(tiling: Tiling) -> Shape:
    """The place of the map's name, which opens the line in each sheet's margin."""
    return Shape(round((min(tiling.width, tiling.height) - 2 * UNPRINTABLE) / 4), STRIP_HEIGHT)


def tile_sheets(tiled: TiledMap, name: Drawing, options: SheetOptions) -> Iterator[Sheet]:
    numbers = {each.place: each.number for each in tiled.tiling.tiles}
    return (_sheet(tiled, each, numbers, name, options) for each in tiled.tiling.tiles)


def _sheet(
    tiled: TiledMap, tile: Tile, numbers: Mapping[Place, int], name: Drawing, options: SheetOptions
) -> Sheet:
    board, tiling, drawing, words = tiled
    outline = tile.outline(board)
    xs, ys = zip(*outline, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    reach = Box(0, 0, tiling.width, tiling.height).grown(-UNPRINTABLE)
    on_top = reach.height - height >= STRIP_HEIGHT - 1e-3
    if on_top:
        room = reach._replace(top=reach.top - STRIP_HEIGHT)
    else:
        room = reach._replace(left=reach.left + STRIP_HEIGHT)
    left, bottom = (room.left + room.right - width) / 2, (room.bottom + room.top - height) / 2
    box = Box(left, bottom, left + width, bottom + height)
    x, y = box.left - min(xs), box.top + min(ys)  # of the map's top left corner
    cut = tuple((x + across, y - down) for across, down in outline)
    # Bleed never costs a sheet. Beyond a hex's edge it would hide where the next sheet lies.
    bleed = 0 if board.is_hex else options.bleed
    inked = _within(box.grown(bleed), room)
    column, row = tile.place
    beside = {
        side: numbers[place]
        for side, (across, down) in _STEPS.items()
        if (place := (column + across, row + down)) in numbers
    }
    margins = _margins(box, inked, room)
    glued = [side for side in ("right", "below") if side in beside and _is_wide(margins[side])]
    labels = [
        _neighbour(words("map_sheets.glue" if side in glued else "map_sheets.joins", n=n), side, at)
        for side, n in beside.items()
        if _is_wide(at := margins[side])
    ]
    strip = name_strip(tiling)
    half = STRIP_HEIGHT / 2
    start = (
        Spot(reach.left, reach.top - half) if on_top else Spot(reach.left + half, reach.bottom, 1)
    )
    length = (reach.width if on_top else reach.height) - strip.width
    line = _line(tile, len(numbers), beside, words, length)
    labels.append(Label(line, start.on_page(strip.width + 3, 0), _TEXT, start.turns, starts=True))
    marks = () if options.crop_marks is False else tuple(_marks(box, inked, room))
    page = MapPage(
        drawing,
        (x, y - board.height),
        _corners(inked) if bleed else cut,
        cuts=(cut,) if options.cut_lines or board.is_hex or not marks else (),
        glue=tuple(_corners(_under(margins[side], side, board)) for side in glued),
        labels=tuple(labels),
    )
    named = Placement(name, Spot(*start.on_page(strip.width / 2, 0), start.turns), strip)
    return Sheet(tiling.width, tiling.height, 0, (named,), marks, None, guides=False, map=page)


def _line(tile: Tile, count: int, beside: Mapping[str, int], words: Words, length: float) -> str:
    """Says as much as there is room for."""
    first, last = ((tile.columns[end], tile.rows[end]) for end in (0, -1))
    parts = [
        words("map_sheets.sheet", n=tile.number, count=count),
        words("map_sheets.place", row=tile.place[1] + 1, column=tile.place[0] + 1),
        ", ".join(words(f"map_sheets.{side}", n=n) for side, n in beside.items()),
        f"{place_name(first)}–{place_name(last)}",
    ]
    parts = list(filter(None, parts))
    while len(parts) > 1 and len(" · ".join(parts)) * _LETTER_WIDTH > length:
        parts.pop()
    return " · ".join(parts)


def _margins(box: Box, inked: Box, room: Box) -> dict[str, Box]:
    outer = _within(box.grown(_GLUE), room)
    return {
        "above": box._replace(bottom=inked.top, top=outer.top),
        "left": box._replace(left=outer.left, right=inked.left),
        "right": box._replace(left=inked.right, right=outer.right),
        "below": box._replace(bottom=outer.bottom, top=inked.bottom),
    }


def _under(margin: Box, side: str, board: Board) -> Box:
    """Glue also fills the notches between hexes."""
    if not board.is_hex:
        return margin
    if side == "right":
        return margin._replace(left=margin.left - board.size / 2)
    return margin._replace(top=margin.top + board.row_step / 3)


def _is_wide(margin: Box) -> bool:
    return min(margin.width, margin.height) >= _LEAST


def _neighbour(text: str, side: str, margin: Box) -> Label:
    middle = (margin.left + margin.right) / 2, (margin.bottom + margin.top) / 2
    return Label(text, middle, _TEXT, {"left": 1, "right": 3}.get(side, 0))


def _marks(box: Box, inked: Box, room: Box) -> Iterator[Segment]:
    """Each prolongs an edge, so it guides the knife and then the corner of the next sheet."""
    outer = _within(inked.grown(_MARK), room)
    for y in (box.bottom, box.top):
        for ends in ((outer.left, inked.left - 1), (inked.right + 1, outer.right)):
            if ends[1] - ends[0] > 2:
                yield Segment(ends[0], y, ends[1], y)
    for x in (box.left, box.right):
        for ends in ((outer.bottom, inked.bottom - 1), (inked.top + 1, outer.top)):
            if ends[1] - ends[0] > 2:
                yield Segment(x, ends[0], x, ends[1])


def overview(tiled: TiledMap, frame: Box) -> MapPage:
    """The whole map within a frame on its key sheet, with each sheet's edge and number."""
    board, tiling, _, _ = tiled
    scale = min(frame.width / board.width, frame.height / board.height)
    left = (frame.left + frame.right - scale * board.width) / 2
    top = (frame.bottom + frame.top + scale * board.height) / 2

    def on_page(point: Point) -> Point:
        return left + scale * point[0], top - scale * point[1]

    seams = tuple(tuple(map(on_page, each.outline(board))) for each in tiling.tiles)
    labels = []
    for each, seam in zip(tiling.tiles, seams, strict=True):
        xs, ys = zip(*seam, strict=True)
        size = min((max(xs) - min(xs)) / 2.4, (max(ys) - min(ys)) / 1.6, 16)
        if size >= 6 or not each.place[0]:  # Where they are crowded, each row has its first.
            middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
            labels.append(Label(str(each.number), middle, max(size, 6), boxed=True))
    corner = on_page((0, board.height))
    shown = _corners(Box(*corner, *on_page((board.width, 0))))
    return MapPage(None, corner, shown, scale, seams=seams, labels=tuple(labels))


def _within(box: Box, room: Box) -> Box:
    return Box(*map(max, box[:2], room[:2]), *map(min, box[2:], room[2:]))


def _corners(box: Box) -> Polygon:
    left, bottom, right, top = box
    return (left, top), (right, top), (right, bottom), (left, bottom)
