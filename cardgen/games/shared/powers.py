"""Named powers, in the forms that people write them."""

import re
from collections.abc import Iterable, Mapping
from typing import ClassVar

from pydantic import Field

from cardgen.games.shared.blocks import paragraph
from cardgen.games.shared.power_lists import split_powers
from cardgen.games.shared.power_text import (
    is_doubtful,
    is_long,
    is_sentence,
    is_title,
    name_and_text,
    unquoted,
    without_brackets,
)
from cardgen.model import limits
from cardgen.model.diagnostics import quote, warning
from cardgen.model.entries import Model
from cardgen.model.fields import Line, Prose
from cardgen.model.markup import Symbols, rich
from cardgen.model.pieces import Block
from cardgen.model.structure import field_names
from cardgen.model.written.values import Fields, Text, Value, fold

_NO_POWER = ("none", "no", "ninguno", "ninguna", "na", "nan", "null", "false", "tbd")
_ANSWERS = ("true", "false", "yes", "no")
_DECORATION = re.compile(r"</?\w+>|\[[^][]*\]|\{[^{}]*\}|^\W*(?:\d+[.)]|and |y )")


class Power(Model):
    name: Line = Field(description="The power's name.")
    text: Prose | None = Field(None, description="What it does.")

    other_names: ClassVar[Mapping[str, str]] = {
        "title": "name", "description": "text", "effect": "text",
    }  # fmt: skip
    loose_names: ClassVar[Mapping[str, str]] = {
        f"{owner} {word}": field
        for owner in ("power", "ability")
        for word, field in (("name", "name"), ("text", "text"), ("description", "text"))
    }

    @classmethod
    def expand(cls, value: Value) -> Value:
        """A name and its text as one string, or a mapping with the name as its one key."""
        if isinstance(value, Text):
            name, text = name_and_text(_as_typed(value))
            pairs = ("name", _name(value, name, text)), ("text", value.part(text))
            return Fields(pairs if text else pairs[:1], value.position)
        if isinstance(value, Fields) and len(value) == 1:
            ((key, inner),) = value.items()
            if fold(key) not in field_names(cls):
                written = Text(key, value.position_of(key))
                if isinstance(inner, Text):
                    key, text = unquoted(key, inner)
                    written = _name(written, key, text)
                    inner = inner if text == inner else inner.part(text)
                rest = inner.items() if isinstance(inner, Fields) else [("text", inner)]
                return Fields([("name", written), *rest], value.position)
        return value

    @classmethod
    def split(cls, text: Text) -> list[Text]:
        return split_powers(text)


def _as_typed(item: Text) -> str:
    """With the line break that YAML took out between a name and the sentence below it."""
    below = " ".join(item.run_on)
    first = item.removesuffix(below).strip()
    is_plain = is_title(first) and below[:1].isupper() and is_sentence(below)
    return f"{first}\n{below}" if is_plain else item


def _name(written: Text, name: str, text: str) -> Text:
    part = written.part(name)
    part.doubt = written.doubt
    if is_doubtful(name, text) and len(name) <= limits.NAME_LENGTH:  # a longer one is an error
        part.doubt = warning(
            "unclear-power",
            f"{quote(name)} is read as a power's name, but seems to hold more",
            hint="write a short name, a colon and then the text, as in `Cover: Add 1 die.`",
        )
    elif not text and fold(name) in _NO_POWER:
        message = f"{quote(name)} is printed as the name of a power"
        part.doubt = warning("unclear-power", message, hint="if there is none, leave this empty")
    elif text.lower() in _ANSWERS:
        message = f"{quote(name)} is read as a power that it has, with the text {quote(text)}"
        hint = "list only the powers that it has, each by its name"
        part.doubt = warning("unclear-power", message, hint=hint)
    return part


def folded_name(power: Power) -> str:
    """What a known power is recognised by: its name with no emphasis, number or remark."""
    return fold(_DECORATION.sub("", without_brackets(power.name))) or fold(power.name)


def power_blocks(powers: Iterable[Power], symbols: Symbols) -> list[Block]:
    return [
        paragraph(rich(power.name, symbols))
        if not power.text and (is_long(power.name) or is_sentence(power.name))
        else paragraph(rich(power.text or "", symbols), lead=power.name, symbols=symbols)
        for power in powers
    ]
