"""The front and back of an entry of a declared kind: a card, a round token or a counter."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat
from cardgen.games.shared.default_art import EMBLEM
from cardgen.model.entries import Entry
from cardgen.model.kinds import (
    DECIMALS,
    FLAG,
    NUMBER,
    PICTURE,
    TEXT,
    Addition,
    CustomKind,
    KindField,
    SignedWhole,
    is_signed,
)
from cardgen.model.laid_pieces import has_card_layout
from cardgen.model.lengths import INCH
from cardgen.model.looks import Look
from cardgen.model.markup import Rich, Symbols, literal, rich, with_own_symbols
from cardgen.model.pieces import TOKEN, CounterText, Face, Picture, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.own_kinds.body import Filled, body, stat

_TOKEN_TEMPLATE = "custom/token.html"
_LEAST_WITH_RING = 0.75  # inches: a smaller token has no room for a name that curves


def piece_of(kind: CustomKind, record: Record[Entry], card_set: CardSet) -> Piece:
    values = field_values(kind.fields, record)
    if not record.entry.name:
        record = replace(record, name="" if kind.is_counter else kind.label)
    filled = [(field, value) for field, value in values if field.shown and is_given(value)]
    if kind.is_token:
        filled = list(_on_token(kind, record, card_set))
    styled = _styled(kind, card_set)
    is_tiny = kind.shape and round(kind.shape.width / INCH, 2) < _LEAST_WITH_RING
    make = _counter if kind.is_counter or is_tiny else _token if kind.is_token else _card
    piece = make(kind, record, styled, filled)
    symbols = card_set.symbols
    variables = {field.name: variable(field, value, symbols) for field, value in values}
    variables |= {"name": record.name, "flavor": rich(record.entry.flavor or "", symbols) or None}
    look = lent_look(kind, card_set.look)
    front = drawn_by(kind.template, piece.front, variables, look)
    if kind.back_template:
        back = drawn_by(kind.back_template, faces.back(styled, front.shape.behind), variables, look)
    else:
        back = faces.back(card_set, front.shape.behind)
    return Piece(piece.kind, front, back)


def _on_token(
    kind: CustomKind, record: Record[Entry], card_set: CardSet
) -> Iterator[tuple[KindField, Any]]:
    """Gives each field that has a place on the front, with None if this entry leaves it out."""
    for field in card_set.on_tokens.get(kind.name) or kind.with_room(kind.fields):
        if field.attribute:
            yield field, _field_value(field, record)
        elif record.entry.show_derived:
            value = record.derived[field.name]
            yield field, round(value, DECIMALS) if isinstance(value, float) else value


def _styled(kind: CustomKind, card_set: CardSet) -> CardSet:
    """What the kind chooses wins over the set's `look`."""
    colors = replace(card_set.colors, color=kind.color or card_set.colors.color)
    return replace(card_set, colors=colors, card_shape=kind.shape or card_set.card_shape)


def field_values(fields: Iterable[KindField], record: Record[Entry]) -> Filled:
    return [(field, _field_value(field, record)) for field in fields]


def _field_value(field: KindField, record: Record[Entry]) -> Any:
    if field.type == PICTURE and (art := record.pictures.get(field.name)):
        return Picture(art.files, art.stock, fit="contain")
    return getattr(record.entry, field.attribute)


def is_given(value: object) -> bool:
    return value is not None and value is not False and value != []


def _card(kind: CustomKind, record: Record[Entry], card_set: CardSet, filled: Filled) -> Piece:
    flags = [field for field, _ in filled if field.type == FLAG and not field.many]
    rest = [pair for pair in filled if pair[0] not in flags and not pair[0].in_footer]
    if has_card_layout(record):
        rest = []  # the layout takes the place of the body, which is slow to make
    piece = faces.card(
        record,
        card_set,
        subtitle=" · ".join([kind.label] * bool(record.entry.name) + [f.label for f in flags]),
        blocks=body(rest, card_set.words, card_set.symbols),
        default_art=EMBLEM,
    )
    footer = [f"{field.label} {value}" for field, value in filled if field.in_footer]
    context = {**piece.front.context, "set_title": " · ".join([*footer, card_set.title])}
    return replace(piece, front=replace(piece.front, context=context)) if footer else piece


def _token(kind: CustomKind, record: Record[Entry], card_set: CardSet, filled: Filled) -> Piece:
    value = next((stat(*pair, card_set.words) for pair in filled if pair[1] is not None), None)
    piece = faces.token(
        record,
        card_set,
        value=value,
        default_art=EMBLEM,
    )
    subtitle = kind.label if record.entry.name else ""
    context = {**piece.front.context, "subtitle": subtitle, "set_title": card_set.title}
    front = replace(
        piece.front, template=_TOKEN_TEMPLATE, shape=kind.shape or TOKEN, context=context
    )
    return replace(piece, front=front)


def _counter(kind: CustomKind, record: Record[Entry], card_set: CardSet, places: Filled) -> Piece:
    """A square, a hex or a tiny round token shows a name, its art and a row of numbers."""
    shape = kind.shape
    assert shape
    printed = [pair for pair in places if pair[1] is not None]
    stats = tuple(stat(*pair, card_set.words) for pair in printed if pair[0].is_number)
    if len(stats) > 1:  # a number is known by its place, so one that is left out keeps it
        stats = tuple(
            Stat(field.label, "·") if value is None else stat(field, value, card_set.words)
            for field, value in places
            if field.is_number
        )
    line = next((str(value) for field, value in printed if not field.is_number), "")
    caption = with_own_symbols(line, card_set.symbols)
    name, caption = (literal(record.name), caption) if record.name else (caption, Rich())
    if not (name or stats or record.art):
        name = literal(kind.label)
    piece = faces.token(record, card_set, value=None, default_art=EMBLEM)
    art = piece.front.art if record.art else None  # initials would only crowd the name
    context = {
        **piece.front.context,
        "subtitle": kind.label,
        "set_title": card_set.title,
        "counter": CounterText(name, caption, stats, has_art=bool(art)),
    }
    front = replace(
        piece.front, template="custom/counter.html", shape=shape, context=context, art=art
    )
    return replace(piece, front=front)


def drawn_by(template: str | None, face: Face, variables: dict[str, Any], look: Look) -> Face:
    """A built-in template gets the fields too, since a set may have its own copy of it."""
    context = {**variables, **face.context}
    return replace(face, template=template or face.template, context=context, look=look)


def lent_look(kind: CustomKind | Addition, look: Look) -> Look:
    """A kind that `use` brings finds its templates beside the set that declares it."""
    lent = tuple(each for each in kind.template_folders if each not in look.template_folders)
    if not lent:
        return look
    return replace(
        look, template_folders=(*look.template_folders, *lent), roots=(*look.roots, *lent)
    )


def variable(field: KindField, value: Any, symbols: Symbols) -> object:
    if isinstance(value, list):
        return tuple(variable(field, each, symbols) for each in value)
    if field.type == TEXT and value is not None:
        return rich(value, symbols)
    if field.type == NUMBER and value is not None and value.is_integer():
        return SignedWhole(value) if is_signed(value) else int(value)
    return plain_variable(value, symbols)


def plain_variable(value: object, symbols: Symbols) -> object:
    """Text stays a `str` unless it holds one of the set's symbols."""
    if isinstance(value, list):
        return tuple(plain_variable(each, symbols) for each in value)
    if isinstance(value, str) and any(run.symbol for run in with_own_symbols(value, symbols).runs):
        return with_own_symbols(value, symbols)
    return value
