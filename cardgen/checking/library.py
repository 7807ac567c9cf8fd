"""Opens sets, and the sets that they `use`."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from cardgen.assets.folders import CONTENT
from cardgen.checking.art import find_art
from cardgen.checking.header import Header, read_format
from cardgen.checking.judging import judge
from cardgen.checking.looks import apply_look
from cardgen.checking.reading import read_model
from cardgen.checking.sections import SectionReader
from cardgen.checking.shaping import Shaper, without_blanks
from cardgen.checking.spreadsheets import Spreadsheet, TableReader, read_entries, spreadsheet_in
from cardgen.model import limits
from cardgen.model.access import confine, confine_written, shown
from cardgen.model.diagnostics import Diagnostic, Fault, Position, closest, quote, suggest
from cardgen.model.entries import Unread
from cardgen.model.fault_list import FaultList, TooManyFaults
from cardgen.model.games import Game, Section
from cardgen.model.looks import Look
from cardgen.model.pieces import Art
from cardgen.model.sets import CardSet, Source
from cardgen.model.structure import slots
from cardgen.model.tables import is_spreadsheet
from cardgen.model.values import Fields, Items, Text, Value, fold, is_blank
from cardgen.model.words import Words

BUNDLED = "cardgen:"


class Reader(TableReader, Protocol):
    def document(self, path: Path, faults: list[Diagnostic]) -> Value | None: ...
    def words(self, language: str) -> Words: ...


class Library:
    def __init__(
        self, reader: Reader, games: Mapping[str, Game], language: str | None = None
    ) -> None:
        self.reader = reader
        self.games = games
        self.language = language
        self._used: dict[
            tuple[Path, tuple[Path, ...]], tuple[CardSet | None, list[Diagnostic]]
        ] = {}

    def open(
        self, source: Source, chain: tuple[Path, ...] = ()
    ) -> tuple[CardSet | None, list[Diagnostic]]:
        """The set as far as it could be read, and every fault found on the way."""
        faults = FaultList()
        try:
            real = confine(source.path, source.roots)
            document = self._document(source, faults)
            card_set = self._read(source, document, faults, (*chain, real))
            judge(card_set)
        except TooManyFaults as flood:
            return None, [*dict.fromkeys(faults), flood.diagnostic]
        except Fault as fault:
            return None, [*faults, fault.at(Position(shown(source.path)))]
        faults[:] = dict.fromkeys(faults)  # `from` and aliases repeat a fault of their original
        return card_set, faults

    def _document(self, source: Source, faults: list[Diagnostic]) -> Value | None:
        if source.as_section:
            game, section = source.as_section
            start = Position(shown(source.path))
            pairs = ("game", Text(game, start)), (section, Text(source.path.name, start))
            return Fields(pairs, start)
        if is_spreadsheet(source.path):
            hint = f"name it as a section of a set, as in `characters: {source.path.name}`"
            raise Fault("not-a-set", "this file is a spreadsheet, not a set", hint)
        return self.reader.document(source.path, faults)

    def _read(
        self,
        source: Source,
        document: Value | None,
        faults: list[Diagnostic],
        chain: tuple[Path, ...],
    ) -> CardSet:
        if not isinstance(document, Fields):
            raise Fault(
                "not-a-set",
                "this file is empty" if document is None else "this file is not a set",
                "a set starts with a line such as `game: heroclix`",
                None if document is None else document.position,
            )
        game = self._game(document)
        sections = {section.name: section for section in game.sections}
        shaper = Shaper(faults)
        top = without_blanks(shaper.fields(document, Header, (*slots(game.settings), *sections)))
        header = read_model(Header, top, faults)
        settings = Fields(
            ((k, v) for k, v in top.items() if k in slots(game.settings)), top.position
        )
        words = self._words(top, faults)
        card_set = CardSet(
            source=source,
            position=top.get("title", top).position,
            game=game,
            title=getattr(header, "title", None) or _title_from(source),
            words=words,
            settings=read_model(game.settings, shaper.fields(settings, game.settings), faults),
            palette=game.palette,
            look=Look(words.language, roots=source.roots),
            back_art=_back_art(header, top, source, faults),
            diagnostics=faults,
        )
        apply_look(card_set, header, top)
        for reference in top.get("use", ()):
            if isinstance(reference, Text):
                self._use(card_set, reference, chain)
        for name, value in top.items():
            if name in sections:
                with suppress(Unread):
                    items = self._items(card_set, sections[name], value)
                    SectionReader(card_set, sections[name]).read(items)
        return card_set

    def _game(self, document: Fields) -> Game:
        top = {fold(key): value for key, value in document.items() if not is_blank(value)}
        # A newer format may hold anything, so its other keys are not judged.
        if isinstance(version := top.get("format"), Text):
            try:
                read_format(version.strip())
            except Fault as fault:
                fault.position = version.position
                raise
        name = top.get("game")
        if not isinstance(name, Text):
            if (slip := closest("game", document)) and fold(slip) not in ("game", "name"):
                message, hint = f"there is no field {quote(slip)} here", "did you mean `game`?"
                raise Fault("unknown-field", message, hint, document.position_of(slip))
            hint = f"add a line `game: NAME`, with one of: {', '.join(self.games)}"
            message = "this set does not say which `game` it is for"
            raise Fault("missing-field", message, hint, (name or document).position)
        if fold(name) in self.games:  # then the other games need not be loaded
            return self.games[fold(name)]
        by_word = {
            fold(word): game
            for game in self.games.values()
            for word in (game.name, game.title, *game.other_names)
        }
        if fold(name) not in by_word:
            message = f"cardgen knows no game {quote(name)}"
            raise Fault("unknown-game", message, suggest(name, self.games), name.position)
        return by_word[fold(name)]

    def _words(self, top: Fields, faults: list[Diagnostic]) -> Words:
        language = top.get("language")
        if isinstance(language, Text):
            try:
                return self.reader.words(self.language or language)
            except Fault as fault:
                faults.append(fault.at(language.position))
        return self.reader.words(self.language or "en")

    def _items(self, card_set: CardSet, section: Section[Any], value: Value) -> Items:
        source, faults = card_set.source, card_set.diagnostics
        try:
            table = Spreadsheet(source.path) if source.as_section else spreadsheet_in(value, source)
            items = read_entries(self.reader, table, section, faults) if table else value
            if not isinstance(items, Items):
                message = f"`{section.name}` is a list of entries, or a spreadsheet"
                hint = "start each entry with `- `, or name a .csv, .tsv, .xlsx or .ods file"
                raise Fault("wrong-shape", message, hint)
            if len(card_set.records) + len(items) > limits.ENTRIES:
                message = f"this set has more than the limit of {limits.ENTRIES:,} entries"
                raise Fault("too-many-entries", message, "split it into several sets")
        except (Fault, Unread) as problem:
            if isinstance(problem, Fault):
                faults.append(problem.at(value.position))
            card_set.complete = False
            raise Unread(section.name) from None
        return items

    def _use(self, card_set: CardSet, reference: Text, chain: tuple[Path, ...]) -> None:
        try:
            used, faults = self._open_used(card_set.source, reference, chain)
            if used and used.game.name != card_set.game.name:
                message = f"{quote(reference)} is a set for {used.game.title}, another game"
                raise Fault("wrong-game", message)
        except Fault as fault:
            used, faults = None, [fault.at(reference.position)]
        errors = (fault for fault in faults if fault.severity == "error")
        card_set.diagnostics[:] = dict.fromkeys((*card_set.diagnostics, *errors))
        card_set.complete &= used is not None and used.complete
        if used:
            card_set.used[:] = dict.fromkeys((*card_set.used, used, *used.used))

    def _open_used(
        self, user: Source, reference: Text, chain: tuple[Path, ...]
    ) -> tuple[CardSet | None, list[Diagnostic]]:
        written = reference.strip()
        roots: tuple[Path, ...]
        if written.lower().startswith(BUNDLED):
            path, roots = _bundled(written[len(BUNDLED) :].strip()), (CONTENT,)
        else:
            path, roots = confine_written(written, user.path.parent, user.roots), user.roots
        if path in chain:
            message = f"{quote(reference)} leads back to this set, so `use` goes in a circle"
            raise Fault("reference-loop", message, "move what both need into a third set")
        if len(chain) > limits.REFERENCE_CHAIN:
            message = f"`use` goes through more than the limit of {limits.REFERENCE_CHAIN} sets"
            raise Fault("reference-loop", message)
        if (path, roots) not in self._used:
            self._used[path, roots] = self.open(Source(path, path.stem, roots), chain)
        return self._used[path, roots]


def _back_art(header: Header, top: Fields, source: Source, faults: list[Diagnostic]) -> Art | None:
    written = top.get("back")
    if getattr(header, "back", None) and isinstance(written, Text):
        try:
            return find_art(written, source.roots)
        except Fault as fault:
            faults.append(fault.at(written.position))
    return None


def _bundled(name: str) -> Path:
    sets = {
        path.relative_to(CONTENT).with_suffix("").as_posix(): path
        for path in sorted(CONTENT.rglob("*.yaml"))
    }
    key = name.lower().removesuffix(".yaml")
    if key not in sets:
        raise Fault("missing-file", f"no bundled set is called {quote(name)}", suggest(name, sets))
    return sets[key]


def _title_from(source: Source) -> str:
    stem = "".join(char if char.isprintable() else " " for char in source.path.stem)
    title = " ".join(stem.replace("_", " ").replace("-", " ").split())
    return title[:1].upper() + title[1:]
