"""Arranges a counter's rows, and a card's boxes of numbers, before any text is measured.

It goes by counts of letters, and the fitter then shrinks whatever proves too wide.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, pi, sqrt, tan
from typing import Any, NamedTuple

from cardgen.model.lengths import INCH
from cardgen.model.markup import as_letters
from cardgen.model.pieces import Block, CounterText, Face, LabelledNumber, Shape

_MOST_BOXES = 5  # in one row of a card
_BOX_DIGIT, _BOX_LETTER, _BOX_PADDING = 9.6, 3.4, 6  # in points, at a card's largest type
_SMALLEST_TYPE = 6
_LEADING = 1.08
_LETTER, _DIGIT = 0.43, 0.5  # widths, in em
_LEAST_LABELLED = INCH  # a smaller counter has no labels under its numbers
_LEAST_ART = 9  # points of height; with less, the art lies faintly behind the numbers
_ROWS = "name_row", "caption_row", "stats_row", "labels_row"


class TextBox(NamedTuple):
    """A centred box for text, in points from the top of the cut."""

    top: float
    width: float
    height: float
    size: float  # of its largest type


def arranged(face: Face) -> Face:
    if isinstance(counter := face.context.get("counter"), CounterText):
        texts = {"name": counter.name, "caption": counter.caption, "stats": counter.stats}
        face = replace(
            face, context={**face.context, "counter": texts | _rows(face.shape, counter)}
        )
    blocks = (each for block in face.blocks for each in _wrapped(block, face.shape))
    return replace(face, blocks=tuple(blocks))


def _wrapped(block: Block, shape: Shape) -> Iterator[Block]:
    """Numbers take as few rows as the widest of them allows, and the rows are nearly equal."""
    if not block.wraps:
        yield block
        return
    stats: Any = block.data["stats"]
    widest = max(max(len(s.value) * _BOX_DIGIT, len(s.label) * _BOX_LETTER) for s in stats)
    room = int((shape.width - 2 * shape.safe) // ((widest + _BOX_PADDING) * shape.scale))
    for rows_left in range(ceil(len(stats) / min(max(room, 1), _MOST_BOXES)), 0, -1):
        count = ceil(len(stats) / rows_left)
        yield replace(block, data={"stats": stats[:count]}, wraps=False)
        stats = stats[count:]


def _rows(shape: Shape, counter: CounterText) -> dict[str, object]:
    """Words hang from the top and numbers stand on the foot. The art gets what is between."""
    name, caption, stats, has_art = counter
    side = min(shape.width, shape.height)
    top = _margin(shape)
    foot = shape.height - top
    rows: dict[str, TextBox | None] = dict.fromkeys(_ROWS)
    share = 0.15 if has_art else 0.2 if stats else 0.27
    lesser = 0.13 if all(run.symbol for run in caption.runs) else 0.1
    for key, words, size in (("name", name, side * share), ("caption", caption, side * lesser)):
        text = as_letters(words)
        if text and (has_art or stats or caption):
            rows[f"{key}_row"] = row = _heading(shape, text, top, max(size, _SMALLEST_TYPE))
            top += row.height
        elif text:
            height = (foot - top) * (1 if shape.is_rectangle else 0.7)
            rows[f"{key}_row"] = TextBox(
                top, _width(shape, (shape.height - height) / 2), height, size
            )
            top += height
    if not (has_art or stats):
        moved = {k: v._replace(top=v.top + (foot - top) / 2) for k, v in rows.items() if v}
        return {**rows, **moved, "art_top": top, "art_foot": foot, "art_behind": False}
    top += side / 40 if name else 0  # for descenders
    if stats:
        rows["stats_row"], rows["labels_row"] = numbers = _numbers(shape, stats, top, has_art)
        foot = numbers[0].top
    if behind := has_art and bool(stats) and foot - top < _LEAST_ART:
        rows["stats_row"], rows["labels_row"] = _numbers(shape, stats, top, has_art, over_art=True)
    return {**rows, "art_top": top, "art_foot": foot, "art_behind": behind}


def _numbers(
    shape: Shape,
    stats: tuple[LabelledNumber, ...],
    top: float,
    has_art: bool,
    over_art: bool = False,
) -> tuple[TextBox, TextBox | None]:
    """The numbers are as large as will fit, with their labels if there is room for those."""
    side = min(shape.width, shape.height)
    room = shape.height - _margin(shape) - top
    small = max(side / 16, _SMALLEST_TYPE)
    label_width = len(stats) * max(len(each.label) for each in stats) * _LETTER * _SMALLEST_TYPE
    apart = 0.2 if len(stats) == 1 else 0.7  # or 3, 3 and 1 would read as 331
    digits = len(stats) * (max(len(each.value) for each in stats) + apart) * _DIGIT

    def placed(size: float, below: float) -> TextBox:
        spare = room - size * _LEADING - below
        start = top + (spare if has_art else spare / 2)
        return TextBox(
            start, _width(shape, start + size * 0.2, start + size + below), size * _LEADING, size
        )

    def largest(below: float) -> TextBox:
        left = (room - below - (has_art and not over_art) * side / 4) / _LEADING
        size = min(side * (0.27 if has_art else 0.62), left)
        while size > _SMALLEST_TYPE and placed(size, below).width < size * digits:
            size *= 0.95
        return placed(max(size, _SMALLEST_TYPE), below)

    row = largest(small * _LEADING)
    foot = row.top + row.height
    width = _width(shape, foot + small)
    if side < _LEAST_LABELLED or width < label_width:
        return largest(0), None
    return row._replace(width=width), TextBox(foot, width, small * _LEADING, small)


def _heading(shape: Shape, text: str, top: float, largest: float) -> TextBox:
    """A name takes one line if that leaves its type fairly large, and otherwise two."""
    breaks = (at for at, letter in enumerate(text) if letter == " ")
    longer_half = min((max(at, len(text) - at - 1) for at in breaks), default=len(text))
    # A hex or a circle widens downwards, so a long word starts lower.
    drops = [shape.height * step / 40 for step in range(1 if shape.is_rectangle else 9)]
    needed = longer_half * _LETTER * _SMALLEST_TYPE
    drop = next((each for each in drops if _width(shape, top + each + 1) >= needed), drops[-1])
    width = _width(shape, top + drop + 1)
    one_line = width / (len(text) * _LETTER)
    if " " not in text or one_line >= max(_SMALLEST_TYPE, largest * 0.7):
        size, lines = min(largest, max(one_line * 1.1, _SMALLEST_TYPE)), 1
    else:
        size, lines = max(largest * 0.75, _SMALLEST_TYPE), 2
    return TextBox(top, width, drop + lines * size * _LEADING + 0.2, size)


def _margin(shape: Shape) -> float:
    """A circle has no width at its very top and foot."""
    return shape.safe + shape.round * shape.height / 14


def _width(shape: Shape, *depths: float) -> float:
    """The room for text, at the narrowest of these depths below the top."""
    if shape.is_rectangle:
        return shape.width - 2 * shape.safe
    off_centre = max(abs(depth - shape.height / 2) for depth in depths)
    if shape.round:
        return 2 * sqrt(max(0, (shape.width / 2 - shape.safe) ** 2 - off_centre**2))
    return (2 * (shape.height - 2 * shape.safe) - 2 * off_centre) * tan(pi / 6)
