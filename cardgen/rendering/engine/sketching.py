"""Measures a face from its styles and its words' widths, many times faster than a layout.

It knows blocks, text, inline blocks, pictures and simple floats, and adds margins that a layout
might collapse. It may be wrong, so a real layout confirms what it predicts.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.layout.percent import percentage

from cardgen.rendering.engine.canvas import PX
from cardgen.rendering.engine.cascade import Cascade
from cardgen.rendering.engine.guards import logged_to
from cardgen.rendering.engine.layout import FindPicture
from cardgen.rendering.engine.measuring import text_measure
from cardgen.rendering.engine.parsing import PlainHtml, parse_html
from cardgen.rendering.engine.scripts import has_other_scripts
from cardgen.rendering.engine.word_widths import TextStyle, WordWidths
from cardgen.rendering.fitting.markers import MARKER
from cardgen.rendering.fitting.measures import BlockMeasure, LineMeasure, Measures
from cardgen.rendering.fitting.wrapping import Unpredictable, Word, WrappedLine, wrap
from cardgen.rendering.report import RenderReport

_FLOWS = (("block", "flow"), ("block", "flow-root"), ("inline", "flow"), ("inline", "flow-root"))
# White space, or what runs to the next place where a line may break.
_PARTS = re.compile(r"([ \t\r\n]+)|[^ \t\r\n]+?(?:([-/](?=[^\W\d])|[–—](?=\w))|(?=[ \t\r\n])|$)")
_LONGEST = 25_000  # characters; a longer page is laid out under a time limit


class Edges(NamedTuple):
    """Margin, border and padding together."""

    top: float
    bottom: float
    across: float
    inner_across: float  # without the margins
    inner_down: float


def edges_of(style: Any, room: float) -> Edges:
    """The edges are worked out once and kept on the style, which cards share."""
    kept: dict[float, Edges] = vars(style).setdefault("edges", {})
    if room not in kept:
        sides = ("top", "bottom", "left", "right")
        top, bottom, left, right = inner = [
            _pixels(style, f"padding_{side}", room) + style[f"border_{side}_width"]
            for side in sides
        ]
        outer = [a + _pixels(style, f"margin_{s}", room) for a, s in zip(inner, sides, strict=True)]
        kept[room] = Edges(outer[0], outer[1], outer[2] + outer[3], left + right, top + bottom)
    return kept[room]


def length(style: Any, name: str, whole: float | None, edges: Edges) -> float | None:
    """A width or a height of the content. None if the style leaves it open."""
    value = style[name]
    if value == "auto" or (whole is None and getattr(value, "unit", "%") == "%"):
        return None
    pixels = float(percentage(value, style, whole))
    if style["box_sizing"] == "border-box":
        pixels -= edges.inner_across if name.endswith("width") else edges.inner_down
    return max(0.0, pixels)


def _pixels(style: Any, name: str, whole: float) -> float:
    return 0.0 if style[name] == "auto" else float(percentage(style[name], style, whole))


@dataclass
class Sketched:
    """One element's box, in CSS pixels."""

    element: Element
    edges: Edges
    top: float  # of its margin
    width: float
    height: float = 0
    limit: float = inf  # the height that its style allows
    filled: float = 0  # the height that its content takes
    longest: float = 0  # of its lines, or of its rows of floats
    lines: list[WrappedLine] = field(default_factory=list)  # in the normal flow, nested ones too
    runs: int = 0  # of lines, among those
    line_room: float = 0
    too_wide: bool = False

    @property
    def bottom(self) -> float:
        return self.top + self.edges.top + self.height + self.edges.bottom


