"""Brings a list's items into their new order, so that each keeps its text and its comments."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from cardgen.editor.sets.form_values import Plain
from cardgen.rewriting.changes import Change, Insert, Move, Place, Remove


def reordered(
    place: Place,
    old_count: int,
    new: Sequence[Plain],
    origins: Mapping[int, int],
    written: Callable[[Plain], Plain],
) -> Iterator[Change]:
    """`origins` gives the old index of each new item that was there before."""
    order = list(range(old_count))
    wanted = [origins.get(to, old_count + to) for to in range(len(new))]
    for to, item in enumerate(new):
        if to not in origins:
            order.insert(after := order.index(wanted[to - 1]) + 1 if to else 0, wanted[to])
            yield Insert((*place, after), written(item))
    # Items are removed last, so that the list is never empty in between.
    for index in reversed(range(len(order))):
        if order[index] not in wanted:
            del order[index]
            yield Remove((*place, index))
    for to, each in enumerate(wanted):
        if (at := order.index(each)) != to:
            order.insert(to, order.pop(at))
            yield Move((*place, at), to)
