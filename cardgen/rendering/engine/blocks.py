"""Laid-out blocks that outlive a document, so that what cards have in common is laid out once.

A block that no float intrudes on depends only on its styles, content and width. It is always laid
out at the origin and then moved, so its numbers are the same whether or not it was seen before.
"""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block as weasyprint_block
from weasyprint.layout.absolute import AbsolutePlaceholder

from cardgen.rendering.fitting.markers import MARKER

LayoutBox = Any

_MOST_KEPT = 2500
_KEPT = (boxes.BlockBox, boxes.InlineBlockBox)
_PLAIN = (*_KEPT, boxes.LineBox, boxes.InlineBox)
_REPLACED = (boxes.BlockReplacedBox, boxes.InlineReplacedBox)
_lay_out = weasyprint_block.block_container_layout


class _Kept(NamedTuple):
    source: LayoutBox  # keeps alive the styles whose ids are in the key
    result: tuple[Any, ...]
    margins: tuple[float, ...]  # what became of the list of adjoining margins
    returned_margins: tuple[float, ...] | None  # None if it was that same list


class Blocks:
    """Set it as `kept_blocks` on a layout context."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()

    def lay_out(
        self,
        context: Any,
        box: LayoutBox,
        absolutes: list[LayoutBox],
        fixed: list[LayoutBox],
        margins: list[float],
    ) -> tuple[Any, ...]:
        key = _content(box), _sizes(box), tuple(margins)
        x, y = box.position_x, box.position_y
        if kept := self._kept.get(key):
            self._kept.move_to_end(key)
            margins[:] = kept.margins
        else:
            box.position_x = box.position_y = 0
            before = len(absolutes), len(fixed), len(context.excluded_shapes)
            result: tuple[Any, ...] = _lay_out(
                context, box, 0, None, True, absolutes, fixed, margins, None, None, False, None
            )
            box.position_x, box.position_y = x, y
            leaks = before != (len(absolutes), len(fixed), len(context.excluded_shapes))
            if leaks or result[1] is not None:  # the page holds on to a part of it, or was broken
                result[0].translate(x, y)
                return result
            returned = None if result[3] is margins else tuple(result[3])
            kept = self._kept[key] = _Kept(box, result, tuple(margins), returned)
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        laid_out, _, next_page, _, collapses, _ = kept.result
        placed = _moved_copy(laid_out, x, y)
        if hasattr(box, "clearance"):
            placed.clearance = box.clearance
        after = margins if kept.returned_margins is None else list(kept.returned_margins)
        return placed, None, dict(next_page), after, collapses, None


def _block_container_layout(
    context: Any, box: LayoutBox, bottom_space: float, skip_stack: Any, page_is_empty: bool,
    absolute_boxes: Any, fixed_boxes: Any, adjoining_margins: Any, first_letter_style: Any,
    first_line_style: Any, discard: bool, max_lines: Any,
) -> Any:  # fmt: skip
    kept = getattr(context, "kept_blocks", None)
    unusual = skip_stack or first_letter_style or first_line_style or discard or max_lines
    if kept is None or unusual or not _stands_alone(context, box):
        return _lay_out(
            context, box, bottom_space, skip_stack, page_is_empty, absolute_boxes, fixed_boxes,
            adjoining_margins, first_letter_style, first_line_style, discard, max_lines,
        )  # fmt: skip
    margins = [] if adjoining_margins is None else adjoining_margins
    return kept.lay_out(context, box, absolute_boxes, fixed_boxes, margins)


def _stands_alone(context: Any, box: LayoutBox) -> bool:
    if type(box) not in _KEPT or box.is_flex_item or box.is_grid_item or context.in_column:
        return False
    if box.element is None or box.element_tag in ("html", "body"):
        return False
    if box.element.get(MARKER) == "body":
        return False  # no two are alike
    return _content(box) is not None and (
        not context.excluded_shapes or box.establishes_formatting_context()
    )


def _sizes(box: LayoutBox) -> Hashable:
    return (
        box.width, box.height, box.min_width, box.max_width, box.min_height, box.max_height,
        box.margin_left, box.margin_right, box.margin_top, box.margin_bottom,
        box.padding_left, box.padding_right, box.padding_top, box.padding_bottom,
    )  # fmt: skip


def _content(box: LayoutBox) -> Hashable | None:
    """What a box holds, or None if that is more than text, pictures and plain boxes."""
    if "content_key" in box.__dict__:
        return box.content_key  # type: ignore[no-any-return]
    kind = type(box)
    inside: Hashable | None = None
    if kind is boxes.TextBox:
        inside = box.text
    elif kind in _REPLACED:
        inside = box.replacement if isinstance(box.replacement, Hashable) else None
    elif kind in _PLAIN and not (box.first_letter_style or box.first_line_style):
        inside = tuple(map(_content, box.children))
        inside = None if None in inside else inside
    if inside is None:
        box.content_key = None
    else:
        spaces = box.leading_collapsible_space, box.trailing_collapsible_space
        box.content_key = kind, id(box.style), box.element.get(MARKER), spaces, inside
    return box.content_key  # type: ignore[no-any-return]


def _moved_copy(box: LayoutBox, x: float, y: float) -> LayoutBox:
    if isinstance(box, AbsolutePlaceholder):
        placeholder = AbsolutePlaceholder(_moved_copy(box._box, x, y))
        placeholder.set_laid_out_box(placeholder._box)
        return placeholder
    copy = object.__new__(type(box))
    copy.__dict__ = box.__dict__.copy()
    copy.position_x += x
    copy.position_y += y
    if box.children:
        copy.children = [_moved_copy(child, x, y) for child in box.children]
    return copy


# Other users of WeasyPrint in this process have no `kept_blocks`, so nothing changes for them.
weasyprint_block.block_container_layout = _block_container_layout
