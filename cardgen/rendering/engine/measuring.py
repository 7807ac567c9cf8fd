"""Reads from a layout what fitting needs to know."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from cardgen.rendering.engine.boxes import LayoutBox, children, descendants
from cardgen.rendering.engine.canvas import PX
from cardgen.rendering.engine.layout import Layout
from cardgen.rendering.fitting.measures import (
    TOLERANCE,
    BlockMeasure,
    LineMeasure,
    Measures,
    TextMeasure,
)

_NARROW_SPACE = 0.15  # in em
_BLOCKS = boxes.TableBox, boxes.BlockReplacedBox
_OVERLAP = 0.1  # in CSS pixels


def measure(layout: Layout) -> Measures:
    texts, blocks = {}, {}
    height, room, too_wide = 0.0, 0.0, False
    for marker, (box, *_) in layout.marked.items():
        kind, _, name = marker.partition("@")[0].partition(":")
        if kind == "text":
            texts[name] = _part(box) if "data-part" in box.element.attrib else _text(box)
        elif kind == "block":
            blocks[int(name)] = _block(box)
            too_wide |= _sticks_out(box)
        elif kind == "body":
            bottoms = (_bottom(each) for each in children(box) if each.is_in_normal_flow())
            top = box.content_box_y()
            height = box.height * PX
            room = height - (max(bottoms, default=top) - top) * PX
    return Measures(texts, blocks, height, room, too_wide)


def _bottom(box: LayoutBox) -> float:
    return float(box.border_box_y() + box.border_height() + box.margin_bottom)


def _lines(box: LayoutBox) -> Iterator[tuple[LayoutBox, LayoutBox]]:
    """Each line in the normal flow, with the box that holds it."""
    for child in children(box):
        if isinstance(child, boxes.LineBox):
            if child.height:
                yield child, box
        elif child.is_in_normal_flow():
            yield from _lines(child)


def _text(box: LayoutBox) -> TextMeasure:
    lines = [(line.width, line.height) for line, _ in _lines(box)]
    limit = box.max_height if box.style["height"] == "auto" else box.height
    text = text_measure(box.element, box.style["font_size"], box.width, limit, lines)
    if any(each.element_tag == "cardgen-cell" and _sticks_out(each) for each in descendants(box)):
        return replace(text, longest=text.width + 2 * TOLERANCE)
    return text


def _part(box: LayoutBox) -> TextMeasure:
    """A part holds blocks and pictures, so it is measured as if it were many thin lines."""
    inside = [each for each in descendants(box) if isinstance(each, _BLOCKS)]
    tall = max(map(_bottom, children(box))) - box.content_box_y()
    right = max(each.border_box_x() + each.border_width() for each in inside)
    too_wide = _sticks_out(box) or right > box.content_box_x() + box.width + _OVERLAP
    width, height = box.width * PX, box.height * PX
    longest = width + 2 * TOLERANCE * too_wide
    if not (name := box.element.get("data-part")):  # paragraphs, which may rewrap at any size
        text = " ".join("".join(box.element.itertext()).split())
        return TextMeasure(text, width, height, 0, longest, 1, tall * PX)
    return TextMeasure(
        name, width, height, 100 * width, longest, 100, tall * PX / 100, is_part=True
    )


def text_measure(
    element: Element, size: float, width: float, height: float, lines: list[tuple[float, float]]
) -> TextMeasure:
    """Takes lengths in CSS pixels. Each of `lines` is a width and a height."""
    text = " ".join("".join(element.itertext()).split())
    # The space at which a line wraps is in no line's width, but one long line would hold it.
    wraps_at_spaces = text.replace(" ", "").isalnum() and text.isascii()
    spaces = min(len(lines) - 1, text.count(" ")) if lines and wraps_at_spaces else 0
    return TextMeasure(
        text=text,
        width=width * PX,
        height=height * PX,
        length=(sum(across for across, _ in lines) + spaces * _NARROW_SPACE * size) * PX,
        longest=max((across for across, _ in lines), default=0) * PX,
        lines=len(lines),
        line_height=sum(down for _, down in lines) / (len(lines) or 1) * PX,
    )


def _block(box: LayoutBox) -> BlockMeasure:
    held = list(_lines(box))
    lines = tuple(
        LineMeasure((line.position_y + line.height) * PX, _letters(line)) for line, _ in held
    )
    length = 0.0
    if held and all(holder is held[0][1] for _, holder in held):
        last, holder = held[-1]
        full = len(held) - 1
        length = full + last.width / (holder.width or 1)
    return BlockMeasure(box.position_y * PX, _bottom(box) * PX, lines, length)


def _letters(box: LayoutBox) -> int:
    if isinstance(box, boxes.TextBox):
        return len("".join(box.text.split()))
    if isinstance(box, boxes.ReplacedBox):
        return 1
    return sum(_letters(child) for child in children(box) if child.is_in_normal_flow())


def _sticks_out(block: LayoutBox) -> bool:
    return any(
        line.width > holder.width + TOLERANCE - min(line.text_indent, 0)
        for holder in descendants(block)
        for line in children(holder)
        if isinstance(line, boxes.LineBox)
    )
