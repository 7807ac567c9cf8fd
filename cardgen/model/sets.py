"""A set as cardgen understood it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from cardgen.model.diagnostics import Diagnostic, Finding, Position, error, quote, suggest
from cardgen.model.entries import Entry, Model, Unread
from cardgen.model.games import Derived, Game, Section
from cardgen.model.looks import Colors, Look, Palette
from cardgen.model.pieces import POKER, Art, Shape
from cardgen.model.values import Fields, locate, slug, texts_in
from cardgen.model.words import Words

E = TypeVar("E", bound=Entry)
M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Source:
    """A set's file, the name of its output, and the folders that it may read."""

    path: Path
    name: str
    roots: tuple[Path, ...]
    as_section: tuple[str, str] | None = None  # for a spreadsheet: its game and section


@dataclass(eq=False)
class Record(Generic[E]):
    section: Section[E]
    entry: E
    written: Fields
    id: str
    name: str
    art: Art | None = None
    derived: Derived = field(default_factory=dict)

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
    used: list["CardSet"] = field(default_factory=list)  # nearest first, theirs included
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
        return [record.entry for record in self.records if type(record.entry) is model]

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
        if len(matches) != 1:
            raise Unread(reference)
        assert isinstance(matches[0].entry, model)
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
