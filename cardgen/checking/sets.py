"""Opens sets, and the sets that they `use`."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from cardgen.checking.art import find_art
from cardgen.checking.defaults import DEFAULTS, read_defaults
from cardgen.checking.foreign_markup import foreign_markup
from cardgen.checking.game_names import game_of, no_game
from cardgen.checking.header import Header
from cardgen.checking.kinds.declared import read_kinds
from cardgen.checking.looks.applying import apply_look
from cardgen.checking.looks.finished import misfits
from cardgen.checking.looks.symbols import SYMBOLS, add_symbols
from cardgen.checking.models import read_model
from cardgen.checking.normalise import Normaliser, without_blanks
from cardgen.checking.own_rules.extending import extend
from cardgen.checking.rule_checks import check_rules
from cardgen.checking.sections import SectionReader
from cardgen.checking.spreadsheets.choosing import Elsewhere
from cardgen.checking.spreadsheets.columns import ColumnFinder, Columns
from cardgen.checking.spreadsheets.entries import TableReader, read_entries
from cardgen.checking.spreadsheets.leaving_out import with_upgrades
from cardgen.checking.spreadsheets.naming import Spreadsheet, sheets_named, spreadsheet_in
from cardgen.checking.top_keys import body_keys, reserved_keys
from cardgen.checking.using import take_kinds, used_source
from cardgen.files.access import confine, shown
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, has_errors
from cardgen.model.entries import Unread
from cardgen.model.fault_list import FaultList, TooManyFaults
from cardgen.model.fixes import TableOption
from cardgen.model.kinds import CUSTOM
from cardgen.model.looks import Look
from cardgen.model.pieces import Art
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Game, NoSettings, Section
from cardgen.model.structure import field_names
from cardgen.model.words import Words
from cardgen.model.written.json_tables import is_json
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import TableFile, is_spreadsheet
from cardgen.model.written.values import Fields, Items, Text, Value, fold


class Reader(TableReader, Protocol):
    def document(self, path: Path, faults: list[Diagnostic]) -> Value | None: ...
    def words(self, language: str, game: str) -> Words: ...


class SetLoader:
    def __init__(
        self, reader: Reader, games: Mapping[str, Game], language: str | None = None
    ) -> None:
        self.reader = reader
        self.games = games
        self.language = language
        self._used: dict[Source, tuple[CardSet | None, list[Diagnostic]]] = {}
        self._columns: list[Columns] = []  # of the tables of the sets that are being opened
        self._named_at: dict[tuple[str, str | None], Position] = {}  # by file and worksheet

    def open(
        self, source: Source, chain: tuple[Path, ...] = ()
    ) -> tuple[CardSet | None, list[Diagnostic]]:
        """The set as far as it could be read, and every fault found on the way."""
        before = len(self._columns)
        card_set, faults = self._open(source, chain)
        faults[:] = map(
            self._pointing_at_its_section, with_upgrades(faults, self._columns[before:])
        )
        del self._columns[before:]
        return card_set, faults

    def _pointing_at_its_section(self, fault: Diagnostic) -> Diagnostic:
        """A table's options are written where the set names it, and not where the fault is."""
        if not (fault.upgrade and (at := self._named_at.get(_table_key(fault.file)))):
            return fault
        edits = (
            replace(edit, at=edit.at or at) if isinstance(edit, TableOption) else edit
            for edit in fault.upgrade.edits
        )
        return replace(fault, upgrade=replace(fault.upgrade, edits=tuple(edits)))

    def _open(
        self, source: Source, chain: tuple[Path, ...]
    ) -> tuple[CardSet | None, list[Diagnostic]]:
        faults = FaultList()
        try:
            real = confine(source.path, source.roots)
            document = self._document(source, faults)
            card_set = self._read(source, document, faults, (*chain, real))
            faults += foreign_markup(card_set.records)
            check_rules(card_set)
            if document and not has_errors(faults):
                faults += misfits(card_set, document)
        except TooManyFaults as flood:
            return None, [*dict.fromkeys(faults), flood.diagnostic]
        except Fault as fault:
            return None, [*faults, fault.at(Position(shown(source.path)))]
        faults[:] = dict.fromkeys(faults)  # `from` and aliases repeat a fault of their original
        return card_set, faults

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

    def _read(
        self,
        source: Source,
        document: Value | None,
        faults: list[Diagnostic],
        chain: tuple[Path, ...],
    ) -> CardSet:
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
        top = without_blanks(Normaliser(faults).fields(head, Header, (CUSTOM,)))
        card_set = self._start(source, game, top, faults)
        for reference in top.get("use", ()):
            if isinstance(reference, Text):
                self._use(card_set, reference, chain)
        unread = self._declare(card_set, top[CUSTOM]) if CUSTOM in top else ()
        if not (top.keys() & {"game", CUSTOM} or any(each.kind for each in card_set.game.sections)):
            if not card_set.complete:  # the set that has its kinds could not be read
                return card_set
            raise no_game(document, self.games)
        _, rest = _parted(rest, unread)
        if source.table:
            rest = _only_the_table(card_set, rest)
        also = body_keys(card_set.game)
        self._fill(card_set, without_blanks(Normaliser(faults).fields(rest, Header, also)))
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
            look=Look(words.language, roots=source.roots),
            back_art=_back_art(header, top, source, faults),
            symbols=game.symbols(words) if game.symbols else {},
            diagnostics=faults,
        )
        apply_look(card_set, getattr(header, "look", None), top.get("look"))
        return card_set

    def _declare(self, card_set: CardSet, custom: Value) -> list[str]:
        """Adds a section for each kind, and names those whose declaration could not be read."""
        kinds = read_kinds(custom, reserved_keys(card_set.game), card_set)
        section_for = self.games[CUSTOM].section_for
        assert section_for
        sections = (section_for(kind) for kind in kinds.values() if kind)
        card_set.game = card_set.game.with_kinds(sections)
        unread = [fold(name) for name, kind in kinds.items() if not kind]
        card_set.complete &= not unread
        return unread

    def _fill(self, card_set: CardSet, body: Fields) -> None:
        extend(card_set, body, self.games)
        game, faults = card_set.game, card_set.diagnostics
        sections = {section.name: section for section in game.sections}
        others = {key: value for key, value in body.items() if key not in sections}
        settings, _ = _parted(body.holding(others.items()), field_names(game.settings))
        normalised = Normaliser(faults).fields(settings, game.settings)
        card_set.settings = read_model(game.settings, normalised, faults)
        add_symbols(card_set, others.get(SYMBOLS))
        defaults = read_defaults(others.get(DEFAULTS), sections, faults)
        for name in body:
            if name in sections:
                with suppress(Unread):
                    given: Mapping[str, Value] = defaults.get(name, {})
                    items = self._items(card_set, sections[name], body, given)
                    SectionReader(card_set, sections[name], given).read(items)
        for check in game.checks:
            with suppress(Unread):
                faults.extend(check(card_set, normalised))

    def _words(self, game: Game, top: Fields, faults: list[Diagnostic]) -> Words:
        language = top.get("language")
        if isinstance(language, Text):
            try:
                return self.reader.words(self.language or language, game.name)
            except Fault as fault:
                faults.append(fault.at(language.position))
        return self.reader.words(self.language or "en", game.name)

    def _items(
        self,
        card_set: CardSet,
        section: Section[Any],
        body: Fields,
        defaults: Collection[str],
    ) -> Items:
        source, faults, value = card_set.source, card_set.diagnostics, body[section.name]
        faults_before, tables_before = len(faults), len(self._columns)
        try:
            table = as_table(source) if source.as_section else spreadsheet_in(value, source)
            items = value
            if table:
                others = [each for each in card_set.game.sections if each is not section]
                written = (body[each.name] for each in others if each.name in body)
                taken = [*sheets_named(table.path, written, source), *(s.name for s in others)]
                finder = ColumnFinder(section, table.columns, defaults)
                items = read_entries(
                    self.reader, table, finder, Elsewhere(others, taken), self._columns, faults
                )
            if not isinstance(items, Items):
                message = f"`{section.name}` is a list of entries, or a spreadsheet"
                hint = "start each entry with `- `, or name a .csv, .tsv, .xlsx, .ods or .json file"
                raise Fault("wrong-shape", message, hint)
            if len(card_set.records) + len(items) > limits.ENTRIES:
                message = f"this set has more than the limit of {limits.ENTRIES:,} entries"
                raise Fault("too-many-entries", message, "split it into several sets")
        except (Fault, Unread) as problem:
            if isinstance(problem, Fault):
                faults.append(problem.at(value.position))
            card_set.complete = False
            raise Unread(section.name) from None
        finally:
            files: list[str] = [each.table.file for each in self._columns[tables_before:]]
            for file in (*files, *(each.file for each in faults[faults_before:])):
                if not source.as_section:
                    self._named_at[_table_key(file)] = value.position
        return items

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


def _table_key(file: str) -> tuple[str, str | None]:
    return file, file.sheet if isinstance(file, TableFile) else None


def as_table(source: Source) -> Spreadsheet:
    sheets = (Text(source.sheet, Position(shown(source.path))),) if source.sheet else ()
    return Spreadsheet(source.table or source.path, sheets)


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
        try:
            return find_art(written, source.roots)
        except Fault as fault:
            faults.append(fault.at(written.position))
    return None


def _title_from(source: Source) -> str:
    stem = "".join(char if char.isprintable() else " " for char in source.path.stem)
    title = " ".join(stem.replace("_", " ").replace("-", " ").split())
    return title[:1].upper() + title[1:]
