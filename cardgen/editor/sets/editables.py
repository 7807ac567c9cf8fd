"""What one form edits: an entry, a set's top, a kind, a layout, or what a set adds to a section."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from cardgen.checking.typos import named_by_key
from cardgen.editor.sets.form_models import Extension, Kind, keyed, top_model
from cardgen.editor.sets.form_values import Values, form_values, shaped
from cardgen.editor.sets.layout_values import (
    foreign_layout,
    layout_values,
    named_layout,
    spelling_of,
)
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.entries import Model
from cardgen.model.kinds import CUSTOM
from cardgen.model.layouts import LAYOUTS, Layout
from cardgen.model.structure import field_names
from cardgen.model.written.values import Fields, Items, Text, Value, fold
from cardgen.rewriting.changes import Place


class FormAddress(BaseModel):
    """Says which of a set's forms is meant."""

    part: Literal["set", "kind", "defaults", "extend", "layout", "entry"] = "set"
    name: str = ""  # of the section, the kind or the layout
    index: NonNegativeInt = 0


@dataclass(frozen=True)
class Editable:
    """The part of a set that one form edits, as its file has it."""

    at: FormAddress
    model: type[Model]
    place: Place  # in the set's own file; an entry in a spreadsheet has none there
    written: Fields
    as_written: bool = True  # False if the file has it in another shape, or not at all

    @cached_property
    def shape(self) -> tuple[Fields, dict[str, str]]:
        if self.model is Layout:
            return named_layout(self.written), spelling_of(self.written, Layout)
        return shaped(self.written, self.model)

    @cached_property
    def values(self) -> Values:
        if self.model is Layout:
            return layout_values(self.shape[0])
        return form_values(self.shape[0], self.model)

    @property
    def called(self) -> str:
        name = self.values.get("name") if self.at.part == "entry" else None
        return name if isinstance(name, str) else self.at.name or "the set"


def editable_at(opened: OpenSet, at: FormAddress) -> Editable | None:
    if opened.card_set is None:
        return None
    if at.part == "set":
        model = top_model(opened.card_set.game.settings)
        sections = {fold(each.name) for each in opened.card_set.game.sections}
        words = {*field_names(model), *keyed(model)} - sections
        own = (pair for pair in opened.top.items() if fold(pair[0]) in words)
        return Editable(at, model, (), opened.top.holding(own))
    if at.part == "kind":
        place, value = spelled(opened.top, CUSTOM, at.name)
        return None if value is None else _editable(opened, at, Kind, place, value)
    if at.part == "layout":
        return None if opened.section(LAYOUTS) else _layout(opened, at)
    if (section := opened.section(at.name)) is None:
        return None
    if at.part != "entry":
        if opened.section(at.part):  # the set has a kind of that name
            return None
        model = Extension if at.part == "extend" else section.model
        return _editable(opened, at, model, *spelled(opened.top, at.part, at.name))
    if at.index >= len(items := opened.items(at.name)):
        return None
    item, place = items[at.index], (*spelled(opened.top, at.name)[0], at.index)
    written = Fields((), item.position)
    if isinstance(item, Fields):
        written = named_by_key(item, section.model, []) or written
    elif isinstance(item, Text):
        written[Text("name", item.position)] = item
    return Editable(at, section.model, place, written, written == item)


def _layout(opened: OpenSet, at: FormAddress) -> Editable | None:
    """One that comes from elsewhere is saved as the set's own, which then hides it."""
    place, value = spelled(opened.top, LAYOUTS, at.name)
    if isinstance(value, Items):  # its boxes alone
        return Editable(at, Layout, place, Fields([("boxes", value)], value.position), False)
    if value is not None:
        return _editable(opened, at, Layout, place, value)
    foreign = foreign_layout(opened, at.name)
    return None if foreign is None else Editable(at, Layout, place, foreign, as_written=False)


def _editable(
    opened: OpenSet, at: FormAddress, model: type[Model], place: Place, value: Value | None
) -> Editable:
    if isinstance(value, Fields):
        return Editable(at, model, place, value)
    position = (opened.top if value is None else value).position
    return Editable(at, model, place, Fields((), position), as_written=False)


def spelled(top: Fields, *words: str) -> tuple[Place, Value | None]:
    """Follows a path of keys, and returns them as the file spells them, with the value there."""
    place: list[str] = []
    value: Value | None = top
    for word in words:
        within = value if isinstance(value, Fields) else {}
        place.append(next((str(key) for key in within if fold(key) == fold(word)), word))
        value = within.get(place[-1])
    return tuple(place), value


def entries(opened: OpenSet, section: str) -> list[Editable]:
    ats = (
        FormAddress(part="entry", name=section, index=n) for n in range(len(opened.items(section)))
    )
    return [editable for at in ats if (editable := editable_at(opened, at))]


def kinds(opened: OpenSet) -> list[str]:
    """The names of the kinds that the set itself declares, including faulty ones."""
    _, custom = spelled(opened.top, CUSTOM)
    return list(map(str, custom)) if isinstance(custom, Fields) else []
