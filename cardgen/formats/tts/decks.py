"""Sorts cards into Tabletop Simulator's decks, and lays them out on its deck sheets."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.formats.export_plan import FrontAndBack
from cardgen.formats.images import ImageJob
from cardgen.model.lengths import INCH
from cardgen.model.pieces import Shape
from cardgen.pdf.raster import pixels

MOST_PIXELS = 4096  # along a side of one image
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FEWEST = 2  # columns and rows, on a sheet of more than one card


def named_decks(cards: Sequence[FrontAndBack], title: str) -> list[tuple[str, list[FrontAndBack]]]:
    """Each section, size and back gets a deck. Cards whose backs all differ stay together."""
    uses: Counter[object] = Counter()
    for card in cards:
        if card.number == 1 and not card.piece.rules_on_back:
            uses[_deck_of(card)] += card.piece.copies
    decks: dict[object, list[FrontAndBack]] = {}
    for card in cards:
        deck = _deck_of(card)
        decks.setdefault(deck if uses[deck] > 1 else deck[:-1], []).append(card)
    named, numbers = [], Counter[str]()
    for held in decks.values():
        section = held[0].piece.section
        numbers[section] += 1
        name = f"{title}: {section}" + (f" ({numbers[section]})" if numbers[section] > 1 else "")
        named.append((name if len(decks) > 1 else title, held))
    return named


def _deck_of(card: FrontAndBack) -> tuple[object, ...]:
    """A card's deck follows the back that it is meant to have, even if text took that side."""
    piece = card.piece
    return piece.section, piece.kind, piece.shape, piece.back and piece.back.id


@dataclass(frozen=True)
class DeckSheet:
    pairs: Sequence[FrontAndBack]  # by slot
    fronts: ImageJob
    backs: ImageJob  # one for all, or a sheet like the fronts

    @property
    def unique_backs(self) -> bool:
        return len(self.backs.faces) > 1


def usable_dpi(shape: Shape, dpi: float) -> float:
    """Lowers the resolution until the smallest sheet is one that the game loads well."""
    return min(dpi, MOST_PIXELS / _FEWEST / max(shape.width, shape.height) * INCH)


def deck_sheets(pairs: Sequence[FrontAndBack], shape: Shape, dpi: float) -> Iterator[DeckSheet]:
    """Cards that share a back lie together, so that it is one image. The rest come last."""
    dpi = usable_dpi(shape, dpi)
    columns = min(_MOST_COLUMNS, MOST_PIXELS // pixels(shape.width, dpi))
    slots = columns * min(_MOST_ROWS, MOST_PIXELS // pixels(shape.height, dpi))
    for group in _by_back(pairs):
        for start in range(0, len(group), slots):
            dealt = group[start : start + slots]
            grid = _grid(len(dealt), columns, slots // columns)
            fronts = ImageJob(tuple(pair.front for pair in dealt), shape, dpi, grid=grid)
            if len({pair.back_id for pair in dealt}) == 1:
                backs = ImageJob((dealt[0].back,), shape, dpi)
            else:
                backs = ImageJob(tuple(pair.back for pair in dealt), shape, dpi, grid=grid)
            yield DeckSheet(dealt, fronts, backs)


def _by_back(pairs: Sequence[FrontAndBack]) -> list[list[FrontAndBack]]:
    uses = Counter(pair.back_id for pair in pairs)
    shared: dict[str | None, list[FrontAndBack]] = {}
    alone: list[FrontAndBack] = []
    for pair in pairs:
        (shared.setdefault(pair.back_id, []) if uses[pair.back_id] > 1 else alone).append(pair)
    return [*shared.values(), alone]


def _grid(cards: int, most_columns: int, most_rows: int) -> tuple[int, int]:
    """Chooses the grid with the fewest empty slots, and of those the widest."""
    if cards == 1:
        return 1, 1
    widths = range(most_columns, _FEWEST - 1, -1)
    grids = ((columns, max(_FEWEST, math.ceil(cards / columns))) for columns in widths)
    return min((grid for grid in grids if grid[1] <= most_rows), key=math.prod)
