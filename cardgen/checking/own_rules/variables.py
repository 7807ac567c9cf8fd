"""The names that a section's expressions may read, and their values for one entry."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

from cardgen.checking.own_rules.operations import LEFT_OUT, BadExpression
from cardgen.model.diagnostics import Fault, closest, quote
from cardgen.model.entries import Entry, Several, Unread
from cardgen.model.fields import ValueType
from cardgen.model.hints import did_you_mean
from cardgen.model.sets import Record, Section
from cardgen.model.structure import field_names, slots
from cardgen.model.written.values import fold

ENTRY = "entry"  # the fields as they were written, where a stat has the name of one


class KnownNames:
    """`stats` are the names that the game derives, or None if it could not."""

    def __init__(self, section: Section[Entry], stats: Iterable[str] | None) -> None:
        self._slots, self._knows_all = slots(section.model), stats is not None
        self._word_readers = section.model.word_readers
        values = [value.name for each in section.additions for value in each.values]
        self._listed = list(dict.fromkeys([*values, *self._slots, *(stats or ())]))
        self._by_fold = {
            **field_names(section.model),
            **{fold(name): name for name in (ENTRY, *reversed(self._listed))},
        }

    def meant(self, word: str, source: str) -> str:
        """Finds the field or value that a word means, in any case and by any of its names."""
        if name := self._by_fold.get(fold(word)):
            return name
        if not self._knows_all:
            raise Unread(word)
        near = closest(word, self._listed)
        names = [name for name in self._listed if name == "name" or name not in slots(Entry)]
        listed = f"text takes quotes; the names are {', '.join(names)}"
        hint = self.respelt(source) or (did_you_mean(word, near) if near else listed)
        raise BadExpression(f"there is no field or value {quote(word)}", hint)

    def respelt(self, source: str) -> str | None:
        """A hint, if a name is written with its spaces or hyphens."""
        for name in self._listed:
            pattern = r"\b" + "[ -]".join(map(re.escape, name.split("_"))) + r"\b"
            if "_" in name and (found := re.search(pattern, source, re.IGNORECASE)):
                return f"write {quote(found[0])} as `{name}`"
        return None

    def choice(self, name: str, word: str) -> str:
        """The word as an entry has it, if the field is a choice or a list of known words."""
        holds = self._slots[name].holds if name in self._slots else None
        is_choice = isinstance(holds, ValueType) and holds.expects.startswith("one of ")
        value_type: Any = holds if is_choice else self._word_readers.get(name)
        if not value_type:
            return word
        try:
            found = value_type(word)
        except Fault as fault:
            message = f"`{name}` {'is never' if is_choice else 'never holds'} {quote(word)}"
            raise BadExpression(message, fault.finding.hint) from None
        return found if isinstance(found, str) else word


class Scope(dict[str, Any]):
    """One entry's values. To ask for one that has a fault raises `Unread`."""

    def __init__(self, record: Record[Entry], unread: Collection[str]) -> None:
        self.record, self._unread = record, unread
        self._stats = {**record.derived, **record.entry.in_expressions()}
        self.has_several = any(isinstance(each, Several) for each in self._stats.values())
        self._added = {f.name for each in record.section.additions for f in each.fields}

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.record.entry.model_dump(mode="json", by_alias=True) | {"id": self.record.id}

    def __missing__(self, name: str) -> Any:
        if name in self._unread:
            raise Unread(name)
        if name in self._stats and name not in self._added:
            value = self._stats[name]
        else:
            value = self._fields.get(name, self._fields if name == ENTRY else None)
        self[name] = readable(value)
        return self[name]


def readable(value: Any) -> Any:
    if type(value) is int:
        return value
    if isinstance(value, Several):
        return Several(map(readable, value), value.by, value.hint)
    if isinstance(value, list):
        return list(map(readable, value))
    if isinstance(value, dict):
        return {key: readable(each) for key, each in value.items()}
    return LEFT_OUT if value is None else value
