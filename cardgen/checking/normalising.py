"""Brings what was written into the one shape that a model takes, keeping every position."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from cardgen.checking import typos
from cardgen.checking.combined_values import part_shared
from cardgen.checking.heading_words import answered, variant_of
from cardgen.model import limits
from cardgen.model.diagnostics import (
    Diagnostic,
    Fault,
    closest,
    error,
    quote,
    too_many_items,
    warning,
)
from cardgen.model.entries import Counted, Model, Paired, split_list
from cardgen.model.fields import ValueType
from cardgen.model.positions import Position
from cardgen.model.structure import Slot, field_names, slots
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank, texts_in


def is_users_own(key: str) -> bool:
    return key[:2].lower() == "x-"


@dataclass
class _Key:
    first: Diagnostic
    is_slip: bool = False
    entries: set[Position] = field(default_factory=set)


class UnknownKeys:
    """Reports each unknown key of a section once, however many entries have it."""

    def __init__(self) -> None:
        self.entry = Position("")  # the one being read
        self._keys: dict[tuple[type[Model], str], _Key] = {}

    def __len__(self) -> int:
        return len(self._keys)

    def add(self, model: type[Model], key: str, fault: Diagnostic, is_slip: bool) -> None:
        known = self._keys.setdefault((model, key), _Key(fault))
        if is_slip and not known.is_slip:
            known.first, known.is_slip = fault, True
        known.entries.add(self.entry)

    def faults(self, set_file: str) -> Iterator[Diagnostic]:
        """An unknown key only gets a warning if it is no slip, and recurs or is in a JSON list."""
        for (_, key), known in self._keys.items():
            first, count = known.first, len(known.entries)
            where = f"; {count:,} entries have it" if count > 1 else ""
            if known.is_slip or (count == 1 and first.file == set_file):
                yield replace(first, message=first.message + where)
            else:
                message = f"the key {quote(key)} is no field, so it is not used{where}"
                finding = warning("unused-key", message, hint=first.hint)
                yield finding.at(first.position)


class Normaliser:
    def __init__(self, faults: list[Diagnostic], unknown: UnknownKeys | None = None) -> None:
        self.faults = faults
        self.unknown = unknown  # if given, unknown keys go here and not to `faults`
        self.around: list[type[Model]] = []  # the models being normalised, outermost first

    def fields(self, written: Fields, model: type[Model], also: Collection[str] = ()) -> Fields:
        """Puts each field under its own name. The keys in `also` pass through as they are."""
        names = field_names(model)
        if also:
            names = {**names, **{fold(name): name for name in also}}
        slot_of = slots(model)
        normalised = written.holding(())
        self.around.append(model)
        misspelt: dict[str, Value] = {}
        for key, value in written.items():
            if is_users_own(key):
                continue
            at = key.position if isinstance(key, Text) else value.position
            name = names.get(fold(key)) or self._second_choice(key, written, normalised)
            if name is None:
                known = [*slot_of, *also]
                fault = typos.unknown_field(key, written, known, self.around).at(at)
                if self.unknown is None or len(self.unknown) > limits.ERRORS:
                    self.faults.append(fault)
                else:
                    self.unknown.add(model, key, fault, typos.is_slip(key, written, self.around))
                if meant := closest(key, known):
                    misspelt[meant] = value
            elif name in normalised:
                first = normalised.position_of(name).line
                message = f"{quote(key)} means `{name}`, which is already set on line {first}"
                self.faults.append(error("duplicate-key", message, hint="remove one").at(at))
            else:
                slot = slot_of.get(name)
                if slot and isinstance(value, Text) and value.source:
                    self.faults += typos.swallowed_fields(value, slot, written, model)
                if key != name and slot and isinstance(slot.holds, ValueType):
                    answer = isinstance(value, Text) and answered(key, value, slot.holds)
                    value = Text(answer, value.position) if answer else value
                own_name = key if key == name and isinstance(key, Text) else Text(name, at)
                normalised[own_name] = self._field(value, slot) if slot else value
        # A misspelt field is one fault, not also a missing one.
        for name, value in misspelt.items():
            slot = slot_of.get(name)
            if name not in normalised and (slot.required if slot else isinstance(value, Items)):
                normalised[name] = self._field(value, slot) if slot else value
        self.around.pop()
        if model.share_a_value:
            self.faults += part_shared(normalised, model)
        return normalised

    def _second_choice(self, key: str, written: Fields, so_far: Fields) -> str | None:
        """An entry pasted from a collection may have its headings as keys, such as `cardClass`."""
        model = self.around[-1]
        if self.unknown is None or len(key) > limits.NAME_LENGTH:
            return None
        name = variant_of(str(key), model, plurals=False)
        if name is None or name in so_far or typos.is_misplaced(key, written, self.around):
            return None
        return None if typos.is_given(name, written, model) else name

    def _field(self, value: Value, slot: Slot) -> Value:
        if isinstance(value, Text) and value.comment:
            self.faults += typos.cut_at_hash(value, slot)
        if isinstance(slot.holds, Paired) and not isinstance(value, Text):
            pairs = (
                ": ".join([*(step for step in path if isinstance(step, str)), text])
                for path, text in texts_in(value)
            )
            return Text(", ".join(pairs), value.position)
        if slot.name == "name" and isinstance(value, Text):
            value.quoted = True  # a name is never YAML's null
        if (isinstance(slot.holds, ValueType) and not slot.many) or is_blank(value):
            return value
        return self._many(value, slot) if slot.many else self._one(value, slot)

    def _many(self, value: Value, slot: Slot) -> Items:
        if isinstance(value, Text):
            self.faults += typos.undashed_lines(value, slot)
            split = split_list if isinstance(slot.holds, ValueType) else slot.holds.split
            value = Items(split(value), value.position)
        elif isinstance(value, Fields):
            value = Items(_items_of(value, slot), value.position)
        if len(value) > limits.LIST_LENGTH:
            finding = too_many_items(slot.name, len(value), limits.LIST_LENGTH)
            self.faults.append(finding.at(value.position))
        items = value[: limits.LIST_LENGTH]
        for item in items:
            if isinstance(item, Text) and (item.comment or item.run_on):
                self.faults += typos.cut_at_hash(item, slot)
                self.faults += typos.swallowed_items(item, slot, value.inline)
        if isinstance(slot.holds, ValueType):
            written_out = (each for item in items for each in _several(item, slot.holds))
            return Items(written_out, value.position)
        if value.inline:
            self.faults += typos.cut_at_comma(items)
        items = [each for item in items for each in _undashed(item, slot)]
        normalised = [self._one(item, slot) for item in items]
        if "name" in slots(slot.holds) and slots(slot.holds)["name"].required:
            normalised = typos.without_stray_dashes(normalised, self.faults)
        return Items(normalised, value.position)

    def _one(self, value: Value, slot: Slot) -> Value:
        assert not isinstance(slot.holds, ValueType)
        try:
            value = slot.holds.expand(value)
        except Fault as fault:
            self.faults.append(fault.at(value.position))
        if not isinstance(value, Fields):
            return value
        return without_blanks(self.fields(value, slot.holds))


def expect_fields(
    value: Value, key: str, expected: str, example: str, faults: list[Diagnostic]
) -> Fields:
    """Gives the fields under one of a set's top keys. Any other shape is an error, and has none."""
    if isinstance(value, Fields):
        return value
    message = f"under `{key}`, {expected} belongs here, with no dash"
    hint = f"write it as in `{key}: {example}`"
    faults.append(error("wrong-shape", message, hint=hint).at(value.position))
    return Fields((), value.position)


