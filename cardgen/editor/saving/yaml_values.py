"""How a form's values are spelled in YAML when the file has no spelling of its own to keep."""

from cardgen.editor.sets.form_models import KEY, VALUE, form_slots, is_flag, keyed
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.model.entries import Counted, Model, split_list
from cardgen.model.fields import ValueType
from cardgen.model.positions import Position
from cardgen.model.structure import Slot, slots
from cardgen.model.written.values import Text


def as_written(values: Values, model: type[Model]) -> Values:
    return {name: field_as_written(name, model, value) for name, value in values.items()}


def field_as_written(name: str, model: type[Model], value: Plain) -> Plain:
    slot = form_slots(model).get(name)
    if slot is None or not (slot.many and isinstance(value, list)):
        return item_as_written(slot, value)
    if name in keyed(model):
        return {key: item_as_written(slot, each) for key, each in by_key(slot, value).items()}
    if isinstance(slot.holds, Counted) and slot.holds.choices and (counts := _counts(value)):
        return counts
    if isinstance(slot.holds, ValueType):
        return (not slot.holds.is_text and one_text(value)) or value
    return [item_as_written(slot, each) for each in value]


def item_as_written(slot: Slot | None, value: Plain) -> Plain:
    if slot and not isinstance(slot.holds, ValueType) and isinstance(value, dict):
        return _shortest(as_written(value, slot.holds), slot.holds)
    if slot and is_flag(slot.holds) and value in ("true", "false"):
        return value == "true"
    return value


def by_key(slot: Slot, items: list[Plain]) -> Values:
    """The mapping that the page shows as a list of named items."""
    mapping: Values = {}
    for item in items:
        if not isinstance(item, dict) or not isinstance(key := item.get(KEY), str):
            raise CardgenError(f"each of `{slot.name}` needs a name")
        if key in mapping:
            raise CardgenError(f"two of `{slot.name}` are called {quote(key)}; rename one")
        rest = {name: each for name, each in item.items() if name != KEY}
        mapping[key] = rest.get(VALUE, "") if isinstance(slot.holds, ValueType) else rest
    return mapping


def one_text(items: list[Plain], separator: str = ", ") -> str | None:
    """A list as one text, if that is read as the same list."""
    text = separator.join(map(str, items))
    return text if split_list(Text(text, Position(""))) == items else None


def _counts(items: list[Plain]) -> Values | None:
    """Writes pieces as `{card: 1, token: 6}`, if any has a count and none is there twice."""
    parted = [str(each).partition(": ") for each in items]
    counts = {name: count or "1" for name, _, count in parted}
    return counts if len(counts) == len(items) and any(each[2] for each in parted) else None


def _shortest(values: Values, model: type[Model]) -> Plain:
    """Writes a group in its short form, such as `cost: whole number`, if that loses nothing."""
    if len(values) == 1 and isinstance(only := next(iter(values.values())), str):
        expanded = model.expand(Text(only, Position("")))
        if expanded == values and "name" not in slots(model):
            return only
    return values
