"""The pages from which players stack a map out of their own tiles, level by level."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from cardgen.games.shared.faces import inked
from cardgen.games.shared.maps.keys import KeyEntry, terrain_sample
from cardgen.games.shared.maps.measures import terrain_under, tiles_by_level
from cardgen.model.lengths import MM
from cardgen.model.maps import Board, Cell, MapView
from cardgen.model.pieces import FULL_PAGE, Face, Piece
from cardgen.model.sets import CardSet

_FEW_TERRAINS = 9  # whose counts fit under a quarter of a page
_READABLE_HEX = 9 * MM


class LevelPlan(NamedTuple):
    title: str
    hexes: str
    view: MapView
    key: tuple[KeyEntry, ...]


def level_plans(board: Board, card_set: CardSet) -> Iterator[Piece]:
    """The finished map comes first, with all that it takes."""
    words, levels = card_set.words, tiles_by_level(board)
    samples = {each.key: terrain_sample(board, each.key) for each in board.terrains}

    def plan(title: str, view: MapView, counts: Mapping[str, int]) -> LevelPlan:
        used = (each for each in board.terrains if counts.get(each.key))
        key = tuple(KeyEntry(f"{counts[t.key]} × {t.name}", samples[t.key]) for t in used)
        return LevelPlan(title, words.count("map_key.hexes", sum(counts.values())), view, key)

    total = sum(map(Counter, levels.values()), Counter[str]())
    plans = [plan(words("map_key.finished"), MapView(replace(board, art=None), figure=True), total)]
    for level, counts in levels.items():
        view = MapView(_built_to(board, level), figure=True, level=level)
        plans.append(plan(words("map_key.level_number", n=level), view, counts))
    across, down = _to_a_page(board, len(total))
    for page, first in enumerate(range(0, len(plans), across * down), 1):
        context = {
            "name": board.name,
            "subtitle": words("map_key.how"),
            "plans": tuple(plans[first : first + across * down]),
            "across": across,
            "down": down,
        }
        palette = inked(None, card_set)
        face = Face("shared/map_levels.html", FULL_PAGE, palette, card_set.look, context)
        yield Piece("maps", face, part=f"levels-{page}", once=True)


def _to_a_page(board: Board, terrains: int) -> tuple[int, int]:
    """How many plans go across and down. They share a page only if that leaves them readable."""

    def hex_size(across: int, down: int) -> float:
        key = 23 * ceil(terrains * across / 4)
        width, height = (FULL_PAGE.width - 20) / across - 19, (FULL_PAGE.height - 70) / down - 43
        return board.size * min(width / board.width, (height - key) / board.height)

    enough = min(_READABLE_HEX, 0.85 * hex_size(1, 1))
    ways = ((2, 2), (1, 2)) if terrains <= _FEW_TERRAINS else ()
    return next((way for way in ways if hex_size(*way) >= enough), (1, 1))


def _built_to(board: Board, level: int) -> Board:
    """Each higher hex becomes the one that holds it up at this level."""
    under = terrain_under(board)

    def built(cell: Cell) -> Cell:
        if cell.level <= level:
            return cell
        return Cell(under.get(cell.terrain, cell.terrain), cell.level)

    return replace(board, art=None, cells=tuple(tuple(map(built, row)) for row in board.cells))
