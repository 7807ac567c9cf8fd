"""Reads `extend`, and gives each section what its set, or a set that it uses, adds to it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import create_model

from cardgen.checking.kinds.declarations import MOST_FIELDS
from cardgen.checking.kinds.fields import FieldsReader, hidden_fields
from cardgen.checking.kinds.names import FIELDS_LAYOUT, named_items
from cardgen.checking.kinds.templates import find_template
from cardgen.checking.normalising import Normaliser, without_blanks
from cardgen.checking.own_rules.declarations import EXTEND, ExtensionDeclaration
from cardgen.checking.own_rules.declared import read_rules
from cardgen.checking.validation import read_model
from cardgen.model.diagnostics import Diagnostic, Fault, error, quote
from cardgen.model.entries import Entry, Unread
from cardgen.model.kinds import CHECKS, DERIVED, Addition
from cardgen.model.sets import CardSet, NoSettings, Section
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Text, Value, fold
from cardgen.own_kinds.additions import with_addition


def extend(card_set: CardSet, body: Fields) -> None:
    faults = card_set.diagnostics
    sections = {section.name: section for section in card_set.game.sections}
    additions = [
        (name, rules)
        for name, each in sections.items()
        if each.kind and not each.additions and (rules := read_rules(each.kind.written, faults))
    ]
    additions += [
        (section.name, addition)
        for used in card_set.used
        for section in used.game.sections
        for addition in section.additions
        if section.name in sections and bool(section.kind) == bool(sections[section.name].kind)
    ]
    if EXTEND in body and EXTEND not in sections:  # else it is the name of a kind
        by_section = _mapping(body[EXTEND], "the name of a section", faults)
        named = without_blanks(Normaliser(faults).fields(by_section, NoSettings, sections))
        for name, value in named.items():
            additions.append((name, _addition(value, card_set)))
    if not additions:
        return
    for name, addition in additions:
        if all(each.position != addition.position for each in sections[name].additions):
            extended = _with_fields(sections[name], addition, faults)
            sections[name] = with_addition(extended, addition)
    card_set.game = replace(card_set.game, sections=tuple(sections.values()))


def _mapping(value: Value, expected: str, faults: list[Diagnostic]) -> Fields:
    if isinstance(value, Fields):
        return value
    message = f"under `{EXTEND}`, {expected} belongs here, with no dash"
    hint = "write it as in `extend: {characters: {fields: {wave: line}}}`"
    faults.append(error("wrong-shape", message, hint=hint).at(value.position))
    return Fields((), value.position)


def _addition(value: Value, card_set: CardSet) -> Addition:
    faults, keys = card_set.diagnostics, ("fields", DERIVED, CHECKS)
    written = _mapping(value, "`fields`, `derived`, `checks` or `template`", faults)
    written = without_blanks(Normaliser(faults).fields(written, ExtensionDeclaration, keys))
    reader, template = FieldsReader(False, faults), None
    try:
        if "fields" in written:
            for pair in named_items(written["fields"], "fields", MOST_FIELDS, FIELDS_LAYOUT):
                reader.read(*pair)
    except Fault as fault:
        faults.append(fault.at(written.position))
    try:
        with suppress(Unread):
            if text := read_model(ExtensionDeclaration, written, faults).template:
                template = find_template(text, card_set)
    except Fault as fault:
        faults.append(fault.at(written["template"].position))
    return replace(
        read_rules(written, faults) or Addition(written.position, (), ()),
        fields={replace(f, attribute=_attribute(f.name)): key for f, key in reader.fields.items()},
        model=reader.model(),
        template=template,
        template_folders=card_set.look.template_folders,
    )


def _attribute(name: str) -> str:
    """Two sets may extend one section, so numbers would not tell their fields apart."""
    return f"added_{fold(name)}"


def _with_fields(
    section: Section[Any], addition: Addition, faults: list[Diagnostic]
) -> Section[Any]:
    base: type[Entry] = section.model
    if (added := addition.model) is None:
        return section
    definitions = hidden_fields(base, set(map(fold, addition.fields.values())))
    taken = {fold(name) for name, slot in slots(base).items() if slot.attribute not in definitions}
    pictures = [name for name in base.more_pictures if fold(name) in taken]
    for key in addition.fields.values():
        if fold(key) in taken:
            faults.append(_taken(section.name, key))
    for name, slot in slots(added).items():
        if slot.attribute not in Entry.model_fields and fold(name) not in taken:
            info = added.model_fields[slot.attribute]
            definitions[_attribute(name)] = info.annotation, info
    model = create_model(base.__name__, __base__=base, **definitions)
    model.loose_names = added.loose_names
    model.more_pictures = tuple(dict.fromkeys((*pictures, *added.more_pictures)))
    return replace(section, model=model, unextended=section.unextended or base)


def _taken(section: str, key: Text) -> Diagnostic:
    message = f"`{section}` have {quote(key)} already"
    hint = "remove it here: expressions can read it. For a field of your own, choose another name"
    return error("name-taken", message, hint=hint).at(key.position)
