"""What a declared token's front has no room for goes on its back, or else on a card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardgen.games.shared.blocks import flavor
from cardgen.model.diagnostics import quote, warning
from cardgen.model.entries import Entry
from cardgen.model.kinds import PICTURE, CustomKind
from cardgen.model.markup import rich
from cardgen.model.pieces import Overflow, Piece
from cardgen.model.sets import CardSet, Record, Section
from cardgen.own_kinds.additions import Pieces, filled_in
from cardgen.own_kinds.body import Filled, as_paragraphs
from cardgen.own_kinds.pieces import field_value, is_given, section_for


def section_with_backs(kind: CustomKind) -> Section[Entry]:
    section = section_for(kind)
    if not kind.is_token:
        return section
    as_card = replace(kind, is_token=False, shape=None, template=None, back_template=None)
    card = partial(_card, section_for(as_card).pieces)
    pieces = partial(_token, kind, section.pieces, card)
    return replace(section, pieces=pieces, more_pieces={"card": card})


def _card(plain: Pieces, record: Record[Entry], card_set: CardSet) -> Iterator[Piece]:
    return (replace(each, part="card") for each in plain(record, card_set))


def _token(
    kind: CustomKind, plain: Pieces, cards: Pieces, record: Record[Entry], card_set: CardSet
) -> Iterator[Piece]:
    (token,), entry = plain(record, card_set), record.entry
    left = _left_over(kind, record, card_set)
    templates = kind.template, kind.back_template, *(e.template for e in record.section.additions)
    if any(templates) or entry.face or not (left or entry.flavor):
        yield token
        return
    (card,), has_card = cards(record, card_set), "card" in entry.asked_for()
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
    values = [(field, field_value(field, record)) for field in kind.fields]
    filled = [(field, value) for field, value in values if field.shown and is_given(value)]
    for addition in record.section.additions:
        added = [(field, field_value(field, record)) for field in addition.fields]
        filled += filled_in(added, addition, record, card_set.words)
    placed = {
        each.name for each in card_set.on_tokens.get(kind.name) or kind.with_room(kind.fields)
    }
    return [(field, value) for field, value in filled if field.name not in placed]
