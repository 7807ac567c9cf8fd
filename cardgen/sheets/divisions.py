"""The ways to divide a page between the pieces and the strips of its margin."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardgen.model.lengths import INCH
from cardgen.model.printed.sheets import (
    NUMBER_STRIP,
    RULER_STRIP,
    STRIP_HEIGHT,
    TITLE_STRIP,
    UNPRINTABLE,
    Box,
    Margin,
    Paper,
    Spot,
)

_MARKS_REACH = 0.125 * INCH  # how near the paper's edge a crop mark may be asked to go
_BETWEEN_STRIPS = 0.1 * INCH
_TEXT_BAND = STRIP_HEIGHT + 1
_BAND = _TEXT_BAND + 4  # with room for a short crop mark


@dataclass(frozen=True)
class Division:
    width: float
    height: float
    sideways: bool  # whether the strips run up the sides, not along the top and bottom
    one_band: bool  # whether they all share the top or the left
    bare: bool = False  # whether it goes without them

    @property
    def room(self) -> Box:
        """Where pieces and their bleed may lie."""
        return self._inside(_BAND)

    @property
    def clear(self) -> Box:
        """Where crop marks may lie."""
        return self._inside(_TEXT_BAND)

    @property
    def reach(self) -> Box:
        """`clear`, and beyond it at each edge with no strips, where only some printers print."""
        limits = Box(0, 0, self.width, self.height).grown(-_MARKS_REACH)
        sides = zip(self.clear, self._inside(0), limits, strict=True)
        return Box(*(limit if clear == edge else clear for clear, edge, limit in sides))

    @property
    def holds_strips(self) -> bool:
        start, end = self._span(self._inside(0))
        return round(end - start - self._least_span, 6) >= 0

    def margin(self, pieces: Box) -> Margin | None:
        """The strips line up with the pieces, if those span enough of the page."""
        if self.bare:
            return None
        printable = self._inside(0)
        start, end = self._span(pieces)
        first, last = self._span(printable)
        start, end = max(start, first), min(end, last)
        if end - start < self._least_span:
            start, end = first, last
        half = STRIP_HEIGHT / 2
        if self.sideways:
            head, foot = printable.left + half, printable.right - half
        else:
            head, foot = printable.top - half, printable.bottom + half
        ruler_start = start
        if self.one_band:
            foot, ruler_start = head, start + TITLE_STRIP.width + _BETWEEN_STRIPS
        return Margin(
            title=self._spot(start + TITLE_STRIP.width / 2, head),
            ruler=self._spot(ruler_start + RULER_STRIP.width / 2, foot),
            number=self._spot(end - NUMBER_STRIP.width / 2, head),
        )

    @property
    def _least_span(self) -> float:
        head = TITLE_STRIP.width + _BETWEEN_STRIPS + NUMBER_STRIP.width
        if self.one_band:
            return head + _BETWEEN_STRIPS + RULER_STRIP.width
        return max(head, RULER_STRIP.width)

    def _span(self, box: Box) -> tuple[float, float]:
        return (box.bottom, box.top) if self.sideways else (box.left, box.right)

    def _spot(self, along: float, across: float) -> Spot:
        return Spot(across, along, 1) if self.sideways else Spot(along, across)

    def _inside(self, head: float) -> Box:
        left, bottom, right, top = Box(0, 0, self.width, self.height).grown(-UNPRINTABLE)
        head = 0 if self.bare else head
        foot = 0 if self.one_band else head
        if self.sideways:
            return Box(left + head, bottom, right - foot, top)
        return Box(left, bottom + foot, right, top - head)


def divisions(paper: Paper) -> Iterator[Division]:
    """Every division that has room for the strips, the most usual first."""
    for one_band in (False, True):
        for width, height in _both_ways(paper):
            for sideways in (False, True):
                division = Division(width, height, sideways, one_band)
                if division.holds_strips:
                    yield division


def bare_frames(paper: Paper) -> Iterator[Division]:
    return (
        Division(*size, sideways=False, one_band=False, bare=True) for size in _both_ways(paper)
    )


def margin_around(pieces: Box, bleed: float, paper: Paper) -> Margin | None:
    """Finds a margin for pieces whose places are fixed, on paper that cannot be turned."""
    inked = pieces.grown(bleed)
    for division in divisions(paper):
        if division.width == paper.width and division.reach.holds(inked):
            return division.margin(pieces)
    return None


def _both_ways(paper: Paper) -> tuple[tuple[float, float], ...]:
    short, long = sorted((paper.width, paper.height))
    return (short, long), (long, short)
