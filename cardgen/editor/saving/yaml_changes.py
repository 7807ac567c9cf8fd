"""A form's changed values as changes to YAML, each where it stands and in the user's spelling."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from cardgen.checking.normalising import is_users_own
from cardgen.editor.saving.reordering import reordered
from cardgen.editor.saving.respelling import respelled
from cardgen.editor.saving.yaml_values import (
    as_written,
    by_key,
    field_as_written,
    item_as_written,
    one_text,
)
from cardgen.editor.sets.editables import Editable
from cardgen.editor.sets.form_models import FROM, form_slots, keyed
from cardgen.editor.sets.form_values import Draft, Plain, Values, form_values, shaped, trimmed
from cardgen.editor.sets.painted import is_painted
from cardgen.editor.sets.pairing import paired
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Counted, Model
from cardgen.model.fields import ValueType
from cardgen.model.structure import Slot, field_names
from cardgen.model.written.values import Fields, Items, Text, Value, fold
from cardgen.rewriting.changes import Change, Move, Place, Put, Remove, Rename


def with_changes(values: Values, changed: Values) -> Values:
    """The values after the changes, in which None removes a field."""
    return {name: value for name, value in (values | changed).items() if value is not None}


def with_sharers(editable: Editable, changed: Values) -> Values:
    """`size: Large 7` gives two fields, so if it cannot stay one value, both are written."""
    fields = editable.shape[0]
    shared = [name for name in editable.model.share_a_value if name in fields]
    touched = {fields[name].position for name in shared if name in changed}
    sharers = (name for name in shared if fields[name].position in touched)
    return {name: editable.values.get(name) for name in sharers} | changed


def yaml_changes(editable: Editable, changed: Values, keeps_keys: bool = True) -> Iterator[Change]:
    """With `keeps_keys`, a field that is emptied keeps its line for what is typed next."""
    place, model = editable.place, editable.model
    wanted = with_changes(editable.values, changed)
    if not editable.as_written:
        yield Put(place, as_written(wanted, model))
        return
    shared = {name: each for name, each in changed.items() if name in model.share_a_value}
    if shared and (texts := _shared_texts(editable, shared)) is not None:
        yield from (Put((*place, key), text) for key, text in texts.items())
        changed = {name: each for name, each in changed.items() if name not in shared}
    # An empty key would keep out what `from` gives, and is of no use beside a new `rule`.
    keeps_keys = keeps_keys and FROM not in wanted
    keeps_keys = keeps_keys and not (changed.get("rule") and changed.get("name", "") is None)
    if FROM in wanted and FROM not in editable.values:
        changed = dict.fromkeys(editable.shape[1].keys() - wanted.keys()) | changed
    changed = with_sharers(editable, changed)
    changes = list(_fields(place, model, editable.written, editable.values, changed, keeps_keys))
    own = [
        key for key in editable.written if is_users_own(key) or Remove((*place, key)) not in changes
    ]
    yield from changes if own or wanted or not place else [Put(place, {})]


def _shared_texts(editable: Editable, changed: Values) -> dict[str, str] | None:
    """The keys that give the changed fields, reworded, if one of them gives several fields."""
    written, (fields, spelling) = editable.written, editable.shape
    names = editable.model.share_a_value
    sharers = with_sharers(editable, changed)
    if all(fields.get(name) == written.get(spelling.get(name, name)) for name in sharers):
        return None
    keys = [spelling[name] for name in names if name in spelling]
    texts = {key: str(written[key]) for key in keys if isinstance(written[key], Text)}
    old = {name: each for name, each in editable.values.items() if name in names}
    return respelled(
        texts, old, with_changes(old, changed), lambda each: _read(editable.model, each)
    )


def _read(model: type[Model], written: Plain) -> Plain:
    """What a form would show if the file had this."""
    with suppress(Fault):
        value = model.expand(Draft({"": written}, "").fields[""])
        if isinstance(value, Fields):
            return form_values(shaped(value, model)[0], model)
    return None


def _fields(
    place: Place, model: type[Model], raw: Fields, old: Values, changed: Values, keeps_keys: bool
) -> Iterator[Change]:
    spelling = shaped(raw, model)[1]
    # Additions come first, so that no mapping is empty in between.
    for name, new in sorted(changed.items(), key=lambda pair: pair[1] is None):
        key = spelling.get(name, name)
        if key not in raw:
            if new is not None:
                yield Put((*place, key), field_as_written(name, model, new))
        elif new is not None:
            yield from _field((*place, key), name, model, raw[key], old.get(name), new)
        elif keeps_keys and name in form_slots(model) and not is_painted(model, name):
            # In braces, nothing is spelled `null`, which would be taken for a name.
            yield Put((*place, key), "" if raw.inline and name == "name" else None)
        else:
            yield Remove((*place, key))


def _field(
    place: Place, name: str, model: type[Model], raw: Value, old: Plain, new: Plain
) -> Iterator[Change]:
    slot = form_slots(model).get(name)

    def read(written: Plain) -> Plain:
        return (_read(model, {name: written}) or {}).get(name)

    if not (slot and slot.many and isinstance(new, list)):
        yield from _item(place, slot, raw, old, new)
    elif not (old and isinstance(old, list) and new):
        yield Put(place, field_as_written(name, model, new))
    elif name in keyed(model) and isinstance(raw, Fields):
        yield from _keyed(place, slot, raw, old, new)
    elif isinstance(raw, Items) and len(raw) == len(old):
        yield from _list(place, slot, raw, old, new, read)
    elif isinstance(raw, Text) and (text := _reworded(raw, old, new, read)):
        yield Put(place, text)
    elif isinstance(raw, Text) and isinstance(slot.holds, ValueType):
        written = field_as_written(name, model, new)
        yield Put(place, (isinstance(written, list) and one_text(new)) or written)
    elif isinstance(raw, Fields) and (changes := _undashed(place, slot, raw, old, new, read)):
        yield from changes
    else:
        yield Put(place, field_as_written(name, model, new))


def _reworded(raw: Text, old: Plain, new: Plain, read: Callable[[str], Plain]) -> str | None:
    found = respelled({"": str(raw)}, old, new, lambda texts: read(texts[""]))
    return found[""] if found else None


def _list(
    place: Place,
    slot: Slot,
    raw: Items,
    old: list[Plain],
    new: list[Plain],
    read: Callable[[Plain], Plain],
) -> Iterator[Change]:
    origins = {to: at for at, to in paired(old, new).items()}
    for to, at in origins.items():
        text = None
        if (
            isinstance(item := raw[at], Text)
            and isinstance(slot.holds, ValueType)
            and item != old[at]
        ):
            text = _reworded(item, [old[at]], [new[to]], lambda each: read([each]))
        yield from (
            [Put((*place, at), text)] if text else _item((*place, at), slot, item, old[at], new[to])
        )
    yield from reordered(place, len(old), new, origins, lambda item: _like(slot, raw, item))


def _like(slot: Slot, others: Items, new: Plain) -> Plain:
    """A new item is written as `Name: text` if the last one is."""
    model = slot.holds
    if not isinstance(model, ValueType) and _is_pair(model, others[-1]):
        return _as_pair(model, new) or item_as_written(slot, new)
    return item_as_written(slot, new)


def _keyed(
    place: Place, slot: Slot, raw: Fields, old: list[Plain], new: list[Plain]
) -> Iterator[Change]:
    olds, news = by_key(slot, old), by_key(slot, new)
    keys = _keys(olds, news, paired(old, new))
    for key, was in keys.items():
        yield from _item((*place, was), slot, raw[was], olds[was], news[key])
    written = {key: item_as_written(slot, each) for key, each in news.items()}
    yield from _rekeyed(place, list(olds), written, keys)


def _undashed(
    place: Place,
    slot: Slot,
    raw: Fields,
    old: list[Plain],
    new: list[Plain],
    read: Callable[[Plain], Plain],
) -> list[Change]:
    """A list that is written with no dashes: one item's fields, or a `Name: text` for each item."""
    model = slot.holds
    if isinstance(model, Counted):
        written = {
            name: count or "1" for name, _, count in (str(each).partition(": ") for each in new)
        }
    elif isinstance(model, ValueType):
        return []
    elif any(fold(key) in field_names(model) for key in raw):
        return list(_item(place, slot, raw, old[0], new[0])) if len(new) == 1 else []
    else:
        written = {key: each for item in new for key, each in (_as_pair(model, item) or {}).items()}
        if trimmed(read(written)) != trimmed(new):
            return []
    if len(written) != len(new) or len(raw) != len(old):
        return []
    pairs = paired(old, new)
    keys, names = _keys(raw, written, pairs), list(written)
    changed = (names[to] for at, to in pairs.items() if old[at] != new[to])
    puts = [Put((*place, keys[key]), written[key]) for key in changed]
    return [*puts, *_rekeyed(place, list(map(str, raw)), written, keys)]


