"""A page for a cutting machine. The origin is its lower left corner."""

from dataclasses import dataclass

from cardgen.model.drawings import Drawing
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import Shape
from cardgen.model.sheets import Box, Paper, Spot

CUT_BLEED = 0.05 * INCH  # the most with which two poker cards lie across a Cricut's area on A4
CORNER_RADIUS = 3 * MM


@dataclass(frozen=True)
class CutPage:
    paper: Paper
    shape: Shape
    spots: tuple[Spot, ...]
    fronts: tuple[Drawing, ...]  # one for each spot
    backs: tuple[Drawing | None, ...]  # likewise

    @property
    def cuts(self) -> list[Box]:
        return [spot.box(self.shape) for spot in self.spots]

    @property
    def radius(self) -> float:
        """Of each cut's corners. A circle is a square that is all corners."""
        return self.shape.width / 2 if self.shape.round else CORNER_RADIUS

    @property
    def bounds(self) -> Box:
        lefts, bottoms, rights, tops = zip(*self.cuts, strict=True)
        return Box(min(lefts), min(bottoms), max(rights), max(tops))
