"""The fields of a declared kind as the parts of a card's body."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

from cardgen.games.shared import blocks
from cardgen.games.shared.blocks import Stat
from cardgen.model.kinds import FLAG, NUMBER, PICTURE, TEXT, WHOLE, KindField, is_signed
from cardgen.model.markup import Rich, Symbols, as_letters, literal, rich, symbol, with_own_symbols
from cardgen.model.pieces import Block, Shape
from cardgen.model.words import Words

Filled = Sequence[tuple[KindField, Any]]

DECIMALS = 2  # of a derived value
_MOST_BOXES = 5
_MOST_PICTURES = 3
# In points, at a card's largest type.
_DIGIT, _LABEL_LETTER, _BOX_PADDING = 9.6, 3.4, 6
_LONGEST_IN_PANEL = 36  # letters of a label and its value; the panel cannot continue


def stat(field: KindField, value: float, words: Words) -> Stat:
    return Stat(field.label, _number(value, words))


def body(filled: Filled, shape: Shape, words: Words, symbols: Symbols) -> Iterator[Block]:
    """Numbers in boxes, pictures, text and lists in the order declared, and a panel of facts."""
    yield from _boxes([stat(*pair, words) for pair in filled if pair[0].is_number], shape)
    pictures = [(field.label, value) for field, value in filled if field.type == PICTURE]
    for start in range(0, len(pictures), _MOST_PICTURES):
        yield Block("custom/pictures.html", {"pictures": pictures[start : start + _MOST_PICTURES]})
    facts = []
    for field, value in filled:
        if field.type == TEXT:
            yield from _texts(field, value, symbols)
        elif not field.is_number and field.type != PICTURE:
            shown = _joined(field, value if field.many else [value], words, symbols)
            if len(field.label) + len(as_letters(shown)) <= _LONGEST_IN_PANEL:
                facts.append((field.label, shown))
            else:
                yield blocks.paragraph(shown, lead=f"{field.label}:")
    if facts:
        yield blocks.panel("", facts)


def as_paragraphs(filled: Filled, words: Words, symbols: Symbols) -> Iterator[Rich]:
    """For a token's back, which has room for running text alone."""
    for field, value in filled:
        if field.type == TEXT:
            for block in _texts(field, value, symbols):
                yield block.text or literal(field.label, bold=True)
        elif value is True:
            yield literal(field.label, bold=True)
        else:
            shown = _joined(field, value if field.many else [value], words, symbols)
            yield blocks.paragraph(shown, lead=f"{field.label}:").text


def _boxes(stats: list[Stat], shape: Shape) -> Iterator[Block]:
    """As few rows as the widest number and label allow, of nearly equal length."""
    if not stats:
        return
    widest = max(max(len(s.value) * _DIGIT, len(s.label) * _LABEL_LETTER) for s in stats)
    room = int((shape.width - 2 * shape.safe) // ((widest + _BOX_PADDING) * shape.scale))
    for rows_left in range(ceil(len(stats) / min(max(room, 1), _MOST_BOXES)), 0, -1):
        count = ceil(len(stats) / rows_left)
        yield blocks.stats(*stats[:count])
        stats = stats[count:]


def _texts(field: KindField, value: Any, symbols: Symbols) -> Iterator[Block]:
    is_plain = field.label.lower() == "text"  # such a label would say nothing
    if field.many:
        if not is_plain:
            yield blocks.heading(field.label)
        yield from (blocks.paragraph(rich(each, symbols)) for each in value)
        return
    yield blocks.paragraph(rich(value, symbols), lead="" if is_plain else field.label)


def _joined(field: KindField, values: Sequence[Any], words: Words, symbols: Symbols) -> Rich:
    if field.type == FLAG:
        return sum((symbol("yes" if each else "no") for each in values), Rich())
    if field.type in (WHOLE, NUMBER):
        return literal(" · ".join(_number(each, words) for each in values))
    return with_own_symbols(", ".join(values), symbols)


def _number(value: float, words: Words) -> str:
    """With all the decimals that were written."""
    digits = next((count for count in range(20) if round(value, count) == value), 20)
    return "+" * is_signed(value) + words.number(value, digits)
