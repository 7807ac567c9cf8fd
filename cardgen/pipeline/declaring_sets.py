"""Finds the set that declares the kind which `--as` names."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.discovery import SET_SUFFIXES, find_sets
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import UsageError, quote, suggest
from cardgen.model.kinds import CUSTOM
from cardgen.model.written.sources import Source
from cardgen.model.written.values import fold

_SET_AND_KIND = re.compile(r"(.+?\.ya?ml)(?::([^:]*)(?::(.*))?)?", re.IGNORECASE)
_MOST_NEIGHBOURS = 50


class DeclaringSet(NamedTuple):
    source: Source
    game: str
    section: str
    sheet: str | None

    def holding(self, table: Source) -> Source:
        """The set with the spreadsheet for its entries, under the spreadsheet's name."""
        return replace(
            self.source,
            name=table.name,
            roots=tuple(dict.fromkeys((*self.source.roots, *table.roots))),
            as_section=(self.game, self.section),
            sheet=self.sheet,
            table=table.path,
        )


def declaring_set(
    as_section: str, sources: Sequence[Source], tables: Sequence[Path], built_in: Collection[str]
) -> DeclaringSet | None:
    """`SET.yaml:KIND` names it. `GAME.KIND` looks among the paths, then beside the spreadsheet."""
    roots = next(each.roots for each in sources if each.path in tables)  # with those of --allow
    if named := _SET_AND_KIND.fullmatch(as_section):
        if not Path(named[1]).is_file():
            raise UsageError(f"--as: there is no set {named[1]}")
        return _in_named_set(_source(Path(named[1]), roots), named[2] or "", named[3])
    name, _, sheet = as_section.partition(":")
    if {fold(name), fold(as_section)} & set(map(fold, built_in)):
        return None
    given = [each for each in sources if each.path not in tables]
    for candidates in (given, _beside(tables[0], roots)):
        found: dict[Path, DeclaringSet] = {}
        for source in candidates:
            for game, section, home in _sections(source):
                is_meant = fold(name) in map(fold, (game + section, CUSTOM + section, section))
                # The set that declares it wins over those that `use` it.
                if home and is_meant and (home not in found or home == source.path.resolve()):
                    found[home] = DeclaringSet(source, game, section, sheet.strip() or None)
        if len(found) > 1:
            choices = " or ".join(f"{each.source.path}:{each.section}" for each in found.values())
            raise UsageError(f"--as: several sets declare {quote(name)}; write {choices}")
        if found:
            return next(iter(found.values()))
    return None


def _in_named_set(source: Source, kind: str, sheet: str | None) -> DeclaringSet:
    sections = list(_sections(source))
    for game, section, _ in sections:
        is_only = [name for _, name, declared_at in sections if declared_at] == [section]
        if fold(kind) == fold(section) or (is_only and not kind):
            return DeclaringSet(source, game, section, (sheet or "").strip() or None)
    hint = suggest(kind, [name for _, name, _ in sections], most=60)
    hint = f"{hint}\nIf it should have, run: cardgen validate {source.path}".strip()
    raise UsageError(f"--as: {source.path} has no kind {quote(kind)}; {hint}")


def _sections(source: Source) -> Iterator[tuple[str, str, Path | None]]:
    """Gives each of a set's sections with its game, and the file that declares it."""
    card_set, _ = SetLoader(FileReader(), GAMES).open(source)
    if card_set:
        for each in card_set.game.sections:
            home = Path(each.kind.position.file).resolve() if each.kind else None
            yield card_set.game.name, each.name, home


def _beside(table: Path, roots: Sequence[Path]) -> Iterator[Source]:
    files = (each for each in table.parent.iterdir() if each.suffix.lower() in SET_SUFFIXES)
    for file in sorted(filter(Path.is_file, files))[:_MOST_NEIGHBOURS]:
        yield _source(file, roots)


def _source(path: Path, roots: Sequence[Path]) -> Source:
    return find_sets([path], [each for each in roots if each.is_dir()], Path())[0][0]
