"""Reads the `fields` of a declared kind, and makes the model that checks its entries."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, ClassVar

from pydantic import Field, create_model

from cardgen.checking.kinds.declarations import LISTS, MOST_FIELDS, FieldDeclaration
from cardgen.checking.kinds.names import ENTRY_KEYS, label_from, named_items, variable_name
from cardgen.checking.kinds.value_types import choice_key, value_type_for
from cardgen.checking.normalising import Normaliser
from cardgen.checking.validation import read_declaration, read_model
from cardgen.model.diagnostics import Diagnostic, Fault, Finding, error, quote
from cardgen.model.entries import PIECES, Entry, Model, Unread, piece
from cardgen.model.fields import Line, ValueType
from cardgen.model.kinds import CHOICE, FLAG, LINE, NUMBER, PICTURE, WHOLE, KindField
from cardgen.model.structure import is_declared, slots
from cardgen.model.written.values import Fields, Text, Value, fold, locate

_LAYOUT = "put each field on a line of its own, as in `cost: whole number`, with no dash"
_ANYTHING = list[Annotated[str, ValueType(str, "anything", is_text=True)]]
_NAME = Field(None, description="The name on the piece. A kind may do without names.")


class FieldsReader:
    def __init__(self, is_token: bool, faults: list[Diagnostic]) -> None:
        self.is_token, self.faults = is_token, faults
        self.fields: dict[KindField, Text] = {}  # each sound one, and its name as written
        self._definitions: dict[str, Any] = {}
        self._names = set(map(fold, ENTRY_KEYS))

    def model(self) -> type[Entry]:
        """The model of a kind that has these fields."""
        shape = piece("token", "card") if self.is_token else piece("card")
        pieces: Any = Annotated[str, shape]
        common: dict[str, Any] = {"pieces": (list[pieces], PIECES), "name": (Line | None, _NAME)}
        common |= hidden_fields(Entry, self._names - set(ENTRY_KEYS))
        model: type[Entry] = create_model("Custom", __base__=Entry, **common, **self._definitions)
        model.loose_names = {each.label: each.name for each in reversed(self.fields)}
        model.more_pictures = [each.name for each in self.fields if each.type == PICTURE]
        return model

    def read(self, declaration: Fields) -> None:
        """Reads the `fields` of a kind or an extension, if it has any."""
        if "fields" in declaration:
            for pair in named_items(declaration["fields"], "fields", MOST_FIELDS, _LAYOUT):
                self._read_one(*pair)

    def _read_one(self, key: Text, value: Value) -> None:
        attribute = f"field_{len(self._definitions)}"
        try:
            self._define(attribute, variable_name(key, self.is_token), key, value)
        except Fault as fault:
            self.faults.append(fault.at(key.position))
        except Unread:
            pass
        # One fault in the declaration is not another in every entry.
        if attribute not in self._definitions and fold(key) not in self._names:
            self._definitions[attribute] = _ANYTHING, Field([], alias=str(key))
        self._names.add(fold(key))

    def _define(self, attribute: str, name: str, key: Text, value: Value) -> None:
        if fold(key) in self._names:
            message = f"{quote(key)} means `{name}`, which this kind has already"
            raise Fault("duplicate-key", message, "remove one, or rename it")
        written, declared = self._declaration(key, value)
        type = _type(declared)
        one, many = LISTS.get(type, type), type in LISTS
        value_type = value_type_for(one, declared.min, declared.max, declared.choices)
        annotation: Any = Annotated[object, value_type]
        annotation = list[annotation] if many else annotation
        default: object = [] if many else False if one == FLAG else None
        if "default" in written:
            default = self._default(annotation, written)
        info = Field(alias=name) if declared.required else Field(default, alias=name)
        self._definitions[attribute] = annotation if many else annotation | None, info
        label = declared.label or label_from(key)
        field = KindField(name, attribute, label, one, many, declared.show, declared.footer)
        self.fields[field] = key

    def _declaration(self, key: Text, value: Value) -> tuple[Fields, FieldDeclaration]:
        written, declared = read_declaration(FieldDeclaration, value, self.faults, ("default",))
        if conflicts := list(_conflicts(key, declared, "default" in written)):
            for each in conflicts:
                self.faults.append(
                    each.at(locate(written, each.field) if each.field else key.position)
                )
            raise Unread(key)
        return written, declared

    def _default(self, annotation: Any, written: Fields) -> object:
        """A field's default is read just as an entry's value is."""
        model = create_model("Default", __base__=Model, default=(annotation, ...))
        only = written.holding([("default", written["default"])])
        read: Any = read_model(model, Normaliser(self.faults).fields(only, model), self.faults)
        return read.default


def hidden_fields(model: type[Entry], names: Collection[str]) -> dict[str, Any]:
    """A declared field hides an optional built-in one, which is then always its default."""
    return {
        slot.attribute: (ClassVar[Any], info.get_default(call_default_factory=True))
        for name, slot in slots(model).items()
        if fold(name) in names
        and not (slot.required or is_declared(slot) or name in model.share_a_value)
        and (info := model.model_fields[slot.attribute])
    }


def _type(declared: FieldDeclaration) -> str:
    return declared.type or CHOICE


def _conflicts(key: str, declared: FieldDeclaration, has_default: bool) -> Iterator[Finding]:
    one = LISTS.get(_type(declared), _type(declared))
    if not (declared.type or declared.choices):
        hint = f"add `type`, one of: {', '.join(LISTS.values())}, or a list such as `list of lines`"
        yield error("missing-field", f"the field {quote(key)} has no `type`", hint=hint)
        return
    yield from _choice_conflicts(key, one, declared.choices)
    yield from _bound_conflicts(one, declared.min, declared.max)
    if declared.footer and _type(declared) not in (LINE, WHOLE, CHOICE):
        message = "only a line, a whole number or a choice fits in the footer"
        yield error("bad-declaration", message, "footer", hint="remove `footer`, or change `type`")
    if one == PICTURE and has_default:
        hint = "name the picture under `defaults`, at the left margin"
        yield error("bad-declaration", "a picture field has no `default`", "default", hint=hint)
    elif declared.required and has_default:
        message = f"{quote(key)} is required, so its `default` would never be used"
        yield error("bad-declaration", message, "default", hint="remove `required` or `default`")


def _choice_conflicts(key: str, type: str, choices: list[str]) -> Iterator[Finding]:
    if type == CHOICE and not choices:
        hint = "list them, as in `choices: [fire, frost]`, below `type`"
        yield error("missing-field", f"the field {quote(key)} has no `choices`", hint=hint)
    if type != CHOICE and choices:
        message = f"a field of type `{type}` has no `choices`"
        yield error("bad-declaration", message, "choices", hint="remove them, or remove `type`")
    firsts: dict[str, int] = {}
    for index, word in enumerate(choices):
        if (first := firsts.setdefault(choice_key(word), index)) != index:
            message = f"{quote(word)} is the same choice as {quote(choices[first])}"
            yield error("bad-declaration", message, "choices", index, hint="remove one")


def _bound_conflicts(type: str, least: float | None, most: float | None) -> Iterator[Finding]:
    for name, bound in (("min", least), ("max", most)):
        if bound is not None and type in (CHOICE, FLAG, PICTURE):
            message = f"a field of type `{type}` has no `{name}`"
            yield error("bad-declaration", message, name, hint="remove it")
        elif bound is not None and type != NUMBER and not bound.is_integer():
            message = f"`{name}` is a whole number for a field of type `{type}`"
            yield error("bad-declaration", message, name, hint="round it, or use the type `number`")
    if least is not None and most is not None and least > most:
        message = f"`min` is {least:.12g}, which is above the `max` of {most:.12g}"
        yield error("bad-declaration", message, "min", hint="swap them")
