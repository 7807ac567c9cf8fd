"""Finds the entry that a page has open, in a file that may have changed since.

Values alone cannot tell a renamed entry from its neighbour with the same numbers. So the list
that the entry stood in is remembered, and compared with the list as it is now.
"""

import json
from collections import deque
from typing import NamedTuple

from cardgen.editor.sets.editables import Editable, FormAddress, editable_at, entries
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.editor.sets.pairing import Pairing, likeness, mark, name_of
from cardgen.model.written.values import fold

_NAMES = ("id", "name")
_MOST_KEPT = 32


class _Sighting(NamedTuple):
    set: str
    at: FormAddress
    values: Values
    listed: str  # the section's entries, as JSON


class Identities:
    def __init__(self) -> None:
        self._seen: deque[_Sighting] = deque(maxlen=_MOST_KEPT)

    def shown(self, opened: OpenSet, at: FormAddress, values: Values) -> None:
        """Notes that a page now holds these values for the entry there."""
        if at.part == "entry":
            seen = _Sighting(opened.source.name, at, values, json.dumps(opened.items(at.name)))
            if seen in self._seen:
                self._seen.remove(seen)
            self._seen.appendleft(seen)

    def knows(self, opened: OpenSet, at: FormAddress, values: Values) -> bool:
        return any(each[:3] == (opened.source.name, at, values) for each in self._seen)

    def found_again(self, opened: OpenSet, at: FormAddress, values: Values) -> Editable | None:
        if at.part != "entry":
            return editable_at(opened, at)
        there = [each for each in self._seen if (each.set, each.at) == (opened.source.name, at)]
        alike = [
            each
            for each in there
            if each.values == values or name_of(each.values, _NAMES) == name_of(values, _NAMES)
        ]
        if not alike:
            return by_values(opened, at, values)
        seen = max(alike, key=lambda each: (each.values == values, likeness(values, each.values)))
        index: int | None = at.index
        if (listed := json.dumps(opened.items(at.name))) != seen.listed:
            index = _index_now(_rows(seen.listed), _rows(listed), at.index)
        return (
            None if index is None else editable_at(opened, at.model_copy(update={"index": index}))
        )


def _rows(listed: str) -> list[Values]:
    def row(item: Plain) -> Values:
        pairs = item.items() if isinstance(item, dict) else [("name", item)]
        return {fold(key): value for key, value in pairs if value != ""}

    return list(map(row, json.loads(listed)))


def _index_now(old: list[Values], new: list[Values], index: int) -> int | None:
    pairing = Pairing(old, new)
    pairing.by_name(("id",))
    # Namesakes may be other figures, so one that is left is not taken for one that went.
    for ats, tos in pairing.groups(lambda row, _: name_of(row, ("name",))):
        if len(ats) <= len(tos):
            pairing.by_likeness(ats, tos)
    for ats, tos in pairing.groups(lambda _, gap: gap):
        if len(ats) == len(tos):
            each_pair = zip(ats, tos, strict=True)
            pairing.pairs.update((at, to) for at, to in each_pair if _is_renamed(old[at], new[to]))
    # If one of two equal neighbours went, nothing says which.
    for beside in (index - 1, index + 1):
        if 0 <= beside < len(old) and old[beside] == old[index] and beside not in pairing.pairs:
            return None
    return pairing.pairs.get(index)


def _is_renamed(old: Values, new: Values) -> bool:
    """Whether nothing but the name differs or, in a long entry, one more field."""
    keys = (old.keys() | new.keys()) - set(_NAMES)
    differing = sum(mark(old.get(key)) != mark(new.get(key)) for key in keys)
    is_unnamed = not (name_of(old, _NAMES) or name_of(new, _NAMES))
    return differing <= (len(keys) > 5 or (is_unnamed and len(keys) > 1))


def by_values(opened: OpenSet, at: FormAddress, values: Values) -> Editable | None:
    """With no list to go by, as after a restart, only an entry that cannot be another counts."""
    if (here := editable_at(opened, at)) and here.values == values:
        return here
    listed, name = entries(opened, at.name), name_of(values, _NAMES)
    equal = [each for each in listed if each.values == values]
    named = [each for each in listed if name and name_of(each.values, _NAMES) == name]
    return found[0] if len(found := equal or named) == 1 else None
