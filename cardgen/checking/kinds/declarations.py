"""What may be written under `custom`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.model.entries import Model
from cardgen.model.fields import Color, FileName, Flag, Line, choice, number
from cardgen.model.kinds import CHOICE, FLAG, LINE, NUMBER, PICTURE, TEXT, WHOLE
from cardgen.model.written.values import Fields, Items, Text, Value

MOST_KINDS = 50
MOST_FIELDS = 50
LARGEST = 999_999_999

LISTS = {
    "list of lines": LINE, "list of texts": TEXT, "list of whole numbers": WHOLE,
    "list of numbers": NUMBER, "list of true/false": FLAG, "list of choices": CHOICE,
}  # fmt: skip
_OTHER_WORDS = {
    "integer": WHOLE, "int": WHOLE, "whole": WHOLE, "decimal": NUMBER, "yes/no": FLAG,
    "true or false": FLAG, "yes or no": FLAG, "boolean": FLAG, "string": LINE,
    "image": PICTURE, "list": "list of lines",
    **{f"list of {one}": many for many, one in LISTS.items()},
}  # fmt: skip
TYPE = choice(*LISTS.values(), PICTURE, *LISTS, also=_OTHER_WORDS)
_SHAPE = choice(
    "card", "token", "square", "hex", also={"round": "token", "counter": "square", "hexagon": "hex"}
)
_Bound = Annotated[float, replace(number(-LARGEST, LARGEST), expects="a number")]

# The keys that hold more than a model can, with their descriptions.
KINDS_KEY = "Kinds of card or token of your own, each under the name of its section."
FIELDS_KEY = "The kind's own fields, each under its name: a type, a list of choices, or settings."
DEFAULT_KEY = "The value of an entry that leaves the field out."


class KindDeclaration(Model):
    shape: Annotated[str, _SHAPE] = Field(
        "card", description="A token is round. A square or a hex is a counter."
    )
    size: Line | None = Field(
        None,
        description="A card's size, such as `tarot` or `70x70mm`, or the width of a token, a "
        "square or a hex, such as `1in`. Default: the set's card size, 1.5 in for a token, and "
        "1 in for a counter.",
    )
    label: Line | None = Field(
        None, description="What a piece calls its kind. Default: the kind's name."
    )
    color: Color | None = Field(None, description="Its main colour. Default: the set's.")
    template: FileName | None = Field(
        None, description="A file in `templates` beside the set. Default: the shared card or token."
    )
    back_template: FileName | None = Field(
        None, description="Likewise, for the back. Default: the set's back."
    )
    shuffled: Flag = Field(
        True, description="`false` for reference cards, whose text may run on to their backs."
    )

    other_names: ClassVar[Mapping[str, str]] = {"diameter": "size"}


class FieldDeclaration(Model):
    type: Annotated[str, TYPE] | None = Field(
        None, description="What the field takes. It may be left out beside `choices`."
    )
    choices: list[Line] = Field([], description="The words that a choice may be.")
    min: _Bound | None = Field(None, description="The least number, or length of text.")
    max: _Bound | None = Field(None, description="The greatest number, or length of text.")
    required: Flag = Field(False, description="Whether every entry must give it.")
    label: Line | None = Field(
        None, description="What a piece calls the field. Default: the field's name."
    )
    show: Flag = Field(
        True, description="`false` leaves it for a template to place, or unprinted as a note."
    )
    footer: Flag = Field(False, description="`true` prints it in a card's footer, as for a number.")

    other_names: ClassVar[Mapping[str, str]] = {
        "minimum": "min", "maximum": "max", "options": "choices",
    }  # fmt: skip

    @classmethod
    def expand(cls, value: Value) -> Value:
        if isinstance(value, Text | Items):
            key = "type" if isinstance(value, Text) else "choices"
            return Fields([(Text(key, value.position), value)], value.position)
        return value