def given_fields(
    written: Fields, model: type[Model], faults: list[Diagnostic], also: Collection[str] = ()
) -> Fields:
    """Gives the fields that are filled in, under the model's own names for them."""
    return without_blanks(Normaliser(faults).fields(written, model, also))


def without_blanks(fields: Fields) -> Fields:
    return fields.holding(pair for pair in fields.items() if _is_given(pair[1]))


def _is_given(value: Value) -> bool:
    return not is_blank(value) or (isinstance(value, Text) and value.spoilt)


def _several(item: Value, value_type: ValueType) -> list[Value]:
    if isinstance(value_type, Counted) and isinstance(item, Fields):
        texts = [(key, each) for key, each in item.items() if isinstance(each, Text)]
        if len(texts) == len(item):
            return [
                Text(key if is_blank(each) else f"{key}: {each}", item.position_of(key))
                for key, each in texts
            ]
    if value_type.several and isinstance(item, Text) and len(item) <= limits.NAME_LENGTH:
        return [item.part(each) for each in value_type.several(item)]
    return [item]


def _undashed(item: Value, slot: Slot) -> list[Value]:
    """`Name: text` lines under one dash are an item each, if the item can be written so."""
    if isinstance(item, Fields) and len(item) > 1 and not isinstance(slot.holds, ValueType):
        each = _items_of(item, slot)
        with suppress(Fault):
            if len(each) > 1 and slot.holds.expand(each[0]) != each[0]:
                return each if all(key[:1].isupper() for key in item) else [item]
    return [item]


def _items_of(fields: Fields, slot: Slot) -> list[Value]:
    """A list written without its dashes: one item, or one item for each key."""
    if isinstance(slot.holds, ValueType) or any(
        fold(key) in field_names(slot.holds) for key in fields
    ):
        return [fields]
    return [Fields([pair], fields.position_of(pair[0])) for pair in fields.items()]
