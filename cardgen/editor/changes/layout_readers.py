"""The boxes of layouts that read a section's field or derived value."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.editor.changes.jinja_names import Variable, names_read
from cardgen.editor.changes.readers import Formula, names_in
from cardgen.editor.sets.editables import FormAddress, editable_at
from cardgen.editor.sets.layout_users import layouts_used
from cardgen.editor.sets.layout_values import BOXES, own_layouts, spelling_of
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.layouts import Box
from cardgen.model.written.values import Fields, Items, fold, texts_in
from cardgen.rewriting.changes import Place

_EXPRESSIONS = ("when", "repeat")
_ALWAYS_THERE = {"entry", "derived", "index", "item"}


class Reader(NamedTuple):
    called: str
    place: Place
    formulas: list[Formula]
    doubt: str  # why it must stay as it is
    reads_only_it: bool  # and so has no use without it


def boxes_reading(opened: OpenSet, section: str, variable: Variable) -> Iterator[Reader]:
    own, others, rivals = set[str](), set[str](), set[str]()
    for each in opened.card_set.game.sections if opened.card_set else ():
        has_it = any(map(variable.is_meant, names_in(each)))
        group = own if fold(each.name) == fold(section) else rivals if has_it else others
        group |= layouts_used(opened, each)
    held = {fold(name): name for name in own_layouts(opened)}
    for key in sorted(own | (held.keys() - others - rivals)):
        if not (layout := editable_at(opened, FormAddress(part="layout", name=held.get(key, key)))):
            continue
        doubt = "another section with a field of that name prints with it" * (key in rivals)
        doubt = doubt if key in held else "the layout is not this set's own"
        boxes_key = layout.shape[1].get(BOXES, BOXES)
        boxes = layout.written.get(boxes_key)
        listed = boxes if isinstance(boxes, Items) else []
        bases = {fold(str(box.get("from"))) for box in listed if isinstance(box, Fields)}
        for index, box in enumerate(listed):
            called, place = f"Box {index + 1} of the layout {layout.at.name}", layout.place
            if not isinstance(box, Fields):
                continue
            formulas = list(_formulas(called, (*place, boxes_key, index), box))
            if any(variable.is_in(each.text, each.is_expression) for each in formulas):
                names = {n for each in formulas for n in names_read(each.text, each.is_expression)}
                is_base = "name" in box and fold(str(box["name"])) in bases
                alone = not is_base and all(map(variable.is_meant, names - _ALWAYS_THERE))
                yield Reader(called, (*place, boxes_key, index), formulas, doubt, alone)


def _formulas(called: str, place: Place, box: Fields) -> Iterator[Formula]:
    for name, key in spelling_of(box, Box).items():
        for path, text in texts_in(box[key]):
            if name in _EXPRESSIONS or "{{" in text or "{%" in text:
                within = (str(each) if isinstance(each, str) else each for each in path)
                yield Formula(called, (*place, key, *within), str(text), name in _EXPRESSIONS)
