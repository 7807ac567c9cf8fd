"""Reads normalised fields into a model. A field with a fault is left unread, and the rest count."""

from collections.abc import Collection
from contextlib import suppress
from typing import TypeVar, cast

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cardgen.checking.normalising import given_fields
from cardgen.model.diagnostics import Diagnostic, Fault, Finding, error, has_errors, quote
from cardgen.model.entries import Model, Unread
from cardgen.model.fields import ValueType
from cardgen.model.structure import Slot, slots
from cardgen.model.written.values import Fields, Value, locate

M = TypeVar("M", bound=Model)


def read_model(model: type[M], fields: Fields, faults: list[Diagnostic]) -> M:
    try:
        return model.model_validate(fields)
    except ValidationError as problem:
        details = problem.errors(include_url=False)
    for detail in details:
        if not getattr(detail["input"], "spoilt", False):
            faults.append(_finding(detail, model, fields).at(locate(fields, detail["loc"])))
    return _partial(model, fields, {detail["loc"][0] for detail in details if detail["loc"]})


def read_declaration(
    model: type[M], value: Value, faults: list[Diagnostic], also: Collection[str] = ()
) -> tuple[Fields, M]:
    """Reads what declares a field, a value or a check. Any error in it raises `Unread`."""
    expanded = model.expand(value)
    assert isinstance(expanded, Fields)
    found: list[Diagnostic] = []
    fields = given_fields(expanded, model, found, also)
    declared = read_model(model, fields, found)
    faults += found
    if has_errors(found):
        raise Unread(model.__name__)
    return fields, declared


def _partial(model: type[M], fields: Fields, unread: set[str | int]) -> M:
    instance = model.model_construct()
    for name, slot in slots(model).items():
        if name in fields and name not in unread:
            with suppress(ValidationError, AttributeError):
                validator = model.__pydantic_validator__
                validator.validate_assignment(instance, slot.attribute, fields[name])
    for key in unread:
        instance.__dict__.pop(slots(model)[str(key)].attribute, None)
    return cast(M, instance)


def _what_it_takes(slot: Slot) -> str:
    if not isinstance(slot.holds, ValueType):
        return slot.description
    each = "each item of " if slot.many else ""
    return f"{each}`{slot.name}` takes {slot.holds.expects}"


def _name_of_item(found: Finding, detail: ErrorDetails) -> Finding:
    """A bare `name` would be taken for the entry's own."""
    heading = getattr(detail["input"], "heading", "")
    holder = f"the column {quote(heading)}" if heading else f"`{detail['loc'][0]}`"
    hint = "give each a short name. If it has a text, write it as `Name: text`"
    return error(found.code, f"a `name` in {holder}: {found.message}", hint=found.hint or hint)


def _finding(detail: ErrorDetails, model: type[Model], fields: Fields) -> Finding:
    slot = None
    for step in detail["loc"]:
        if isinstance(step, str):
            slot = slots(model)[step]
            model = model if isinstance(slot.holds, ValueType) else slot.holds
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, Fault):
        found = cause.finding
        if slot and slot.name == "name" and len(detail["loc"]) > 1:
            return _name_of_item(found, detail)
        message = f"`{slot.name}`: {found.message}" if slot else found.message
        return error(
            found.code, message, hint=found.hint or (_what_it_takes(slot) if slot else None)
        )
    assert slot is not None
    if detail["type"] == "missing":
        name = fields.get("name") if len(detail["loc"]) == 1 else None
        owner = quote(name) if isinstance(name, str) else "this entry"
        takes = (
            f", {slot.holds.expects}" if isinstance(slot.holds, ValueType) and not slot.many else ""
        )
        hint = f"add `{slot.name}`{takes}. {slot.description}".strip()
        return error("missing-field", f"{owner} has no `{slot.name}`", hint=hint)
    return error(
        "wrong-shape",
        f"`{slot.name}` takes `field: value` pairs here",
        hint=f"its fields are {', '.join(slots(model))}",
    )
