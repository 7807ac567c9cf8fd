"""What the styles of an ODS workbook say of fonts, sizes and hidden worksheets."""

from bisect import bisect_right
from contextlib import suppress
from xml.etree.ElementTree import Element

from cardgen.loading.spreadsheets.displays import STRUCK
from cardgen.model.lengths import parse_length
from cardgen.model.written.tables import BOLD, ITALIC

_MARKS = {
    "fo:font-weight": BOLD,
    "fo:font-style": ITALIC,
    "style:text-line-through-type": STRUCK,
    "style:text-line-through-style": STRUCK,
}
_PLAIN = ("normal", "none", "100", "200", "300", "400", "500")


class Styles:
    def __init__(self) -> None:
        self.hidden: set[str] = set()
        self.sizes: dict[str, float] = {}  # of rows and columns
        self._fonts: dict[str, tuple[int, int]] = {}  # the marks that it states, and those it sets

    def add(self, style: Element) -> None:
        name = style.get("style:name", "")
        given = {key: value for properties in style for key, value in properties.items()}
        if given.get("table:display") == "false":
            self.hidden.add(name)
        if size := given.get("style:row-height") or given.get("style:column-width"):
            self.sizes[name] = points(size)
        stated, on = self._fonts.get(style.get("style:parent-style-name", ""), (0, 0))
        for key, mark in _MARKS.items():
            if key in given:
                stated, on = stated | mark, on & ~mark if given[key] in _PLAIN else on | mark
        self._fonts[name] = stated, on

    def font(self, name: str | None, around: int = 0) -> int:
        stated, on = self._fonts.get(name or "", (0, 0))
        return around & ~stated | on


class Axis:
    """The rows or the columns of one worksheet, in stretches that are alike."""

    def __init__(self) -> None:
        self._numbers, self._offsets = [1], [0.0]  # where each stretch starts
        self._cell_styles: list[str | None] = []
        self._hidden: list[bool] = []

    def add(self, element: Element, count: int, styles: Styles) -> None:
        size = styles.sizes.get(element.get("table:style-name", ""), 0)
        self._hidden.append(element.get("table:visibility", "visible") != "visible")
        size *= not self._hidden[-1]
        self._numbers.append(self._numbers[-1] + count)
        self._offsets.append(self._offsets[-1] + count * size)
        self._cell_styles.append(element.get("table:default-cell-style-name"))

    def cell_style(self, number: int) -> str | None:
        index = bisect_right(self._numbers, number) - 1
        return self._cell_styles[index] if index < len(self._cell_styles) else None

    def hides(self, number: int) -> bool:
        index = bisect_right(self._numbers, number) - 1
        return index < len(self._hidden) and self._hidden[index]

    def number_at(self, offset: float) -> int:
        index = bisect_right(self._offsets, max(0, offset))
        if index == len(self._offsets):
            return self._numbers[-1]
        first, last = self._numbers[index - 1 : index + 1]
        start, end = self._offsets[index - 1 : index + 1]
        return first + int((last - first) * (max(0, offset) - start) / (end - start))


def points(length: str) -> float:
    with suppress(ValueError):
        return parse_length(length)
    return 0
