"""Tells which field each text box of a layout shows, by the names in it."""

import re
from collections.abc import Iterator
from math import cos, radians, sin
from typing import Any

from cardgen.editor.sets.parts import Part
from cardgen.model.layouts import KnownLayout, PlacedBox
from cardgen.model.outlines import Point
from cardgen.model.pieces import BLEED, Face
from cardgen.model.sets import Record
from cardgen.model.structure import field_names
from cardgen.model.written.values import fold
from cardgen.rendering.survey import outline

_EXPRESSION = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_NAME = re.compile(r""""[^"]*"|'[^']*'|\|\s*\w+|(\w+)""")  # quoted text and filters are none


def box_parts(face: Face, layout: KnownLayout, record: Record[Any]) -> Iterator[Part]:
    """A box that shows several fields is left to `parts`, which goes by its words."""
    known, boxes = field_names(record.section.model), face.context.get("boxes")
    for box in boxes if isinstance(boxes, tuple) else ():
        if box.kind == "text":
            inside = " ".join(_EXPRESSION.findall(layout.boxes[box.index].settings["text"].value))
            words = {fold(word) for word in _NAME.findall(inside)}
            if len(names := {known[word] for word in words if word in known}) == 1:
                yield Part((names.pop(),), _corners(box))


def _corners(box: PlacedBox) -> list[Point]:
    across, down = cos(radians(box.rotate)), sin(radians(box.rotate))
    middle = BLEED + box.x + box.width / 2, BLEED + box.y + box.height / 2
    about_middle = -box.width / 2, -box.height / 2, box.width, box.height
    return outline(about_middle, (across, down, -down, across, *middle))


def is_within(part: Part, box: Part) -> bool:
    axes = zip(zip(*part.outline, strict=True), zip(*box.outline, strict=True), strict=True)
    return all(min(outer) <= sum(inner) / len(inner) <= max(outer) for inner, outer in axes)
