"""A game, and a set of it as cardgen understood it. Each is defined in terms of the other."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from cardgen.model.diagnostics import Diagnostic, Finding, error, quote, suggest
from cardgen.model.duels import BothOrders, Fighter
from cardgen.model.entries import Entry, Model, Unread
from cardgen.model.figurines import Figurine
from cardgen.model.glossary import Glossary, Term
from cardgen.model.kinds import Addition, CustomKind, KindField
from cardgen.model.layouts import KnownLayout, PlacedBox
from cardgen.model.looks import Colors, Look, Palette
from cardgen.model.markup import Symbols, with_characters
from cardgen.model.pieces import POKER, Art, Block, Finished, Piece, Shape
from cardgen.model.positions import Position
from cardgen.model.prices import Price
from cardgen.model.scales import Scale
from cardgen.model.small_changes import SmallChange
from cardgen.model.words import Words
from cardgen.model.written.sources import Source
from cardgen.model.written.values import Fields, Text, Value, fold, locate, slug, texts_in

E = TypeVar("E", bound=Entry)
M = TypeVar("M", bound=Model)
Derived = Mapping[str, Any]
PartBlocks = Callable[["Record[Any]", "CardSet"], Iterable[Block]]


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
    # The other pieces that an entry may ask for in `pieces`. Its model lists the same names.
    more_pieces: Mapping[str, Callable[["Record[E]", "CardSet"], Iterable[Piece]]] = field(
        default_factory=dict
    )
    # Fields to fill in if they are left out, given the others as they were written.
    fill_in: Callable[[Mapping[str, object], "CardSet"], Mapping[str, str]] | None = None
    # Reads what an entry holds beyond its fields, such as a map's plan, before any check runs.
    complete: Callable[["Record[E]", "CardSet"], Iterable[Diagnostic]] | None = None
    shuffled: bool = False  # whether its cards are drawn from a face-down deck
    # For `balance`: a price for each of an entry's point values. Runs on a set with no errors.
    prices: Callable[[E, "CardSet"], Iterable[Price]] | None = None
    duels: "Duels[E] | None" = None  # for `duel`. Runs on a set with no errors
    # What the editor tries on an unfair entry, besides new values for its `points`.
    small_changes: Callable[[E], Iterable[SmallChange]] | None = None
    # How the preview shows each stat. A column is `stat.column`.
    displays: Mapping[str, "StatDisplay"] = field(default_factory=dict)
    # What a layout's `part` boxes may hold. The blocks suit a box of any size.
    parts: Mapping[str, PartBlocks] = field(default_factory=dict)
    # What stands for an entry on a virtual table, in place of its tokens, standees and dial.
    figurines: Callable[["Record[E]", "CardSet"], Iterable[Figurine]] | None = None
    kind: CustomKind | None = None  # if a set declared it
    additions: tuple[Addition, ...] = ()
    unextended: type[E] | None = None  # its own model, if `extend` has made another of it


@dataclass(frozen=True)
class Duels(Generic[E]):
    fighters: Callable[[E, "CardSet"], Iterable[Fighter[Any]]]
    fight: Callable[[Any, Any], BothOrders]  # is given the `stats` of two fighters
    # The work that a fight takes, if the game's fields allow one that is too long to wait for.
    steps: Callable[[Any, Any], int] = lambda one, other: 0


class StatDisplay(NamedTuple):
    """What a derived stat's name and shape do not say about showing it to a player."""

    label: str = ""
    unit: Literal["", "chance", "percent"] = ""  # a chance is from 0 to 1
    across: str = ""  # what its values go by, such as "click"
    steps: int | tuple[str, ...] | None = None  # a list's first number, or the name of each item
    is_range: bool = False  # whether a pair is the least and the most


