"""What may be written under `derived`, `checks` and `extend`."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Model
from cardgen.model.fields import FileName, Flag, Line, ValueType, choice, read_text
from cardgen.model.written.values import Fields, Text, Value

EXTEND = "extend"

# The keys that hold more than a model can, with their descriptions.
EXTEND_KEY = "For each section, the fields, values, checks and template that this set adds."
DERIVED_KEY = "Values to work out for each entry, each under its name: an expression, or settings."
CHECKS_KEY = "Rules that each entry must meet: each an expression, or settings."


def _read_source(text: str) -> str:
    if not text:
        raise Fault("bad-value", "some text is missing here")
    return read_text(text, limits.EXPRESSION_LENGTH)


_Expression = Annotated[str, ValueType(_read_source, "an expression", is_text=True)]
_Message = Annotated[str, ValueType(_read_source, "text", is_text=True)]


def _short_for(key: str, value: Value) -> Value:
    if isinstance(value, Fields):
        return value
    return Fields([(Text(key, value.position), value)], value.position)


class ValueDeclaration(Model):
    value: _Expression = Field(description="How it is worked out, as in `attack + health`.")
    label: Line | None = Field(None, description="What a card calls it. Default: its name.")
    show: Flag = Field(True, description="`false` keeps it off the piece.")

    other_names: ClassVar[Mapping[str, str]] = {"formula": "value", "expression": "value"}

    @classmethod
    def expand(cls, value: Value) -> Value:
        return _short_for("value", value)


class CheckDeclaration(Model):
    require: _Expression = Field(description="What must be true, as in `cost <= 9`.")
    message: _Message | None = Field(
        None, description="What to say if it is not. `{{ cost }}` stands for the entry's value."
    )
    severity: Annotated[str, choice("error", "warning", also={"warn": "warning"})] = Field(
        "error", description="An error stops the set from printing."
    )

    other_names: ClassVar[Mapping[str, str]] = {"requires": "require"}

    @classmethod
    def expand(cls, value: Value) -> Value:
        return _short_for("require", value)


class ExtensionDeclaration(Model):
    template: FileName | None = Field(
        None, description="A file in `templates` beside the set, for the section's usual piece."
    )
