"""A kind of card or token that a set declares under `custom`, as cardgen understood it."""

from dataclasses import dataclass
from pathlib import Path

from cardgen.model.diagnostics import Position
from cardgen.model.entries import Entry
from cardgen.model.pieces import Shape

CUSTOM = "custom"  # the key that holds the kinds, and the game of a set that names none

LINE, TEXT, WHOLE, NUMBER, FLAG, CHOICE = (
    "line", "text", "whole number", "number", "true/false", "choice",
)  # fmt: skip


@dataclass(frozen=True)
class KindField:
    name: str  # in templates and in `stats --json`
    attribute: str  # of the entry, where a user's word could hide one of pydantic's
    label: str
    type: str
    many: bool
    shown: bool

    @property
    def is_number(self) -> bool:
        return self.type in (WHOLE, NUMBER) and not self.many


@dataclass(frozen=True)
class CustomKind:
    name: str
    position: Position
    label: str
    model: type[Entry]
    fields: tuple[KindField, ...]
    is_token: bool
    shape: Shape | None  # None leaves it to the set
    color: str | None
    template: str | None
    back_template: str | None
    template_folders: tuple[Path, ...]  # of the set that declares it, which another may `use`
    shuffled: bool = True

    @property
    def badge(self) -> KindField | None:
        """The one number that the shared token has room for."""
        return next((each for each in self.fields if each.shown and each.is_number), None)
