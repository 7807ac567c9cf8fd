"""From paths to checked sets."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from cardgen.checking.section_lists import SectionList
from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.discovery import default_paths, find_sets
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import Diagnostic, has_errors
from cardgen.model.sets import CardSet
from cardgen.model.written.sources import Source
from cardgen.pipeline.as_section import with_section
from cardgen.pipeline.options import Request
from cardgen.pipeline.results import LoadedEntry, LoadedSet, in_order
from cardgen.pipeline.selection import choose, refuse_unknown, split_ids


@dataclass
class Run:
    """The sets of one command, and the faults found in them so far."""

    request: Request

    def __post_init__(self) -> None:
        self.paths = list(self.request.paths) or default_paths()
        sources, self._faults = find_sets(
            self.paths, self.request.allow, self.request.output, self.request.may_be_empty
        )
        encoding = self.request.encoding
        sources = with_section(sources, self.request.as_section, encoding)
        in_run = frozenset(os.path.realpath(each.path) for each in sources)
        self.sources = [replace(each, encoding=encoding, in_run=in_run) for each in sources]
        self.files = FileReader(encoding)
        self.loader = SetLoader(self.files, GAMES, self.request.language)
        if self.request.only:
            self._keep_sets_with(self.request.only)

    def _keep_sets_with(self, only: tuple[str, ...]) -> None:
        """A set with an error stays, since it may hold what was asked for."""
        opened = {source: self.open(source, []) for source in self.sources}
        only = split_ids(only, filter(None, opened.values()))
        self.request = replace(self.request, only=only)
        if all(opened.values()):
            refuse_unknown(only, filter(None, opened.values()))
        self.sources = [source for source, each in opened.items() if not each or choose(each, only)]

    def open(self, source: Source, faults: list[Diagnostic]) -> CardSet | None:
        """The set, if it has no error."""
        return self.open_with_lists(source, faults)[0]

    def open_with_lists(
        self, source: Source, faults: list[Diagnostic]
    ) -> tuple[CardSet | None, Mapping[str, SectionList]]:
        """Also gives each section's entries as they are written."""
        loaded = self.loader.load(source)
        faults += loaded.faults
        if (card_set := loaded.card_set) is None or has_errors(loaded.faults):
            return None, {}
        card_set.look = replace(card_set.look, low_ink=self.request.low_ink)
        return card_set, loaded.lists

    def report(self, faults: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """Keep one set's faults, and give each its source line."""
        sourced = in_order(map(self.files.with_source, faults))
        self._faults += sourced
        return tuple(sourced)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return in_order(self._faults)


def describe(card_set: CardSet, faults: tuple[Diagnostic, ...]) -> LoadedSet:
    entries = tuple(
        LoadedEntry(
            record.section.name,
            str(record.id),
            str(record.name),
            record.entry.model_dump(mode="json", by_alias=True),
            record.derived,
        )
        for record in card_set.records
    )
    source = card_set.source
    return LoadedSet(source.name, source.path, card_set.game.name, card_set.title, entries, faults)
