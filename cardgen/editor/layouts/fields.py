"""What the boxes of a section's layout can show."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cardgen.editor.sets.form_models import is_flag
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.entries import Entry
from cardgen.model.fields import ValueType, read_color
from cardgen.model.sets import Record, Section
from cardgen.model.structure import Slot, is_about_looks, is_declared, slots
from cardgen.model.written.values import Text

_MOST_VALUES = 40
_NO_CONTENT = ("id", "copies")


@dataclass(frozen=True)
class Shown:
    """A field or a derived value."""

    name: str
    label: str
    type: str
    texts: tuple[str, ...]  # what the entries have there, each once
    is_derived: bool = False
    is_printed: bool = True  # on cardgen's own card
    in_footer: bool = False
    is_given: bool = True  # by any entry

    def as_json(self) -> dict[str, object]:
        about = {"name": self.name, "label": self.label, "type": self.type}
        few = {"values": self.texts} if len(self.texts) <= _MOST_VALUES else {}
        longest = max(map(len, self.texts), default=0)
        flags = {"is_derived": self.is_derived, "is_given": self.is_given}
        return {**about, **few, **flags, "longest": longest}


def records_of(opened: OpenSet, section: str) -> list[Record[Any]]:
    records = opened.card_set.records if opened.card_set else ()
    return [each for each in records if each.section.name == section]


def shown_fields(opened: OpenSet, section: Section[Any]) -> list[Shown]:
    """The name comes first, then the section's own fields, and what the rules derive last."""
    records = records_of(opened, section.name)
    found = {each.name: each for each in _fields(section, records)}
    derived = {each.name: each for each in _derived(section, records)}
    ordered = sorted(found.values(), key=lambda each: each.name in ("art", "flavor"))
    return [*ordered, *(each for name, each in derived.items() if name not in found)]


def _fields(section: Section[Any], records: list[Record[Any]]) -> Iterator[Shown]:
    declarations = filter(None, (section.kind, *section.additions))
    declared = {field.name: field for each in declarations for field in each.fields}
    for name, slot in slots(section.model).items():
        is_plumbing = not is_declared(slot) and (is_about_looks(slot) or name in _NO_CONTENT)
        if is_plumbing or not isinstance(slot.holds, ValueType):
            continue
        written = (each.written.get(name) for each in records)
        texts = tuple(dict.fromkeys(each.strip() for each in written if isinstance(each, Text)))
        own = declared.get(name)
        yield Shown(
            name,
            own.label if own else _label(name),
            _type(slot, slot.holds, section.model),
            texts,
            is_printed=own.shown if own else True,
            in_footer=bool(own and own.in_footer),
            is_given=any(name in each.written for each in records),
        )


def _type(slot: Slot, holds: ValueType, model: type[Entry]) -> str:
    if slot.name in model.picture_fields() or (slot.name == "art" and not is_declared(slot)):
        return "picture"
    if slot.many:
        return "list"
    if is_flag(holds):
        return "yes or no"
    if holds.choices:
        return "choice"
    if holds.read is read_color:
        return "color"
    if holds.expects.startswith(("a number", "a whole number")):
        return "number"
    return "text" if holds.is_prose else "line"


def _derived(section: Section[Any], records: list[Record[Any]]) -> Iterator[Shown]:
    """A set with an error derives nothing, but its own formulas are still known by name."""
    own = {value.name: value for each in section.additions for value in each.values}
    for name in dict.fromkeys((*own, *(name for each in records[:1] for name in each.derived))):
        values = [value for each in records if (value := each.derived.get(name)) is not None]
        if any(isinstance(each, dict | list) for each in values):
            continue
        kinds = {type(each) for each in values}
        kind = "line" if str in kinds else "yes or no" if bool in kinds else "number"
        label = own[name].label if name in own else _label(name)
        texts = tuple(dict.fromkeys(map(str, values)))
        yield Shown(name, label, kind, texts, True, name in own and own[name].shown)


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()
