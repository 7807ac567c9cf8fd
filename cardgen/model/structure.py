"""What a model's annotations say about each of its fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from cardgen.model.entries import Model
from cardgen.model.fields import Reads
from cardgen.model.written.values import fold


@dataclass(frozen=True)
class Slot:
    """A field holds one or many of either a scalar or a model."""

    name: str  # as a user writes it
    attribute: str
    holds: Reads | type[Model]
    many: bool
    required: bool
    description: str
    later: bool  # see `Model.later_names`

    @property
    def one_or_many(self) -> bool:
        return isinstance(self.holds, Reads) and self.holds.or_list


@lru_cache(maxsize=512)
def slots(model: type[Model]) -> Mapping[str, Slot]:
    found = {}
    for attribute, info in model.model_fields.items():
        holds, many = _unwrap(info.annotation, info.metadata)
        name = info.alias or attribute
        later = attribute in _later_names(model)
        found[name] = Slot(
            name, attribute, holds, many, info.is_required(), info.description or "", later
        )
    return found


@lru_cache(maxsize=1024)
def field_names(model: type[Model], *, later: bool = True) -> Mapping[str, str]:
    """Each folded word that means a field, and the field's name."""
    known = [name for name, slot in slots(model).items() if later or not slot.later]
    left_out = () if later else _later_names(model)
    names: dict[str, str] = {}
    for base in reversed(model.__mro__):
        others = vars(base).get("other_names", {}).items()
        names |= {
            fold(word): name for word, name in others if name in known and word not in left_out
        }
    return names | {fold(name): name for name in known}


def _later_names(model: type[Model]) -> set[str]:
    return {word for base in model.__mro__ for word in vars(base).get("later_names", ())}


def _unwrap(annotation: Any, metadata: list[Any]) -> tuple[Reads | type[Model], bool]:
    if reads := next((each for each in metadata if isinstance(each, Reads)), None):
        return reads, False
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _unwrap(arguments[0], list(arguments[1:]))
    if origin in (Union, UnionType):
        (inner,) = (each for each in arguments if each is not NoneType)
        return _unwrap(inner, [])
    if origin is list:
        return _unwrap(arguments[0], [])[0], True
    assert issubclass(annotation, Model), f"{annotation} needs a Reads annotation"
    return annotation, False
