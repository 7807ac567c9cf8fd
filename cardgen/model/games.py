"""What a game tells cardgen: what may be written, how it is checked, what is printed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cardgen.model.diagnostics import Finding
from cardgen.model.entries import Entry, Model
from cardgen.model.kinds import CustomKind
from cardgen.model.looks import Palette
from cardgen.model.pieces import Piece

if TYPE_CHECKING:
    from cardgen.model.sets import CardSet, Record

E = TypeVar("E", bound=Entry)
Derived = Mapping[str, Any]


def _nothing_derived(entry: Entry, card_set: "CardSet") -> Derived:
    return {}


@dataclass(frozen=True)
class Section(Generic[E]):
    """One list in a set.

    A check is skipped if it reads a field that has a fault, so keep each check to one matter.
    `derive` and `pieces` run only on a set with no errors. `derive` returns plain JSON data, and
    `pieces` prints those same numbers from `record.derived`.
    """

    name: str
    description: str
    model: type[E]
    pieces: Callable[["Record[E]", "CardSet"], Iterable[Piece]]
    derive: Callable[[E, "CardSet"], Derived] = _nothing_derived
    checks: Sequence[Callable[[E, "CardSet"], Iterable[Finding]]] = ()
    # Fields to fill in if they are left out, given the others as they were written.
    defaults: Callable[[Mapping[str, object], "CardSet"], Mapping[str, str]] | None = None
    kind: CustomKind | None = None  # if a set declared it


class NoSettings(Model):
    pass


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    palette: Palette
    sections: Sequence[Section[Any]]
    settings: type[Model] = NoSettings  # the game's own keys at the top of a set
    ornament: str | None = None  # an SVG among the templates, drawn over title bands
    backdrop: str | None = None  # likewise, behind art
    pattern: str | None = None  # likewise, all over backs
    emblem: str = "star"  # the symbol in the middle of backs
    other_names: tuple[str, ...] = ()  # what players also call it, besides its title
    section_for: Callable[[CustomKind], Section[Any]] | None = None  # on the game `custom`
