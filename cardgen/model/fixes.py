"""Changes to a user's files that an error can carry with it.

An edit is made at the place of its error, unless its `at` names another.
"""

import json
import re
from dataclasses import dataclass

from cardgen.model.positions import Position

Setting = str | tuple[str, ...]


@dataclass(frozen=True)
class NewField:
    """The group of fields that starts here, or that this key opens, gets a value at `path`."""

    path: tuple[str, ...]
    value: Setting
    at: Position | None = None


@dataclass(frozen=True)
class NewText:
    """In any text file, the first `old` from the start of the line onwards becomes `new`."""

    old: str
    new: str
    at: Position | None = None


@dataclass(frozen=True)
class TableOption:
    """The section that names the table gets a value beside `file`, such as its `sheet`."""

    path: tuple[str, ...]
    value: Setting
    at: Position | None = None


def in_quotes(text: str) -> str:
    """YAML for this text, on one line."""
    return json.dumps(text, ensure_ascii=False)


def requoted(source: str, text: str, at: Position) -> NewText:
    """Respells a YAML value in quotes, which show that all of it is meant as text."""
    return NewText(re.sub(r"^(?:[&!]\S*\s+)+", "", source).rstrip(), in_quotes(text), at)


@dataclass(frozen=True)
class SetOption:
    """The set that is the file of `at` gets a value at `path`, from its top."""

    path: tuple[str, ...]
    value: Setting
    at: Position | None = None


@dataclass(frozen=True)
class Respelling:
    """In the key, the value or the cell here, the word `old` becomes `new`."""

    old: str
    new: str
    at: Position | None = None

    def made_in(self, text: str) -> str:
        word = re.escape(self.old).replace(r"\ ", r"\s+")
        edge = (r"(?<!\w)" * self.old[:1].isalnum(), r"(?!\w)" * self.old[-1:].isalnum())
        # A word that is a whole item of a list is the one meant, wherever else it occurs.
        for pattern in (rf"(^|[,;|]\s*){word}(?=\s*([,;|]|$))", f"(){word.join(edge)}"):
            if found := re.search(pattern, text, re.IGNORECASE):
                return text[: found.end(1)] + self.new + text[found.end() :]
        return text


@dataclass(frozen=True)
class EntryField:
    """The entry that holds this place gets a value at `path`, in its set or in its table."""

    path: tuple[str | int, ...]
    value: str
    at: Position | None = None


Edit = NewField | NewText | TableOption | SetOption | Respelling | EntryField


@dataclass(frozen=True)
class Fix:
    """`summary` says what the edits do, and follows "it": "leaves the column `Color` out"."""

    summary: str
    edits: tuple[Edit, ...]
