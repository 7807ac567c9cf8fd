"""Plain values that remember where they were written.

Every scalar stays text: the field that receives it decides whether `010` is a number.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Self, TypeAlias

from cardgen.model import limits
from cardgen.model.diagnostics import FieldPath, Finding
from cardgen.model.positions import Position


class Text(str):
    __slots__ = ("__dict__", "position")  # most set nothing else, and so never get a dict

    position: Position
    quoted: bool = False
    comment: str = ""  # what followed it on the line, from the `#`
    comment_below = ""  # a comment on the line that follows a `|` block
    run_on: tuple[str, ...] = ()  # the further lines that YAML joined to its first
    source = ""  # how a YAML file spells it, if it runs over several lines with no quotes
    spoilt = False  # its fault is reported already
    doubt: Finding | None = None  # a warning that it may have been cut out wrongly
    is_decimal = False  # a JSON number: typed by hand, 1.125 could also be a thousand and more
    heading: str = ""  # of the column that it was cut out of

    def __new__(cls, text: str, position: Position) -> Self:
        self = super().__new__(cls, text)
        self.position = position
        return self

    def __getnewargs__(self) -> tuple[str, Position]:  # type: ignore[override]
        return str(self), self.position

    def part(self, text: str) -> "Text":
        """Other text that stands at the same place."""
        part = Text(text, self.position)
        part.spoilt, part.heading, part.is_decimal = self.spoilt, self.heading, self.is_decimal
        return part


class Items(list["Value"]):
    inline = False  # written in [brackets]

    def __init__(self, items: Iterable["Value"], position: Position) -> None:
        super().__init__(items)
        self.position = position


class Fields(dict[str, "Value"]):
    """A mapping. Keys that a user wrote are `Text`."""

    inline = False  # written in {braces}
    dashed = False  # written after a `-`

    def __init__(self, pairs: Iterable[tuple[str, "Value"]], position: Position) -> None:
        super().__init__(pairs)
        self.position = position

    def holding(self, pairs: Iterable[tuple[str, "Value"]]) -> "Fields":
        """Other fields that stand at the same place."""
        fields = Fields(pairs, self.position)
        vars(fields).update(vars(self))
        return fields

    def position_of(self, key: str) -> Position:
        written = next((each for each in self if each == key), None)
        return written.position if isinstance(written, Text) else self.position


Value: TypeAlias = Text | Items | Fields


def is_blank(value: Value) -> bool:
    if not isinstance(value, Text):
        return False
    return not value.strip() or (value in ("~", "null") and not value.quoted)


def locate(value: Value, path: FieldPath) -> Position:
    """The position of a field, or of the nearest thing around it that was written."""
    for step in path:
        if isinstance(value, Fields) and isinstance(step, str) and step in value:
            value = value[step]
            continue
        if not (isinstance(value, Items) and isinstance(step, int) and step < len(value)):
            break
        value = value[step]
    return value.position


def texts_in(value: Value, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Text]]:
    if isinstance(value, Text):
        yield path, value
    else:
        steps = value.items() if isinstance(value, Fields) else enumerate(value)
        for step, inner in steps:
            yield from texts_in(inner, (*path, step))


_SPELLINGS = (("defence", "defense"), ("armour", "armor"), ("colour", "color"), ("grey", "gray"),
              ("flavour", "flavor"), ("centre", "center"), ("ised", "ized"))  # fmt: skip
_NOT_A_LETTER = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """A word without what makes no difference: case, spaces, punctuation and spelling."""
    folded = _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", word).casefold())
    for british, american in _SPELLINGS:
        folded = folded.replace(british, american)
    return folded


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """`Café Owner's Dog` is `cafe-owners-dog`. Letters of other scripts stay as they are."""
    kept: list[str] = []
    for char in unicodedata.normalize("NFKD", name[: limits.TEXT_LENGTH]).casefold():
        is_mark = unicodedata.category(char).startswith("M")
        if char in "'’" or (is_mark and (not kept or kept[-1].isascii())):
            continue
        kept.append(char if char.isalnum() or is_mark else " ")
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))
