"""Reads `layouts`, and resolves `from` on a layout and on a box."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.assets.folders import TEMPLATES
from cardgen.checking.kinds.names import named_items
from cardgen.checking.layouts.boxes import in_a_circle, read_boxes
from cardgen.checking.looks.fields import read_card_size
from cardgen.checking.normalising import given_fields
from cardgen.checking.validation import read_model
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, quote, reporting, suggest
from cardgen.model.entries import Unread
from cardgen.model.laid_pieces import NO_LAYOUT
from cardgen.model.layouts import (
    LAYOUTS,
    UNITS,
    KnownLayout,
    Layout,
    Origin,
)
from cardgen.model.lengths import parse_length, parse_size
from cardgen.model.pieces import Shape
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Fields, Text, Value, fold, is_blank

BUNDLED = TEMPLATES / LAYOUTS
_EACH_NAME = "put each layout's name on a line of its own, as in `spell:`, with no dash"


def bundled_layouts() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLED.glob("*.yaml"))}


def add_layouts(
    card_set: CardSet,
    written: Value | None,
    read_file: Callable[[Path, list[Diagnostic]], Value | None],
) -> None:
    """A set's own layouts hide those of the sets that it uses, which hide the bundled ones."""
    card_set.read_file = read_file
    card_set.knows_layouts |= written is not None or any(u.knows_layouts for u in card_set.used)
    for used in card_set.used[::-1]:
        card_set.layouts |= {key: each for key, each in used.layouts.items() if not each.bundled}
    if written is None:
        return
    own: dict[str, tuple[str, Value]] = {}
    with reporting(card_set.diagnostics, written.position):
        for name, value in named_items(written, LAYOUTS, limits.LIST_LENGTH, _EACH_NAME):
            with reporting(card_set.diagnostics, name.position):
                own[_key(name, own)] = name, value
    _Reader(card_set, own).read_all()


def with_layout(card_set: CardSet, name: str, draft: Fields, faults: list[Diagnostic]) -> CardSet:
    """Gives a copy of the set in which a layout is as it is being designed."""
    own: dict[str, tuple[str, Value]] = {
        key: (each.name, each.written)
        for key, each in card_set.layouts.items()
        if each.written.position.file == card_set.position.file
    }
    copy = replace(card_set, layouts={}, knows_layouts=True, diagnostics=faults)
    add_layouts(copy, None, card_set.read_file)
    reader = _Reader(copy, own | {fold(name): (name, draft)})
    reader.read_all(only_faults_of=fold(name))
    return copy


def find_layout(card_set: CardSet, name: str) -> KnownLayout | None:
    if (key := fold(name)) not in card_set.layouts and (found := _bundled(card_set, key)):
        card_set.layouts[key] = found
    return card_set.layouts.get(key)


def no_such_layout(card_set: CardSet, name: str, *more: str) -> Fault:
    names = [*more, *(each.name for each in card_set.layouts.values()), *bundled_layouts()]
    hint = suggest(name, list(dict.fromkeys(names)), most=20) or f"add it under `{LAYOUTS}`"
    return Fault("unknown-reference", f"there is no layout {quote(name)}", hint)


def _bundled(card_set: CardSet, key: str) -> KnownLayout | None:
    for name, path in bundled_layouts().items():
        if fold(name) == key and (written := card_set.read_file(path, card_set.diagnostics)):
            reader = _Reader(replace(card_set, layouts={}), {key: (name, written)}, bundled=True)
            return reader.read(key)
    return None


def _key(name: str, taken: Mapping[str, object]) -> str:
    key = fold(name)
    if key in ("", NO_LAYOUT) or len(name) > limits.NAME_LENGTH or set(name) & set(":,{}"):
        hint = "use letters, digits, spaces and hyphens, and not the word `none`"
        raise Fault("bad-declaration", f"{quote(name)} cannot be the name of a layout", hint)
    if key in taken:
        hint = "rename one: letter case and spaces do not count"
        raise Fault("duplicate-key", f"there is a layout {quote(name)} already", hint)
    return key


class _Reader:
    def __init__(
        self, card_set: CardSet, own: Mapping[str, tuple[str, Value]], bundled: bool = False
    ) -> None:
        self.card_set, self.own, self.bundled = card_set, own, bundled
        self.faults = card_set.diagnostics
        self.done: dict[str, KnownLayout] = {}

    def read_all(self, only_faults_of: str | None = None) -> None:
        if only_faults_of:
            self.read(only_faults_of)
            self.faults = []
        self.card_set.layouts |= {key: self.read(key) for key in self.own}

    def read(self, key: str, chain: tuple[str, ...] = ()) -> KnownLayout:
        if key not in self.done:
            name, value = self.own[key]
            written = value if isinstance(value, Fields) else Fields((), value.position)
            self.done[key] = KnownLayout(str(name), written, bundled=self.bundled)
            with suppress(Unread), reporting(self.faults, value.position):
                if not (isinstance(value, Fields) or is_blank(value)):
                    message = f"the layout {quote(name)} takes lines such as `boxes:` here"
                    raise Fault("wrong-shape", message, "put its boxes under `boxes:`")
                self.done[key] = self._filled(self.done[key], (*chain, key))
        return self.done[key]

    def _filled(self, layout: KnownLayout, chain: tuple[str, ...]) -> KnownLayout:
        written = layout.written
        listed = next((value for key, value in written.items() if fold(key) == "boxes"), None)
        head = written.holding(pair for pair in written.items() if fold(pair[0]) != "boxes")
        head = given_fields(head, Layout, self.faults)
        head.pop("boxes", None)  # misspelt
        declared = read_model(Layout, head, self.faults)
        base = self._base(head["from"], chain) if declared.from_ else layout
        unit, size = declared.unit or base.unit, base.size
        if declared.size:
            with reporting(self.faults, head["size"].position):
                size = _read_size(declared.size)
        roots = (BUNDLED,) if self.bundled else self.card_set.source.roots
        origin = Origin(UNITS[unit], size, roots, self.bundled)
        boxes = read_boxes(listed, base.boxes, origin, self.faults)
        return replace(layout, boxes=boxes, unit=unit, size=size)

    def _base(self, name: Value, chain: tuple[str, ...]) -> KnownLayout:
        """A layout that starts from its own name means the one that it hides."""
        assert isinstance(name, Text)
        key = fold(name)
        if key in self.own and key != chain[-1]:
            if key not in chain and len(chain) <= limits.REFERENCE_CHAIN:
                return self.read(key, chain)
        elif found := self.card_set.layouts.get(key) or (
            None if self.bundled and key in chain else _bundled(self.card_set, key)
        ):
            return found
        elif not self.card_set.complete:
            raise Unread(name)
        elif key not in chain:
            fault = no_such_layout(self.card_set, name, *(each for each, _ in self.own.values()))
            fault.position = name.position
            raise fault
        raise in_a_circle("layouts", name)


def _read_size(text: str) -> Shape:
    """Reads the size of any piece: a card's, two sides, or the width of a token."""
    if not any(map(str.isdigit, text)):
        return read_card_size(text)
    sides = parse_size(text) if set(text.lower()) & set("x×") else (parse_length(text),) * 2
    if min(sides) < 1:
        raise Fault("out-of-range", f"{quote(text)} is too small for a piece")
    return Shape(*sides)