class NoSettings(Model):
    pass


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    palette: Palette
    sections: Sequence[Section[Any]]
    settings: type[Model] = NoSettings  # the game's own keys at the top of a set
    # These check a set as a whole, and are given its settings as they were written.
    checks: Sequence[Callable[["CardSet", Fields], Iterable[Diagnostic]]] = ()
    ornament: str | None = None  # an SVG among the templates, drawn over title bands
    backdrop: str | None = None  # an SVG that is drawn behind art
    pattern: str | None = None  # an SVG that is drawn all over backs
    emblem: str = "star"  # the symbol in the middle of backs
    symbols: Callable[[Words], Symbols] | None = None  # what only its sets may hold as `{name}`
    other_names: tuple[str, ...] = ()  # what players also call it, besides its title
    # Its own powers that some entries use, or that the glossary's powers of those entries name.
    powers: (
        Callable[[Sequence["Record[Any]"], Sequence[Term], "CardSet"], Iterable[Term]] | None
    ) = None

    @property
    def displays(self) -> dict[str, Mapping[str, StatDisplay]]:
        return {each.name: each.displays for each in self.sections}

    def with_kinds(self, kinds: Iterable[Section[Any]]) -> "Game":
        """A kind takes the place of the game's section of its name."""
        by_name = {fold(each.name): each for each in (*self.sections, *kinds)}
        return replace(self, sections=tuple(by_name.values()))


@dataclass(eq=False)
class Record(Generic[E]):
    section: Section[E]
    entry: E
    written: Fields
    id: str
    name: str
    art: Art | None = None
    derived: Derived = field(default_factory=dict)
    pictures: dict[str, Art] = field(default_factory=dict)  # see `Entry.picture_fields`
    no_art: bool = False  # `art: none`, which leaves out the default art too
    symbols: Symbols = field(default_factory=dict)  # those that `from` brought along
    # Its boxes in each of its layouts, before they are fitted to a piece and its palette.
    placed: dict[str, tuple[PlacedBox, ...]] = field(default_factory=dict)
    terms: tuple[Term, ...] = ()  # the glossary's powers that it names with no text of its own
    explained: tuple[Term, ...] = ()  # those that its card adds below its text

    @property
    def printed_name(self) -> str:
        """Gives the name with the line breaks that were typed in it."""
        written = self.written.get("name")
        if not isinstance(written, Text) or len(lines := written.strip().splitlines()) < 2:
            return self.name
        words = iter(self.name.split())
        counts = (len(with_characters(line).split()) for line in lines if line.strip())
        return "\n".join(" ".join(islice(words, count)) for count in counts).strip()

    def pieces(self, card_set: "CardSet") -> Iterator[Piece]:
        return (piece for _, piece in self.named_pieces(card_set))

    def named_pieces(self, card_set: "CardSet") -> Iterator[tuple[str, Piece]]:
        """Gives each piece with the item of `pieces` that asks for it."""
        card_set = self._own_view(card_set)
        for name, count in self.entry.asked_for().items():
            for piece in self.section.more_pieces.get(name, self.section.pieces)(self, card_set):
                yield name, piece if count == 1 else replace(piece, copies=count)

    def figurines(self, card_set: "CardSet") -> Iterable[Figurine]:
        make = self.section.figurines
        return make(self, self._own_view(card_set)) if make else ()

    def part(self, name: str, card_set: "CardSet") -> tuple[Block, ...]:
        """One of its section's `parts`. It is empty if this entry has nothing to show there."""
        if name == "derived" and not self.entry.show_derived:
            return ()
        view = replace(self._own_view(card_set), card_shape=POKER)
        return tuple(self.section.parts[name](self, view))

    def _own_view(self, card_set: "CardSet") -> "CardSet":
        """The set, with what this entry chooses for itself."""
        back = self.pictures.get("back") if self.entry.back else None
        if not (self.entry.color or back or self.symbols):
            return card_set
        return replace(
            card_set,
            colors=replace(card_set.colors, of_entry=self.entry.color),
            back_art=back or card_set.back_art,
            symbols={**card_set.symbols, **self.symbols},
        )

    def place(self, finding: Finding) -> Diagnostic:
        path = finding.field
        if not path and finding.quoting:
            quoted = (path for path, text in texts_in(self.written) if finding.quoting in text)
            path = next(quoted, ())
        return finding.at(locate(self.written, path))


@lru_cache(maxsize=4096)
def reference_key(text: str) -> str:
    return slug(text) or str(text)


