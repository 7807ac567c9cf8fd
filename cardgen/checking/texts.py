"""Checks on the text of an entry."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.model import limits
from cardgen.model.diagnostics import FieldPath, Finding, error
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, texts_in


def check_text(fields: Fields, model: type[Model]) -> Iterator[Finding]:
    length = 0
    for path, text in texts_in(fields):
        length += len(text)
        if text.doubt and not text.spoilt:
            yield replace(text.doubt, field=path)
    if length > limits.ENTRY_TEXT_LENGTH:
        limit = limits.ENTRY_TEXT_LENGTH
        yield error(
            "text-too-long",
            f"this entry has {length:,} characters; the limit is {limit:,}",
            hint="shorten it, or split it into several entries",
        )


def reader_at(model: type[Model], path: FieldPath) -> ValueType | None:
    for step in path:
        if isinstance(step, str):
            if step not in slots(model):
                return None
            holds = slots(model)[step].holds
            if isinstance(holds, ValueType):
                return holds
            model = holds
    return None
