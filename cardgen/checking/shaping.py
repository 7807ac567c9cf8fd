"""Brings what was written into the one shape that a model takes, keeping every position."""

import re
from collections.abc import Collection

from cardgen.model import limits
from cardgen.model.diagnostics import (
    Diagnostic,
    Fault,
    Finding,
    closest,
    error,
    quote,
    suggest,
    warning,
)
from cardgen.model.entries import Model, split_list
from cardgen.model.fields import Reads
from cardgen.model.structure import Slot, field_names, slots
from cardgen.model.values import Fields, Items, Text, Value, fold, is_blank


def is_users_own(key: str) -> bool:
    return key[:2].lower() == "x-"


class Shaper:
    def __init__(self, faults: list[Diagnostic]) -> None:
        self.faults = faults

    def fields(self, written: Fields, model: type[Model], also: Collection[str] = ()) -> Fields:
        """Known fields under their own names. Those in `also` pass through as they are."""
        names = field_names(model)
        if also:
            names = {**names, **{fold(name): name for name in also}}
        shaped = Fields((), written.position)
        misspelt: dict[str, Value] = {}
        for key, value in written.items():
            if is_users_own(key):
                continue
            at = key.position if isinstance(key, Text) else value.position
            name = names.get(fold(key))
            if name is None:
                self.faults.append(_unknown(key, written, [*slots(model), *also]).at(at))
                if meant := closest(key, slots(model)):
                    misspelt[meant] = value
            elif name in shaped:
                first = shaped.position_of(name).line
                message = f"{quote(key)} means `{name}`, which is already set on line {first}"
                self.faults.append(error("duplicate-key", message, hint="remove one").at(at))
            else:
                slot = slots(model).get(name)
                shaped[Text(name, at)] = self._field(value, slot) if slot else value
        # A misspelt field is one fault, not also a missing one.
        for name, value in misspelt.items():
            if name not in shaped and slots(model)[name].required:
                shaped[name] = self._field(value, slots(model)[name])
        return shaped

    def _field(self, value: Value, slot: Slot) -> Value:
        if isinstance(value, Text) and value.comment:
            self._check_comment(value, slot)
        if slot.name == "name" and isinstance(value, Text):
            value.quoted = True  # a name is never YAML's null
        if is_blank(value):
            return value
        if not slot.many:
            return self._one(value, slot)
        if isinstance(value, Text):
            split = split_list if isinstance(slot.holds, Reads) else slot.holds.split
            value = Items(split(value), value.position)
        elif isinstance(value, Fields):
            value = Items(_items_of(value, slot), value.position)
        if len(value) > limits.LIST_LENGTH:
            message = f"`{slot.name}` has {len(value):,} items; the limit is {limits.LIST_LENGTH}"
            self.faults.append(error("list-too-long", message).at(value.position))
        items = value[: limits.LIST_LENGTH]
        for item in items:
            if isinstance(item, Text) and item.comment:
                self._check_comment(item, slot)
        return Items((self._one(item, slot) for item in items), value.position)

    def _one(self, value: Value, slot: Slot) -> Value:
        if isinstance(slot.holds, Reads):
            return value
        try:
            value = slot.holds.expand(value)
        except Fault as fault:
            self.faults.append(fault.at(value.position))
        if not isinstance(value, Fields):
            return value
        return without_blanks(self.fields(value, slot.holds))

    def _check_comment(self, text: Text, slot: Slot) -> None:
        """`# a remark` is a comment. `#3` in the middle of text was meant to be printed."""
        if text and isinstance(slot.holds, Reads) and not slot.holds.is_text:
            return
        message = f"YAML takes {quote(text.comment, 30)} as a comment, so it would be lost"
        hint = "put the whole text in quotes. If it is a comment, move it to a line of its own"
        if re.match(r"#\d" if text else r"#\w", text.comment):
            self.faults.append(error("text-cut", message, hint=hint).at(text.position))
        elif text and re.match(r"#(\w| \d+\b[.,]?$| of\b)", text.comment):
            self.faults.append(warning("text-cut", message, hint=hint).at(text.position))


def without_blanks(fields: Fields) -> Fields:
    return Fields(((k, v) for k, v in fields.items() if not is_blank(v)), fields.position)


def _items_of(fields: Fields, slot: Slot) -> list[Value]:
    """A list written without its dashes: one item, or one item for each key."""
    if isinstance(slot.holds, Reads) or any(fold(key) in field_names(slot.holds) for key in fields):
        return [fields]
    return [Fields([pair], fields.position_of(pair[0])) for pair in fields.items()]


def _unknown(key: str, written: Fields, known: list[str]) -> Finding:
    hint = suggest(key, known, most=0)
    if not hint and ":" in key:
        hint = "put a space after the colon"
    elif not hint and written.inline and " " in key:
        hint = "inside {braces} a comma ends the text: put the whole text in quotes"
    return error(
        "unknown-field",
        f"there is no field {quote(key)} here",
        hint=hint or f"the fields are {', '.join(known)}. Start a note of your own with `x-`",
    )
