"""A form's changed values as changes to YAML, in the user's own spelling wherever it can stay."""

from collections.abc import Iterator

from cardgen.checking.normalising import is_users_own
from cardgen.editor.sets.editables import Editable
from cardgen.editor.sets.form_models import KEY, VALUE, form_slots, is_flag, keyed
from cardgen.editor.sets.form_values import Plain, Values, shaped
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.model.entries import Counted, Model, split_list
from cardgen.model.fields import ValueType
from cardgen.model.positions import Position
from cardgen.model.structure import Slot, slots
from cardgen.model.written.values import Fields, Items, Text, Value
from cardgen.rewriting.changes import Change, Put, Remove
from cardgen.rewriting.steps import plain


def with_changes(values: Values, changed: Values) -> Values:
    """The values after the changes, in which None removes a field."""
    return {name: value for name, value in (values | changed).items() if value is not None}


def with_sharers(editable: Editable, changed: Values) -> Values:
    """`size: Large 7` gives two fields, so a change to one writes both."""
    fields = editable.shape[0]
    shared = [name for name in editable.model.share_a_value if name in fields]
    touched = {fields[name].position for name in shared if name in changed}
    sharers = (name for name in shared if fields[name].position in touched)
    return {name: editable.values.get(name) for name in sharers} | changed


def yaml_changes(editable: Editable, changed: Values) -> Iterator[Change]:
    spelling, model = editable.shape[1], editable.model
    changed = with_sharers(editable, changed)
    is_emptied = editable.at.part != "set" and not with_changes(editable.values, changed)
    if not editable.as_written or (is_emptied and not any(map(is_users_own, editable.written))):
        yield Put(editable.place, as_written(with_changes(editable.values, changed), model))
        return
    # Additions come first, so that no mapping is empty in between.
    for name, new in sorted(changed.items(), key=lambda pair: pair[1] is None):
        key = spelling.get(name, name)
        if new is not None:
            old, raw = editable.values.get(name), editable.written.get(key)
            yield Put((*editable.place, key), _field(name, model, new, old, raw))
        elif key in editable.written:
            yield Remove((*editable.place, key))


def as_written(values: Values, model: type[Model]) -> Values:
    return {name: _field(name, model, value, None, None) for name, value in values.items()}


def one_text(items: list[Plain], separator: str = ", ") -> str | None:
    """A list as one text, if that is read as the same list."""
    text = separator.join(map(str, items))
    return text if split_list(Text(text, Position(""))) == items else None


def _field(name: str, model: type[Model], new: Plain, old: Plain, raw: Value | None) -> Plain:
    slot = form_slots(model).get(name)
    if slot is None or not (slot.many and isinstance(new, list)):
        return _item(slot, new, old, raw)
    if name in keyed(model):
        return _mapping(slot, new, old, raw)
    olds = old if isinstance(old, list) else []
    if new == old and raw is not None:
        return plain(raw)
    if isinstance(slot.holds, Counted) and slot.holds.choices and (counts := _counts(new)):
        return counts
    if isinstance(slot.holds, ValueType) and not isinstance(raw, Items):
        is_short = isinstance(raw, Text) or not slot.holds.is_text
        return (is_short and one_text(_as_typed(new, olds, raw))) or new
    raws: list[Value | None] = [None] * len(olds)
    if isinstance(raw, Items) and len(raw) == len(olds):
        raws = list(raw)
    pairs = list(zip(olds, raws, strict=True))
    return [_item(slot, each, *_earlier(index, new, pairs)) for index, each in enumerate(new)]


def _counts(items: list[Plain]) -> Values | None:
    """Writes pieces as `{card: 1, token: 6}`, if any has a count and none is there twice."""
    parted = [str(each).partition(": ") for each in items]
    counts = {name: count or "1" for name, _, count in parted}
    return counts if len(counts) == len(items) and any(each[2] for each in parted) else None


def _as_typed(new: list[Plain], olds: list[Plain], raw: Value | None) -> list[Plain]:
    """Keeps the file's spelling of an unchanged item: `9 charge`, not the form's `9 Charge`."""
    typed = split_list(raw) if isinstance(raw, Text) else []
    if len(typed) != len(olds):
        return new
    return [str(typed[olds.index(each)]) if each in olds else each for each in new]


def _earlier(
    index: int, new: list[Plain], pairs: list[tuple[Plain, Value | None]]
) -> tuple[Plain, Value | None]:
    """The item that this one was: an equal one, or else the one whose place it has taken."""
    here = pairs[index : index + 1]
    equal = (pair for pair in (*here, *pairs) if pair[0] == new[index])
    replaced = (pair for pair in here if pair[0] not in new)
    return next(equal, None) or next(replaced, (None, None))


def _item(slot: Slot | None, new: Plain, old: Plain, raw: Value | None) -> Plain:
    if new == old and raw is not None:
        return plain(raw)
    if slot is None or isinstance(slot.holds, ValueType) or not isinstance(new, dict):
        if slot and is_flag(slot.holds) and new in ("true", "false"):
            return new == "true"
        # A YAML block under `|` ends in a line break, so the new text must too.
        return f"{new}\n" if isinstance(raw, Text) and raw.endswith("\n") else new
    model = slot.holds
    if not (isinstance(raw, Fields) and isinstance(old, dict) and model.expand(raw) == raw):
        return _shortest(as_written(new, model), model)
    spelling = shaped(raw, model)[1]
    gone = {spelling.get(name) for name in old.keys() - new.keys()}
    kept: Values = {str(key): plain(value) for key, value in raw.items() if key not in gone}
    for name, value in new.items():
        key = spelling.get(name) or str(name)
        kept[key] = _field(name, model, value, old.get(name), raw.get(key))
    return kept


def _shortest(values: Values, model: type[Model]) -> Plain:
    """Writes a group in its short form, such as `cost: whole number`, if that loses nothing."""
    if len(values) == 1 and isinstance(only := next(iter(values.values())), str):
        expanded = model.expand(Text(only, Position("")))
        if expanded == values and "name" not in slots(model):
            return only
    return values


def _mapping(slot: Slot, new: list[Plain], old: Plain, raw: Value | None) -> Values:
    def value(item: Values) -> Plain:
        rest = {name: each for name, each in item.items() if name != KEY}
        return rest.get(VALUE, "") if isinstance(slot.holds, ValueType) else rest

    olds = {each[KEY]: value(each) for each in old} if isinstance(old, list) else {}
    raws = raw if isinstance(raw, Fields) else {}
    mapping: Values = {}
    for item in new:
        if not isinstance(item, dict) or not isinstance(key := item.get(KEY), str):
            raise CardgenError(f"each of `{slot.name}` needs a name")
        if key in mapping:
            raise CardgenError(f"two of `{slot.name}` are called {quote(key)}; rename one")
        mapping[key] = _item(slot, value(item), olds.get(key), raws.get(key))
    return mapping
