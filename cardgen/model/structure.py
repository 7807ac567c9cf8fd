"""What a model's annotations say about each of its fields."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import wraps
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin

from cardgen.model.diagnostics import FieldPath
from cardgen.model.entries import Entry, Model
from cardgen.model.fields import ValueType
from cardgen.model.written.values import fold

Found = TypeVar("Found")

CONTENT = ("name", "id", "copies", "art", "flavor")


@dataclass(frozen=True)
class Slot:
    """A field holds one or many of either a scalar or a model."""

    name: str  # as a user writes it
    attribute: str
    holds: ValueType | type[Model]
    many: bool
    required: bool
    description: str

    @property
    def one_or_many(self) -> bool:
        return isinstance(self.holds, ValueType) and self.holds.or_list


def per_model(function: Callable[[type[Model]], Found]) -> Callable[[type[Model]], Found]:
    """Keeps the result on the model, so that it goes when the model does.

    A set's own kinds get new models at each save, and a cache would keep the old ones alive.
    """
    name = f"__{function.__name__}__"

    @wraps(function)
    def kept(model: type[Model]) -> Found:
        if name not in vars(model):
            setattr(model, name, function(model))
        return cast(Found, vars(model)[name])

    return kept


@per_model
def slots(model: type[Model]) -> Mapping[str, Slot]:
    found = {}
    for attribute, info in model.model_fields.items():
        holds, many = _unwrap(info.annotation, info.metadata)
        name = info.alias or attribute
        found[name] = Slot(name, attribute, holds, many, info.is_required(), info.description or "")
    return found


@per_model
def field_names(model: type[Model]) -> Mapping[str, str]:
    """Each folded word that means a field, and the field's name."""
    known = slots(model)
    names: dict[str, str] = {}
    for base in reversed(model.__mro__):
        others = vars(base).get("other_names", {}).items()
        names |= {fold(word): name for word, name in others if name in known}
    return names | {fold(name): name for name in known}


def is_declared(slot: Slot) -> bool:
    """Whether a set declared the field. Only the built-in ones have a description."""
    return not slot.description


def is_about_looks(slot: Slot) -> bool:
    """Whether the field is one that every entry has, and says how it prints and not what."""
    return slot.attribute in Entry.model_fields and slot.name not in CONTENT


def _unwrap(annotation: Any, metadata: list[Any]) -> tuple[ValueType | type[Model], bool]:
    if value_type := next((each for each in metadata if isinstance(each, ValueType)), None):
        return value_type, False
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _unwrap(arguments[0], list(arguments[1:]))
    if origin in (Union, UnionType):
        (inner,) = (each for each in arguments if each is not NoneType)
        return _unwrap(inner, [])
    if origin is list:
        return _unwrap(arguments[0], [])[0], True
    assert issubclass(annotation, Model), f"{annotation} needs a ValueType annotation"
    return annotation, False


def values_in(model: Model, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Slot, object]]:
    """Gives each value that could be read, at any depth. A group comes before its fields."""
    for name, slot in slots(type(model)).items():
        value = getattr(model, slot.attribute, None)
        items = enumerate(value) if isinstance(value, list) else [(None, value)]
        for index, item in items:
            place = (*path, name) if index is None else (*path, name, index)
            if item is not None:
                yield place, slot, item
            if isinstance(item, Model):
                yield from values_in(item, place)


def value_type_at(model: type[Model], path: FieldPath) -> ValueType | None:
    for step in path:
        if isinstance(step, str):
            if step not in slots(model):
                return None
            holds = slots(model)[step].holds
            if isinstance(holds, ValueType):
                return holds
            model = holds
    return None
