"""Reads the walls, ramps and areas that a map names by their squares."""

import re
from collections.abc import Iterator
from itertools import product

from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.maps import SIDES, Board, Place, Wall, WallKind, place_name
from cardgen.model.written.values import fold

_CELL = r"([a-z]{1,3}) ?(\d{1,5})"
_SPAN = re.compile(
    rf"{_CELL}(?: ?(?P<join>[-–—:/|]|\.\.|to|and| ) ?{_CELL})?(?:[ :]+(?P<side>\D+))?",
    re.IGNORECASE | re.ASCII,
)
OTHER_SIDES = {
    "north": "top", "south": "bottom", "east": "right", "west": "left", "above": "top",
    "below": "bottom", "up": "top", "down": "bottom", "n": "top", "s": "bottom", "e": "right",
    "w": "left", "northeast": "topright", "northwest": "topleft", "southeast": "bottomright",
    "southwest": "bottomleft", "ne": "topright", "nw": "topleft", "se": "bottomright",
    "sw": "bottomleft", "arriba": "top", "abajo": "bottom", "derecha": "right", "izquierda": "left",
}  # fmt: skip
_WALL_HINT = "write a square and its side, as in `C3 top`, or a straight run, as in `C3-F3 top`"


def parts(text: str) -> list[str]:
    """One item may name several things, between commas."""
    found = (" ".join(each.split()) for each in re.split("[,;\n]", text))
    return list(dict.fromkeys(filter(None, found)))


def walls(text: str, kind: WallKind, board: Board) -> Iterator[Wall]:
    first, last, side_name = _span(text, board, _WALL_HINT)
    if not side_name:
        if last not in board.neighbours(first):
            raise Fault("bad-wall", f"{quote(text)} does not say on which side it is", _WALL_HINT)
        if not re.search("[/|]|and", text):
            between = f"{place_name(first)}/{place_name(last)}"
            message = f"{quote(text)} could run along these squares or between them"
            raise Fault("bad-wall", message, f"add a side, such as `left`, or write `{between}`")
        yield Wall(first, board.neighbours(first).index(last), kind)
        return
    names = SIDES[board.grid]
    sides = {fold(name): index for index, name in enumerate(names)}
    side = sides.get(OTHER_SIDES.get(fold(side_name), fold(side_name)))
    if side is None:
        message = f"{board.grid} have no side called {quote(side_name)}"
        raise Fault("bad-wall", message, suggest(side_name, names))
    in_row, in_column = first[1] == last[1], first[0] == last[0]
    if not (in_row or in_column):
        message = f"{quote(text)} is askew: its ends share neither a row nor a column"
        raise Fault("bad-wall", message, "write each straight run by itself, as in `C3-F3 top`")
    if not board.is_hex and not (in_column if side % 2 else in_row):
        along = "`top` or `bottom`" if in_row else "`left` or `right`"
        message = f"{quote(text)} is askew: those sides do not join into one line"
        raise Fault("bad-wall", message, f"this run has its wall at the {along}")
    yield from (Wall(place, side, kind) for place in _between(first, last))


def ramp(text: str, board: Board) -> tuple[Place, Place]:
    hint = "write two squares that share a side, as in `C3-C4`"
    first, last, rest = _span(text, board, hint)
    if rest or last not in board.neighbours(first):
        raise Fault("bad-place", f"{quote(text)} does not join two neighbours", hint)
    return first, last


def area(text: str, board: Board) -> Iterator[Place]:
    hint = "write two opposite corners, as in `A1-D2`, with commas between several"
    first, last, rest = _span(text, board, hint)
    if rest:
        raise Fault("bad-place", f"{quote(text)} is not an area", hint)
    return _between(first, last)


def once_each(found: list[Wall], board: Board) -> tuple[Wall, ...]:
    """Keeps one wall for each edge. A door or a window takes the place of a plain wall."""
    edges: dict[frozenset[Place], Wall] = {}
    for wall in sorted(found, key=lambda each: each.kind != "wall"):
        edges[edge_of(wall, board)] = wall
    return tuple(edges.values())


def edge_of(wall: Wall, board: Board) -> frozenset[Place]:
    return frozenset((wall.place, board.neighbours(wall.place)[wall.side]))


def _between(first: Place, last: Place) -> Iterator[Place]:
    columns, rows = (range(min(pair), max(pair) + 1) for pair in zip(first, last, strict=True))
    return product(columns, rows)


def _span(text: str, board: Board, hint: str) -> tuple[Place, Place, str]:
    match = _SPAN.fullmatch(text)
    if not match:
        raise Fault("bad-place", f"{quote(text)} does not name a place on the map", hint)
    first = _place(match[1], match[2], board)
    last = _place(match[4], match[5], board) if match["join"] else first
    return first, last, match["side"] or ""


def _place(letters: str, digits: str, board: Board) -> Place:
    column = 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    if column > board.columns or not 1 <= int(digits) <= board.rows:
        last = place_name((board.columns - 1, board.rows - 1))
        message = f"`{letters.upper()}{digits}` is off the grid, which runs from A1 to {last}"
        raise Fault("off-the-grid", message, "columns are letters, and rows are numbers from 1")
    return column - 1, int(digits) - 1