def _keys(old: Values, new: Values, pairs: dict[int, int]) -> dict[str, str]:
    """The old key of each new key that has one."""
    olds, news = list(old), list(new)
    return {news[to]: str(olds[at]) for at, to in pairs.items()}


def _rekeyed(place: Place, order: list[str], new: Values, keys: dict[str, str]) -> Iterator[Change]:
    """Renames, adds, removes and moves a mapping's keys, so that each keeps its comments."""
    gone = [key for key in order if key not in keys.values()]
    for key, was in keys.items():
        if key != was:
            order[order.index(was)] = key
            yield Rename((*place, was), key)
    for key in new:
        if key not in keys:
            order.append(key)
            yield Put((*place, key), new[key])
    for key in gone:
        order.remove(key)
        yield Remove((*place, key))
    for to, key in enumerate(new):
        if (at := order.index(key)) != to:
            order.insert(to, order.pop(at))
            yield Move((*place, key), to)


def _item(place: Place, slot: Slot | None, raw: Value, old: Plain, new: Plain) -> Iterator[Change]:
    if new == old:
        return
    if slot is None or isinstance(model := slot.holds, ValueType) or not isinstance(new, dict):
        written = item_as_written(slot, new)
        # A YAML block under `|` ends in a line break, so the new text must too.
        yield Put(place, f"{new}\n" if isinstance(raw, Text) and raw.endswith("\n") else written)
        return
    if not isinstance(old, dict):
        yield Put(place, item_as_written(slot, new))
        return
    changed = {name: new.get(name) for name in new | old if new.get(name) != old.get(name)}
    if isinstance(raw, Fields) and _is_pair(model, raw):
        [(key, inner)] = raw.items()
        if isinstance(inner, Fields) and isinstance(name := new.get("name"), str) and name.strip():
            changed.pop("name", None)
            yield from _fields((*place, key), model, inner, old, changed, True)
            yield Rename((*place, key), str(key) if name == old.get("name") else name)
            return
        if pair := _as_pair(model, new):
            [(name, value)] = pair.items()
            if changed.keys() - {"name"}:
                yield from (
                    _item((*place, key), None, inner, None, value)
                    if value
                    else [Put((*place, key), None)]
                )
            yield Rename((*place, key), name if "name" in changed else str(key))
            return
    elif isinstance(raw, Fields) and (changes := _in_long_form(place, model, raw, old, changed)):
        yield from changes
        return
    elif short := _in_short_form(model, raw, old, new):
        yield Put(place, short)
        return
    yield Put(place, item_as_written(slot, new))


