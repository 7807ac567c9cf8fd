"""Arranges the blocks of a `part` for the size of its box. shared/part.html draws them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from cardgen.model.grids import Grid
from cardgen.model.pieces import CARD_SIZES, POKER, Block, Shape
from cardgen.rendering.fitting.markers import SMALLEST_TYPE

TEMPLATE = "shared/part.html"
_GRID, _TILES = "shared/parts/grid.html", "shared/parts/tiles.html"
_DIGIT, _CAPITAL = 0.48, 0.54  # widths, in em
_LEAST_DIGITS = 2.6  # a column holds two digits, and the gap to the next
_FEWEST_COLUMNS = 3
_WIDEST_COLUMN = 24  # in points, so that a short dial's cells are no slabs
_NARROW = 150  # in points: a panel in less is styled as on the smallest card
_TILE_GAP, _TILE_PADDING, _LARGEST_LABEL = 1.5, 2, 11


class Arranged(NamedTuple):
    blocks: tuple[Block, ...]
    shape: Shape  # a card whose text is as wide as the box, for blocks that measure by it


class PartArranger:
    """Notes the templates of the blocks that it gives, so that the face gets their styles."""

    def __init__(self) -> None:
        self._templates: dict[str, None] = {}
        self._shape = POKER

    @property
    def styles(self) -> tuple[Shape | str, ...]:
        """The size of card to style them for, which is not the face's, and then their names."""
        return (self._shape, *self._templates) if self._templates else ()

    def __call__(self, blocks: Sequence[Block], width: float, height: float) -> Arranged:
        if width < _NARROW and any(block.at_foot for block in blocks):
            self._shape = CARD_SIZES["mini"]
        self._templates |= dict.fromkeys((TEMPLATE, *(block.template for block in blocks)))
        share = height if len(blocks) == 1 else height * 0.4
        arranged = (each for block in blocks for each in _arranged(block, width, share))
        return Arranged(tuple(arranged), Shape(width + 2 * POKER.safe, POKER.height))


def _arranged(block: Block, width: float, height: float) -> Iterator[Block]:
    data: Any = block.data
    if block.template == _GRID:
        yield from (replace(block, data=each) for each in _strips(data["grid"], width))
    elif block.template == _TILES:
        counts = range(len(data["stats"]), 0, -1)
        ways = (_tiles(data["stats"], across, width, height) for across in counts)
        yield replace(block, data=max(ways, key=lambda way: way["merit"]))
    else:
        yield block


def _strips(grid: Grid, width: float) -> Iterator[dict[str, object]]:
    """As few strips as leave each column room for its text. Their lengths are nearly equal."""
    count = max(len(row.cells) for row in grid.rows)
    longest = max(len(cell.text) for row in grid.rows for cell in row.cells)
    least = max(_LEAST_DIGITS, longest + 0.3) * _DIGIT * SMALLEST_TYPE
    room = width - grid.side
    across = ceil(count / ceil(count / max(int(room / least), _FEWEST_COLUMNS)))
    columns = max(across, int(room / _WIDEST_COLUMN))
    largest = room / columns / (2.5 * _DIGIT)
    for first in range(0, count, across):
        rows = (row._replace(cells=row.cells[first : first + across]) for row in grid.rows)
        strip = replace(
            grid,
            rows=tuple(row for row in rows if row.symbol or any(cell.text for cell in row.cells)),
            bars=tuple((at - first, ink) for at, ink in grid.bars if 0 <= at - first < across),
            columns=columns,
            largest=largest,
        )
        yield {"grid": strip, "least_width": grid.side + across * least}


def _tiles(stats: Sequence[Any], across: int, width: float, height: float) -> dict[str, Any]:
    """The tiles in rows of so many, with the largest type that such a tile holds."""
    down = ceil(len(stats) / across)
    wide, tall = (
        (room + _TILE_GAP) / n - _TILE_GAP for room, n in ((width, across), (height, down))
    )
    letters = max(len(word) for each in stats for word in each.label.split() or " ")
    label = min((wide - _TILE_PADDING) / (letters * _CAPITAL), tall / 4.2, _LARGEST_LABEL)
    fits = (wide - _TILE_PADDING) / (letters * _CAPITAL * 0.85 * SMALLEST_TYPE)
    label = max(label, SMALLEST_TYPE)
    lines = 1 + any(
        len(each.label) * _CAPITAL * label > wide and " " in each.label for each in stats
    )
    digits = max(len(each.value) * 0.56 + 0.8 * bool(each.symbol) for each in stats)
    value = min((wide - _TILE_PADDING) / digits, tall - _TILE_PADDING - 1.1 * label * lines)
    return {
        "rows": tuple(stats[first : first + across] for first in range(0, len(stats), across)),
        "width": wide,
        "height": tall,
        "gap": _TILE_GAP,
        "label_size": label,
        "value_size": max(value, SMALLEST_TYPE),
        "has_capitals": letters * _CAPITAL * label <= wide - _TILE_PADDING + 0.01,
        "merit": (fits >= 1 and value >= SMALLEST_TYPE, value * len(stats) / (across * down)),
    }
