"""Named powers, in the forms that people write them."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import ClassVar

from pydantic import Field

from cardgen.games.shared.blocks import paragraph
from cardgen.model.entries import Model, split_list
from cardgen.model.fields import Line, Prose
from cardgen.model.markup import rich
from cardgen.model.pieces import Block
from cardgen.model.structure import field_names
from cardgen.model.values import Fields, Text, Value, fold

_NAME_END = re.compile(r":|\s[-–—](?:\s|$)")
# Where another power may start: a line or a sentence, with a short run of words before its mark.
_OPENING = re.compile(
    r"(?:(?<=\n)|(?<=[.!?;|][ \t]))[ \t]{0,8}"
    r"(?=([^\s.!?:;,|][^\n.!?:;,|]{0,59}?)(?::| [-–—] (?!\d)))"
)
_SMALL_WORD = re.compile("an?|and|at|by|del?|el|for|from|in|la|of|on|or|the|to|with|y")
_MOST_WORDS_IN_A_NAME = 7
_ASIDES = frozenset(("note", "example", "exception", "special", "range", "attack", "nota"))


class Power(Model):
    name: Line = Field(description="The power's name.")
    text: Prose | None = Field(None, description="What it does.")

    other_names: ClassVar[Mapping[str, str]] = {
        "title": "name", "description": "text", "effect": "text",
    }  # fmt: skip

    @classmethod
    def expand(cls, value: Value) -> Value:
        """`Name: text` and `Name - text` as a string, or a mapping with the name as its one key."""
        if isinstance(value, Text):
            parts = (value.part(part.strip()) for part in _NAME_END.split(value, maxsplit=1))
            return Fields(zip(("name", "text"), parts, strict=False), value.position)
        if isinstance(value, Fields) and len(value) == 1:
            ((key, inner),) = value.items()
            if fold(key) not in field_names(cls):
                rest = inner.items() if isinstance(inner, Fields) else [("text", inner)]
                return Fields([("name", Text(key, value.position_of(key))), *rest], value.position)
        return value

    @classmethod
    def split(cls, text: Text) -> list[Text]:
        """Bare names part like any list. A power with text runs until the next `Name:`."""
        mark = _NAME_END.search(text)
        if mark is None:
            return [text] if any(map(_is_sentence, split_list(text))) else split_list(text)
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if all(map(_is_named, lines)):
            chunks = lines
        else:
            # Whole lines above the first mark are powers with no text.
            start = text.rfind("\n", 0, mark.start()) + 1
            chunks = [*text[:start].splitlines(), text[start:]]
        parts = (part.strip().rstrip(";|") for chunk in chunks for part in _cut_at_names(chunk))
        return [text.part(part) for part in parts if part]


def _is_sentence(text: str) -> bool:
    """Text with no name before it, as when a power spills over into the next cell."""
    return len(text.split()) > _MOST_WORDS_IN_A_NAME


def _is_named(line: str) -> bool:
    name, *rest = _NAME_END.split(line, maxsplit=1)
    return any(rest) and len(name.split()) <= 4 and name[:1].isalpha() and fold(name) not in _ASIDES


def _cut_at_names(text: str) -> list[str]:
    first = _NAME_END.search(text)
    openings = _OPENING.finditer(text, first.end()) if first else ()
    starts = sorted({opening.end() for opening in openings if _is_title(opening[1])})
    return [text[start:end] for start, end in pairwise([0, *starts, len(text)])]


def _is_title(name: str) -> bool:
    """Capitals tell `Cover Fire:` from `Choose one:`."""
    words = name.split()
    capitals = all(not word[0].islower() or _SMALL_WORD.fullmatch(word) for word in words)
    return capitals and name[0].isupper() and fold(name) not in _ASIDES


def power_blocks(powers: Iterable[Power]) -> list[Block]:
    return [
        paragraph(rich(power.name))
        if not power.text and _is_sentence(power.name)
        else paragraph(rich(power.text or ""), lead=power.name)
        for power in powers
    ]
