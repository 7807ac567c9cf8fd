"""Finds the entry whose text has the least room. Only the likeliest few are fitted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from typing import Any, NamedTuple

from cardgen.editor.layouts.trials import Laid, Trial
from cardgen.editor.sets.layout_values import BOXES
from cardgen.model.layouts import PlacedBox
from cardgen.model.sets import Record
from cardgen.model.written.values import texts_in
from cardgen.rendering import batch

_FOR_A_BOX, _IN_ALL = 12, 60
_LETTER = 0.5  # of the type size: the usual width


class Fitted(NamedTuple):
    record: Record[Any]
    box: int  # among the layout's boxes
    size: float | None  # None if it does not fit
    largest: float


def tightest(trial: Trial, records: Sequence[Record[Any]], only: int | None) -> Fitted | None:
    """`only` is a box of the draft. The answer is None if no text has to shrink."""
    by_box: dict[int, list[tuple[float, Record[Any]]]] = defaultdict(list)
    for record, boxes in trial.placed(records):
        for box in boxes:
            if box.kind in ("text", "part") and only in (None, trial.written_index(box.index)):
                by_box[box.index].append((_load(box, record), record))
    likely = [
        (load, index, record)
        for index, loads in by_box.items()
        for load, record in nlargest(_FOR_A_BOX, loads, key=lambda each: each[0])
    ]
    wanted: dict[Record[Any], set[int]] = defaultdict(set)
    for _, index, record in nlargest(_IN_ALL, likely, key=lambda each: each[0]):
        wanted[record].add(index)
    fitted = (
        each._replace(record=record)
        for record, indexes in wanted.items()
        for laid in trial.lay([record])
        for each in _fitted(laid, indexes)
    )
    shrunk = (each for each in fitted if (each.size or 0) < each.largest)
    return min(shrunk, key=lambda each: (each.size or 0) / each.largest, default=None)


def _load(box: PlacedBox, record: Record[Any]) -> float:
    """Roughly the share of the box that its text would fill at the full size."""
    size = box.size or PlacedBox.size
    text = "".join(each for _, each in texts_in(record.written)) if box.part else str(box.text)
    across = box.width or 1e9  # a box with no `at` is as large as the piece
    lines = len(text) * _LETTER * size / across + text.count("\n") / 2
    return lines * size / (box.height or 1e9)


def _fitted(laid: Laid, indexes: set[int]) -> Iterator[Fitted]:
    boxes = tuple(box for box in laid.boxes if box.index in indexes)
    sizes = batch.load().fitted_sizes(replace(laid.face, context={BOXES: boxes}))
    for box in boxes:
        if box.index in sizes:
            yield Fitted(laid.record, box.index, sizes[box.index], box.size or PlacedBox.size)
