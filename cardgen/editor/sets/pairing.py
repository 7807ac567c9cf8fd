"""Tells which item of a list became which item of its later version."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import product

from cardgen.editor.sets.form_values import Plain

NAMES = ("id", "name", "key", "item", "character")
_CLICK = re.compile(r"$|[-\d]|KO$")
_MOST_COMPARED = 10_000


def mark(value: Plain) -> str:
    """Equal values get the same text, whatever the order of their keys."""
    return json.dumps(value, sort_keys=True)


def name_of(item: Plain, keys: tuple[str, ...] = NAMES) -> str | None:
    names = (item.get(key) for key in keys) if isinstance(item, dict) else ()
    return next((each for each in names if each and isinstance(each, str)), None)


def likeness(one: Plain, other: Plain) -> int:
    """How many fields two items have in common."""
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return 0
    return sum(other.get(key) == value for key, value in one.items())


def are_clicks(items: list[Plain]) -> bool:
    return all(isinstance(each, str) and _CLICK.match(each) for each in items)


class Pairing:
    """Pairs what is equal, and then what has the same name. `pairs` maps old indexes to new."""

    def __init__(self, old: list[Plain], new: list[Plain]) -> None:
        self.old, self.new = old, new
        self.pairs: dict[int, int] = {}
        # The ends come first, so that of two equal items each keeps its own place.
        for ends in (lambda n: (n, n), lambda n: (len(old) - 1 - n, len(new) - 1 - n)):
            for at, to in map(ends, range(min(len(old), len(new)) - len(self.pairs))):
                if old[at] != new[to]:
                    break
                self.pairs[at] = to
        for ats, tos in self.groups(lambda item, _: mark(item)):
            self.pairs.update(zip(ats, tos, strict=False))

    def by_name(self, keys: tuple[str, ...] = NAMES) -> None:
        for ats, tos in self.groups(lambda item, _: name_of(item, keys)):
            self.by_likeness(ats, tos)

    def by_likeness(self, ats: list[int], tos: list[int], least: int = 0) -> None:
        if len(ats) * len(tos) > _MOST_COMPARED:
            return
        scored = ((likeness(self.old[at], self.new[to]), at, to) for at, to in product(ats, tos))
        taken = set(self.pairs.values())
        for score, at, to in sorted(scored, key=lambda each: -each[0]):
            if score >= least and at not in self.pairs and to not in taken:
                self.pairs[at] = to
                taken.add(to)

    def groups(
        self, key: Callable[[Plain, int], Hashable]
    ) -> Iterator[tuple[list[int], list[int]]]:
        """The unpaired items with one key. `key` is also given the gap in which an item stands."""
        found: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        taken = {to: to for to in self.pairs.values()}
        for side, (items, paired) in enumerate(((self.old, self.pairs), (self.new, taken))):
            gap = -1
            for index, item in enumerate(items):
                if index in paired:
                    gap = paired[index]
                elif (its := key(item, gap)) is not None:
                    found[its][side].append(index)
        return (each for each in found.values() if all(each))


def paired(old: list[Plain], new: list[Plain], by_place: bool = True) -> dict[int, int]:
    """Without `by_place`, a named item with nothing left of it counts as replaced, not changed."""
    if len(old) == len(new) and are_clicks(old):
        return {index: index for index in range(len(old))}
    pairing = Pairing(old, new)
    pairing.by_name()
    for ats, tos in pairing.groups(lambda _, gap: gap):
        pairing.by_likeness(ats, tos, least=1)
    for ats, tos in pairing.groups(lambda item, _: isinstance(item, dict) or None):
        pairing.by_likeness(ats, tos, least=1)
    for ats, tos in pairing.groups(lambda _, gap: gap):
        for at, to in zip(ats, tos, strict=False):
            if by_place or not (name_of(old[at]) and len(old[at]) > 1):
                pairing.pairs[at] = to
    return pairing.pairs
