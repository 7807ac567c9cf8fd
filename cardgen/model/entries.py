"""The base of everything that a set may hold."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, field_serializer, field_validator

from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.fields import (
    Color,
    FileName,
    Flag,
    Line,
    Prose,
    ValueType,
    choice,
    number,
    read_number,
    whole,
    within,
)
from cardgen.model.written.values import Text, Value


class Unread(AttributeError):
    """A check needs a field whose own fault is reported already, so it is skipped."""


class Model(BaseModel):
    """A mapping that a user writes. A field is a scalar, a Model, or a list of either."""

    model_config = ConfigDict(defer_build=True, protected_namespaces=())

    other_names: ClassVar[Mapping[str, str]] = {}  # what players also call a field
    # Everyday words, such as `Type`, which count only where no name gives their field.
    loose_names: ClassVar[Mapping[str, str]] = {}
    share_a_value: ClassVar[Collection[str]] = ()  # the fields that `partings` takes apart

    @classmethod
    def partings(cls, name: str, text: str) -> Iterable[Mapping[str, str]]:
        """How a field's text could hold several fields. The first way that suits them is taken."""
        return ()

    @classmethod
    def expand(cls, value: Value) -> Value:
        """Turn a short way of writing this into its fields."""
        return value

    @classmethod
    def split(cls, text: Text) -> list[Text]:
        """Take apart a list of these that was written as one text, such as a cell."""
        return split_list(text)

    @classmethod
    def joined(cls, before: Text, cell: Text) -> Text | None:
        """Joins two cells, if the second only continues the item in the first."""
        return None

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in type(self).model_fields:
                raise Unread(name)
            return super().__getattr__(name)


def split_list(text: Text) -> list[Text]:
    """Items on lines of their own; else between semicolons or bars; else between commas."""
    separator = next((each for each in "\n;|" if each in text.strip()), ",")
    written = text.split(separator, limits.TEXT_LENGTH)  # so long a list is refused anyway
    parts = (part.strip(" \t\r\u00a0,;") for part in written)
    return [text.part(part) for part in parts if part]


_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}


def _read_focus(text: str) -> tuple[float, float]:
    words = text.lower().replace("-", " ").split()
    if words and all(word in (*_SIDES, "center", "centre") for word in words):
        chosen = dict(_SIDES[word] for word in words if word in _SIDES)
        return chosen.get(0, 0.5), chosen.get(1, 0.5)
    if match := re.fullmatch(r"([\d.,]+) ?%[ ,]*([\d.,]+) ?%", text):
        across, down = (within(read_number(part), 0, 100) / 100 for part in match.groups())
        return across, down
    raise Fault(
        "bad-value",
        f"{quote(text)} is not a point in a picture",
        "write how far across and how far down, as in `30% 20%`, or `top left`",
    )


Focus = Annotated[tuple[float, float], ValueType(_read_focus, "a point", write=list)]


class Counted(ValueType):
    """An item that may hold a number, so that YAML may have made a pair of it: `token: 6`."""


_COUNT = r"[-+]?\d[\d.,]*"
_COUNTED_PIECE = re.compile(
    rf"(?P<before>{_COUNT})(?: ?[x×](?![a-z]))? ?(?P<name>\D+)"
    rf"|(?P<first>\D+?) ?(?:[:=x×*(] ?)?(?P<after>{_COUNT})\)?",
    re.IGNORECASE,
)


def piece(*names: str) -> ValueType:
    """An item of `pieces`: `token`, or `token: 6`. A section lists its own, its default first."""
    named, count = (
        choice(*names, also={f"{name}s": name for name in names}),
        whole(0, limits.COPIES),
    )

    def read(text: str) -> object:
        if match := _COUNTED_PIECE.fullmatch(text.strip("{}[] ")):
            name = named.read(match["name"] or match["first"])
            return f"{name}: {count.read(match['before'] or match['after'])}"
        name, colon, rest = text.partition(":")
        if colon and named.read(name):
            count.read(rest.strip())  # it is no number, and this says so
        return named.read(text)

    counts = {"type": "object", "propertyNames": named.json_schema}
    counts |= {"additionalProperties": count.json_schema}
    schema = {"anyOf": [named.json_schema, {"type": "string", "pattern": "[0-9]"}, counts]}
    return Counted(read, f"{named.expects}, perhaps with its copies", schema, choices=names)


