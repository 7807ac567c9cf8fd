"""The models behind the forms, with the mappings whose keys a user chooses."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar, NamedTuple, cast

from pydantic import Field, create_model

from cardgen.checking.header import Header
from cardgen.checking.kinds.declarations import (
    DEFAULT_KEY,
    FieldDeclaration,
    KindDeclaration,
)
from cardgen.checking.looks.symbols import SYMBOLS, SYMBOLS_KEY
from cardgen.checking.own_rules.declarations import (
    CheckDeclaration,
    ExtensionDeclaration,
    ValueDeclaration,
)
from cardgen.model.entries import Entry, Model
from cardgen.model.fields import Line, ValueType
from cardgen.model.glossary import GLOSSARY, GLOSSARY_KEY
from cardgen.model.structure import Slot, slots

FROM = "from"
KEY, VALUE = "key", "value"  # of an item of a keyed mapping, which the page has as a list


class Keyed(NamedTuple):
    """A mapping whose keys the user chooses. The page shows it as a list of named items."""

    description: str
    holds: ValueType | type[Model]


class _KindField(FieldDeclaration):
    default: Line | None = Field(None, description=DEFAULT_KEY)


class _OwnRules(Model):
    checks: list[CheckDeclaration] = Field([], description="Rules that each entry must meet.")

    keyed: ClassVar[Mapping[str, Keyed]] = {
        "fields": Keyed("Fields of your own, which each entry may give.", _KindField),
        "derived": Keyed("Values to work out for each entry.", ValueDeclaration),
    }


class Kind(_OwnRules, KindDeclaration):
    pass


class Extension(_OwnRules, ExtensionDeclaration):
    pass


class _Named(Model):
    keyed: ClassVar[Mapping[str, Keyed]] = {
        SYMBOLS: Keyed(SYMBOLS_KEY, slots(Entry)["art"].holds),
        GLOSSARY: Keyed(GLOSSARY_KEY, slots(Entry)["flavor"].holds),
    }


@cache
def top_model(settings: type[Model]) -> type[Model]:
    """The keys at the top of a set: every game's, and one game's own."""
    bases: tuple[type[Model], ...] = _Named, settings, Header
    return cast(type[Model], create_model("Top", __base__=bases))


def keyed(model: type[Model]) -> Mapping[str, Keyed]:
    return getattr(model, "keyed", {})


def form_slots(model: type[Model]) -> Mapping[str, Slot]:
    """The model's slots, plus `from` for an entry and a list for each keyed mapping."""
    found = dict(slots(model))
    if issubclass(model, Entry):
        about = "An entry to start from. It gives every field that this one leaves out."
        found[FROM] = Slot(FROM, FROM, slots(Entry)["name"].holds, False, False, about)
    for name, (about, holds) in keyed(model).items():
        found[name] = Slot(name, name, holds, True, False, about)
    return found


def is_flag(holds: ValueType | type[Model]) -> bool:
    return isinstance(holds, ValueType) and holds.expects.startswith("true or false")
