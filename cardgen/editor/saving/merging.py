"""Merges what was typed with what another program has meanwhile done to the same values."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from cardgen.editor.sets.form_models import KEY
from cardgen.editor.sets.form_values import Plain, trimmed
from cardgen.editor.sets.pairing import are_clicks, name_of, paired
from cardgen.model.diagnostics import FieldPath


class Sides(NamedTuple):
    """One value as it was read, as it was typed, and as the file has it. None is no value."""

    base: Plain
    mine: Plain
    theirs: Plain


class Conflict(NamedTuple):
    path: FieldPath
    words: tuple[str, ...]  # the path as a person would say it
    sides: Sides


class Merge:
    """Each side of `merged` has every change that merges, and its own version of each conflict."""

    def __init__(self, sides: Sides) -> None:
        self.conflicts: list[Conflict] = []
        self.merged = self._fields(sides, (), ())

    def _value(self, sides: Sides, path: FieldPath, words: tuple[str, ...]) -> Sides:
        base, mine, theirs = map(trimmed, sides)
        if sides.mine == sides.base:
            return Sides(*[sides.theirs] * 3)
        if theirs in (base, mine):
            return Sides(*[sides.mine] * 3)
        if mine == base:
            return Sides(*[sides.theirs] * 3)
        given = [each for each in sides if each is not None]
        if all(isinstance(each, list) for each in given):
            return self._items(Sides(*(each or [] for each in sides)), path, words)
        if mine and theirs and all(isinstance(each, dict) for each in given):
            return self._fields(Sides(*(each or {} for each in sides)), path, words)
        self.conflicts.append(Conflict(path, words, sides))
        return sides

    def _fields(self, sides: Sides, path: FieldPath, words: tuple[str, ...]) -> Sides:
        merged = Sides({}, {}, {})
        for key in sides.theirs | sides.mine | sides.base:
            own = Sides(*(each.get(key) for each in sides))
            values = self._value(own, (*path, key), (*words, label_of(key)))
            for side, value in zip(merged, values, strict=True):
                if value is not None:
                    side[key] = value
        return merged

    def _items(self, sides: Sides, path: FieldPath, words: tuple[str, ...]) -> Sides:
        base: dict[Hashable, Plain] = dict(enumerate(sides.base))
        mine = _known(sides.base, sides.mine, by_place=True)
        theirs = _known(sides.base, sides.theirs, by_place=False)
        items: dict[Hashable, Sides] = {}
        for known in mine | theirs | base:
            own = Sides(base.get(known), mine.get(known), theirs.get(known))
            index = list(next(each for each in (mine, theirs, base) if known in each)).index(known)
            word = "Click" if sides.base and are_clicks(sides.base) else "No."
            name = name_of(own.base) or name_of(own.mine) or f"{word} {index + 1}"
            items[known] = self._value(own, (*path, index), (*words, name))
        orders = Sides(
            *(
                [each for each in side if each in base and each in mine and each in theirs]
                for side in (base, mine, theirs)
            )
        )
        leads = [mine if orders.mine != orders.base else theirs] * 3
        if orders.base != orders.mine != orders.theirs != orders.base:
            names = ([name_of(base[each]) or base[each] for each in order] for order in orders)
            self.conflicts.append(Conflict(path, (*words, "Order"), Sides(*names)))
            leads = [base, mine, theirs]
        merged = (
            [items[each][side] for each in _woven(lead, theirs, mine, base)]
            for side, lead in enumerate(leads)
        )
        return Sides(*([each for each in side if each is not None] or None for side in merged))


def _known(base: list[Plain], items: list[Plain], by_place: bool) -> dict[Hashable, Plain]:
    """Each item under its index in the base or, if it is new, under its name or its text."""
    origins = {to: at for at, to in paired(base, items, by_place).items()}
    known: dict[Hashable, Plain] = {}
    for index, item in enumerate(items):
        is_click = bool(base) and are_clicks([*base, item]) and index >= len(base)
        key: Hashable = origins.get(index, (index,) if is_click else name_of(item) or repr(item))
        while key in known:
            key = (key, "again")
        known[key] = item
    return known


def _woven(lead: Iterable[Hashable], *others: Iterable[Hashable]) -> list[Hashable]:
    """One order, with what only the others have put after what it follows there."""
    order = list(lead)
    for other in others:
        at = 0
        for each in other:
            if each not in order:
                order.insert(at, each)
            at = order.index(each) + 1
    return order


def label_of(key: str) -> str:
    return "Name" if key == KEY else key.replace("_", " ").capitalize()
