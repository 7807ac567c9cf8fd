"""Holds a layout against the pieces that it draws."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from cardgen.assets.symbols import SYMBOLS
from cardgen.model.box_faults import BoxFaults
from cardgen.model.diagnostics import Diagnostic, closest, error, warning
from cardgen.model.fields import ValueType
from cardgen.model.laid_pieces import on_shape, pieces_with_layouts
from cardgen.model.layouts import UNITS, KnownBox, KnownLayout, Origin, PlacedBox
from cardgen.model.markup import unknown_symbols
from cardgen.model.pieces import BLEED, Piece, Shape
from cardgen.model.sets import CardSet, Record, Section
from cardgen.model.structure import Slot, slots

_SLACK = 1.5  # points: a layout for 63 × 88 mm suits a poker card, and the other way round


class PieceChecks:
    """Checks the entries of one section."""

    def __init__(self, card_set: CardSet, faults: BoxFaults) -> None:
        self.card_set, self.faults = card_set, faults
        self.prints: dict[str, dict[str, list[str]]] = {}  # by layout, the texts that use a name
        self.has_failed = False  # then it is not known what the layouts read
        self._texts: list[Slot] | None = None
        self._pieces: dict[object, list[Piece]] = {}

    def check(self, record: Record[Any]) -> None:
        pieces = self._pieces_of(record)
        for piece in pieces:
            for key in filter(None, piece.layouts):
                self._check_places(record, key, piece.front.shape)
        if not any(any(piece.layouts) for piece in pieces):
            if pieces and ":" not in f"{record.entry.layout}{record.entry.back_layout}":
                message = "this layout draws a card or a token, and the entry prints neither"
                hint = "add one to `pieces`, or name the piece, as in `layout: {standee: NAME}`"
                whole = _whole(self.card_set.layouts[next(iter(record.placed))])
                self.faults.add(warning("not-printed", message, hint=hint), whole, record)
        elif not self.has_failed:
            self._check_text(record, pieces)

    def _pieces_of(self, record: Record[Any]) -> list[Piece]:
        """The entries of a kind of card that ask for the same pieces get the same shapes."""
        entry = record.entry
        if not record.section.kind or record.section.kind.is_token:
            return list(pieces_with_layouts(record, self.card_set))
        if (key := (entry.layout, entry.back_layout, *entry.asked_for())) not in self._pieces:
            self._pieces[key] = list(pieces_with_layouts(record, self.card_set))
        return self._pieces[key]

    def _check_places(self, record: Record[Any], key: str, shape: Shape) -> None:
        layout = self.card_set.layouts[key]
        for placed in record.placed[key]:
            known = layout.boxes[placed.index]
            if placed.kind == "text" and "repeat" in known.settings:
                self._check_cover(record, key, placed, shape)
            if not placed.whole and _is_off(box := on_shape(placed, known, shape), shape):
                unit = UNITS[layout.unit]
                size = f"{shape.width / unit:.4g} × {shape.height / unit:.4g} {layout.unit}"
                how = "runs off" if box.kind in ("text", "part") else "lies wholly off"
                hint = (
                    f"`at` is x, y, width and height, in {layout.unit}. If the layout was made "
                    "for another size of piece, give it that `size`"
                )
                message = f"this {box.kind} {how} the piece, which is {size}"
                self.faults.add(error("off-piece", message, hint=hint), known, record, "at")

    def _check_cover(self, record: Record[Any], key: str, text: PlacedBox, shape: Shape) -> None:
        """The entry with the longest list runs on under what is drawn next, unseen by others."""
        boxes = self.card_set.layouts[key].boxes
        below = on_shape(text, boxes[text.index], shape)
        for later in record.placed[key]:
            is_panel = later.fill and later.opacity == 1 and later.shape in ("", "rectangle")
            covers = later.index > text.index and (later.kind == "part" or is_panel)
            if covers and _overlap(below, on_shape(later, boxes[later.index], shape)):
                message = f"a repeat of this text runs under a later {later.kind}"
                hint = "make the box smaller, or leave more room for its repeats"
                finding = warning("not-printed", message, hint=hint)
                self.faults.add(finding, boxes[text.index], record)
                return

    def _check_text(self, record: Record[Any], pieces: list[Piece]) -> None:
        """Warns of text that the section's own design would print, and no piece now does."""
        holders = [
            piece.layouts[0] if piece.has_panel else piece.layouts[1]
            for piece in pieces
            if piece.has_panel or piece.overflow
        ]
        if record.section.kind and not holders:  # a token with a layout has no text on its back
            holders = [key for piece in pieces for key in piece.layouts if key]
        if not holders or not all(holders) or "face" in record.pictures:
            return
        if self._texts is None:
            self._texts = list(_texts(record.section))
        for slot in self._texts:
            texts = (text for key in record.placed for text in self.prints[key].get(slot.name, ()))
            if any(_prints_whole(text, slot) for text in texts):
                continue
            parts = {box.part for boxes in record.placed.values() for box in boxes}
            in_part = "powers" in parts and slot.name != "flavor"
            if getattr(record.entry, slot.attribute) and not in_part:
                is_text = isinstance(slot.holds, ValueType)
                box = f'`text: "{{{{ {slot.name} }}}}"`' if is_text else "`part: powers`"
                message = (
                    f"no box of this layout prints {'' if is_text else 'the text of '}`{slot.name}`"
                )
                finding = warning("not-printed", message, hint=f"add a box with {box}")
                self.faults.add(finding, _whole(self.card_set.layouts[holders[0]]), record)


