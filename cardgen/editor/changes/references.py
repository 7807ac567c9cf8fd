"""Finds the values that name an entry. A model marks such a field with `refers_to`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardgen.editor.changes.neighbours import is_same
from cardgen.editor.sets.editables import Editable, FormAddress, editable_at
from cardgen.editor.sets.form_models import FROM
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.model.diagnostics import FieldPath
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.references import sections_among
from cardgen.model.sets import reference_key
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Text, Value, fold, texts_in


@dataclass(frozen=True)
class Reference:
    opened: OpenSet
    editable: Editable  # the form that holds it
    path: FieldPath
    sections: tuple[str, ...]

    @property
    def is_from(self) -> bool:
        return self.path == (FROM,)


def key_of(values: Values, field: str) -> str:
    text = values.get(field)
    return reference_key(text) if isinstance(text, str) and text.strip() else ""


def references(sets: Sequence[OpenSet], section: str, key: str) -> Iterator[Reference]:
    """Every value that spells this key and may name an entry of the section."""
    for opened in sets:
        for editable in _forms(opened, section, key):
            found = list(_named(editable.values, editable.model, ()))
            if editable.at.part == "entry" and isinstance(editable.values.get(FROM), str):
                found.append(((FROM,), editable.values[FROM], (editable.at.name,)))
            for path, text, targets in found:
                sections = tuple(_spelt_out(targets, opened))
                if section in sections and reference_key(text) == key:
                    yield Reference(opened, editable, path, sections)


def references_to(
    sets: Sequence[OpenSet], entry: Editable, key: str, is_lost: bool = False
) -> list[Reference]:
    """Those that mean this entry of the first set. With `is_lost`, it had that name earlier."""
    home, at = sets[0], entry.at
    own = holders(home, at.name, key)
    originals = [each for each in own if key_of(each.values, FROM) != key]

    def means_it(reference: Reference) -> bool:
        opened, card_set = reference.opened, reference.opened.card_set
        assert card_set
        earlier = reference.sections[: reference.sections.index(at.name)]
        if any(card_set.matches(each, key) for each in earlier):
            return False
        if is_lost and not own:
            return not card_set.matches(at.name, key)
        if opened is home:
            return [each.at for each in _best(originals if reference.is_from else own, key)] == [at]
        scope = card_set
        if reference.is_from and key_of(reference.editable.values, "name") in (key, ""):
            scope = replace(card_set, records=[], _by_id={}, _by_name={})  # it is a copy
        found = scope.matches(at.name, key)
        lender = next(each for each in card_set.used if is_same(each.source.path, home.source.path))
        is_it = [each.at for each in _best(own, key)] == [at]
        return is_it and (not found or found == lender.matches(at.name, key))

    return list(filter(means_it, references(sets, at.name, key)))


def holders(opened: OpenSet, section: str, key: str) -> list[Editable]:
    """The entries that have this key as their name or their id."""
    found = _mentioning(opened, section, key)
    return [each for each in found if key in (key_of(each.values, n) for n in ("id", "name"))]


def _best(entries: list[Editable], key: str) -> list[Editable]:
    """An id comes before a name, and an entry with no id has its name for one."""
    by_id = (e for e in entries if key == (key_of(e.values, "id") or key_of(e.values, "name")))
    return list(by_id) or entries


def _forms(opened: OpenSet, target: str, key: str) -> Iterator[Editable]:
    if not opened.card_set:
        return
    settings = [FormAddress()]
    for section in opened.card_set.game.sections:
        if section.name == target or target in _spelt_out(_targets(section.model), opened):
            settings.append(FormAddress(part="defaults", name=section.name))
            yield from _mentioning(opened, section.name, key)
    yield from filter(None, (editable_at(opened, at) for at in settings))


def _spelt_out(targets: Iterable[str], opened: OpenSet) -> list[str]:
    return sections_among(targets, opened.card_set.game) if opened.card_set else []


def _mentioning(opened: OpenSet, section: str, key: str) -> Iterator[Editable]:
    """Passes over most entries unread, since this runs while a name is typed."""
    for index, item in enumerate(opened.items(section)):
        if _mentions(item, key):
            at = FormAddress(part="entry", name=section, index=index)
            if editable := editable_at(opened, at):
                yield editable


def _mentions(item: Value, key: str) -> bool:
    texts = " ".join(text for _, text in texts_in(item))
    if isinstance(item, Fields) and len(item) == 1 and isinstance(name := next(iter(item)), Text):
        texts += f" {name}"
    if not texts.isascii():
        short = (text for _, text in texts_in(item) if not text.isascii())
        texts += " ".join(reference_key(text) for text in short)
    return fold(key) in fold.__wrapped__(texts) if fold(key) else key in texts


def _targets(model: type[Model]) -> set[str]:
    inner = (slot.holds for slot in slots(model).values())
    return {
        name
        for each in inner
        for name in (each.refers_to if isinstance(each, ValueType) else _targets(each))
    }


def _named(
    value: Plain, holds: ValueType | type[Model], path: FieldPath
) -> Iterator[tuple[FieldPath, str, tuple[str, ...]]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _named(item, holds, (*path, index))
    elif isinstance(holds, ValueType):
        if holds.refers_to and isinstance(value, str):
            yield path, value, holds.refers_to
    elif isinstance(value, dict):
        for name, slot in slots(holds).items():
            if name in value:
                yield from _named(value[name], slot.holds, (*path, name))
