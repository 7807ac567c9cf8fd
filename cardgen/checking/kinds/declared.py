"""Reads the kinds that a set declares under `custom`."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from cardgen.checking.kinds.declarations import MOST_FIELDS, MOST_KINDS, KindDeclaration
from cardgen.checking.kinds.fields import FieldsReader
from cardgen.checking.kinds.names import label_from, section_name
from cardgen.checking.kinds.templates import find_template
from cardgen.checking.looks.fields import read_card_size
from cardgen.checking.models import read_model
from cardgen.checking.normalise import Normaliser, is_users_own, without_blanks
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors, quote, warning
from cardgen.model.entries import Unread
from cardgen.model.kinds import CUSTOM, CustomKind
from cardgen.model.lengths import INCH, parse_length
from cardgen.model.pieces import Shape
from cardgen.model.sets import CardSet
from cardgen.model.values import Fields, Text, Value, is_blank

T = TypeVar("T")

_SMALLEST_TOKEN, _LARGEST_TOKEN = 0.75, 6  # inches
_KINDS_LAYOUT = "put each kind's name on a line of its own, as in `spells:`, with no dash"
_FIELDS_LAYOUT = "put each field on a line of its own, as in `cost: whole number`, with no dash"


def read_kinds(
    custom: Value, taken: Collection[str], card_set: CardSet
) -> dict[str, CustomKind | None]:
    """By name. A kind is None if its entries cannot be checked."""
    kinds: dict[str, CustomKind | None] = {}
    faults = card_set.diagnostics
    try:
        declared = _named(custom, CUSTOM, MOST_KINDS, _KINDS_LAYOUT)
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


def _named(value: Value, what: str, most: int, layout: str) -> list[tuple[Text, Value]]:
    if is_blank(value):
        return []
    if not isinstance(value, Fields):
        raise Fault("wrong-shape", f"`{what}` takes `name: …` lines", layout, value.position)
    pairs = [
        (key if isinstance(key, Text) else Text(key, inner.position), inner)
        for key, inner in value.items()
        if not is_users_own(key)
    ]
    if len(pairs) > most:
        message = f"`{what}` has {len(pairs):,} items; the limit is {most}"
        raise Fault("list-too-long", message, "remove some", value.position)
    return pairs


def _kind(name: str, key: Text, value: Value, card_set: CardSet) -> CustomKind:
    faults = card_set.diagnostics
    written = _settings(key, value, faults)
    declared = read_model(KindDeclaration, written, faults)
    is_token = getattr(declared, "shape", None) == "token"

    def setting(name: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(text) if (text := getattr(declared, name, None)) else None
        except Fault as fault:
            faults.append(fault.at(written[name].position))
            return None

    reader = FieldsReader(is_token, faults)
    if "fields" in written:
        for pair in _named(written["fields"], "fields", MOST_FIELDS, _FIELDS_LAYOUT):
            reader.read(*pair)
    knows_shape = hasattr(declared, "shape")
    kind = CustomKind(
        name=name,
        position=key.position,
        label=setting("label", str) or label_from(key),
        model=reader.model(),
        fields=tuple(reader.fields),
        is_token=is_token,
        shape=setting("size", _token_size if is_token else read_card_size) if knows_shape else None,
        color=setting("color", str),
        template=setting("template", lambda text: find_template(text, card_set)),
        back_template=setting("back_template", lambda text: find_template(text, card_set)),
        template_folders=card_set.look.template_folders,
        shuffled=getattr(declared, "shuffled", True),
    )
    if is_token and not {"template", "back_template"} & written.keys():
        faults += _not_printed(kind, reader)
    return kind


def _settings(key: Text, value: Value, faults: list[Diagnostic]) -> Fields:
    if is_blank(value):
        return Fields((), key.position)
    if not isinstance(value, Fields):
        message = f"{quote(key)} takes lines such as `shape: card` and `fields:` here"
        hint = f"list its entries under {quote(f'{key}:')} outside `{CUSTOM}`, at the left margin"
        raise Fault("wrong-shape", message, hint, value.position)
    found: list[Diagnostic] = []
    written = Normaliser(found).fields(value, KindDeclaration, ("fields",))
    faults += found
    if has_errors(found) and "fields" not in written:  # they may be what is misplaced
        raise Unread(key)
    return without_blanks(written)


def _token_size(text: str) -> Shape:
    across = parse_length(text)
    if not _SMALLEST_TOKEN <= round(across / INCH, 2) <= _LARGEST_TOKEN:
        message = f"a token is from {_SMALLEST_TOKEN} to {_LARGEST_TOKEN} in across"
        raise Fault("out-of-range", f"{message}, not {quote(text)}")
    return Shape(across, across, round=True)


def _not_printed(kind: CustomKind, reader: FieldsReader) -> Iterator[Diagnostic]:
    for field, key in reader.fields.items():
        if field.shown and field is not kind.badge:
            message = f"a token has room for one number, so {quote(key)} is not printed"
            hint = "give the kind a `template` that places it, or give the field `show: false`"
            yield warning("not-printed", message, hint=hint).at(key.position)