@lru_cache(maxsize=256)
def _parts_named(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"""[.'"](\w+)""", text))


def _prints_whole(text: str, slot: Slot) -> bool:
    """`{{ powers }}` gives only names. Their rules take `item.text` or the like."""
    if isinstance(slot.holds, ValueType):
        return True
    inner = ((name, each.holds) for name, each in slots(slot.holds).items())
    named = _parts_named(text)
    return any(name in named and isinstance(h, ValueType) and h.is_prose for name, h in inner)


def _whole(layout: KnownLayout) -> KnownBox:
    """Stands for a layout where a fault is in none of its boxes."""
    return KnownBox(layout.written.position, Origin(1, None, (), layout.bundled), {})


def _texts(section: Section[Any]) -> Iterator[Slot]:
    declared = [field for each in section.additions for field in each.fields]
    declared += section.kind.fields if section.kind else ()
    hidden = {field.name for field in declared if not field.shown}
    for name, slot in slots(section.model).items():
        inner = [slot] if isinstance(slot.holds, ValueType) else slots(slot.holds).values()
        holds = (each.holds for each in inner)
        if name not in hidden and any(isinstance(h, ValueType) and h.is_prose for h in holds):
            yield slot


def _overlap(one: PlacedBox, other: PlacedBox) -> bool:
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return not (one.rotate or other.rotate) and min(across, down) > _SLACK


def _is_off(box: PlacedBox, shape: Shape) -> bool:
    """Text must lie within the cut. A shape or a picture need only reach the bleed."""
    width, height = abs(box.width), abs(box.height)
    if box.rotate:
        cos, sin = (abs(each(math.radians(box.rotate))) for each in (math.cos, math.sin))
        width, height = width * cos + height * sin, width * sin + height * cos
    across = abs(box.x + (box.width - shape.width) / 2) - shape.width / 2
    down = abs(box.y + (box.height - shape.height) / 2) - shape.height / 2
    if box.kind in ("text", "part"):
        return max(across + width / 2, down + height / 2) > _SLACK
    return max(across - width / 2, down - height / 2) >= BLEED


def symbol_slips(box: KnownBox, card_set: CardSet) -> Iterator[Diagnostic]:
    if (text := box.settings.get("text")) and "{%" not in text.value:
        for name in dict.fromkeys(unknown_symbols(text.value, card_set.symbols)):
            if f"{{{name}}}" not in card_set.look.as_typed:
                near = closest(name, [*SYMBOLS, *card_set.symbols])
                hint = f"a field takes two braces, as in `{{{{ {name} }}}}`"
                hint = f"did you mean `{near}`? Otherwise, {hint}" if near else hint
                message = f"there is no symbol {{{name}}}, so it is printed as typed"
                yield warning("unknown-symbol", message, hint=hint).at(text.position)
