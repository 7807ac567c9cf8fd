"""The faces that an entry's layouts draw in the place of its section's own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.model.laid_pieces import on_shape, pieces_with_layouts
from cardgen.model.layouts import PAINTS, TEMPLATE, THEME_COLORS
from cardgen.model.pieces import Face, Piece, Shape
from cardgen.model.sets import CardSet, Record

_THEME = frozenset(THEME_COLORS)


def laid_out(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    if not record.placed:
        yield from record.pieces(card_set)
        return
    for piece in pieces_with_layouts(record, card_set):
        (front, back), shape = piece.layouts, piece.front.shape
        if back:
            face = _face(back, piece.back or piece.front, shape.behind, record, card_set)
            piece = replace(piece, back=face, overflow=None)
        if front:
            piece = replace(piece, front=_face(front, piece.front, shape, record, card_set))
        yield piece


def _face(key: str, usual: Face, shape: Shape, record: Record[Any], card_set: CardSet) -> Face:
    known, palette, boxes = card_set.layouts[key].boxes, usual.palette, []
    for placed in record.placed[key]:
        box = on_shape(placed, known[placed.index], shape)
        if not _THEME.isdisjoint((box.color, box.outline, box.fill, box.stroke)):
            named = ((paint, getattr(box, paint)) for paint in PAINTS)
            colors = {paint: getattr(palette, name) for paint, name in named if name in _THEME}
            box = box.but(colors | {"constant": box.constant and not record.entry.color})
        if box.part:
            box = box.but({"blocks": record.part(box.part, card_set)})
            if not box.blocks:
                continue
        boxes.append(box)
    return Face(TEMPLATE, shape, palette, card_set.look, {"boxes": tuple(boxes)})
