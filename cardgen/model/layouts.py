"""A layout as a set writes it, and its boxes as they are placed for one entry."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from cardgen.assets.fonts import FontFile
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Model
from cardgen.model.fields import (
    Flag,
    Line,
    ValueType,
    choice,
    number,
    read_color,
    read_text,
)
from cardgen.model.lengths import INCH, MM
from cardgen.model.looks import INK
from cardgen.model.markup import Rich
from cardgen.model.pieces import Art, Block, Shape
from cardgen.model.positions import Position
from cardgen.model.written.values import Fields

LAYOUTS = "layouts"
LAYOUTS_KEY = "Designs of one's own: for each name, the boxes that make a face."
TEMPLATE = "shared/layout.html"  # its context is `boxes`, a tuple of `PlacedBox`

UNITS = {"mm": MM, "in": INCH, "pt": 1.0, "px": INCH / 300}
BOX_KINDS = ("text", "picture", "shape", "part")
SHAPES = ("rectangle", "circle", "hex", "line")
PARTS = ("dial", "powers", "stats", "derived", "hit_zone")
THEME_COLORS = (
    "band", "on_band", "foot", "on_foot", "accent", "main", "tint", "wash", "ink", "muted",
)  # fmt: skip
PAINTS = ("color", "outline", "fill", "stroke")
NO_COLOR = "none"
LEAST_SIZE = 6.0


@dataclass(frozen=True)
class PlacedBox:
    """One box for one entry, as plain data. Lengths are points, and colours are `#rrggbb`."""

    index: int  # in the layout's boxes, those that `from` brings coming first
    kind: str  # one of `BOX_KINDS`
    x: float  # from the cut's top left
    y: float
    width: float
    height: float
    whole: bool = False  # it has no `at`, and so is the cut; a picture or a fill takes the bleed
    constant: bool = False  # whether it is the same for every entry
    text: Rich = field(default_factory=Rich)
    picture: Art | None = None
    shape: str = ""  # one of `SHAPES`. A line runs from (x, y) to (x + width, y + height)
    part: str = ""  # one of `PARTS`
    blocks: tuple[Block, ...] = ()  # what the part prints
    size: float = 9  # the largest; 0 leaves it to a part
    font: str = "text"  # the role whose fonts are used, after any in `fonts`
    fonts: tuple[FontFile, ...] = ()  # a bundled family, or a file of the set's
    bold: bool = False
    italic: bool = False
    color: str = INK
    align: str = "left"
    valign: str = "top"
    outline: str | None = None  # round the letters
    outline_width: float = 0
    fill: str | None = None
    stroke: str | None = None  # round the box, or of a line
    stroke_width: float = 0
    radius: float = 0
    opacity: float = 1
    rotate: float = 0  # in degrees, clockwise about the box's middle
    fit: str | None = None  # cover, contain or stretch; None leaves it to the picture

    def but(self, changes: Mapping[str, object]) -> "PlacedBox":
        """Does what `replace` does in a tenth of its time, as a deck has thousands of boxes."""
        other = object.__new__(PlacedBox)
        vars(other).update(vars(self))
        vars(other).update(changes)
        return other


class Varying(str):
    """A value that holds `{{ }}`. It is read once an entry has filled it in."""

    read: ValueType  # for what comes out


class Decimals(str):
    """In a box, 1.125 is an inch and an eighth, and never a thousand and more."""

    is_decimal = True


def varying(value_type: ValueType) -> ValueType:
    def read(text: str) -> object:
        if "{{" not in text and "{%" not in text:
            return value_type(Decimals(text))
        value = Varying(read_text(text, limits.EXPRESSION_LENGTH))
        value.read = value_type
        return value

    schema = value_type.json_schema and {
        "anyOf": [value_type.json_schema, {"type": "string", "pattern": r"\{\{"}]
    }
    return replace(value_type, read=read, json_schema=schema, is_text=True)


def _read_paint(text: str) -> str:
    word = re.sub("[ -]", "_", text.lower())
    word = NO_COLOR if word == "transparent" else word
    return word if word in (*THEME_COLORS, NO_COLOR) else read_color(text)


def _read_words(text: str) -> str:
    return read_text(text, limits.TEXT_LENGTH)


def _read_expression(text: str) -> str:
    if not text:
        raise Fault("bad-value", "an expression is missing here")
    return read_text(text, limits.EXPRESSION_LENGTH)


_WORDS = ValueType(_read_words, "text", is_text=True, is_prose=True)
_PAINT = ValueType(_read_paint, "a colour, or one of the set's: " + ", ".join(THEME_COLORS))
_OTHER_SHAPES = {
    "rect": "rectangle", "square": "rectangle", "ellipse": "circle", "oval": "circle",
    "hexagon": "hex",
}  # fmt: skip
_ANY_SCALAR = {"type": ["string", "number", "boolean"]}
_FLAG: ValueType = Flag.__metadata__[0]  # type: ignore[attr-defined]

Words = Annotated[str, varying(_WORDS)]
Paint = Annotated[str, varying(_PAINT)]
Switch = Annotated[bool | str, varying(_FLAG)]
Place = Annotated[float | str, varying(number(-10_000, 10_000))]
Width = Annotated[float | str, varying(number(0, 10_000))]
Expression = Annotated[str, ValueType(_read_expression, "an expression", _ANY_SCALAR, is_text=True)]


def _word(*options: str, **also: str) -> Any:
    return varying(choice(*options, also=also))


class Box(Model):
    """A field is None where it is not written, so that `from` can tell what to bring."""

    name: Line | None = Field(None, description="What `from` and the designer call it.")
    from_: Line | None = Field(
        None, alias="from", description="The name of a box whose values it starts with."
    )
    text: Words | None = Field(None, description="Text, with markup and symbols.")
    picture: Words | None = Field(None, description="A picture's path, or one or two emoji.")
    shape: Annotated[str, _word(*SHAPES, **_OTHER_SHAPES)] | None = Field(
        None, description="A shape that fills the box."
    )
    part: Annotated[str, _word(*PARTS)] | None = Field(
        None, description="Something that cardgen draws for the entry."
    )
    at: list[Place] = Field(
        [], description="x, y, width and height, from the cut's top left. Default: the whole face."
    )
    when: Expression | None = Field(None, description="It is drawn only if this holds.")
    repeat: Expression | None = Field(
        None, description="How many times it is drawn, or a list to draw it for each item of."
    )
    direction: Annotated[str, _word("right", "left", "down", "up")] | None = Field(
        None, description="Which way its repeats go. Default: right."
    )
    gap: Place | None = Field(None, description="The space between its repeats. Default: 0.")
    size: Annotated[float | str, varying(number(LEAST_SIZE, 400))] | None = Field(
        None, description="The largest size of its text, in points. Default: 9."
    )
    font: Words | None = Field(
        None, description="`text`, `display`, a bundled family or a font file. Default: text."
    )
    bold: Switch | None = Field(None, description="Whether its text is bold.")
    italic: Switch | None = Field(None, description="Whether its text is in italics.")
    color: Paint | None = Field(None, description="The colour of its text. Default: ink.")
    align: Annotated[str, _word("left", "center", "right", "justify", centre="center")] | None = (
        Field(None, description="Where its text stands, across. Default: left.")
    )
    valign: (
        Annotated[str, _word("top", "middle", "bottom", center="middle", centre="middle")] | None
    ) = Field(None, description="Where its text stands, down. Default: top.")
    outline: Paint | None = Field(None, description="The colour of a line round its letters.")
    outline_width: Width | None = Field(
        None, description="The width of that line, in points. Default: a twelfth of `size`."
    )
    fill: Paint | None = Field(None, description="The colour inside it.")
    stroke: Paint | None = Field(None, description="The colour of a line round it, or of a line.")
    stroke_width: Width | None = Field(
        None, description="The width of that line, in points. Default: 1."
    )
    radius: Width | None = Field(None, description="How round its corners are. Default: 0.")
    opacity: Annotated[float | str, varying(number(0, 1))] | None = Field(
        None, description="From 0, which is unseen, to 1. Default: 1."
    )
    rotate: Annotated[float | str, varying(number(-360, 360))] | None = Field(
        None, description="Degrees clockwise, about its middle. Default: 0."
    )
    fit: Annotated[str, _word("cover", "contain", "stretch")] | None = Field(
        None, description="Whether its picture is cropped, shown whole or stretched."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "image": "picture", "rotation": "rotate", "font size": "size", "if": "when",
        "background": "fill", "border": "stroke", "border width": "stroke_width",
        "outline color": "outline", "outline colour": "outline",
        "stroke color": "stroke", "stroke colour": "stroke",
        "fill color": "fill", "fill colour": "fill",
    }  # fmt: skip


class Layout(Model):
    from_: Line | None = Field(
        None, alias="from", description="A layout whose boxes are drawn before its own."
    )
    unit: Annotated[str, choice(*UNITS, also={"inch": "in", "inches": "in"})] | None = Field(
        None, description="The unit of `at`, `gap` and `radius`; px are at 300 dpi. Default: mm."
    )
    size: Line | None = Field(
        None,
        description="The size of card that it was made for, such as `poker` or `63x88mm`. "
        "On another, it is scaled to fit. Default: it is not scaled.",
    )
    boxes: list[Box] = Field([], description="What is drawn, in order: the last lies on top.")


class Origin(NamedTuple):
    """What the values of one written layout share, wherever `from` takes them."""

    unit: float  # in points
    size: Shape | None
    roots: tuple[Path, ...]
    bundled: bool


class Setting(NamedTuple):
    value: Any  # as `Box` reads it
    position: Position
    origin: Origin


@dataclass(frozen=True, eq=False)
class KnownBox:
    """A box with all that `from` brings. One with a fault has no settings, and keeps its index."""

    position: Position
    origin: Origin
    settings: Mapping[str, Setting]

    @property
    def kind(self) -> str | None:
        return next((each for each in BOX_KINDS if each in self.settings), None)


@dataclass(frozen=True, eq=False)
class KnownLayout:
    name: str
    written: Fields
    boxes: tuple[KnownBox, ...] = ()
    unit: str = "mm"
    size: Shape | None = None
    bundled: bool = False
