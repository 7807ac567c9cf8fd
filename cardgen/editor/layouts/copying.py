"""Writes out a layout that rests on a bundled one, so that each of its boxes can be dragged."""

from collections.abc import Collection
from typing import Any

from cardgen.editor.changes.jinja_names import Variable, names_read
from cardgen.editor.layouts.fields import records_of
from cardgen.editor.sets.editables import FormAddress, editable_at
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.layout_values import BOXES, bundled_layouts, layout_values, named_layout
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.layouts import BOX_KINDS
from cardgen.model.sets import Section
from cardgen.model.structure import field_names
from cardgen.model.written.values import fold

_EXPRESSIONS = ("when", "repeat")
_GIVEN = ("set_title", "game_title", "index", "item")


def bundled_base(opened: OpenSet, name: str) -> Values | None:
    """The bundled layout that this one is, or that it comes `from` in the same measures."""
    layout = editable_at(opened, FormAddress(part="layout", name=name))
    if not (layout and opened.card_set):
        return None
    base, values = fold(str(layout.values.get("from", ""))), layout.values
    known = opened.card_set.layouts.get(base)
    for key, written in bundled_layouts().items():
        if written.position == layout.written.position:
            return values
        is_hidden = known and not known.bundled and base != fold(name)
        if fold(key) == base and not is_hidden:
            found = {"unit": "mm"} | layout_values(named_layout(written))
            if all(values.get(each) in (None, found.get(each)) for each in ("unit", "size")):
                return layout_values(named_layout(written))
    return None


def written_out(opened: OpenSet, section: Section[Any], name: str) -> Values:
    """It prints the same. Only a bundled box may read a name that the section lacks."""
    layout = editable_at(opened, FormAddress(part="layout", name=name))
    assert layout
    if (base := bundled_base(opened, name)) is None:
        return layout.values
    stats = (n for r in records_of(opened, section.name) for n in r.derived)
    values = (value.name for each in section.additions for value in each.values)
    known = {*field_names(section.model), *map(fold, {*stats, *values, *_GIVEN})}
    boxes = {fold(box["name"]): _within(box, known) for box in base[BOXES]}
    added = []
    for box in layout.values.get(BOXES, []) if "from" in layout.values else ():
        if (key := fold(str(box.get("name", "")))) in boxes:
            replaced = BOX_KINDS if box.keys() & BOX_KINDS else ()
            boxes[key] = {k: v for k, v in boxes[key].items() if k not in replaced} | box
        else:
            added.append(box)
    lenders = {fold(str(box.get("from"))) for box in (*boxes.values(), *added)}
    kept = [box for key, box in boxes.items() if key in lenders or not _is_idle(box)]
    return base | {BOXES: kept + added}


def _within(box: Values, known: Collection[str]) -> Values:
    def is_absent(word: str) -> bool:
        return fold(word) not in known

    def without(value: Plain, is_expression: bool) -> Plain:
        if isinstance(value, list):
            return [without(each, False) for each in value]
        absent = set(filter(is_absent, names_read(value, is_expression)))
        return Variable(absent.__contains__, lambda _: False).renamed(value, "none", is_expression)

    return {key: without(value, key in _EXPRESSIONS) for key, value in box.items()}


def _is_idle(box: Values) -> bool:
    never = ("false", "none", "none is not none", "{{ none }}", "")
    return (
        any(box.get(key) in never for key in ("when", "text", "picture"))
        or not box.keys() & BOX_KINDS
    )