def _counts(pieces: Iterable[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for name, _, written in (each.partition(": ") for each in pieces):
        if counts.setdefault(name, count := int(written or 1)) != count:
            raise Fault("duplicate-key", f"`{name}` is here twice, with two counts", "keep one")
    return counts


PIECES: Any = Field(
    [],
    description="What to print for it, or how many of each: `{card: 1, token: 6}`. "
    "Default: the first of these alone.",
)


class Paired(ValueType):
    """A text that may be written as pairs: `{card: spell}` is `card: spell`."""


LayoutChoice = Annotated[
    str,
    Paired(
        lambda text: " ".join(text.split()),
        "a layout's name",
        {"anyOf": [{"type": ["string", "number", "boolean"]}, {"type": "object"}]},
        is_text=True,
    ),
]


class Several(list[Any]):
    """Numbers that an expression takes in turn, unless it asks for them as a list."""

    def __init__(self, values: Iterable[Any], by: str, hint: str | None = None) -> None:
        super().__init__(values)
        self.by = by  # what there is one for: a click, a level
        self.hint = hint  # for an expression that looks for a word among them


class Entry(Model):
    name: Line = Field(description="The name on the piece.")
    id: Line | None = Field(None, description="What references go by. Default: the name's slug.")
    copies: Annotated[int, whole(0, limits.COPIES)] = Field(
        1, description="How many to print. 0 skips it."
    )
    pieces: list[Annotated[str, piece("card")]] = PIECES
    art: FileName | None = Field(
        None, description="One or two emoji, a picture's path relative to the file, or `none`."
    )
    focus: Focus | None = Field(
        None,
        description="The point of the art that cropping keeps: `30% 20%`, `top left`. "
        "Default: where the head seems to be.",
    )
    zoom: Annotated[float, number(1, 20)] | None = Field(
        None, description="How far to close in on `focus`: 2 shows half the width. Default: 1."
    )
    fit: Annotated[str, choice("cover", "contain")] | None = Field(
        None,
        description="Whether the art is cropped to fill its place, or shown whole. "
        "Default: whole if it has a transparent background.",
    )
    color: Color | None = Field(None, description="The colour of its front. Default: the set's.")
    back: FileName | None = Field(None, description="Art for its back. Default: the set's.")
    face: FileName | None = Field(
        None, description="A finished picture of its whole front, with or without bleed."
    )
    layout: LayoutChoice | None = Field(
        None,
        description="The layout that draws its front, or one for each piece: "
        "`{card: spell, token: disc}`. Default: cardgen's own design.",
    )
    back_layout: LayoutChoice | None = Field(
        None, description="The layout that draws its back, written likewise."
    )
    flavor: Prose | None = Field(None, description="Text in italics that is no rule.")
    show_derived: Flag = Field(True, description="`false` leaves out what the rules derive.")

    more_pictures: ClassVar[Collection[str]] = ()  # the fields that are found as `art` is
    unprinted_fields: ClassVar[Collection[str]] = ()  # texts with no markup, such as a plan
    # For each list of words that `in_expressions` gives, what reads one as the list spells it.
    word_readers: ClassVar[Mapping[str, Callable[[str], str]]] = {}
    other_names: ClassVar[Mapping[str, str]] = {
        "qty": "copies", "quantity": "copies", "count": "copies", "image": "art", "picture": "art",
        "emoji": "art", "flavor text": "flavor", "title": "name", "card name": "name",
    }  # fmt: skip

    @classmethod
    def picture_fields(cls) -> tuple[str, ...]:
        """Names the picture fields besides `art`, less any that a declared field hides."""
        common = (name for name in ("back", "face") if name in cls.model_fields)
        return *common, *cls.more_pictures

    def in_expressions(self) -> Mapping[str, object]:
        """What a set's own rules read in place of the fields as `stats --json` has them."""
        return {}

    @field_validator("pieces", check_fields=False)
    @classmethod
    def _one_count_each(cls, pieces: list[str]) -> list[str]:
        _counts(pieces)
        return pieces

    @field_serializer("pieces", check_fields=False)
    def _pieces_as_written(self, pieces: list[str]) -> list[str] | dict[str, int]:
        return _counts(pieces) if any(":" in each for each in pieces) else pieces

    def asked_for(self) -> dict[str, int]:
        """The pieces to print, and how many of each for one copy. "" is the section's usual one."""
        return {name: count for name, count in _counts(self.pieces or [""]).items() if count}

    def piece_count(self) -> int:
        return self.copies * sum(self.asked_for().values())
