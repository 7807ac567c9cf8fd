"""Breaks measured words into lines, as a layout would."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple


class Unpredictable(Exception):
    """A page holds something that only a real layout can measure."""


@dataclass(slots=True)
class Word:
    """What stands between two places where a line may break."""

    width: float = 0
    space: float = 0  # after it, unless it ends a line
    above: float = 0  # the baseline
    below: float = 0
    letters: int = 0
    may_part: bool = False  # if it is wider than a line
    ends_line: bool = False

    def add(self, width: float, above: float, below: float, letters: int) -> None:
        self.width += width
        self.above, self.below = max(self.above, above), max(self.below, below)
        self.letters += letters


class WrappedLine(NamedTuple):
    top: float
    baseline: float
    bottom: float
    width: float
    letters: int


def wrap(
    words: list[Word], strut: Word, top: float, room_at: Callable[[float], float]
) -> Iterator[WrappedLine]:
    """`strut` is as tall as an empty line, and `room_at` gives the width beside any floats."""
    index = 0
    while index < len(words):
        line, room, space = Word(0, 0, strut.above, strut.below), room_at(top), 0.0
        start = index
        while index < len(words):
            word = words[index]
            if index > start and line.width + space + word.width > room:
                break
            if word.may_part and word.width > room:
                raise Unpredictable
            line.add(space + word.width, word.above, word.below, word.letters)
            space, index = word.space, index + 1
            if word.ends_line:
                break
        bottom = top + line.above + line.below
        yield WrappedLine(top, top + line.above, bottom, line.width, line.letters)
        top = bottom
