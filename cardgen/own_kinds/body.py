"""The fields of a declared kind as the parts of a card's body."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardgen.games.shared import blocks
from cardgen.games.shared.blocks import Stat
from cardgen.model.kinds import FLAG, NUMBER, PICTURE, TEXT, WHOLE, KindField, is_signed
from cardgen.model.markup import Rich, Symbols, as_letters, literal, rich, symbol, with_own_symbols
from cardgen.model.pieces import Block
from cardgen.model.words import Words

Filled = Sequence[tuple[KindField, Any]]

_MOST_PICTURES = 3
_LONGEST_IN_PANEL = 36  # letters; a longer fact is a paragraph, which can run on to a new face


def stat(field: KindField, value: float, words: Words) -> Stat:
    return Stat(field.label, _number(value, words))


def body(filled: Filled, words: Words, symbols: Symbols) -> Iterator[Block]:
    """Gives numbers in boxes, then pictures, then texts in their order, and a panel of facts."""
    if stats := [stat(*pair, words) for pair in filled if pair[0].is_number]:
        yield replace(blocks.stats(*stats), wraps=True)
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
    """Gives the fields as running text, which is all that a token's back has room for."""
    for field, value in filled:
        if field.type == TEXT:
            for block in _texts(field, value, symbols):
                yield block.text or literal(field.label, bold=True)
        elif value is True:
            yield literal(field.label, bold=True)
        else:
            shown = _joined(field, value if field.many else [value], words, symbols)
            yield blocks.paragraph(shown, lead=f"{field.label}:").text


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
    """A number prints with all the decimals that were written."""
    digits = next((count for count in range(20) if round(value, count) == value), 20)
    return "+" * is_signed(value) + words.number(value, digits)
