"""Which of an entry's pieces its `layout` and `back_layout` draw."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from cardgen.model.fields import ValueType
from cardgen.model.layouts import LEAST_SIZE, KnownBox, PlacedBox
from cardgen.model.pieces import Piece, Shape
from cardgen.model.sets import CardSet, Record, Section
from cardgen.model.structure import slots
from cardgen.model.written.values import fold

SIDES = ("layout", "back_layout")
NO_LAYOUT = "none"


@lru_cache(maxsize=256)
def chosen_layouts(text: str | None) -> Mapping[str, str]:
    """Gives each layout's name by its folded piece, which is "" if none is named."""
    text = (text or "").strip("{} ")
    pairs = (each.rpartition(":") for each in (text.split(",") if ":" in text else [text]))
    return {fold(piece): name.strip() for piece, _, name in pairs if name.strip()}


def has_card_layout(record: Record[Any]) -> bool:
    """For an entry of a declared kind: whether a layout draws its card's front."""
    chosen, kind = chosen_layouts(record.entry.layout), record.section.kind
    is_asked = not (kind and kind.is_token) or "card" in record.entry.asked_for()
    return is_asked and fold(chosen.get("card") or chosen.get("", "")) in record.placed


def has_token_layout(record: Record[Any]) -> bool:
    """For an entry of a declared kind: whether a layout draws either side of its token."""
    asked = ("token",) if "card" in record.entry.asked_for() else ("token", "")
    sides = (chosen_layouts(getattr(record.entry, side)) for side in SIDES)
    names = (next((each[piece] for piece in asked if piece in each), "") for each in sides)
    return any(fold(name) in record.placed for name in names)


def offered_pieces(section: Section[Any]) -> tuple[str, ...]:
    slot = slots(section.model).get("pieces")
    return (slot and isinstance(slot.holds, ValueType) and slot.holds.choices) or ("card",)


def pieces_with_layouts(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    """Gives the pieces as the section makes them, each with the keys of its layouts."""
    named = list(record.named_pieces(card_set))
    usual = offered_pieces(record.section)[0]
    named = [(fold(name or usual), piece) for name, piece in named]
    sides = (_keys(getattr(record.entry, side), named, record.placed) for side in SIDES)
    for (_, piece), front, back in zip(named, *sides, strict=True):
        yield replace(piece, layouts=(front, back)) if front or back else piece


def _keys(text: str | None, named: list[tuple[str, Piece]], known: Collection[str]) -> list[str]:
    """A name alone is for a card that was asked for, or else the token."""
    keys = [""] * len(named)
    for asked, name in sorted(chosen_layouts(text).items()):
        if asked:
            able = [piece for option, piece in named if option == asked]
            able = able or [piece for _, piece in named if piece.kind == f"{asked}s"]
        else:
            able = [piece for _, piece in named if piece.kind == "cards" and not piece.once]
            able = able or [piece for _, piece in named if piece.takes_pictures]
        for number, (_, piece) in enumerate(named):
            if any(piece is each for each in able) and _is_like(piece, able[0]):
                keys[number] = fold(name) if fold(name) in known else ""
    return keys


def _is_like(piece: Piece, first: Piece) -> bool:
    """Further cards hold other words, which the same boxes would lose. Standees are alike."""
    if piece.has_panel:
        return piece is first
    return (piece.front.template, piece.front.shape) == (first.front.template, first.front.shape)


def on_shape(box: PlacedBox, known: KnownBox, shape: Shape) -> PlacedBox:
    """Fits a box to a piece, if it is the whole face or was made for another size."""
    if box.whole:
        box = box.but({"width": shape.width, "height": shape.height})
    made_for = (known.settings.get("at") or known).origin.size
    if not made_for or (made_for.width, made_for.height) == (shape.width, shape.height):
        return box
    across, down = shape.width / made_for.width, shape.height / made_for.height
    both = min(across, down)
    changes = {name: getattr(box, name) * both for name in ("radius", "outline_width")}
    changes["size"] = box.size and max(box.size * both, LEAST_SIZE)
    if not box.whole:
        is_square = abs(box.width - box.height) < 0.01  # a gem stays round
        width = box.width * (both if is_square else across)
        height = box.height * (both if is_square else down)
        if box.rotate and not is_square:
            # Its longer side follows the stretch, so that what lay on the piece still does.
            is_wide = abs(box.width) >= abs(box.height)
            upright = 0 if is_wide else 90
            angle = math.radians(box.rotate + upright)
            run, rise = across * math.cos(angle), down * math.sin(angle)
            along = math.hypot(run, rise)
            athwart = across * down / along
            width = box.width * (along if is_wide else athwart)
            height = box.height * (athwart if is_wide else along)
            changes["rotate"] = round(math.degrees(math.atan2(rise, run)) - upright, 6)
        x = (box.x + box.width / 2) * across - width / 2
        y = (box.y + box.height / 2) * down - height / 2
        changes |= {"x": x, "y": y, "width": width, "height": height}
        if shape.round and _is_border(box, made_for):
            side = min(width, height)
            x, y = (shape.width - side) / 2, (shape.height - side) / 2
            changes |= {"shape": "circle", "x": x, "y": y, "width": side, "height": side}
    return box.but(changes)


def _is_border(box: PlacedBox, made_for: Shape) -> bool:
    """Whether it is an outline just inside each edge, whose corners a round cut would take off."""
    margins = box.x, made_for.width - box.x - box.width, box.y, made_for.height - box.y - box.height
    is_outline = box.kind == "shape" and box.shape == "rectangle" and not (box.fill or box.rotate)
    return is_outline and all(0 <= each < made_for.width / 8 for each in margins)
