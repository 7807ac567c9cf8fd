"""An entry's pieces, with its finished `face` and the set's frame."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.model.pieces import Face, Finished, Piece
from cardgen.model.sets import CardSet, Record


def pieces_of(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    """`face` is for the first card or token, and for a squad's others like it."""
    face, first = record.pictures.get("face"), None
    for piece in record.pieces(card_set):
        front = piece.front
        if piece.takes_pictures:
            first = first or front
            if isinstance(face, Finished) and front.template == first.template:
                front = Face(
                    "shared/face.html", front.shape, front.palette, front.look, {}, art=face
                )
                piece = replace(piece, front=front)
            else:
                piece = _framed(piece, card_set)
        if (overflow := piece.overflow) and overflow.card:
            piece = replace(
                piece, overflow=replace(overflow, card=_framed(overflow.card, card_set))
            )
        yield piece


def _framed(piece: Piece, card_set: CardSet) -> Piece:
    frame = card_set.frame
    if not frame or card_set.look.low_ink or frame.bleed_on(piece.front.shape) is None:
        return piece
    return replace(piece, front=replace(piece.front, frame=frame))
