"""Which pieces share pages, and their two sides once they have spots."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing, Printable
from cardgen.model.printed.sheets import Placement, Spot
from cardgen.sheets.rows import PageSpots

Placements = tuple[Placement, ...]


class PieceSides(NamedTuple):
    """The front and back of one piece."""

    front: Drawing
    back: Drawing | None
    shape: Shape


def grid_shape(piece: Printable) -> Shape | None:
    """A plain shape or a hex has pages of its own, in a grid. The others share theirs, in rows."""
    return piece.shape if piece.shape.is_plain or piece.shape.is_hex else None


def grid_pages(count: int, spots: Sequence[Spot]) -> Iterator[PageSpots]:
    for start in range(0, count, len(spots)):
        yield dict(zip(range(start, count), spots, strict=False))


def placed(pairs: Sequence[PieceSides], page: PageSpots) -> tuple[Placements, Placements]:
    """The fronts, and the backs at the spots of their fronts."""
    dealt = [(pairs[index], spot) for index, spot in page.items()]
    return (
        tuple(Placement(each.front, spot, each.shape) for each, spot in dealt),
        tuple(Placement(each.back, spot, each.shape.behind) for each, spot in dealt if each.back),
    )
