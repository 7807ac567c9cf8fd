"""Reads the boxes of a layout, with what `from` brings to each."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from cardgen.checking.layouts.units import with_bare_numbers
from cardgen.checking.normalising import Normaliser, without_blanks
from cardgen.checking.validation import read_model
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors, quote, reporting, suggest
from cardgen.model.entries import Unread
from cardgen.model.layouts import (
    BOX_KINDS,
    Box,
    KnownBox,
    Origin,
    Setting,
)
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Items, Text, Value, fold, is_blank

_A_BOX = 'write each as in `- {text: "{{ name }}", at: [6, 4, 51, 7]}`'
_AT = "write x, y, width and height, as in `at: [6, 4, 51, 7.5]`"
_SIDES = ("x", "y", "width", "height", "w", "h", "left", "top")


def read_boxes(
    listed: Value | None, base: tuple[KnownBox, ...], origin: Origin, faults: list[Diagnostic]
) -> tuple[KnownBox, ...]:
    """`base` are those of the layout that this one starts from."""
    boxes = _merged(base, [_box(each, origin, faults) for each in _items(listed)])
    if len(boxes) > limits.BOXES:
        raise _too_many(len(boxes))
    return tuple(_resolved(faults, boxes, base))


def _box(value: Value, origin: Origin, faults: list[Diagnostic]) -> KnownBox:
    faulty = KnownBox(value.position, origin, {})
    with reporting(faults, value.position):
        if not isinstance(value, Fields):
            raise Fault("wrong-shape", "a box is a group of `key: value` pairs", _A_BOX)
        _refuse_named_sides(value)
        _refuse_bare_braces(value)
        found: list[Diagnostic] = []
        fields = Normaliser(found).fields(value, Box)
        empty = [key for key in BOX_KINDS[:2] if key in fields and is_blank(fields[key])]
        fields = with_bare_numbers(without_blanks(fields), origin.unit)
        box = read_model(Box, fields, found)
        faults += found
        if has_errors(found):
            return faulty
        settings = dict.fromkeys(empty, Setting("", value.position, origin)) | {
            str(key): Setting(getattr(box, slots(Box)[key].attribute), each.position, origin)
            for key, each in fields.items()
        }
        if len(kinds := [f"`{each}`" for each in BOX_KINDS if each in settings]) > 1:
            hint = "make a box for each. Any box takes `fill` and `stroke`"
            raise Fault("bad-box", f"this box has both {kinds[0]} and {kinds[1]}", hint)
        if "at" in settings and len(box.at) != 4:
            message = f"`at` takes four numbers, not {len(box.at)}"
            hint = _AT + (". A comma parts two numbers, so write 7,5 as 7.5" * (len(box.at) > 4))
            raise Fault("bad-box", message, hint, fields["at"].position)
        if not settings:
            raise _draws_nothing()
        return KnownBox(value.position, origin, settings)
    return faulty


def _resolved(
    faults: list[Diagnostic], boxes: list[KnownBox], base: tuple[KnownBox, ...]
) -> Iterator[KnownBox]:
    named = {_name(box): box for box in reversed(boxes) if _name(box)}
    lenders = {fold(box.settings["from"].value) for box in boxes if "from" in box.settings}
    all_read = all(box.settings for box in boxes)
    for box in boxes:
        whole = replace(box, settings={})
        with suppress(Unread), reporting(faults, box.position):
            found = _inherited(box, named, all_read)
            # A box that only lends its style needs nothing to draw.
            if all_read and not (found.kind or _name(box) in lenders or box in base):
                raise _draws_nothing()
            whole = found
        yield whole


def _items(listed: Value | None) -> list[Value]:
    if listed is None or is_blank(listed):
        return []
    if not isinstance(listed, Items):
        raise Fault("wrong-shape", "`boxes` takes a list", _A_BOX, listed.position)
    if len(listed) > limits.BOXES:
        raise _too_many(len(listed))
    return listed


def _too_many(count: int) -> Fault:
    message = f"this layout has {count:,} boxes; the limit is {limits.BOXES}"
    return Fault("list-too-long", message, "join what never changes into one picture")


def _draws_nothing() -> Fault:
    hint = "give it one of `text`, `picture`, `shape` and `part`"
    return Fault("bad-box", "this box does not say what it draws", hint)


def in_a_circle(what: str, name: Text | Setting) -> Fault:
    message = f"`from` goes in a circle, or through more than {limits.REFERENCE_CHAIN} {what}"
    return Fault("reference-loop", message, "write one of them out in full", name.position)


def _refuse_named_sides(box: Fields) -> None:
    """Other card makers give a box's place as four keys."""
    for key, value in box.items():
        if fold(key) in _SIDES or (fold(key) == "at" and isinstance(value, Fields)):
            raise Fault("bad-box", "a box's place is one list of four numbers", _AT, value.position)


def _refuse_bare_braces(box: Fields) -> None:
    for key, value in box.items():
        inner = value if isinstance(value, Items) else [value]
        if any(isinstance(each, Fields) for each in inner):
            message = f"the braces in {quote(key)} are read as a group of fields"
            hint = 'put the value in quotes, as in `text: "{{ name }}"`'
            raise Fault("wrong-shape", message, hint, value.position)


def _name(box: KnownBox) -> str:
    return fold(box.settings["name"].value) if "name" in box.settings else ""


def _over(box: KnownBox, base: KnownBox) -> KnownBox:
    left_out = ("name", "from", *(BOX_KINDS if box.kind else ()))
    brought = {key: each for key, each in base.settings.items() if key not in left_out}
    return replace(box, settings=brought | dict(box.settings))


def _merged(base: tuple[KnownBox, ...], own: list[KnownBox]) -> list[KnownBox]:
    """A box with the name of one in the base changes that one, where it lies."""
    boxes = list(base)
    places = {_name(box): index for index, box in enumerate(base) if _name(box)}
    for box in own:
        if (index := places.pop(_name(box), None)) is None:
            boxes.append(box)
        else:
            boxes[index] = _over(box, base[index])
    return boxes


def _inherited(box: KnownBox, named: Mapping[str, KnownBox], all_read: bool) -> KnownBox:
    first = reference = box.settings.get("from")
    for _ in range(limits.REFERENCE_CHAIN + 1):
        if reference is None:
            return replace(box, settings={k: v for k, v in box.settings.items() if k != "from"})
        if (base := named.get(fold(reference.value))) is None:
            if not all_read:
                raise Unread(reference.value)
            names = [each.settings["name"].value for each in named.values()]
            message = f"no box of this layout is called {quote(reference.value)}"
            hint = suggest(reference.value, names) or "give the box that it starts from a `name`"
            raise Fault("unknown-reference", message, hint, reference.position)
        box, reference = _over(box, base), base.settings.get("from")
    assert first
    raise in_a_circle("boxes", first)
