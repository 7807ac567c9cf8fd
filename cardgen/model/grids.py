"""A table of short texts that is drawn as one element, which is far quicker than a box a cell."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.model.looks import INK


class GridCell(NamedTuple):
    text: str
    ink: str = INK
    fill: str | None = None
    underline: str | None = None
    framed: bool = False
    bold: bool = True
    scale: float = 1  # of its row's type


class GridRow(NamedTuple):
    cells: tuple[GridCell, ...]
    symbol: str | None = None
    label: str = ""
    size: float | None = None  # in points; None follows the element's font size


@dataclass(frozen=True)
class Grid:
    """Symbols and labels stand at the side, and equal columns share the rest of the width."""

    rows: tuple[GridRow, ...]
    columns: int
    side: float  # in points, as are the next two
    label_size: float
    largest: float  # the type that a column has room for
    bars: tuple[tuple[int, str], ...] = ()  # the column that each stands before, and its colour
