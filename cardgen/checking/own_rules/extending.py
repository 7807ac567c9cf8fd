"""Reads `extend`, and gives each section what its set, or a set that it uses, adds to it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import create_model

from cardgen.checking.kinds.fields import FieldsReader, hidden_fields
from cardgen.checking.kinds.names import label_from, named_items, variable_name
from cardgen.checking.kinds.templates import find_template
from cardgen.checking.normalising import expect_fields, given_fields
from cardgen.checking.own_rules.declarations import (
    EXTEND,
    CheckDeclaration,
    ExtensionDeclaration,
    ValueDeclaration,
)
from cardgen.checking.validation import read_declaration, read_model
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, error, quote, reporting, too_many_items
from cardgen.model.entries import Entry, Unread
from cardgen.model.kinds import CHECKS, DERIVED, Addition, OwnCheck, OwnValue
from cardgen.model.sets import CardSet, NoSettings, Section
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank
from cardgen.own_kinds.additions import with_addition

_EXAMPLE = "{characters: {fields: {wave: line}}}"
_LAYOUT = "put each value on a line of its own, as in `power: attack + health`, with no dash"


def extend(card_set: CardSet, body: Fields) -> None:
    faults = card_set.diagnostics
    sections = {section.name: section for section in card_set.game.sections}
    additions = [
        (name, rules)
        for name, each in sections.items()
        if each.kind and not each.additions and (rules := _read_rules(each.kind.written, faults))
    ]
    additions += [
        (section.name, addition)
        for used in card_set.used
        for section in used.game.sections
        for addition in section.additions
        if section.name in sections and bool(section.kind) == bool(sections[section.name].kind)
    ]
    if EXTEND in body and EXTEND not in sections:  # else it is the name of a kind
        by_section = expect_fields(body[EXTEND], EXTEND, "the name of a section", _EXAMPLE, faults)
        for name, value in given_fields(by_section, NoSettings, faults, sections).items():
            additions.append((name, _addition(value, card_set)))
    if not additions:
        return
    for name, addition in additions:
        if all(each.position != addition.position for each in sections[name].additions):
            extended = _with_fields(sections[name], addition, faults)
            sections[name] = with_addition(extended, addition)
    card_set.game = replace(card_set.game, sections=tuple(sections.values()))


def _addition(value: Value, card_set: CardSet) -> Addition:
    faults, keys = card_set.diagnostics, ("fields", DERIVED, CHECKS)
    expected = "`fields`, `derived`, `checks` or `template`"
    written = expect_fields(value, EXTEND, expected, _EXAMPLE, faults)
    written = given_fields(written, ExtensionDeclaration, faults, keys)
    reader, template = FieldsReader(False, faults), None
    with reporting(faults, written.position):
        reader.read(written)
    try:
        with suppress(Unread):
            if text := read_model(ExtensionDeclaration, written, faults).template:
                template = find_template(text, card_set)
    except Fault as fault:
        faults.append(fault.at(written["template"].position))
    return replace(
        _read_rules(written, faults) or Addition(written.position, (), ()),
        fields={replace(f, attribute=_attribute(f.name)): key for f, key in reader.fields.items()},
        model=reader.model(),
        template=template,
        template_folders=card_set.look.template_folders,
    )


def _attribute(name: str) -> str:
    """An added field is stored by name and not by number, as two sets may extend one section."""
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


def _read_rules(written: Fields, faults: list[Diagnostic]) -> Addition | None:
    values, checks = _values(written, faults), tuple(_checks(written, faults))
    return Addition(written.position, values, checks) if values or checks else None


def _values(written: Fields, faults: list[Diagnostic]) -> tuple[OwnValue, ...]:
    values: dict[str, OwnValue] = {}
    if DERIVED not in written:
        return ()
    try:
        pairs = named_items(written[DERIVED], DERIVED, limits.RULES, _LAYOUT)
    except Fault as fault:
        faults.append(fault.at(written.position))
        return ()
    for key, value in pairs:
        try:
            name = variable_name(key, is_token=False)
            if fold(name) in values:
                message = f"{quote(key)} means `{name}`, which is derived already"
                raise Fault("duplicate-key", message, "remove one, or rename it")
            fields, declared = read_declaration(ValueDeclaration, value, faults)
            source = Text(declared.value, fields["value"].position)
            label = declared.label or label_from(key)
            values[fold(name)] = OwnValue(name, key.position, source, label, declared.show)
        except (Fault, Unread) as problem:
            if isinstance(problem, Fault):
                faults.append(problem.at(key.position))
            # One fault here is not another in each expression that reads it.
            values.setdefault(fold(key), OwnValue(str(key), key.position, None, "", False))
    return tuple(values.values())


def _checks(written: Fields, faults: list[Diagnostic]) -> Iterator[OwnCheck]:
    listed = written.get(CHECKS, Items((), written.position))
    items = listed if isinstance(listed, Items) else [listed]
    if len(items) > limits.RULES:
        faults.append(too_many_items(CHECKS, len(items), limits.RULES).at(listed.position))
        return
    for item in items:
        with suppress(Unread):
            if not is_blank(item):
                fields, declared = read_declaration(CheckDeclaration, item, faults)
                said = declared.message
                yield OwnCheck(
                    Text(declared.require, fields["require"].position),
                    Text(said, fields["message"].position) if said else None,
                    "warning" if declared.severity == "warning" else "error",
                )
