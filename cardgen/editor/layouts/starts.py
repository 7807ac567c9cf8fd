"""The bundled layouts that suit a section, with its own fields in their places."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardgen.checking.starts import Column, Start, starts_for
from cardgen.editor.layouts.fields import shown_fields
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.layout_values import BOXES
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.pieces import Shape
from cardgen.model.sets import Section
from cardgen.rewriting.steps import as_read

_KINDS = {"text": "long", "yes or no": "flag"} | {n: n for n in ("number", "picture", "list")}
_BESIDE_PARTS = ("name", "art", "flavor", "points", "level")
_ON_TOP = ("dial", "stats")
_HEIGHTS = (0, 11, 19, 27, 34)  # in mm, as the bundled layouts are
_LEAST_FOR_POWERS = 7


def starts_of(
    opened: OpenSet, section: Section[Any], shape: Shape, back: bool, fits: Callable[[Start], bool]
) -> list[Start]:
    """A built-in section has many fields, so only those that its entries give are placed."""
    columns = (
        Column(each.name, each.label, _KINDS.get(each.type, "text"), each.in_footer, each.texts)
        for each in shown_fields(opened, section)
        if each.is_printed and (section.kind or each.is_given or each.name in ("art", "flavor"))
    )
    if section.kind or back or shape.is_token or "powers" not in section.parts:
        return starts_for(columns, shape, back)
    # The parts print the rest. A body is only kept if something is to go in it.
    beside = [each for each in columns if each.name in _BESIDE_PARTS]
    beside = [replace(each, kind="number") if each.kind == "list" else each for each in beside]
    starts = starts_for([*beside, Column("text", "Text", "long")], shape)
    starts.sort(key=lambda each: each.name != "scroll")  # it has the most room for longer entries
    return [each for start in starts if (each := _with_parts(start, section, fits))]


def _with_parts(start: Start, section: Section[Any], fits: Callable[[Start], bool]) -> Start | None:
    """Puts the game's own parts where the text would be, if the shown entry's fit there."""
    boxes = list(start.written[BOXES])
    index = next((at for at, box in enumerate(boxes) if box["name"] == "body"), None)
    if index is None:
        return None
    # A side that varies is written `{{ 20 if flavor else 26 }}`, and the first is the lesser.
    x, y, width, height = (
        float(re.findall(r"[\d.]+", str(each))[0]) for each in boxes[index]["at"]
    )
    if "color" in boxes[index]:  # its text is light, and a part's is dark
        return None
    top = next((each for each in _ON_TOP if each in section.parts), None)
    for taken in _HEIGHTS[1:] if top else _HEIGHTS[:1]:
        if height - taken < _LEAST_FOR_POWERS:
            break
        places = {
            top: [x, y, width, taken - 1],
            "powers": [x, y + taken, width, round(height - taken, 1)],
        }
        parts = [{"part": part, "at": at} for part, at in places.items() if part]
        written = start.written | {BOXES: [*boxes[:index], *parts, *boxes[index + 1 :]]}
        if fits(filled := replace(start, written=written)):
            return filled
    return None


def start_values(start: Start) -> Values:
    values = as_read(start.written)
    assert isinstance(values, dict)
    return values
