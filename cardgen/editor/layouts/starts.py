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
# The parts' heights to try, in mm. A dial lacks the range and targets, which `stats` has.
_ABOVE_POWERS: dict[str, list[dict[str, int]]] = {
    "dial": [{"stats": 5, "dial": height} for height in (26, 30, 33)],
    "stats": [{"stats": height} for height in (10, 18, 26)],
    "": [{}],
}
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
    if "color" in boxes[index]:  # its text is light, and a part's is dark
        return None
    # A height that varies is written `{{ 20 if flavor else 26 }}`.
    (x, *_), (y, *_), (width, *_), heights = (
        [float(number) for number in re.findall(r"[\d.]+", str(each))]
        for each in boxes[index]["at"]
    )
    for above in _ABOVE_POWERS[next((n for n in _ABOVE_POWERS if n in section.parts), "")]:
        parts: list[dict[str, object]] = []
        taken = 0
        for part, height in above.items():
            parts.append({"part": part, "at": [x, y + taken, width, height]})
            taken += height + 1
        less, more = (round(each - taken, 1) for each in (heights[0], heights[-1]))
        if more < _LEAST_FOR_POWERS or less <= 0:
            break
        rest = less if less == more else f"{{{{ {less} if flavor else {more} }}}}"
        parts.append({"part": "powers", "at": [x, y + taken, width, rest]})
        written = start.written | {BOXES: [*boxes[:index], *parts, *boxes[index + 1 :]]}
        if fits(filled := replace(start, written=written)):
            return filled
    return None


def start_values(start: Start) -> Values:
    values = as_read(start.written)
    assert isinstance(values, dict)
    return values
