"""The first line of plain Latin text, found with one Pango layout where WeasyPrint takes three.

Letter widths give a guess, and Pango confirms it. Any doubtful case is left to WeasyPrint.
"""

import re
from copy import copy
from math import inf
from typing import Any

from weasyprint.text.ffi import FROM_UNITS, pango
from weasyprint.text.line_break import Layout, line_size

_LATIN = re.compile("[ -~¡-¬®-ɏ‐-‧]+")
# A space at which a line may break, before a word in which it may not.
_CLEAN_BREAK = re.compile(r"(?<=[^\W_]|[.,:;)])( [^\W_]+[.,:;]?)(?= |$)")
_MOST_KERNED = 0.75  # the least share of its letters' widths that a word takes
_DOUBT = 0.02  # in pixels

Split = tuple[Any, int, int | None, float, float, float]  # as `split_first_line` returns it


def is_plain(style: Any) -> bool:
    return bool(
        style["white_space"] in ("normal", "nowrap")
        and (style["letter_spacing"], style["word_spacing"]) == ("normal", 0)
        and (style["word_break"], style["direction"]) == ("normal", "ltr")
        and style["hyphens"] != "auto"
        and style["font_size"]
    )


class PlainText:
    """Measures text in one style."""

    def __init__(self, style: Any) -> None:
        self._style, self._layout = style, Layout(style)
        self._letters: dict[str, float] = {}

    def split(self, text: str, room: float | None) -> Split | None:
        if not _LATIN.fullmatch(text):
            return None
        if room is None or self._style["white_space"] == "nowrap":
            return self._measure(text, None, room)
        end = self._guess(text, room)
        if end <= 0:
            return None
        following = _CLEAN_BREAK.match(text, end)
        if end < len(text) and following is None:
            return None
        line = text[:end]
        split = self._measure(line, len(line.encode()) + 1 if following else None, room)
        if split[3] > room - _DOUBT:
            return None
        if following and split[3] + _MOST_KERNED * self._width(following[1]) <= room:
            longer = self._measure(line + following[1], None, room)
            return split if longer[3] > room + _DOUBT else None
        return split

    def _guess(self, text: str, room: float) -> int:
        """Where the line ends: at a space, or at the end of the text."""
        letters, left = self._letters, room
        for index, letter in enumerate(text if room < inf else ""):
            left -= letters.get(letter) or self._width(letter)
            if left < 0:
                return text.rfind(" ", 0, index + 1)
        return len(text)

    def _width(self, text: str) -> float:
        for letter in set(text) - self._letters.keys():
            self._letters[letter] = self._measure(letter, None, None)[3]
        return sum(map(self._letters.__getitem__, text))

    def _measure(self, line: str, resume_at: int | None, room: float | None) -> Split:
        self._layout.set_text(line)
        first_line, _ = self._layout.get_first_line()
        width, height = line_size(first_line, self._style)
        baseline = pango.pango_layout_get_baseline(self._layout.layout) * FROM_UNITS
        layout = copy(self._layout)
        layout.max_width = room
        layout.deactivate()
        return layout, first_line.length, resume_at, width, height, baseline
