"""What may be asked of a file, and how it refuses."""

from dataclasses import dataclass
from typing import TypeAlias

Place: TypeAlias = tuple[str | int, ...]  # keys as the file spells them, and list indexes
Value: TypeAlias = str | int | float | bool | list["Value"] | dict[str, "Value"] | None


class OneLine(dict[str, Value]):
    """A mapping that is written in braces, unless its neighbours are not."""


@dataclass(frozen=True)
class Put:
    """Sets a value, making missing parents. In a list or a mapping, only what differs changes."""

    place: Place
    value: Value


@dataclass(frozen=True)
class Remove:
    """Takes out a key or a list's item. Comments on the lines above it stay."""

    place: Place


@dataclass(frozen=True)
class Insert:
    """The place ends in the new item's index. A missing list is made."""

    place: Place
    value: Value


@dataclass(frozen=True)
class Copy:
    """Repeats a list's item right after itself, with its comments."""

    place: Place


@dataclass(frozen=True)
class Move:
    """Takes a list's item or a key, with its comments, to where its index is `to`."""

    place: Place
    to: int


@dataclass(frozen=True)
class Rename:
    """Gives a key another name where it stands. In a table, the place is a heading alone."""

    place: Place
    to: str


Change: TypeAlias = Put | Remove | Insert | Copy | Move | Rename


class ReadOnly(Exception):
    """The change cannot be written back safely."""

    def __init__(self, reason: str, way_forward: str) -> None:
        super().__init__(reason, way_forward)
        self.reason, self.way_forward = reason, way_forward

    def __str__(self) -> str:
        return f"{self.reason}; {self.way_forward}"


class NotInEncoding(ReadOnly):
    """The text could be written if the file were UTF-8."""
