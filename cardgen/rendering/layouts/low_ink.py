"""Empties a layout's large fills, and keeps what lies on them in sight."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.model.layouts import PlacedBox
from cardgen.model.lengths import MM
from cardgen.model.looks import INK, LEAST_CONTRAST, WHITE, contrast, readable_on

_SMALL = (12 * MM) ** 2  # a pip or a gem keeps its colour, which may mean something
_THIN = 1.5 * MM  # and so does a rule
_HAIRLINE = 0.5
_SOLID = 0.5  # a fainter fill is a tint, and takes little ink
_FAINT = 1.3  # a contrast at which a fill is lost on paper


def with_low_ink(boxes: Iterable[PlacedBox]) -> list[PlacedBox]:
    done: list[PlacedBox] = []
    for box in boxes:
        if box.fill and box.opacity >= _SOLID:
            box = _lightened(box, box.fill)
        if box.text or box.part:
            box = _readable(box, [each for each in (*done, box) if _lies_on(box, each)])
        done.append(box)
    return done


def _lightened(box: PlacedBox, fill: str) -> PlacedBox:
    is_large = box.width * box.height > _SMALL and min(box.width, box.height) > _THIN
    is_faint = contrast(fill, WHITE) < _FAINT
    if not (box.stroke or box.whole) and is_large != is_faint and not box.text:
        box = replace(box, stroke=INK if is_faint else fill, stroke_width=_HAIRLINE)
    # Dark text needs a solid ground where pale text had a veil over a picture.
    return replace(box, fill=WHITE, opacity=1) if is_large else box


def _readable(box: PlacedBox, under: list[PlacedBox]) -> PlacedBox:
    is_on_picture = False
    for each in reversed(under):
        is_on_picture |= bool(each.picture)
        if not each.fill or each.opacity < _SOLID:
            continue
        if contrast(box.color, each.fill) >= LEAST_CONTRAST:
            break
        color = readable_on(each.fill)
        if not is_on_picture:
            return replace(box, color=color, outline=None)
        # The paper may show through the picture, or it may not.
        return box if box.outline else replace(box, outline=color, outline_width=box.size / 14)
    return box


def _lies_on(box: PlacedBox, ground: PlacedBox) -> bool:
    x, y = box.x + box.width / 2 - ground.x, box.y + box.height / 2 - ground.y
    width, height = ground.width, ground.height
    if ground.rotate % 180 == 90:
        x, y, width, height = x + (height - width) / 2, y + (width - height) / 2, height, width
    return 0 <= x <= width and 0 <= y <= height
