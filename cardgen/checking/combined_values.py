"""Values that a card prints together, and that were written together: `Large 7`."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, error, quote
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Text, is_blank


def parted(model: type[Model], name: str, text: str) -> Mapping[str, str]:
    """The fields that a text gives, if it does not suit its own as it stands."""
    if name not in model.share_a_value or len(text) > limits.NAME_LENGTH:
        return {}
    return _parted(model, name, text.strip())


@lru_cache(maxsize=1024)
def _parted(model: type[Model], name: str, text: str) -> Mapping[str, str]:
    if _read(model, name, text) is None:
        for parts in model.partings(name, text):
            if all(_read(model, *pair) is not None for pair in parts.items()):
                return parts
    return {}


def _read(model: type[Model], name: str, text: object) -> object:
    value_type = slots(model)[name].holds
    assert isinstance(value_type, ValueType)
    return value_type.or_none(text)


def part_shared(fields: Fields, model: type[Model]) -> Iterator[Diagnostic]:
    """Takes each combined value apart, and gives each part to its field."""
    shared = [
        (name, text, parts)
        for name in model.share_a_value
        if isinstance(text := fields.get(name), Text) and not text.spoilt
        if (parts := parted(model, name, text))
    ]
    for name, _, _ in shared:
        del fields[name]
    for _, text, parts in shared:
        for name, part in parts.items():
            own = fields.get(name)
            if own is None or is_blank(own):
                fields[Text(name, text.position)] = text.part(part)
            elif _read(model, name, own) not in (None, _read(model, name, part)):
                message = f"{quote(text)} makes `{name}` {part}, but it is also given as {own}"
                hint = "make the two agree, or remove one"
                yield error("values-disagree", message, hint=hint).at(text.position)
