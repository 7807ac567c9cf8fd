"""Converts what a file has into the one shape that a form shows, and typed values back."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardgen.checking.normalising import Normaliser, UnknownKeys, is_users_own
from cardgen.editor.sets.form_models import KEY, VALUE, form_slots, keyed
from cardgen.games.heroclix.characters.dial_cells import DialCell
from cardgen.model.diagnostics import Fault, FieldPath
from cardgen.model.entries import Counted, Entry, Model
from cardgen.model.fields import ValueType
from cardgen.model.positions import Position
from cardgen.model.structure import Slot, field_names, slots
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank
from cardgen.rewriting.steps import plain

Plain = Any  # text, or lists and mappings of it
Values = dict[str, Plain]
PAST_THE_END = 10**8  # a line that no file has


def shaped(written: Fields, model: type[Model]) -> tuple[Fields, dict[str, str]]:
    """Fields under their own names, and the key that spells each. A stray key keeps its own."""
    also = form_slots(model).keys() - slots(model).keys()
    normaliser = Normaliser([], UnknownKeys() if issubclass(model, Entry) else None)
    normal = normaliser.fields(written, model, also)
    fields = normal.holding(pair for pair in normal.items() if isinstance(pair[0], Text))
    by_place = {fields.position_of(name): str(name) for name in fields}
    spelling: dict[str, str] = {}
    for key, value in written.items():
        name = field_names(model).get(fold(key)) or by_place.get(written.position_of(key))
        if name and name not in spelling:
            spelling[name] = str(key)
        elif not is_users_own(key):
            fields.setdefault(key, value)
            spelling.setdefault(str(key), str(key))
    for name, (_, holds) in keyed(model).items():
        if isinstance(mapping := fields.get(name), Fields):
            items = (_keyed_item(key, mapping, holds) for key in mapping)
            fields[name] = Items(items, mapping.position)
    return fields, spelling


def _keyed_item(key: str, mapping: Fields, holds: ValueType | type[Model]) -> Fields:
    value, name = mapping[key], Text(key, mapping.position_of(key))
    if isinstance(holds, ValueType):
        return Fields([(KEY, name), (VALUE, value)], name.position)
    expanded = value if is_blank(value) else holds.expand(value)
    rest = shaped(expanded, holds)[0].items() if isinstance(expanded, Fields) else ()
    start = value.position if isinstance(value, Fields) else name.position
    return Fields([(KEY, name), *rest], start)


def form_values(fields: Fields, model: type[Model]) -> Values:
    """Turns the fields from `shaped` into plain values. Blank fields are left out."""
    known = form_slots(model)
    given = ((str(name), value) for name, value in fields.items() if not is_blank(value))
    return {name: _form_value(value, known.get(name)) for name, value in given}


def _form_value(value: Value, slot: Slot | None) -> Plain:
    if slot is None:
        return plain(value)
    if isinstance(value, Items):
        return [_form_value(item, slot) for item in value]
    if isinstance(slot.holds, ValueType):
        return _usual(value, slot.holds) if isinstance(value, Text) else plain(value)
    return form_values(value, slot.holds) if isinstance(value, Fields) else plain(value)


def _usual(text: Text, value_type: ValueType) -> str:
    """Spells a value as its drop-down list or dial grid does. Free text stays as it is."""
    if value_type.is_text and not value_type.choices:
        return text.rstrip("\n")
    with suppress(Fault):
        value = value_type(str(text))
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, DialCell):
            return "KO" if value.empty else value.written()
        if value in value_type.choices or (value_type.choices and isinstance(value_type, Counted)):
            return str(value)
    return str(text)


def trimmed(value: Plain) -> Plain:
    """A value as a file gives it back: with no space around a text, and no field that is empty."""
    if isinstance(value, dict):
        return {key: each for key, inner in value.items() if (each := trimmed(inner))} or None
    if isinstance(value, list):
        return list(map(trimmed, value)) or None
    return value.strip() or None if isinstance(value, str) else value


def places(value: Value, path: FieldPath = ()) -> Iterator[tuple[Position, FieldPath]]:
    """Yields each field's position. If several share one, a fault there is about the last."""
    if not isinstance(value, Text):
        steps = list(value.items() if isinstance(value, Fields) else enumerate(value))
        # A mapping starts at its first key, and a fault there is the whole mapping's.
        yield from ((key.position, (*path, str(key))) for key, _ in steps if isinstance(key, Text))
        yield value.position, path
        # A list that is written as one text has one position, which is no item's own.
        if isinstance(value, Items) and len({each.position for each in value}) == 1 < len(value):
            yield value[0].position, path
            return
        for step, inner in steps:
            yield from places(inner, (*path, step if isinstance(step, int) else str(step)))
    else:
        yield value.position, path


class Draft:
    """Typed values as if a file held them, each on a line of its own."""

    def __init__(self, values: Values, file: str) -> None:
        self.file = file
        self.paths: dict[Position, FieldPath] = {}
        fields = self._placed(values, ())
        assert isinstance(fields, Fields)
        self.fields = fields

    def _placed(self, value: Plain, path: FieldPath) -> Value:
        at = Position(self.file, PAST_THE_END + len(self.paths))
        self.paths[at] = path
        if isinstance(value, list):
            return Items((self._placed(each, (*path, n)) for n, each in enumerate(value)), at)
        if isinstance(value, dict):
            placed = {key: self._placed(each, (*path, key)) for key, each in value.items()}
            return Fields(((Text(key, each.position), each) for key, each in placed.items()), at)
        text = Text(str(value), at)
        text.quoted = True
        return text
