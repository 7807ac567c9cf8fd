"""Prints what a set adds to a section: its fields, its derived values and its template."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from cardgen.games.shared import blocks, faces
from cardgen.games.shared.blocks import is_flavor, typed_lines
from cardgen.model.kinds import DECIMALS, FLAG, LINE, Addition, KindField
from cardgen.model.pieces import Block, Face, Piece
from cardgen.model.sets import CardSet, PartBlocks, Record, Section
from cardgen.model.words import Words
from cardgen.own_kinds.body import body
from cardgen.own_kinds.pieces import (
    drawn_by,
    field_values,
    is_given,
    lent_look,
    plain_variable,
    variable,
)

Pieces = Callable[[Record[Any], CardSet], Iterable[Piece]]

_ROWS = 10  # in one panel, which moves to the next face whole
_PANEL = blocks.panel("", []).template


def with_addition(section: Section[Any], addition: Addition) -> Section[Any]:
    more = section.more_pieces.items()
    derived = partial(_derived, section.parts.get("derived"), replace(addition, fields={}))
    return replace(
        section,
        pieces=partial(
            _pieces, partial(_with_card, section, addition), addition, addition.template
        ),
        more_pieces={name: partial(_pieces, each, addition, None) for name, each in more},
        additions=(*section.additions, addition),
        parts={**section.parts, "derived": derived} if addition.values else section.parts,
    )


def _derived(
    before: PartBlocks | None, addition: Addition, record: Record[Any], card_set: CardSet
) -> Iterator[Block]:
    yield from before(record, card_set) if before else ()
    filled = list(filled_in(addition, record, card_set.words))
    yield from body(filled, card_set.words, card_set.symbols)


def _with_card(
    section: Section[Any], addition: Addition, record: Record[Any], card_set: CardSet
) -> Iterator[Piece]:
    """A game's token has no room for what a set adds to it, so a card holds that."""
    pieces = list(section.pieces(record, card_set))
    has_room = section.kind or any(each.has_panel for each in pieces)
    has_card = "card" in record.entry.asked_for()
    has_template = any(each.template for each in record.section.additions)
    if has_room or has_card or has_template or not any(filled_in(addition, record, card_set.words)):
        yield from pieces
        return
    for piece in pieces:
        overflow = piece.overflow and replace(piece.overflow, card=None, warning=None)
        yield replace(piece, overflow=overflow)
    if "card" in section.more_pieces:
        (card,) = section.more_pieces["card"](record, card_set)
    else:
        card = faces.card(record, card_set, subtitle="", blocks=(), palette=pieces[0].front.palette)
    yield replace(card, part="card", once=True)


def _pieces(
    plain: Pieces, addition: Addition, template: str | None, record: Record[Any], card_set: CardSet
) -> Iterator[Piece]:
    fields = field_values(addition.fields, record)
    variables = {field.name: variable(field, value, card_set.symbols) for field, value in fields}
    for each in addition.values:
        variables[each.name] = plain_variable(record.derived[each.name], card_set.symbols)
    filled = list(filled_in(addition, record, card_set.words))

    def dressed(piece: Piece, template: str | None) -> Piece:
        front, back = piece.front, piece.back
        if piece.has_panel:
            front = _with_blocks(front, body(filled, card_set.words, card_set.symbols))
        look = lent_look(addition, front.look) if template else front.look
        if back and (kind := record.section.kind) and kind.back_template:
            back = drawn_by(None, back, variables, back.look)
        return replace(piece, front=drawn_by(template, front, variables, look), back=back)

    for piece in plain(record, card_set):
        if (overflow := piece.overflow) and overflow.card:
            piece = replace(piece, overflow=replace(overflow, card=dressed(overflow.card, None)))
        yield dressed(piece, template)


def filled_in(
    addition: Addition, record: Record[Any], words: Words
) -> Iterator[tuple[KindField, Any]]:
    """Gives what an addition prints. Its numbers go in the panel, as the boxes are the game's."""
    for field, value in field_values(addition.fields, record):
        if field.shown and is_given(value):
            yield (replace(field, many=True), [value]) if field.is_number else (field, value)
    for each in addition.values if record.entry.show_derived else ():
        value = record.derived[each.name]
        items = value if isinstance(value, list) else [value]
        if each.shown and any(item is not None for item in items):
            field = KindField(each.name, "", each.label, FLAG, many=True, shown=True)
            if all(isinstance(item, bool) for item in items):
                yield field, items
            else:
                between = ", " if any(isinstance(item, str) for item in items) else " · "
                line = between.join(_written(item, words) for item in items)
                yield replace(field, type=LINE), [line]


def _written(item: float | str | None, words: Words) -> str:
    if item is None:
        return "–"
    return item if isinstance(item, str) else words.number(item, DECIMALS)


def _with_blocks(face: Face, added: Iterable[Block]) -> Face:
    """Text goes before the flavor, and rows join the panel that is there."""
    kept = list(face.blocks)
    for block in (line for each in added for line in typed_lines(each)):
        if not block.at_foot:
            ends = (n for n, each in enumerate(kept) if each.at_foot or is_flavor(each))
            kept.insert(next(ends, len(kept)), block)
            continue
        rows: Any = block.data["rows"]
        if kept and kept[-1].template == _PANEL and not kept[-1].data["title"]:
            there: Any = kept.pop().data["rows"]
            rows = there + rows
        kept += (blocks.panel("", rows[n : n + _ROWS]) for n in range(0, len(rows), _ROWS))
    return replace(face, blocks=tuple(kept))
