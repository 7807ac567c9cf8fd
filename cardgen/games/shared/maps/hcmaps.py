"""Reads a file of the HCMaps project, and names whatever is irregular in it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.files.access import read_bytes
from cardgen.files.text import decode
from cardgen.games.shared.maps.legends import START
from cardgen.games.shared.maps.places import once_each
from cardgen.games.shared.maps.plans import check_size
from cardgen.games.shared.maps.schema import HIGHEST
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.fields import read_text
from cardgen.model.maps import SIDES, Board, Cell, Place, Wall, WallKind, column_name, place_name
from cardgen.model.written.values import fold

Json = dict[str, Any]
_ENDS = ("x0", "y0", "x1", "y1")
_WALLS: dict[str, WallKind] = {
    "normal": "wall", "levelseparator": "wall", "door": "door", "glass": "glass",
    "window": "glass", "forcefield": "glass", "chainlinkfence": "glass",
}  # fmt: skip
_TILE_KEYS = {
    "x", "y", "terrain", "elevation", "type", "isStartingZone", "isStartingZone4p", "label",
    "ramps",
}  # fmt: skip


def document(path: Path) -> Json:
    name = quote(path.name)
    text = decode(read_bytes(path, limits.MAP_BYTES), str(path))
    hint = "`source` takes the JSON file of one map from HCMaps"
    try:
        found = json.loads(text, strict=False)
    except json.JSONDecodeError as problem:
        where = f"line {problem.lineno}, column {problem.colno}"
        raise Fault(
            "bad-map-file", f"{name} is not JSON: at {where}, {problem.msg}", hint
        ) from None
    except (ValueError, RecursionError):
        raise Fault("bad-map-file", f"{name} is not JSON that holds a map", hint) from None
    if not isinstance(found, dict) or not _listed(found.get("rows")):
        raise Fault("bad-map-file", f"{name} has no list of `rows`", hint)
    return found


def name_in(found: Json) -> str:
    return _printable(found.get("name"), limits.NAME_LENGTH)


class MapFile:
    def __init__(self, found: Json, name: str) -> None:
        self.found = found
        self.name = quote(name)
        self.oddities: dict[str, list[str]] = {}  # what is irregular, and where

    def board(self, blank: Board) -> Board:
        """Fills a board that has the game's terrains and no cells."""
        rows = self._tiles()
        known = {fold(each.key): each.key for each in blank.terrains}
        cells = tuple(
            tuple(self._cell(tile, (x, y), known) for x, tile in enumerate(tiles))
            for y, tiles in enumerate(rows)
        )
        board = replace(blank, cells=cells, rules=self._rules())
        ramps = {frozenset(each): each for each in self._ramps(rows, board)}
        for _ in _listed(self.found.get("ziplines")):
            self._odd("a zip line is not drawn", "")
        walls = once_each(list(dict.fromkeys(self._walls(board))), board)
        return replace(board, walls=walls, ramps=tuple(ramps.values()))

    def _odd(self, what: str, where: str) -> None:
        self.oddities.setdefault(what, []).append(where)

    def _fault(self, message: str) -> Fault:
        return Fault("bad-map-file", f"in {self.name}, {message}", "mend that in the file")

    def _tiles(self) -> list[list[Any]]:
        rows = [_listed(r.get("tiles") if isinstance(r, dict) else r) for r in self.found["rows"]]
        width = _whole(self.found.get("width")) or len(rows[0])
        height = _whole(self.found.get("height")) or len(rows)
        if min(width, height) < 1:
            raise self._fault("the map has no squares")
        check_size(width, height)
        if len(rows) < height:
            raise self._fault(f"`height` is {height}, but there are {len(rows)} `rows`")
        if len(rows) > height:
            self._odd(f"there are {len(rows)} `rows`, and those past its `height` are left out", "")
        for number, tiles in enumerate(rows[:height], 1):
            if len(tiles) < width:
                raise self._fault(f"`width` is {width}, but row {number} has {len(tiles)} `tiles`")
            if len(tiles) > width:
                self._odd(f"tiles past its `width` of {width} are left out", f"row {number}")
        return [tiles[:width] for tiles in rows[:height]]

    def _cell(self, tile: Any, place: Place, known: dict[str, str]) -> Cell:
        if not isinstance(tile, dict):
            raise self._fault(f"the tile {place_name(place)} is not a group of fields")
        for key in sorted(tile.keys() - _TILE_KEYS):
            self._odd(f"{quote(key)} is no field of a tile, so it is not used", place_name(place))
        if isinstance(x := tile.get("x"), str) and x.upper() != column_name(place[0]):
            self._odd("a tile's `x` is not its column, so its place is used", place_name(place))
        found = self.found
        word = str(tile.get("terrain") or found.get("defaultTerrain") or "clear")
        if (terrain := known.get(fold(word[:100]))) is None:
            terrain = known["clear"]
            self._odd(f"{quote(word)} is no terrain, so it prints as clear", place_name(place))
        height = tile.get("elevation") or found.get("defaultElevation") or 1
        if not 1 <= (level := _whole(height) or 0) <= HIGHEST:
            level = 1
            self._odd(f"{quote(height)} is no elevation, so it prints as 1", place_name(place))
        label = tile.get("label")
        return Cell(
            terrain,
            level,
            (tile.get("type") or found.get("defaultType") or found.get("type")) == "indoor",
            START if _is_set(tile.get("isStartingZone")) else "",
            _printable(label.get("text") if isinstance(label, dict) else label, 40),
            _is_set(tile.get("isStartingZone4p")),
        )

    def _rules(self) -> str:
        special = self.found.get("special")
        texts = special if isinstance(special, list) else [special]
        rules = "\n".join(filter(None, (_printable(each, limits.MAP_BYTES) for each in texts)))
        return read_text(rules, limits.TEXT_LENGTH)

    def _lines(self, key: str) -> Iterator[tuple[Json, list[int], str]]:
        listed = self.found.get(key) or []
        if not isinstance(listed, list) or len(listed) > 2 * limits.MAP_SQUARES:
            raise self._fault(f"`{key}` is not a list of at most {2 * limits.MAP_SQUARES:,} items")
        for number, line in enumerate(listed, 1):
            ends = [_whole(line.get(each)) for each in _ENDS] if isinstance(line, dict) else []
            if len(whole := [each for each in ends if each is not None]) == len(_ENDS):
                yield line, whole, "from {},{} to {},{}".format(*whole)
            else:
                what = f"one of the `{key}` lacks a whole `x0`, `y0`, `x1` or `y1`, and is left out"
                self._odd(what, f"number {number}")

    def _walls(self, board: Board) -> Iterator[Wall]:
        for line, (x0, y0, x1, y1), where in self._lines("walls"):
            word = str(line.get("type") or self.found.get("defaultWallType") or "normal")
            if not (kind := _WALLS.get(fold(word[:100]).rstrip("0123456789"))):
                kind = "wall"
                self._odd(f"{quote(word)} is no type of wall, so it prints as a plain one", where)
            (left, right), (top, bottom) = sorted((x0, x1)), sorted((y0, y1))
            if (x0 == x1) == (y0 == y1):
                self._odd("a wall is askew or has no length, and is left out", where)
                continue
            if min(left, top) < 0 or right > board.columns or bottom > board.rows:
                self._odd("a wall runs off the grid, and that part is left out", where)
            if y0 == y1 and 0 <= y0 <= board.rows:
                row, side = (y0, 0) if y0 < board.rows else (y0 - 1, 2)
                for x in range(max(left, 0), min(right, board.columns)):
                    yield Wall((x, row), side, kind)
            elif x0 == x1 and 0 <= x0 <= board.columns:
                column, side = (x0, 3) if x0 < board.columns else (x0 - 1, 1)
                for y in range(max(top, 0), min(bottom, board.rows)):
                    yield Wall((column, y), side, kind)

    def _ramps(self, rows: list[list[Json]], board: Board) -> Iterator[tuple[Place, Place]]:
        for _, (x0, y0, x1, y1), where in self._lines("ramps"):
            one, other = (x0, y0), (x1, y1)
            if other not in board.neighbours(one):
                self._odd("a ramp does not join two neighbours, and is left out", where)
            elif board.cell(one) and board.cell(other):
                yield one, other
            else:
                self._odd("a ramp leads off the grid, and is left out", where)
        for (x, y), _ in board.places():
            if isinstance(sides := rows[y][x].get("ramps"), dict):
                for side, other in zip(SIDES["squares"], board.neighbours((x, y)), strict=True):
                    if sides.get(side) and board.cell(other):
                        yield (x, y), other
                    elif sides.get(side):
                        self._odd("a ramp leads off the grid, and is left out", place_name((x, y)))


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _is_set(value: object) -> bool:
    return bool(value) and value != "false"


def _whole(value: object) -> int | None:
    """Some files have a number in quotes."""
    digits = str(value).strip().removesuffix(".0")
    is_whole = digits.isascii() and digits.removeprefix("-").isdigit() and len(digits) < 10
    return int(digits) if is_whole else None


def _printable(value: object, longest: int) -> str:
    if not isinstance(value, str | int | float):
        return ""
    kept = "".join(each if each.isprintable() else " " for each in str(value)[:longest])
    return " ".join(kept.split())
