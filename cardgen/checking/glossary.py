"""Reads a set's `glossary`, and finds the powers of it that each entry names."""

import re
from collections.abc import Iterator
from typing import Any

from cardgen.model import limits
from cardgen.model.diagnostics import (
    Fault,
    Finding,
    closest,
    error,
    quote,
    reporting,
    too_many_items,
    warning,
)
from cardgen.model.entries import Entry
from cardgen.model.fields import ValueType
from cardgen.model.glossary import (
    GLOSSARY,
    Glossary,
    NamedPower,
    Term,
    Unprinted,
    term_key,
    without_amount,
)
from cardgen.model.hints import did_you_mean
from cardgen.model.markup import unknown_symbols
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import is_declared, slots, values_in
from cardgen.model.written.values import Fields, Text, Value, is_blank

_EXAMPLE = "write a line for each, with no dash, as in `Guard: Foes must attack it first.`"
_NEAR = 0.8
_MOST_WORDS = 6  # in a name
# What follows a name that opens a line, if the entry says itself what the power does.
_OWN_TEXT = re.compile(r"(?:\**:|[.:]\*\*|\*\* ?[.–—-])\W*[^\W\d]")
_LINE_START = re.compile(r"(?:^|\n)\W*$")
_BETWEEN_NAMES = re.compile(r"[,;|·]")


def add_glossary(card_set: CardSet, written: Value | None) -> None:
    """A set's own powers hide those of the sets that it uses, and those hide further sets'."""
    lent: list[Term] = []
    waiting = list(card_set.used)
    while waiting:
        further = {each for used in waiting for each in used.used}
        lent += (term for used in waiting if used not in further for term in used.glossary.own)
        waiting = [used for used in waiting if used in further]
    own = () if written is None or is_blank(written) else _read(card_set, written)
    card_set.glossary = Glossary(own, lent)


def _read(card_set: CardSet, written: Value) -> Iterator[Term]:
    faults = card_set.diagnostics
    if not isinstance(written, Fields):
        message = f"`{GLOSSARY}` gives each power's name and what it does"
        faults.append(error("wrong-shape", message, hint=_EXAMPLE).at(written.position))
        return
    if len(written) > limits.GLOSSARY:
        faults.append(too_many_items(GLOSSARY, len(written), limits.GLOSSARY).at(written.position))
        return
    lines: dict[str, int] = {}
    for key, value in written.items():
        place = key.position if isinstance(key, Text) else written.position
        with reporting(faults, place):
            if not key.strip():
                raise Fault("missing-field", "this power has no name", _EXAMPLE)
            name = _as("name", key)
            if term_key(name) in lines:
                message = f"{quote(name)} is defined already, on line {lines[term_key(name)]}"
                hint = "keep one, or rename it: letter case, accents and spaces do not count"
                raise Fault("duplicate-key", message, hint)
            lines[term_key(name)] = place.line
            yield Term(name, _text(name, value, card_set))


def _text(name: str, value: Value, card_set: CardSet) -> str:
    if is_blank(value):
        raise Fault("missing-field", f"{quote(name)} has no text", "say what it does, or remove it")
    if not isinstance(value, Text):
        hint = "write it after the name, in quotes if it has a colon or starts with `{` or `[`"
        raise Fault("wrong-shape", f"{quote(name)} takes one text", hint)
    text = _as("text", value)
    for unknown in unknown_symbols(text, card_set.symbols)[:1]:
        message = f"there is no symbol {quote(unknown)}"
        raise Fault("unknown-symbol", message, "correct it, or add it to `symbols`")
    return text


def _as(field: str, text: str) -> str:
    value_type = slots(NamedPower)[field].holds
    assert isinstance(value_type, ValueType)
    return str(value_type.read(str(text).strip()))


def look_up_powers(record: Record[Any], glossary: Glossary) -> Iterator[Finding]:
    """Gives each bare power its text, and notes on the record what else the entry names."""
    named: list[Term] = []
    listed: list[Term] = []
    own = {term_key(record.name)}  # "Guard" in the text of a card called Guard is the card
    defined: set[Term] = set()
    for path, slot, value in values_in(record.entry):
        if isinstance(value, NamedPower) and (name := getattr(value, "name", "")):
            term = glossary.find(name)
            if getattr(value, "text", True):
                defined.update([term] if term else ())
            elif term:
                value.text = text = Unprinted(term.text)
                text.term = term
                listed.append(term)
            elif name.endswith((".", "!")) or len(name.split()) > _MOST_WORDS:  # it is running text
                named += (each for each, _, _ in glossary.named_in(name))
            else:
                yield from _near_miss(name, glossary, path)
        holds = slot.holds
        if not (isinstance(value, str) and isinstance(holds, ValueType)) or holds.refers_to:
            continue
        if isinstance(value, Unprinted) or slot.attribute in Entry.model_fields:
            continue
        if holds.is_prose or is_declared(slot):
            for term, first, last in glossary.named_in(value):
                opens_line = _LINE_START.search(value[max(first.start() - 9, 0) : first.start()])
                if opens_line and _OWN_TEXT.match(value, last.end()):
                    defined.add(term)
                elif term_key(term.name) not in own:
                    named.append(term)
        if slot.many or (is_declared(slot) and not holds.is_prose):
            for item in _BETWEEN_NAMES.split(value) if not slot.many else [value]:
                if term := glossary.find(item):
                    named.append(term)
                elif slot.many and holds.is_text and not holds.choices:
                    yield from _near_miss(item, glossary, path)
    record.terms = tuple(dict.fromkeys((*listed, *(t for t in named if t not in defined))))


def _near_miss(name: str, glossary: Glossary, path: tuple[str | int, ...]) -> Iterator[Finding]:
    name = without_amount(name)
    if meant := closest(name, (term.name for term in glossary.terms.values()), _NEAR):
        message = f"{quote(name)} is not in the glossary, so it prints with no text"
        yield warning("misspelt-power", message, *path, hint=did_you_mean(name, meant))
