"""An entry's pieces, with its finished `face` and the set's frame."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.games.shared.glossary import fuller_records, with_fuller
from cardgen.games.shared.layout_faces import laid_out
from cardgen.model.looks import contrast, readable_on
from cardgen.model.pieces import Face, Finished, Piece
from cardgen.model.sets import CardSet, Record

_LEAST_FOR_A_NAME = 3  # the contrast that WCAG asks of large text


def pieces_of(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    """Each face comes with the versions of it that print the glossary's texts."""
    plain = list(_pieces(record, card_set))
    versions = [list(_pieces(each, card_set)) for each in fuller_records(record)]
    for at, piece in enumerate(plain):
        alike = [each[at] for each in versions if len(each) == len(plain)]
        yield with_fuller(piece, alike) if alike else piece


def _pieces(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    """A finished `face` replaces the front of the first card or token, and of others like it."""
    face, first = record.pictures.get("face"), None
    for piece in laid_out(record, card_set):
        front = piece.front
        if piece.takes_pictures:
            first = first or front
            if isinstance(face, Finished) and front.template == first.template:
                front = Face(
                    "shared/face.html", front.shape, front.palette, front.look, {}, art=face
                )
                piece = replace(piece, front=front, layouts=("", piece.layouts[1]))
            elif not piece.layouts[0]:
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
    palette = piece.front.palette
    shape = piece.front.shape
    # A built-in card keeps its name within the frame, and another shape has it elsewhere.
    is_under_name = shape.is_plain and (shape.is_token or card_set.look.template_folders)
    if frame.top and is_under_name and contrast(palette.on_band, frame.top) < _LEAST_FOR_A_NAME:
        palette = replace(palette, band=frame.top, on_band=readable_on(frame.top))
    return replace(piece, front=replace(piece.front, frame=frame, palette=palette))
