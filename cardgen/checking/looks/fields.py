"""What a set may write under `look`."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.entries import Model
from cardgen.model.fields import Color, FileName, Flag, Line, ValueType
from cardgen.model.lengths import INCH, MM, parse_size
from cardgen.model.pieces import CARD_SIZES, FULL_PAGE, Shape
from cardgen.model.written.values import Fields, Text, Value, fold

_LEAST_SIDE = 40 * MM
_BOUNDS = f"40x40mm to {FULL_PAGE.width / INCH:g}x{FULL_PAGE.height / INCH:g}in"
_ROUNDING = 0.01


def read_card_size(text: str) -> Shape:
    name, turned = re.subn("landscape", "", fold(text))
    if shape := CARD_SIZES.get(name or ("poker" if turned else "")):
        return Shape(shape.height, shape.width) if turned else shape
    if not any(char.isdigit() for char in text):
        hint = suggest(text, CARD_SIZES, most=0)
        raise Fault("unknown-choice", f"{quote(text)} is not a card size", hint)
    width, height = parse_size(text)
    short, long = sorted((width, height))
    excess = _LEAST_SIDE - short, short - FULL_PAGE.width, long - FULL_PAGE.height
    if max(excess) > _ROUNDING:
        raise Fault("out-of-range", f"{quote(text)} is outside the range {_BOUNDS}")
    return Shape(width, height)


_SIZE = ValueType(
    read_card_size,
    f"{', '.join(CARD_SIZES)}, or width x height from {_BOUNDS}",
    {"type": "string", "examples": [*CARD_SIZES, "poker landscape", "63x88mm"]},
)


class Family(Model):
    regular: FileName = Field(description="A TTF or OTF file, or the name of a bundled family.")
    bold: FileName | None = Field(None, description="The bold file. Default: `regular`.")
    italic: FileName | None = Field(None, description="The italic file. Default: `regular`.")
    bold_italic: FileName | None = Field(
        None, description="The bold italic file. Default: `bold`, else `italic`."
    )

    other_names: ClassVar[Mapping[str, str]] = {"file": "regular", "normal": "regular"}

    @classmethod
    def expand(cls, value: Value) -> Value:
        """A text alone is one font file, or the name of a bundled family."""
        return Fields([("regular", value)], value.position) if isinstance(value, Text) else value


class FontRoles(Model):
    display: Family | None = Field(None, description="For names, headings and numbers.")
    text: Family | None = Field(None, description="For rules text.")

    other_names: ClassVar[Mapping[str, str]] = {"title": "display", "body": "text"}

    @classmethod
    def expand(cls, value: Value) -> Value:
        """A family that is written alone serves for both titles and text."""
        if isinstance(value, Text) or (isinstance(value, Fields) and "regular" in value):
            return Fields([("display", value), ("text", value)], value.position)
        return value


class LookFields(Model):
    color: Color | None = Field(
        None, description="The colour of bands, rings and backs. Default: each kind's own."
    )
    accent: Color | None = Field(None, description="The colour of trim. Default: the game's.")
    fonts: FontRoles | None = Field(
        None, description="Bundled families, or font files of one's own."
    )
    frame: FileName | None = Field(
        None, description="A picture of a whole card or token, with a transparent middle."
    )
    size: Annotated[Shape, _SIZE] | None = Field(
        None, description="The size of cards. `landscape` turns a named size. Default: poker."
    )
    capitals: Flag = Field(True, description="`false` prints names and labels as they are typed.")
    as_typed: list[Line] = Field(
        [], description="What is meant to print although it looks like a slip, such as `{swrod}`."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "band": "color", "trim": "accent", "font": "fonts", "card size": "size",
    }  # fmt: skip
