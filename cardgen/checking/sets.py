"""Opens sets, and the sets that they `use`."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from cardgen.checking.art import find_art
from cardgen.checking.defaults import DEFAULTS, read_defaults
from cardgen.checking.foreign_markup import foreign_markup
from cardgen.checking.glossary import add_glossary
from cardgen.checking.header import Header, body_keys, game_of, no_game, reserved_keys
from cardgen.checking.kinds.declared import read_kinds
from cardgen.checking.layouts.applying import check_spare_layouts, lay_out
from cardgen.checking.layouts.reading import add_layouts
from cardgen.checking.looks.applying import apply_look
from cardgen.checking.looks.finished import misfits
from cardgen.checking.looks.symbols import SYMBOLS, add_symbols
from cardgen.checking.normalising import Normaliser, given_fields
from cardgen.checking.own_rules.extending import extend
from cardgen.checking.records import SectionReader
from cardgen.checking.rule_checks import check_rules
from cardgen.checking.section_lists import SectionList, with_table_upgrades
from cardgen.checking.spreadsheets.entries import TableReader
from cardgen.checking.used_sets import take_kinds, used_source
from cardgen.checking.validation import read_model
from cardgen.files.access import confine, shown
from cardgen.model.diagnostics import (
    Diagnostic,
    Fault,
    FaultList,
    TooManyFaults,
    has_errors,
    reporting,
)
from cardgen.model.entries import Unread
from cardgen.model.glossary import GLOSSARY
from cardgen.model.kinds import CUSTOM
from cardgen.model.laid_pieces import SIDES
from cardgen.model.layouts import LAYOUTS
from cardgen.model.looks import Look
from cardgen.model.pieces import Art
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Game, NoSettings
from cardgen.model.structure import field_names
from cardgen.model.words import Words
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import is_json, is_spreadsheet
from cardgen.model.written.values import Fields, Items, Text, Value, fold
from cardgen.own_kinds.sections import section_for


class Reader(TableReader, Protocol):
    def document(self, path: Path, faults: list[Diagnostic]) -> Value | None: ...
    def words(self, language: str, game: str) -> Words: ...


@dataclass
class LoadedSet:
    """A set as far as it could be read, with every fault found on the way."""

    card_set: CardSet | None = None
    faults: list[Diagnostic] = field(default_factory=FaultList)
    document: Value | None = None  # the set's file, as it was written
    lists: dict[str, SectionList] = field(default_factory=dict)  # by the name of the section


class SetLoader:
    def __init__(
        self, reader: Reader, games: Mapping[str, Game], language: str | None = None
    ) -> None:
        self.reader = reader
        self.games = games
        self.language = language
        self._used: dict[Source, tuple[CardSet | None, list[Diagnostic]]] = {}

    def open(
        self, source: Source, chain: tuple[Path, ...] = ()
    ) -> tuple[CardSet | None, list[Diagnostic]]:
        """The checked set and its faults, for callers that do not need it as it was written."""
        loaded = self.load(source, chain)
        return loaded.card_set, loaded.faults

    def load(self, source: Source, chain: tuple[Path, ...] = ()) -> LoadedSet:
        """`chain` holds the sets whose `use` led to this one."""
        loaded = LoadedSet()
        faults = loaded.faults
        try:
            real = confine(source.path, source.roots)
            loaded.document = self._document(source, faults)
            card_set = self._read(source, loaded, (*chain, real))
            faults += foreign_markup(card_set.records)
            check_rules(card_set)
            if loaded.document and not has_errors(faults):
                faults += misfits(card_set, loaded.document)
                lay_out(card_set, card_set.records)
                check_spare_layouts(card_set)
        except TooManyFaults as flood:
            loaded.faults = [*dict.fromkeys(faults), flood.diagnostic]
        except Fault as fault:
            loaded.faults = [*faults, fault.at(Position(shown(source.path)))]
        else:
            loaded.card_set = card_set
            faults[:] = dict.fromkeys(faults)  # `from` and aliases repeat their original's faults
        loaded.faults[:] = with_table_upgrades(loaded.faults, loaded.lists.values())
        return loaded

    def _document(self, source: Source, faults: list[Diagnostic]) -> Value | None:
        if source.as_section and not source.table:
            game, section = source.as_section
            start = Position(shown(source.path))
            pairs = ("game", Text(game, start)), (section, Text(source.path.name, start))
            return Fields(pairs, start)
        if is_spreadsheet(source.path):
            hint = f"name it as a section of a set, as in `characters: {source.path.name}`"
            raise Fault("not-a-set", "this file is a spreadsheet, not a set", hint)
        return self.reader.document(source.path, faults)

    def _read(self, source: Source, loaded: LoadedSet, chain: tuple[Path, ...]) -> CardSet:
        document, faults = loaded.document, loaded.faults
        if isinstance(document, Items) and is_json(source.path):
            hint = f"name it as a section of a set, as in `characters: {source.path.name}`"
            raise Fault("not-a-set", "this file is a list, not a set", hint)
        if not isinstance(document, Fields):
            raise Fault(
                "not-a-set",
                "this file is empty" if document is None else "this file is not a set",
                "a set starts with a line such as `game: heroclix`",
                None if document is None else document.position,
            )
        game = game_of(document, self.games)
        # The header comes first, since `use` and `custom` say which sections there are.
        head, rest = _parted(document, {*field_names(Header), CUSTOM})
        top = given_fields(head, Header, faults, (CUSTOM,))
        card_set = self._start(source, game, top, faults)
        for reference in top.get("use", ()):
            if isinstance(reference, Text):
                self._use(card_set, reference, chain)
        unread = _declare(card_set, top[CUSTOM]) if CUSTOM in top else ()
        if not (top.keys() & {"game", CUSTOM} or any(each.kind for each in card_set.game.sections)):
            if not card_set.complete:  # the set that has its kinds could not be read
                return card_set
            raise no_game(document, self.games)
        _, rest = _parted(rest, unread)
        if source.table:
            rest = _only_the_table(card_set, rest)
        body = given_fields(rest, Header, faults, body_keys(card_set.game))
        self._fill(card_set, body, loaded.lists)
        return card_set

    def _start(self, source: Source, game: Game, top: Fields, faults: list[Diagnostic]) -> CardSet:
        header = read_model(Header, top, faults)
        words = self._words(game, top, faults)
        card_set = CardSet(
            source=source,
            position=top.get("title", top).position,
            game=game,
            title=getattr(header, "title", None) or _title_from(source),
            words=words,
            settings=NoSettings.model_construct(),
            palette=game.palette,
            look=Look(words.language, game.name, roots=source.roots),
            back_art=_back_art(header, top, source, faults),
            symbols=game.symbols(words) if game.symbols else {},
            diagnostics=faults,
        )
        apply_look(card_set, getattr(header, "look", None), top.get("look"))
        return card_set

    def _fill(self, card_set: CardSet, body: Fields, lists: dict[str, SectionList]) -> None:
        extend(card_set, body)
        game, faults = card_set.game, card_set.diagnostics
        sections = {section.name: section for section in game.sections}
        others = {key: value for key, value in body.items() if key not in sections}
        settings, _ = _parted(body.holding(others.items()), field_names(game.settings))
        normalised = Normaliser(faults).fields(settings, game.settings)
        card_set.settings = read_model(game.settings, normalised, faults)
        if isinstance(against := normalised.get("against"), Text):
            card_set.against = against
        add_symbols(card_set, others.get(SYMBOLS))
        add_glossary(card_set, others.get(GLOSSARY))
        add_layouts(card_set, others.get(LAYOUTS), self.reader.document)
        defaults = read_defaults(others.get(DEFAULTS), sections, faults)
        card_set.knows_layouts |= any(side in each for each in defaults.values() for side in SIDES)
        for name in body:
            if name in sections:
                given: Mapping[str, Value] = defaults.get(name, {})
                listed = lists[name] = SectionList()
                listed.read(self.reader, card_set, sections[name], body, given)
                if listed.items is not None:
                    with suppress(Unread):
                        SectionReader(card_set, sections[name], given).read(listed.items)
        for check in game.checks:
            with suppress(Unread):
                faults.extend(check(card_set, normalised))

    def _words(self, game: Game, top: Fields, faults: list[Diagnostic]) -> Words:
        language = top.get("language")
        if isinstance(language, Text):
            with reporting(faults, language.position):
                return self.reader.words(self.language or language, game.name)
        return self.reader.words(self.language or "en", game.name)

    def _use(self, card_set: CardSet, reference: Text, chain: tuple[Path, ...]) -> None:
        try:
            source = used_source(card_set.source, reference, chain)
            if source not in self._used:
                self._used[source] = self.open(source, chain)
            used, faults = self._used[source]
            if used:
                take_kinds(card_set, used, reference, reserved_keys(card_set.game))
        except Fault as fault:
            used, faults = None, [fault.at(reference.position)]
        # Garbled words come along with `from`, so that warning does too.
        passed_on = (f for f in faults if f.severity == "error" or f.code == "not-unicode")
        card_set.diagnostics[:] = dict.fromkeys((*card_set.diagnostics, *passed_on))
        card_set.complete &= used is not None and used.complete
        if used:
            card_set.used[:] = dict.fromkeys((*card_set.used, used, *used.used))


def _declare(card_set: CardSet, custom: Value) -> list[str]:
    """Adds a section for each kind, and names those whose declaration could not be read."""
    kinds = read_kinds(custom, reserved_keys(card_set.game), card_set)
    sections = (section_for(kind) for kind in kinds.values() if kind)
    card_set.game = card_set.game.with_kinds(sections)
    unread = [fold(name) for name, kind in kinds.items() if not kind]
    card_set.complete &= not unread
    return unread


def _only_the_table(card_set: CardSet, body: Fields) -> Fields:
    """The set lends its kinds, look and settings to the spreadsheet, but none of its entries."""
    assert card_set.source.as_section
    _, rest = _parted(body, {fold(each.name) for each in card_set.game.sections})
    section = card_set.source.as_section[1]
    return rest.holding([*rest.items(), (section, Text(section, card_set.position))])


def _parted(document: Fields, words: Collection[str]) -> tuple[Fields, Fields]:
    return (
        document.holding(pair for pair in document.items() if fold(pair[0]) in words),
        document.holding(pair for pair in document.items() if fold(pair[0]) not in words),
    )


def _back_art(header: Header, top: Fields, source: Source, faults: list[Diagnostic]) -> Art | None:
    written = top.get("back")
    if getattr(header, "back", None) and isinstance(written, Text):
        with reporting(faults, written.position):
            return find_art(written, source.roots)
    return None


def _title_from(source: Source) -> str:
    stem = "".join(char if char.isprintable() else " " for char in source.path.stem)
    title = " ".join(stem.replace("_", " ").replace("-", " ").split())
    return title[:1].upper() + title[1:]
