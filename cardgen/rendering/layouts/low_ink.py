"""Empties a layout's large fills, and keeps the text on them readable."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.model.layouts import PlacedBox
from cardgen.model.lengths import MM
from cardgen.model.looks import INK, LEAST_CONTRAST, WHITE, contrast

_SMALL = (12 * MM) ** 2  # a pip or a gem keeps its colour, which may mean something
_THIN = 1.5 * MM  # and so does a rule
_HAIRLINE = 0.5


def with_low_ink(boxes: Iterable[PlacedBox]) -> list[PlacedBox]:
    done: list[PlacedBox] = []
    grounds: list[tuple[PlacedBox, bool]] = []  # each with whether it was emptied
    for box in boxes:
        if box.fill and box.shape != "line":
            is_large = box.width * box.height > _SMALL and min(box.width, box.height) > _THIN
            grounds.append((box, is_emptied := is_large and box.fill != WHITE))
            if is_emptied:
                if not (box.stroke or box.whole):
                    box = replace(box, stroke=box.fill, stroke_width=_HAIRLINE)
                # Dark text needs a solid ground where pale text had a veil over a picture.
                box = replace(box, fill=WHITE, opacity=1 if box.opacity >= 0.5 else box.opacity)
        if box.picture:
            grounds.append((box, False))
        elif (box.text or box.part) and contrast(box.color, WHITE) < LEAST_CONTRAST:
            under = (emptied for ground, emptied in reversed(grounds) if _lies_on(box, ground))
            if next(under, False):
                box = replace(box, color=INK, outline=None)
        done.append(box)
    return done


def _lies_on(box: PlacedBox, ground: PlacedBox) -> bool:
    x, y = box.x + box.width / 2 - ground.x, box.y + box.height / 2 - ground.y
    width, height = ground.width, ground.height
    if ground.rotate % 180 == 90:
        x, y, width, height = x + (height - width) / 2, y + (width - height) / 2, height, width
    return 0 <= x <= width and 0 <= y <= height
