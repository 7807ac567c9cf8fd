"""Makes the section of a declared kind.

What a token's front has no room for goes on its back, or else on a card of its own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from cardgen.games.shared.blocks import flavor
from cardgen.games.shared.parts import tiles
from cardgen.model.diagnostics import quote, warning
from cardgen.model.entries import Entry
from cardgen.model.kinds import PICTURE, CustomKind
from cardgen.model.laid_pieces import has_token_layout
from cardgen.model.markup import rich
from cardgen.model.pieces import Block, Overflow, Piece
from cardgen.model.sets import CardSet, Record, Section
from cardgen.own_kinds.additions import filled_in
from cardgen.own_kinds.body import Filled, as_paragraphs, stat
from cardgen.own_kinds.pieces import field_values, is_given, piece_of


def section_for(kind: CustomKind) -> Section[Entry]:
    return Section(
        kind.name,
        kind.label,
        kind.model,
        partial(_pieces, kind),
        more_pieces={"card": partial(_token_card, kind)} if kind.is_token else {},
        shuffled=kind.shuffled,
        parts={"stats": partial(_stats, kind), "derived": lambda record, card_set: ()},
        kind=kind,
    )


def _stats(kind: CustomKind, record: Record[Entry], card_set: CardSet) -> Iterable[Block]:
    values = field_values((each for each in kind.fields if each.shown and each.is_number), record)
    return tiles(stat(field, value, card_set.words) for field, value in values if is_given(value))


def _token_card(kind: CustomKind, record: Record[Entry], card_set: CardSet) -> Iterator[Piece]:
    as_card = replace(kind, is_token=False, shape=None, template=None, back_template=None)
    yield replace(piece_of(as_card, record, card_set), part="card")


def _pieces(kind: CustomKind, record: Record[Entry], card_set: CardSet) -> Iterable[Piece]:
    piece = piece_of(kind, record, card_set)
    return _with_text_back(kind, piece, record, card_set) if kind.is_token else [piece]


def _with_text_back(
    kind: CustomKind, token: Piece, record: Record[Entry], card_set: CardSet
) -> Iterator[Piece]:
    entry = record.entry
    left = _left_over(kind, record, card_set)
    templates = kind.template, kind.back_template, *(e.template for e in record.section.additions)
    if any(templates) or has_token_layout(record) or entry.face or not (left or entry.flavor):
        yield token
        return
    (card,), has_card = _token_card(kind, record, card_set), "card" in entry.asked_for()
    if card_set.back_art or any(field.type == PICTURE for field, _ in left):
        yield token  # with the back that was chosen for it
        yield from () if has_card else [replace(card, once=True)]
        return
    context = {
        "name": record.name if entry.name else kind.label,
        "paragraphs": tuple(as_paragraphs(left, card_set.words, card_set.symbols)),
        "flavor": flavor(rich(entry.flavor or "", card_set.symbols)).text,
    }
    back = replace(token.front, template="custom/text_back.html", context=context, art=None)
    moved = warning(
        "text-on-card",
        f"the text of {quote(record.name)} is too long for a token's back, so it is on a card",
        hint="shorten it, or ask for the card with `pieces: [token, card]`",
    )
    assert token.back
    overflow = Overflow(token.back) if has_card else Overflow(token.back, card, moved)
    yield replace(token, back=back, overflow=overflow)


def _left_over(kind: CustomKind, record: Record[Entry], card_set: CardSet) -> Filled:
    values = field_values(kind.fields, record)
    filled = [(field, value) for field, value in values if field.shown and is_given(value)]
    for addition in record.section.additions:
        filled += filled_in(addition, record, card_set.words)
    placed = {
        each.name for each in card_set.on_tokens.get(kind.name) or kind.with_room(kind.fields)
    }
    return [(field, value) for field, value in filled if field.name not in placed]
