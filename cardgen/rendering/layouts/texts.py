"""Fits a box's text, and says where each line of it goes."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.layouts import LEAST_SIZE, PlacedBox
from cardgen.model.typed_lines import TypedLine, read_lines
from cardgen.rendering.art.pictures import Area, ink
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.engine.typesetting import (
    FindFont,
    FindInline,
    SetLine,
    SetParagraph,
    Shaped,
    Typesetter,
)
from cardgen.rendering.fitting.markers import Sizes
from cardgen.rendering.fitting.measures import TOLERANCE
from cardgen.rendering.survey import Lettered

# In em, as in shared/layout.css.
_PITCH, _ASCENT, _DESCENT = 1.14, 0.8, 0.2
_GAP, _BLANK = 0.25, 0.35  # after a typed line, and for an empty one
_PADDING = 3  # points, in a box that shows its edge
_NUMBER = re.compile(r"[-+−]?\d{1,3}")
ACROSS = {"center": 0.5, "right": 1.0}
DOWN = {"middle": 0.5, "bottom": 1.0}


class Inked(NamedTuple):
    """Words, and the place of their capitals within the box."""

    text: str
    area: Area
    size: float


class _Row(NamedTuple):
    line: SetLine
    x: float
    baseline: float
    spread: float


def room_in(box: PlacedBox) -> Area:
    """Where text may go, from the box's own corner."""
    edge = box.stroke_width if box.stroke else 0
    down = edge + (min(_PADDING, box.height / 12) if box.fill or box.stroke else 0)
    across = edge + (min(_PADDING, box.width / 12) if box.fill or box.stroke else 0)
    across += box.outline_width if box.outline else 0
    return Area(across, down, max(box.width - 2 * across, 0), max(box.height - 2 * down, 0))


def typed_lines(box: PlacedBox) -> list[TypedLine]:
    """A lone line is no list, whatever it starts with."""
    if not any("\n" in run.text for run in box.text.runs):
        return [TypedLine(box.text)]
    lines = [
        line._replace(bullet="•") if line.bullet in ("-", "*") else line
        for line in read_lines(box.text)
    ]
    filled = [index for index, line in enumerate(lines) if line.text or line.bullet]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def largest(box: PlacedBox, fits: Callable[[float], bool]) -> list[float]:
    """The sizes that the box allows, from the largest that fits down."""
    steps = Sizes(max(box.size, LEAST_SIZE), LEAST_SIZE).steps()
    return steps if fits(steps[0]) else steps[bisect_left(steps, True, 1, key=fits) :]


def too_long(box: PlacedBox, word: str = "") -> Fault:
    if word:
        message = f"{quote(word)} is too wide for its box, even at {LEAST_SIZE:g} pt"
        return Fault("does-not-fit", message, "make the box wider, or shorten the word")
    message = f"the text {quote(str(box.text))} does not fit its box, even at {LEAST_SIZE:g} pt"
    return Fault("does-not-fit", message, "make the box larger, or shorten the text")


@dataclass(frozen=True)
class SetText:
    """Text that is written straight onto the canvas."""

    size: float
    color: str
    capital: float  # its height, in em
    rows: list[_Row]

    def inked(self) -> Iterator[Inked]:
        tall = self.capital * self.size
        for line, x, baseline, spread in self.rows:
            width = (line.width + spread * _spaces(line)) * self.size if spread else 0
            area = Area(x, baseline - tall, width or line.width * self.size, tall)
            yield Inked(line.text, area, self.size)

    def paint(self, canvas: Canvas) -> None:
        canvas.stream.append(ink(self.color))
        for line, x, baseline, spread in self.rows:
            line.write(canvas, x, baseline, self.size, spread)
        if survey := canvas.shared.survey:
            number = survey.next_paragraph()
            for text, (left, top, width, height), size in self.inked():
                place = left, top + height - 0.9 * size, width, 1.15 * size
                canvas.note(Lettered(text, place, number))


def set_text(box: PlacedBox, setter: Typesetter, font: FindFont, picture: FindInline) -> SetText:
    """Raises Unpredictable for text that needs a layout."""
    paragraphs = [setter.paragraph(line, font, picture) for line in typed_lines(box)]
    room, capital = room_in(box), font(False, False).capital
    ascent = max(_ASCENT, capital + 0.1)
    wrapped = partial(_wrapped, paragraphs, box.align)
    words = [(word, each.indent) for each in paragraphs for word in each.words]
    if not words:
        return SetText(box.size, box.color, capital, [])
    word, indent = max(words, key=lambda pair: pair[0].width + pair[1])

    def is_narrow(size: float) -> bool:
        return (word.width + indent) * size <= room.width + TOLERANCE

    def fits(size: float) -> bool:
        if not is_narrow(size):
            return False
        last = wrapped(room.width / size)[-1].baseline
        return (ascent + last + _DESCENT) * size <= room.height + TOLERANCE

    if not (sizes := largest(box, fits)):
        wide = "" if is_narrow(LEAST_SIZE) else SetLine([word], word.width).text
        raise too_long(box, wide)
    size = sizes[0]
    rows, height = wrapped(room.width / size), room.height / size
    left, top, last = 0.0, ascent, rows[-1].baseline
    if box.valign == "bottom":
        top = height - _DESCENT - last
    elif box.valign == "middle":
        top = (height - last + capital) / 2
    # A number or a symbol that stands alone is centred by its ink, as it often lies in a circle.
    lone = word.parts[0]
    is_alone = len(words) == len(word.parts) == 1
    if (
        is_alone
        and isinstance(lone, Shaped)
        and (len(lone.text) == 1 or _NUMBER.fullmatch(lone.text))
    ):
        ink_left, bottom, right, ink_top = lone.font.ink(lone.text)
        if box.align == "center":
            left = (lone.width - ink_left - right) / 2
        if box.valign == "middle" and (lone.font.is_symbols or lone.text[-1].isdigit()):
            top = (height + bottom + ink_top) / 2
    placed = [
        _Row(line, room.left + (left + x) * size, room.top + (top + y) * size, spread)
        for line, x, y, spread in rows
    ]
    return SetText(size, box.color, capital, placed)


def _wrapped(paragraphs: list[SetParagraph], align: str, room: float) -> list[_Row]:
    """Lengths are in em, and the first baseline is at 0."""
    rows, y = [], 0.0
    for paragraph in paragraphs:
        if paragraph.bullet:
            rows.append(_Row(paragraph.bullet, paragraph.indent - paragraph.hang, y, 0))
        elif not paragraph.words:
            y += _BLANK
            continue
        lines = list(paragraph.lines(room))
        for line in lines:
            spare = room - paragraph.indent - line.width
            is_spread = align == "justify" and line is not lines[-1] and _spaces(line)
            x = paragraph.indent or spare * ACROSS.get(align, 0)
            rows.append(_Row(line, x, y, spare / _spaces(line) if is_spread else 0))
            y += _PITCH
        y += _GAP
    return rows


def _spaces(line: SetLine) -> int:
    return sum(bool(word.space) for word in line.words[:-1])