@dataclass(eq=False)
class CardSet:
    source: Source
    position: Position
    game: Game
    title: str
    words: Words
    settings: Model
    palette: Palette
    look: Look
    card_shape: Shape = POKER
    colors: Colors = field(default_factory=Colors)
    back_art: Art | None = None
    frame: Finished | None = None
    frame_position: Position | None = None
    symbols: Symbols = field(default_factory=dict)
    glossary: Glossary = field(default_factory=Glossary)
    layouts: dict[str, KnownLayout] = field(default_factory=dict)  # by the folded name
    knows_layouts: bool = False  # it, or a set that it uses, has `layouts` or a default layout
    # Reads a bundled layout's file, once something names it.
    read_file: Callable[[Path, list[Diagnostic]], Value | None] = lambda path, faults: None
    # What the tokens of a kind show, if the set adds fields or values to it.
    on_tokens: dict[str, tuple[KindField, ...]] = field(default_factory=dict)
    used: list["CardSet"] = field(default_factory=list)  # nearest first, theirs included
    against: Text | None = None  # the path of the figures whose points it trusts
    scale: Scale | None = None  # fitted to those, and only once prices are wanted
    complete: bool = True  # False if a set or a section that it names could not be read
    records: list[Record[Any]] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    _by_id: dict[tuple[str, str], list[Record[Any]]] = field(default_factory=dict)
    _by_name: dict[tuple[str, str], list[Record[Any]]] = field(default_factory=dict)

    def add(self, record: Record[Any]) -> None:
        self.records.append(record)
        section = record.section.name
        self._by_id.setdefault((section, reference_key(record.id)), []).append(record)
        self._by_name.setdefault((section, reference_key(record.name)), []).append(record)

    def settings_as(self, model: type[M]) -> M:
        assert isinstance(self.settings, model)
        return self.settings

    def entries(self, model: type[E]) -> list[E]:
        """The set's own entries of one kind."""
        models = ((each, each.section.unextended or each.section.model) for each in self.records)
        return [record.entry for record, own in models if own is model]

    def matches(self, section: str, reference: str) -> list[Record[Any]]:
        """What a reference could mean. A set's own entries hide those of the sets it uses."""
        key = section, reference_key(reference)
        if own := self._by_id.get(key) or self._by_name.get(key):
            return own
        holders = [used for used in self.used if key in used._by_id or key in used._by_name]
        hidden = {each for holder in holders for each in holder.used}
        visible = [each for each in holders if each not in hidden]
        by_id = [record for used in visible for record in used._by_id.get(key, ())]
        return by_id or [record for used in visible for record in used._by_name.get(key, ())]

    def get(self, section: str, reference: str, model: type[E]) -> E:
        """The entry referred to. In a check, a bad reference skips the rest of the check."""
        matches = self.matches(section, reference)
        if len(matches) != 1 or not isinstance(matches[0].entry, model):
            raise Unread(reference)
        return matches[0].entry

    def check_reference(self, section: str, reference: str, *path: str | int) -> Iterator[Finding]:
        matches = self.matches(section, reference)
        if len(matches) > 1:
            places = ", ".join(
                f"{Path(each.written.position.file).name}:{each.written.position.line}"
                for each in matches[:4]
            )
            yield error(
                "ambiguous-reference",
                f"{quote(reference)} could be any of {len(matches)} `{section}` ({places})",
                *path,
                hint="give each its own `id`, and refer to that",
            )
        elif matches and matches[0].section.kind:
            message = f"the game's rules cannot read {quote(reference)}, which is of your own kind"
            hint = f"your kind hides the game's `{section}`, so give it another name"
            yield error("unknown-reference", message, *path, hint=hint)
        elif not matches and self.complete:
            known = (key for each in (self, *self.used) for key in each._by_name.items())
            names = [records[0].name for (kind, _), records in known if kind == section]
            yield error(
                "unknown-reference",
                f"nothing in `{section}` is called {quote(reference)}",
                *path,
                hint=suggest(reference, names[:500], most=8)
                or f"add it to `{section}`, or `use` a set that has it",
            )
