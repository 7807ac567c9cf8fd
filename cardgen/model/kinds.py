"""A kind of card or token that a set declares under `custom`, as cardgen understood it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.model.diagnostics import Severity
from cardgen.model.entries import Entry
from cardgen.model.pieces import Shape
from cardgen.model.positions import Position
from cardgen.model.written.values import Fields, Text

CUSTOM = "custom"  # the key that holds the kinds, and the game of a set that names none
DERIVED, CHECKS = "derived", "checks"

LINE, TEXT, WHOLE, NUMBER, FLAG, CHOICE = (
    "line", "text", "whole number", "number", "true/false", "choice",
)  # fmt: skip
PICTURE = "picture"
DECIMALS = 2  # of a derived value, as it prints


class _WithPlus:
    """A number that was typed with a plus sign, and prints with it."""

    def __repr__(self) -> str:
        return f"+{super().__repr__()}"


class SignedWhole(_WithPlus, int):
    pass


class SignedNumber(_WithPlus, float):
    pass


def is_signed(value: object) -> bool:
    return isinstance(value, _WithPlus)


def unsigned(value: object) -> object:
    if isinstance(value, SignedWhole | SignedNumber):
        return +value
    return tuple(map(unsigned, value)) if type(value) is tuple else value


@dataclass(frozen=True)
class KindField:
    name: str  # in templates and in `stats --json`
    attribute: str  # of the entry, where a user's word could hide pydantic's; empty if derived
    label: str
    type: str
    many: bool
    shown: bool
    in_footer: bool = False

    @property
    def is_number(self) -> bool:
        return self.type in (WHOLE, NUMBER) and not self.many


@dataclass(frozen=True)
class OwnValue:
    name: str
    position: Position
    source: Text | None  # none if it has a fault
    label: str
    shown: bool


@dataclass(frozen=True)
class OwnCheck:
    require: Text
    message: Text | None
    severity: Severity


@dataclass(frozen=True, eq=False)
class Addition:
    """A kind's `derived` and `checks`, or all that one set adds to a section under `extend`."""

    position: Position
    values: tuple[OwnValue, ...]
    checks: tuple[OwnCheck, ...]
    fields: Mapping[KindField, Text] = field(default_factory=dict)  # with their names as written
    model: type[Entry] | None = None  # of an entry with only those fields
    template: str | None = None
    template_folders: tuple[Path, ...] = ()


@dataclass(frozen=True, eq=False)
class CustomKind:
    name: str
    position: Position
    written: Fields  # its `derived` and `checks` are read later
    label: str
    model: type[Entry]
    fields: tuple[KindField, ...]
    is_token: bool  # round, or a counter
    shape: Shape | None  # None leaves it to the set
    color: str | None
    template: str | None
    back_template: str | None
    template_folders: tuple[Path, ...]  # of the set that declares it, which another may `use`
    shuffled: bool = True

    @property
    def is_counter(self) -> bool:
        return bool(self.shape and self.shape.small)

    def with_room(self, fields: Iterable[KindField]) -> tuple[KindField, ...]:
        """Picks the fields that the shared token or counter has room for."""
        shown = [each for each in fields if each.shown and not each.many]
        numbers = [each for each in shown if each.is_number]
        if not self.is_counter:
            return tuple(numbers[:1])
        lines = [each for each in shown if each.type in (LINE, CHOICE)]
        return *numbers[:3], *lines[:1]
