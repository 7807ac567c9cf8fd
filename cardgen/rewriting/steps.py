"""What a change means for plain values, whatever the file's format.

A step is a change that touches one key or one item, in a list or a mapping that exists.
"""

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from cardgen.model import limits
from cardgen.model.written import values as loaded
from cardgen.rewriting.changes import (
    Change,
    Copy,
    Insert,
    Move,
    Place,
    Put,
    ReadOnly,
    Remove,
    Rename,
    Value,
)

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def plain(value: loaded.Value) -> Value:
    """A loader's value without its positions. YAML's null is empty text."""
    if isinstance(value, loaded.Text):
        return "" if value in ("~", "null") and not value.quoted else str(value)
    if isinstance(value, loaded.Items):
        return [plain(each) for each in value]
    return {str(key): plain(each) for key, each in value.items()}


def as_read(value: Value) -> Value:
    """A copy with every scalar as text, which is how a file gives it back."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return [as_read(each) for each in value]
    if isinstance(value, dict):
        return {key: as_read(each) for key, each in value.items()}
    return "" if value is None else str(value).lower()


def find(value: Any, place: Place) -> Any:
    """What is at a place, or None."""
    for step in place:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
            value = value[step]
        else:
            return None
    return value


def steps_of(change: Change, root: Value) -> Iterator[Change]:
    place = change.place
    old = find(root, place)
    if isinstance(change, Put | Insert):
        if len(place) + _depth(change.value) > limits.NESTING:
            reason = f"this is nested deeper than the limit of {limits.NESTING} levels"
            raise ReadOnly(reason, "give it a simpler value")
        if _HALF_A_CHARACTER.search(json.dumps(change.value, ensure_ascii=False)):
            raise ReadOnly("this text holds only half of a character", "type that one again")
        if isinstance(change, Put) and old is not None:
            yield from _differences(place, old, change.value)
        else:
            yield _addition(change, root)
    elif isinstance(change, Rename):
        yield from _renaming(change, root)
    elif isinstance(change, Remove) and old is None and isinstance(place[-1], str):
        return
    elif old is None or not place:
        raise _no_such(place)
    elif isinstance(change, Remove):
        yield change
    elif isinstance(change, Move) and isinstance(place[-1], str):
        keys = list(find(root, place[:-1]))
        if not 0 <= change.to < len(keys):
            raise _no_such((*place[:-1], change.to))
        if keys[change.to] != place[-1]:
            yield change
    elif not isinstance(place[-1], int):
        raise _no_such(place)
    elif isinstance(change, Move) and find(root, (*place[:-1], change.to)) is None:
        raise _no_such((*place[:-1], change.to))
    elif change != Move(place, place[-1]):
        yield change


def _renaming(change: Rename, root: Value) -> Iterator[Rename]:
    if not change.place or not isinstance(key := change.place[-1], str):
        raise _no_such(change.place)
    if key == change.to:
        return
    # A table has its headings even if it has no rows, so it checks them itself.
    if not (isinstance(root, list) and len(change.place) == 1):
        if find(root, change.place) is None:
            raise _no_such(change.place)
        if change.to in find(root, change.place[:-1]):
            raise ReadOnly(f"`{change.to}` is there already", "choose another name")
    yield change


def _depth(value: Value) -> int:
    depth, level = 0, [value]
    while depth <= limits.NESTING and (inner := [v for v in level if isinstance(v, list | dict)]):
        level = [each for v in inner for each in (v.values() if isinstance(v, dict) else v)]
        depth += 1
    return depth


def _addition(change: Put | Insert, root: Value) -> Change:
    if not change.place or (isinstance(change, Insert) and isinstance(change.place[-1], str)):
        raise _no_such(change.place)
    above, last = change.place[:-1], change.place[-1]
    parent = find(root, above)
    if isinstance(parent, dict) and isinstance(last, str):
        return change
    if isinstance(parent, list) and isinstance(last, int) and 0 <= last <= len(parent):
        return Insert(change.place, change.value)
    if parent or (isinstance(last, int) and last != 0):
        raise _no_such(change.place)
    made = Put(above, {last: change.value} if isinstance(last, str) else [change.value])
    return _addition(made, root) if parent is None else made


def _differences(place: Place, old: Value, new: Value) -> Iterator[Change]:
    if old == as_read(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        # Keys are emptied last, or a table's row could be left with nothing in it on the way.
        for key, value in sorted(new.items(), key=lambda pair: pair[0] in old and not pair[1]):
            if key in old:
                yield from _differences((*place, key), old[key], value)
            else:
                yield Put((*place, key), value)
        yield from (Remove((*place, key)) for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_differences(place, old, new)
    else:
        yield Put(place, new)


def _list_differences(place: Place, old: list[Value], new: list[Value]) -> Iterator[Change]:
    have, want = [_mark(each) for each in old], [_mark(as_read(each)) for each in new]
    if sorted(have) == sorted(want):  # only the order differs, so comments can follow their items
        for index, mark in enumerate(want):
            if have[index] != mark:
                # One item that went down is one move, not one for each item that it passed.
                sunk = have[index + 1] == mark
                source = index if sunk else have.index(mark, index)
                to = want.index(have[index], index) if sunk else index
                have.insert(to, have.pop(source))
                yield Move((*place, source), to)
        return
    runs = SequenceMatcher(None, have, want, autojunk=False).get_opcodes()
    if len(old) == len(new):
        kept = sum(end - start for kind, start, end, _, _ in runs if kind == "equal")
        if sum(one == other for one, other in zip(have, want, strict=True)) >= kept:
            runs = [("replace", 0, len(old), 0, len(new))]
    for _, start, end, new_start, new_end in reversed(runs):
        for index, value in enumerate(new[new_start:new_end], start):
            if index < end:
                yield from _differences((*place, index), old[index], value)
            else:
                yield Insert((*place, index), value)
        gone = range(start + new_end - new_start, end)
        yield from (Remove((*place, index)) for index in reversed(gone))


def _mark(value: Value) -> str:
    """Equal values get the same text, whatever the order of their keys."""
    return json.dumps(value, sort_keys=True)


def after(step: Change, value: Any, depth: int = 0) -> Any:
    """The values once a step is taken. They share what it does not touch."""
    if isinstance(step, Put) and depth == len(step.place):
        return as_read(step.value)
    key, changed = step.place[depth], value.copy()
    if isinstance(step, Put) or depth < len(step.place) - 1:
        changed[key] = after(step, find(value, (key,)), depth + 1)
    elif isinstance(step, Insert):
        changed.insert(key, as_read(step.value))
    elif isinstance(step, Copy):
        changed.insert(key, value[key])
    elif isinstance(step, Rename):
        return {step.to if each == key else each: inner for each, inner in value.items()}
    elif isinstance(step, Move) and isinstance(value, dict):
        pairs = [pair for pair in value.items() if pair[0] != key]
        pairs.insert(step.to, (key, value[key]))
        return dict(pairs)
    elif isinstance(step, Move):
        changed.insert(step.to, changed.pop(key))
    else:
        del changed[key]
    return changed


def _no_such(place: Place) -> ReadOnly:
    where = " › ".join(f"item {each + 1}" if isinstance(each, int) else each for each in place)
    reason = f"this change does not fit what the file has at `{where or 'its top'}`"
    return ReadOnly(reason, "load the file again, and repeat the change")