def _in_long_form(
    place: Place, model: type[Model], raw: Fields, old: Values, changed: Values
) -> list[Change]:
    """Nothing if the keys stand for other fields, as a font's `regular` does for both roles."""
    if model.expand(raw).keys() != raw.keys():  # type: ignore[union-attr]
        return []
    return list(_fields(place, model, raw, old, changed, keeps_keys=True))


def _in_short_form(model: type[Model], raw: Value, old: Values, new: Values) -> Plain:
    """A group that is written as one text or one list, such as `Torch x3`, in the same way."""
    if isinstance(raw, Text) and (
        text := _reworded(raw, old, new, lambda each: _read(model, each))
    ):
        return text
    values = list((trimmed(new) or {}).values())
    tries = values[:1]
    if len(values) == 2 and all(isinstance(each, str) for each in values):
        tries = [_as_pair(model, new), *(gap.join(values) for gap in (" x", ": "))]
    return next(
        (each for each in tries if each and trimmed(_read(model, each)) == trimmed(new)), None
    )


def _is_pair(model: type[Model], raw: Value) -> bool:
    """Whether an item's name is its one key, as in `Updraft: Fly.`"""
    if not (isinstance(raw, Fields) and len(raw) == 1 and "name" in form_slots(model)):
        return False
    return fold(next(iter(raw))) not in field_names(model) and model.expand(raw) != raw


def _as_pair(model: type[Model], item: Plain) -> Values | None:
    if not (isinstance(item, dict) and isinstance(name := trimmed(item.get("name")), str)):
        return None
    rest = as_written({key: each for key, each in item.items() if key != "name"}, model)
    tries = ({name: each} for each in (next(iter(rest.values()), None) or "", rest))
    return next((each for each in tries if trimmed(_read(model, each)) == trimmed(item)), None)
