"""Spreadsheets and JSON lists that are named as paths, and the `--as` that says what they hold."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.checking.header import Header
from cardgen.checking.kinds.suggested_set import offered_set
from cardgen.checking.sets import SetLoader
from cardgen.checking.spreadsheets.likely_sections import likely_sections
from cardgen.games import GAMES
from cardgen.loading.discovery import SET_SUFFIXES, find_sets
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import Fault, UsageError, quote, suggest
from cardgen.model.kinds import CUSTOM
from cardgen.model.structure import field_names
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import is_json, is_spreadsheet
from cardgen.model.written.values import Fields, Items, fold

_OWN_KIND = "For a kind that a set declares, write --as SET.yaml:KIND"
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
            for game, section, home in _sections_of(source):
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
    sections = list(_sections_of(source))
    for game, section, _ in sections:
        is_only = [name for _, name, declared_at in sections if declared_at] == [section]
        if fold(kind) == fold(section) or (is_only and not kind):
            return DeclaringSet(source, game, section, (sheet or "").strip() or None)
    hint = suggest(kind, [name for _, name, _ in sections], most=60)
    hint = f"{hint}\nIf it should have, run: cardgen validate {source.path}".strip()
    raise UsageError(f"--as: {source.path} has no kind {quote(kind)}; {hint}")


def _sections_of(source: Source) -> Iterator[tuple[str, str, Path | None]]:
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


def _sections() -> dict[str, tuple[str, str]]:
    """Every GAME.SECTION. This is a function because working it out imports every game."""
    return {
        f"{game.name}.{section.name}": (game.name, section.name)
        for game in GAMES.values()
        for section in game.sections
    }


def with_section(
    sources: list[Source], as_section: str | None, encoding: str | None = None
) -> list[Source]:
    files = FileReader(encoding)
    paths = [each.path for each in sources]
    is_settled = as_section is not None and len(paths) == 1  # so a long list is parsed once
    tables = [
        path for path in paths if is_spreadsheet(path) or (not is_settled and is_list(files, path))
    ]
    if as_section is None:
        if tables:
            what = "a JSON list" if is_json(tables[0]) else "a spreadsheet"
            raise UsageError(
                f"{tables[0]} is {what}, so say what it holds with --as GAME.SECTION\n"
                + _advice(files, tables[0])
            )
        return sources
    # With nothing else that --as could mean, even JSON that is faulty or has a `game` is a list.
    tables = tables or list(filter(is_json, paths))
    if not tables:
        raise UsageError(
            "--as is for spreadsheets, and no PATH is a .csv, .tsv, .xlsx, .ods or .json file"
        )
    name, _, sheets = as_section.partition(":")
    if fold(name) == CUSTOM and fold(as_section) not in map(fold, _sections()):
        offer = _offer(files, tables[0], sheets.strip())
        raise UsageError(f"--as: a set must declare the kind of {tables[0]}\n{offer}")
    if found := declaring_set(as_section, sources, tables, _sections()):
        return [found.holding(each) if each.path in tables else each for each in sources]
    chosen, sheet = _chosen(as_section)
    return [
        replace(each, as_section=chosen, sheet=sheet) if each.path in tables else each
        for each in sources
    ]


def is_list(files: FileReader, path: Path) -> bool:
    """JSON is YAML too, so such a file may be a set."""
    if not is_json(path):
        return False
    try:
        root = files.json(path)
    except Fault:
        return False
    if not isinstance(root, Fields):
        return isinstance(root, Items)
    keys = (field_names(Header).get(fold(key), fold(key)) for key in root)
    return {"game", "use", CUSTOM}.isdisjoint(keys)


def _chosen(as_section: str) -> tuple[tuple[str, str], str | None]:
    """The game and section, and the worksheet after a colon."""
    sections = _sections()
    by_fold = {fold(name): pair for name, pair in sections.items()}
    name, _, sheet = as_section.partition(":")
    if fold(name) in by_fold:
        return by_fold[fold(name)], sheet.strip() or None
    if fold(as_section) in by_fold:
        return by_fold[fold(as_section)], None
    hint = suggest(name, sections, most=len(sections))
    raise UsageError(f"--as: {quote(name)} is no GAME.SECTION; {hint}\n{_OWN_KIND}")


def _advice(files: FileReader, path: Path) -> str:
    likely = likely_sections(files, path, GAMES.values())
    if likely and len(likely) <= 3:
        choices = " or ".join(f"--as {name}" for name in likely)
        return f"Its headings suggest {choices}\nFor a game of your own, try --as {CUSTOM}"
    choices = f"Choose from: {', '.join(_sections())}"
    if likely is None:
        return choices
    if not likely:
        choices = f"No game fits its headings. If it is for one after all, mend them. {choices}"
    return f"{choices}\n{_offer(files, path)}"


def _offer(files: FileReader, path: Path, sheets: str = "") -> str:
    try:
        offer = offered_set(files, path, sheets)
    except Fault as fault:
        raise UsageError("\n".join(filter(None, (f"--as: {fault}", fault.finding.hint)))) from None
    if not offer:
        return _OWN_KIND
    save = "For a new kind, save these lines beside it as a .yaml file, and build that:"
    return f"{_OWN_KIND}\n{save}\n{offer}"