class Sketch:
    def __init__(
        self, root: Element, style_for: Any, widths: WordWidths, find: Callable[[str], Any]
    ) -> None:
        self._style_for, self._widths, self._find = style_for, widths, find
        self.marked: dict[str, Sketched] = {}
        self._box(root, 0, inf, None)

    def _box(
        self, element: Element, top: float, room: float, tall: float | None, shrinks: bool = False
    ) -> Sketched:
        """`room` and `tall` are the size of its container."""
        style = self._style_for(element)
        edges = edges_of(style, room)
        width, height = length(style, "width", room, edges), length(style, "height", tall, edges)
        widest = length(style, "max_width", room, edges) or inf
        box = Sketched(element, edges, top, room - edges.across if width is None else width)
        box.width = min(box.width, widest)
        if element.tag != "img":
            self._fill(box, style, height, shrinks or style["display"][1] == "flow-root")
        elif height is None:
            box.filled = self._picture_height(element, style, width)
        elif width is None and (picture := self._find(element.get("src", ""))):
            box.longest = height * (picture.get_intrinsic_size(1, style["font_size"])[2] or 0)
        if shrinks and width is None and len(box.lines) <= box.runs:
            box.width = min(box.width, box.longest)
        box.limit = height or length(style, "max_height", tall, edges) or inf
        least = length(style, "min_height", tall, edges) or 0
        box.height = max(min(box.filled, box.limit) if height is None else height, least)
        if marker := element.get(MARKER):
            self.marked.setdefault(marker, box)
        return box

    def _picture_height(self, element: Element, style: Any, width: float | None) -> float:
        picture = self._find(element.get("src", ""))
        if picture is None or width is None:
            raise Unpredictable
        _, height, ratio = picture.get_intrinsic_size(1, style["font_size"])
        return float(width / ratio if ratio else height or 0)

    def _fill(self, box: Sketched, style: Any, height: float | None, holds_floats: bool) -> None:
        text = self._widths.of(style)
        y = start = box.top + box.edges.top
        floats: list[Sketched] = []
        words = [Word()]

        def room_at(top: float) -> float:
            beside = (each for each in floats if each.top <= top < each.bottom - 1e-6)
            return box.width - sum(max(0, each.width + each.edges.across) for each in beside)

        def end_run() -> float:
            run, words[:] = [each for each in words if each.letters or each.ends_line], [Word()]
            lines = list(wrap(run, Word(0, 0, text.above, text.below), y, room_at))
            if lines:
                box.lines, box.runs, box.line_room = box.lines + lines, box.runs + 1, box.width
                box.longest = max(box.longest, *(line.width for line in lines))
                box.too_wide |= box.longest > box.width + 0.05
            return lines[-1].bottom if lines else y

        _add_text(words, box.element.text, text)
        for child in box.element:
            own = self._checked_style(child)
            if own is None:
                pass
            elif own["position"] == "absolute":
                if any(each.get(MARKER) for each in child.iter()):
                    self._box(child, y, box.width, None, shrinks=True)
            elif own["float"] != "none":
                floats.append(floated := self._box(child, y, box.width, height, shrinks=True))
                floated.top = max(y, *(each.top for each in floats))
                if room_at(floated.top) < -0.01 and len(floats) > 1:
                    floated.top = max(each.bottom for each in floats[:-1])
                box.too_wide |= floated.too_wide
            elif own["display"][0] == "block":
                inner = self._box(child, end_run(), box.width, height)
                y, box.lines, box.runs = (
                    inner.bottom,
                    box.lines + inner.lines,
                    box.runs + inner.runs,
                )
                box.line_room = inner.line_room or box.line_room
                box.too_wide |= inner.too_wide
                box.longest = max(box.longest, inner.longest + inner.edges.across)
            else:
                self._add_inline(words, child, own, box.width)
            _add_text(words, child.tail, text)
        box.filled = max([end_run(), *(each.bottom for each in floats if holds_floats)]) - start

    def _checked_style(self, element: Element) -> Any:
        """Gives None for an element that is not shown."""
        style = self._style_for(element)
        if style["display"] == ("none",):
            return None
        if style["display"] not in _FLOWS:
            raise Unpredictable
        return style

    def _add_inline(self, words: list[Word], element: Element, style: Any, room: float) -> None:
        if element.tag == "br":
            last = words[-1] if words[-1].letters or len(words) < 2 else words[-2]
            (words[-1] if last.ends_line else last).ends_line = True
            words.append(Word())
        elif element.tag == "img" or style["display"][1] == "flow-root":
            box = self._box(element, 0, room, None, shrinks=True)
            above = box.lines[-1].baseline if box.lines else box.bottom
            letters = sum(line.letters for line in box.lines) or 1
            whole = Word(box.width + box.edges.across, 0, above, box.bottom - above, letters)
            words += whole, Word()
        else:
            text = self._widths.of(style)
            words[-1].add(edges_of(style, room).across, text.above, text.below, 0)
            _add_text(words, element.text, text)
            for child in element:
                if own := self._checked_style(child):
                    self._add_inline(words, child, own, room)
                _add_text(words, child.tail, text)


def _add_text(words: list[Word], text: str | None, style: TextStyle) -> None:
    """The last word is the one that is still growing."""
    for part in _PARTS.finditer(text or ""):
        word = words[-1]
        if not part[1]:
            word.add(style.width(part[0]), style.above, style.below, len(part[0]))
            word.may_part = style.parts_words
            if part[2] and style.wraps:
                words.append(Word())
        elif word.letters and not style.wraps:
            word.width += style.space
        elif word.letters:
            word.space = style.space
            words.append(Word())
        elif len(words) > 1:
            words[-2].space = words[-2].space or style.space


def predict(
    html: str, url: str, cascade: Cascade, find: FindPicture, report: RenderReport
) -> Measures:
    if len(html) > _LONGEST or has_other_scripts(html):
        raise Unpredictable
    with logged_to(report, "", cascade.forget):
        if not isinstance(document := parse_html(html, url, None, plain_only=True), PlainHtml):
            raise Unpredictable
        styles, root = cascade.styles(document), document.etree_element
        sketch = Sketch(root, styles, cascade.shared.widths, lambda source: find(source, report))
    texts, blocks = {}, {}
    height, room, too_wide = 0.0, 0.0, False
    for marker, box in sketch.marked.items():
        kind, _, name = marker.partition("@")[0].partition(":")
        if kind == "text":
            lines = [(line.width, line.bottom - line.top) for line in box.lines]
            size = styles(box.element)["font_size"]
            texts[name] = text_measure(box.element, size, box.width, box.limit, lines)
        elif kind == "block":
            blocks[int(name)] = _block(box)
            too_wide |= box.too_wide
        elif kind == "body":
            height, room = box.height * PX, (box.height - box.filled) * PX
    return Measures(texts, blocks, height, room, too_wide)


def _block(box: Sketched) -> BlockMeasure:
    lines = tuple(LineMeasure(line.bottom * PX, line.letters) for line in box.lines)
    length = len(lines) - 1 + box.lines[-1].width / (box.line_room or 1) if box.runs == 1 else 0
    return BlockMeasure(box.top * PX, box.bottom * PX, lines, length)
