"""Reads the kinds that a set declares under `custom`."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import TypeVar

from cardgen.checking.kinds.declarations import MOST_KINDS, KindDeclaration
from cardgen.checking.kinds.fields import FieldsReader
from cardgen.checking.kinds.names import label_from, named_items, section_name
from cardgen.checking.kinds.templates import find_template
from cardgen.checking.looks.fields import read_card_size
from cardgen.checking.normalising import Normaliser, without_blanks
from cardgen.checking.validation import read_model
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors, quote
from cardgen.model.entries import Unread
from cardgen.model.kinds import CHECKS, CUSTOM, DERIVED, CustomKind
from cardgen.model.lengths import INCH, parse_length, parse_size
from cardgen.model.outlines import hexagon
from cardgen.model.pieces import Shape
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Fields, Text, Value, is_blank

T = TypeVar("T")

_KINDS_LAYOUT = "put each kind's name on a line of its own, as in `spells:`, with no dash"
_SMALLEST, _LARGEST = 0.5, 6  # inches
_TWO_SIDES = re.compile("[x×]", re.IGNORECASE)


def read_kinds(
    custom: Value, taken: Collection[str], card_set: CardSet
) -> dict[str, CustomKind | None]:
    """Gives each kind by its name, or None for a kind whose entries cannot be checked."""
    kinds: dict[str, CustomKind | None] = {}
    faults = card_set.diagnostics
    try:
        declared = named_items(custom, CUSTOM, MOST_KINDS, _KINDS_LAYOUT)
    except Fault as fault:
        faults.append(fault.at(custom.position))
        return kinds
    for key, value in declared:
        try:
            name = section_name(key, (*taken, *kinds))
            kinds[name] = None
            kinds[name] = _kind(name, key, value, card_set)
        except Fault as fault:
            faults.append(fault.at(key.position))
            kinds.setdefault(str(key), None)
        except Unread:
            continue
    return kinds


def _kind(name: str, key: Text, value: Value, card_set: CardSet) -> CustomKind:
    faults = card_set.diagnostics
    written = _settings(key, value, faults)
    declared = read_model(KindDeclaration, written, faults)

    def setting(name: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(text) if (text := getattr(declared, name, None)) else None
        except Fault as fault:
            faults.append(fault.at(written[name].position))
            return None

    shape = getattr(declared, "shape", None) if "shape" in written else None
    cut = setting("size", partial(read_cut, shape)) if hasattr(declared, "shape") else None
    cut = cut or _usual_cut(shape)
    is_token = shape == "token" or bool(cut and cut.small)
    reader = FieldsReader(is_token, faults)
    reader.read(written)
    return CustomKind(
        name=name,
        position=key.position,
        written=written,
        label=setting("label", str) or label_from(key),
        model=reader.model(),
        fields=tuple(reader.fields),
        is_token=is_token,
        shape=cut,
        color=setting("color", str),
        template=setting("template", lambda text: find_template(text, card_set)),
        back_template=setting("back_template", lambda text: find_template(text, card_set)),
        template_folders=card_set.look.template_folders,
        shuffled=getattr(declared, "shuffled", True),
    )


def _settings(key: Text, value: Value, faults: list[Diagnostic]) -> Fields:
    if is_blank(value):
        return Fields((), key.position)
    if not isinstance(value, Fields):
        message = f"{quote(key)} takes lines such as `shape: card` and `fields:` here"
        hint = f"list its entries under {quote(f'{key}:')} outside `{CUSTOM}`, at the left margin"
        raise Fault("wrong-shape", message, hint, value.position)
    found: list[Diagnostic] = []
    written = Normaliser(found).fields(value, KindDeclaration, ("fields", DERIVED, CHECKS))
    faults += found
    if has_errors(found) and "fields" not in written:  # they may be what is misplaced
        raise Unread(key)
    return without_blanks(written)


def _usual_cut(shape: str | None) -> Shape | None:
    return read_cut(shape, "1in") if shape in ("square", "hex") else None


def read_cut(shape: str | None, size: str) -> Shape:
    """With no `shape`, a size that is too small for a card makes a square counter."""
    if shape == "token":
        across = _within(parse_length(size), "token", size)
        return Shape(across, across, round=True)
    if shape == "hex":
        across = _within(parse_length(size), "hex", size)
        edge = hexagon(across)
        return Shape(2 * max(each.x for each in edge), across, edge=edge, small=True)
    if shape == "square":
        sides = parse_size(size) if _TWO_SIDES.search(size) else (parse_length(size),) * 2
        width, height = (_within(each, "square", size) for each in sides)
        return Shape(width, height, small=True)
    try:
        return read_card_size(size)
    except Fault as fault:
        if fault.finding.code == "out-of-range" and max(parse_size(size)) <= _LARGEST * INCH:
            if shape is None:
                return read_cut("square", size)
            fault.finding = replace(fault.finding, hint="for a counter, write `shape: square`")
        raise


def _within(across: float, what: str, written: str) -> float:
    if not _SMALLEST <= round(across / INCH, 2) <= _LARGEST:
        message = f"a {what} is from {_SMALLEST} to {_LARGEST} in across, not {quote(written)}"
        raise Fault("out-of-range", message)
    return across
