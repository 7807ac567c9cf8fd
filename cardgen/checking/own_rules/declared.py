"""Reads `derived` and `checks`. Their expressions stay text until there are entries to try."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from cardgen.checking.kinds.names import label_from, named_items, variable_name
from cardgen.checking.normalising import Normaliser, without_blanks
from cardgen.checking.own_rules.declarations import CheckDeclaration, ValueDeclaration
from cardgen.checking.validation import read_model
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, error, has_errors, quote
from cardgen.model.entries import Model, Unread
from cardgen.model.kinds import CHECKS, DERIVED, Addition, OwnCheck, OwnValue
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank

M = TypeVar("M", bound=Model)

_LAYOUT = "put each value on a line of its own, as in `power: attack + health`, with no dash"


def read_rules(written: Fields, faults: list[Diagnostic]) -> Addition | None:
    values, checks = _values(written, faults), tuple(_checks(written, faults))
    return Addition(written.position, values, checks) if values or checks else None


def _values(written: Fields, faults: list[Diagnostic]) -> tuple[OwnValue, ...]:
    values: dict[str, OwnValue] = {}
    if DERIVED not in written:
        return ()
    try:
        pairs = named_items(written[DERIVED], DERIVED, limits.RULES, _LAYOUT)
    except Fault as fault:
        faults.append(fault.at(written.position))
        return ()
    for key, value in pairs:
        try:
            name = variable_name(key, is_token=False)
            if fold(name) in values:
                message = f"{quote(key)} means `{name}`, which is derived already"
                raise Fault("duplicate-key", message, "remove one, or rename it")
            fields, declared = _declared(ValueDeclaration, value, faults)
            source = Text(declared.value, fields["value"].position)
            label = declared.label or label_from(key)
            values[fold(name)] = OwnValue(name, key.position, source, label, declared.show)
        except (Fault, Unread) as problem:
            if isinstance(problem, Fault):
                faults.append(problem.at(key.position))
            # One fault here is not another in each expression that reads it.
            values.setdefault(fold(key), OwnValue(str(key), key.position, None, "", False))
    return tuple(values.values())


def _checks(written: Fields, faults: list[Diagnostic]) -> Iterator[OwnCheck]:
    listed = written.get(CHECKS, Items((), written.position))
    items = listed if isinstance(listed, Items) else [listed]
    if len(items) > limits.RULES:
        message = f"`{CHECKS}` has {len(items):,} items; the limit is {limits.RULES}"
        faults.append(error("list-too-long", message, hint="remove some").at(listed.position))
        return
    for item in items:
        with suppress(Unread):
            if not is_blank(item):
                fields, declared = _declared(CheckDeclaration, item, faults)
                said = declared.message
                yield OwnCheck(
                    Text(declared.require, fields["require"].position),
                    Text(said, fields["message"].position) if said else None,
                    "warning" if declared.severity == "warning" else "error",
                )


def _declared(model: type[M], value: Value, faults: list[Diagnostic]) -> tuple[Fields, M]:
    expanded = model.expand(value)
    assert isinstance(expanded, Fields)
    found: list[Diagnostic] = []
    fields = without_blanks(Normaliser(found).fields(expanded, model))
    declared = read_model(model, fields, found)
    faults += found
    if has_errors(found):
        raise Unread(model.__name__)
    return fields, declared
