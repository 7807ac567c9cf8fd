"""A page for a cutting machine. The origin is its lower left corner."""

from dataclasses import dataclass

from cardgen.model.lengths import INCH, MM
from cardgen.model.outlines import Contour, Line, Outline, Vertex, rounded_rectangle
from cardgen.model.pieces import Shape
from cardgen.model.printed.sheets import Box, Paper, Placement, bounds

CUT_BLEED = 0.05 * INCH  # the most with which two poker cards lie across a Cricut's area on A4
_CORNER_RADIUS = 3 * MM
_COUNTER_RADIUS = 1 * MM


@dataclass(frozen=True)
class CutPage:
    paper: Paper
    fronts: tuple[Placement, ...]
    backs: tuple[Placement, ...]  # at the spots of their fronts

    @property
    def cuts(self) -> list[Contour]:
        """Each piece's holes come before its edge, while the sheet still holds it."""
        return [
            tuple(Vertex(*each.spot.on_page(x, y), bulge) for x, y, bulge in contour)
            for each in self.fronts
            for contour in reversed(_machine_cut(each.shape))
        ]

    @property
    def folds(self) -> list[Line]:
        return [
            (each.spot.on_page(*start), each.spot.on_page(*end))
            for each in self.fronts
            for start, end in each.shape.folds
        ]

    @property
    def bounds(self) -> Box:
        return bounds(each.box for each in self.fronts)


def _machine_cut(shape: Shape) -> Outline:
    if shape.is_plain and not shape.round:
        radius = _COUNTER_RADIUS if shape.small else _CORNER_RADIUS
        return (rounded_rectangle(shape.width, shape.height, radius),)
    return shape.outline()
