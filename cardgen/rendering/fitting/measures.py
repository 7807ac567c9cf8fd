"""What a layout measured, in points."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

TOLERANCE = 0.05
# The codes of the findings which say that a text has too little room.
NO_ROOM_CODES = {"does-not-fit", "name-too-long", "text-clipped", "text-near-cut"}


class LineMeasure(NamedTuple):
    bottom: float
    letters: int  # characters other than white space; a picture counts as one


@dataclass(frozen=True)
class TextMeasure:
    """An element whose text shrinks by itself."""

    text: str
    width: float
    height: float
    length: float  # of all its lines, end to end
    longest: float
    lines: int
    line_height: float
    is_part: bool = False  # if so, `text` is the part's name

    @property
    def fits(self) -> bool:
        tall = self.lines * self.line_height
        return self.longest <= self.width + TOLERANCE and tall <= self.height + TOLERANCE

    def may_fit(self, scale: float) -> bool:
        """Guesses whether the text fits at another size. It never rules out one that would."""
        lines = ceil(self.length * scale / max(self.width, 1) - 0.001)
        if self.longest > self.width + TOLERANCE:  # a word, or a line that may not wrap
            return self.longest * scale <= self.width + TOLERANCE
        return lines * self.line_height * scale <= self.height + TOLERANCE


@dataclass(frozen=True)
class BlockMeasure:
    top: float
    bottom: float
    lines: tuple[LineMeasure, ...]
    length: float  # of its text, in lines; 0 unless it is one plain run of lines

    def height_at(self, scale: float) -> float:
        """Guesses the block's height at another size, and errs on the low side."""
        height = self.bottom - self.top
        if self.length and len(self.lines) > 1:
            line_height = (self.lines[-1].bottom - self.lines[0].bottom) / (len(self.lines) - 1)
            height -= (len(self.lines) - ceil(self.length * scale - 0.02)) * line_height
        return height * scale


@dataclass(frozen=True)
class Measures:
    texts: dict[str, TextMeasure]
    blocks: dict[int, BlockMeasure]
    height: float  # of the body
    room: float  # what the body has left; below 0 if it overflows
    too_wide: bool  # whether a line of the body sticks out sideways

    def room_at(self, scale: float) -> float:
        blocks = self.blocks.values()
        return self.room + sum(each.bottom - each.top - each.height_at(scale) for each in blocks)
