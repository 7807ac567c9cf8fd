"""A map's key: a sample of each thing that it shows, which is painted as the map is."""

from dataclasses import replace
from typing import NamedTuple

from cardgen.model.maps import Board, Cell, MapView, Wall
from cardgen.model.words import Words

_MIDDLE, _BESIDE = (1, 1), (2, 1)
_ROWS, _COLUMNS = 5, 4  # so that the centre line's marks stay out of sight


class KeyEntry(NamedTuple):
    name: str
    view: MapView


def map_key(view: MapView, words: Words) -> tuple[KeyEntry, ...]:
    board = view.board
    cells = [cell for _, cell in board.places()]
    plain = _ground(board)
    counts, centre = board.terrain_counts(), board.centre(_MIDDLE)
    edge = centre[0] + board.size / 2, centre[1]
    entries = [
        KeyEntry(each.name, terrain_sample(board, each.key))
        for each in board.terrains
        if counts[each.key]
    ]

    def add(key: str, sample: Board, at: tuple[float, float] = centre) -> None:
        entries.append(KeyEntry(words(f"map_key.{key}"), _seen(sample, at)))

    def showing(cell: Cell) -> Board:
        return _sample(board, plain, cell)

    raised = plain._replace(level=2)
    if any(cell.level > 1 for cell in cells):
        add("level", showing(raised))
    if board.ramps:
        add("ramp", replace(showing(raised), ramps=((_MIDDLE, _BESIDE),)), edge)
    if any(cell.start for cell in cells):
        add("start", showing(plain._replace(start="1")))
    if any(cell.four_player_start and not cell.start for cell in cells):
        add("four_players", showing(plain._replace(four_player_start=True)))
    if len({cell.indoors for cell in cells}) > 1:
        outdoors = plain._replace(indoors=False)
        add("indoors", _sample(board, outdoors, plain._replace(indoors=True)))
    for kind in sorted({wall.kind for wall in board.walls}, reverse=True):
        add(kind, replace(showing(plain), walls=(Wall(_MIDDLE, 1, kind),)), edge)
    if board.game == "heroclix":
        add("centre", blank := showing(plain), (0.6 * board.size, blank.height / 2))
    return tuple(entries)


def terrain_sample(board: Board, terrain: str) -> MapView:
    found = (cell for _, cell in board.places() if cell.terrain == terrain)
    cell = Cell(terrain, indoors=next(found, Cell("")).indoors)
    around = Cell("") if board.is_hex else _ground(board)._replace(indoors=cell.indoors)
    return _seen(_sample(board, around, cell), board.centre(_MIDDLE))


def _ground(board: Board) -> Cell:
    return Cell(board.terrains[0].key, indoors=all(cell.indoors for _, cell in board.places()))


def _sample(board: Board, around: Cell, cell: Cell) -> Board:
    rows = tuple(
        tuple(cell if (x, y) == _MIDDLE else around for x in range(_COLUMNS)) for y in range(_ROWS)
    )
    return Board("", board.grid, board.size, rows, board.terrains, game=board.game)


def _seen(sample: Board, centre: tuple[float, float]) -> MapView:
    half = 0.6 * sample.size
    return MapView(sample, (centre[0] - half, centre[1] - half, 2 * half, 2 * half))
