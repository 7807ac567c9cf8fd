"""A layout's changed values as changes to YAML. A new box takes one line."""

import re
from collections.abc import Iterator

from cardgen.editor.saving.reordering import reordered
from cardgen.editor.sets.editables import Editable
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.layout_values import BOXES, spelling_of
from cardgen.editor.sets.pairing import paired
from cardgen.model.entries import Model
from cardgen.model.layouts import BOX_KINDS, Box, Layout
from cardgen.model.written.values import Fields, Items
from cardgen.rewriting.changes import Change, OneLine, Place, Put, Remove

_FIRST = ("name", "from", *BOX_KINDS, "at")
_MEASURES = ("at", "gap", "size", "radius", "opacity", "rotate", "stroke_width", "outline_width")
_FLAGS = {"true": True, "false": False}
_LONG_DECIMAL = re.compile(r"-?\d{1,9}\.\d{4,}|-?\d(\.\d+)?e-\d+")


def layout_changes(editable: Editable, wanted: Values) -> Iterator[Change]:
    """A layout that the set does not hold yet, such as a bundled one, is written out whole."""
    place, raw, old = editable.place, editable.written, editable.values
    if not editable.as_written:
        yield Put(place, layout_as_written(wanted))
        return
    key = spelling_of(raw, Layout).get(BOXES, BOXES)
    boxes, new = raw.get(key), wanted.get(BOXES) or []
    if isinstance(boxes, Items) and isinstance(new, list):
        yield from _boxes((*place, key), boxes, old[BOXES], new)
    elif new != old.get(BOXES, []):
        yield Put((*place, key), layout_as_written(wanted)[BOXES])
    rest = ({name: each[name] for name in each if name != BOXES} for each in (old, wanted))
    yield from _keys(place, raw, Layout, *rest)


def layout_as_written(values: Values) -> Values:
    boxes = values.get(BOXES) or []
    written = list(map(_box_as_written, boxes)) if isinstance(boxes, list) else boxes
    return {name: each for name, each in values.items() if name != BOXES} | {BOXES: written}


def _box_as_written(box: Plain) -> Plain:
    if not isinstance(box, dict):
        return box
    names = sorted(box, key=lambda name: _FIRST.index(name) if name in _FIRST else len(_FIRST))
    return OneLine({name: _value(name, box[name]) for name in names if box[name] != ""})


def _value(name: str, value: Plain) -> Plain:
    if isinstance(value, list):
        return [_value(name, each) for each in value]
    if isinstance(value, str) and name in ("bold", "italic"):
        return _FLAGS.get(value, value)
    if isinstance(value, str) and name in _MEASURES and _LONG_DECIMAL.fullmatch(value):
        return f"{round(float(value), 3) + 0:.3f}".rstrip("0").removesuffix(".")
    return value


def _boxes(place: Place, raw: Items, old: list[Plain], new: list[Plain]) -> Iterator[Change]:
    """Each box keeps its line, and the comments that touch it."""
    origins = {to: at for at, to in paired(old, new).items()}
    for to, at in origins.items():
        if isinstance(box := raw[at], Fields) and isinstance(new[to], dict):
            yield from _keys((*place, at), box, Box, old[at], new[to])
        elif old[at] != new[to]:
            yield Put((*place, at), _box_as_written(new[to]))
    yield from reordered(place, len(old), new, origins, _box_as_written)


def _keys(
    place: Place, raw: Fields, model: type[Model], old: Values, new: Values
) -> Iterator[Change]:
    spelling = spelling_of(raw, model)
    new = {name: each for name, each in new.items() if each != ""}
    for name, value in new.items():
        if value == old.get(name):
            continue
        key = spelling.get(name, name)
        was = raw.get(key)
        if isinstance(was, Items) and isinstance(value, list) and len(was) == len(value):
            changed = (n for n, each in enumerate(value) if each != old[name][n])
            yield from (Put((*place, key, n), _value(name, value[n])) for n in changed)
        else:
            yield Put((*place, key), _value(name, value))
    yield from (Remove((*place, spelling[name])) for name in old if name not in new)
