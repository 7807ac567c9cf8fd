"""Reads the figures whose points a group trusts, which `--against` or a set's `against` names."""

import os
from collections.abc import Hashable, Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.assets.folders import BUNDLED
from cardgen.checking.used_sets import used_source
from cardgen.files.access import confine, confine_folder, shown
from cardgen.loading.discovery import find_sets
from cardgen.model import limits
from cardgen.model.diagnostics import (
    CardgenError,
    Diagnostic,
    Fault,
    UsageError,
    quote,
    warning,
)
from cardgen.model.positions import Position
from cardgen.model.prices import Price
from cardgen.model.scales import Scale
from cardgen.model.sets import CardSet
from cardgen.model.written.sources import Source
from cardgen.model.written.tables import is_spreadsheet
from cardgen.pipeline.as_section import is_list
from cardgen.pipeline.options import StrPath
from cardgen.pipeline.run import Run


def place_of(position: Position) -> Hashable:
    """Tells a figure from all others, by whichever path its file was reached."""
    return os.path.realpath(position.file), position.line, position.column


def against_path(written: StrPath | None) -> Path | None:
    if written is None:
        return None
    if not os.path.exists(written):  # noqa: PTH110 (Path.exists raises on some paths)
        raise UsageError(f"--against: there is no file or folder {quote(written, 120)}")
    return Path(written)


def read_scale(
    run: Run, card_set: CardSet, faults: list[Diagnostic], path: Path | None = None
) -> bool:
    """Gives the set its scale, from `path` or else its setting. False if that cannot be done."""
    if path and any(each.section.prices for each in card_set.records):
        name, start = shown(path), Position(shown(path))
    elif not path and card_set.against and any(each.prices for each in card_set.game.sections):
        name, start = card_set.against.strip(), card_set.against.position
    else:
        return True
    try:
        sources = _found(run, path) if path else _named_by(run, card_set)
        sets = _opened(run, card_set, sources, name, faults)
        card_set.scale = _scale(card_set, sets, name, faults)
    except Fault as fault:
        faults.append(fault.at(start))
        return False
    if not path and card_set not in sets and (last := _leading_back(run, card_set, sets)):
        message = f"`against` goes in a circle: {shown(last.source.path)} leads back to this set"
        hint = "points count as they are written; remove `against` from the set that you trust"
        faults.append(warning("reference-loop", message, hint=hint).at(start))
    return True


def _found(run: Run, path: Path) -> list[Source]:
    try:
        return find_sets([path], run.request.allow, run.request.output)[0]
    except CardgenError as problem:
        cause = str(problem).partition("\n")[0]
        raise Fault("missing-file", cause, "for a spreadsheet, name the file itself") from None


def _named_by(run: Run, card_set: CardSet) -> list[Source]:
    user, written = card_set.source, card_set.against
    assert written
    try:
        return [used_source(user, written, ())]
    except Fault as fault:
        if fault.finding.code != "missing-file" or written.strip().lower().startswith(BUNDLED):
            raise
        try:
            folder = confine_folder(written.strip(), user.path.parent, user.roots)
        except Fault:
            raise fault from None
    return [replace(each, roots=user.roots) for each in _found(run, folder)]


def _is_same(first: Source, second: Source) -> bool:
    paths = (os.path.realpath(each.table or each.path) for each in (first, second))
    return len(set(paths)) == 1


def _opened(
    run: Run, card_set: CardSet, sources: list[Source], name: str, faults: list[Diagnostic]
) -> list[CardSet]:
    """A folder may hold other games too, which are passed over."""
    game = card_set.game
    section = next(each.name for each in game.sections if each.prices)
    sets, others, errors = [], set(), []
    for source in sources:
        source = replace(source, encoding=run.request.encoding)
        opened: CardSet | None = card_set
        found = card_set.diagnostics
        if not _is_same(source, card_set.source):
            confine(source.path, source.roots)  # a folder may hold a link
            if is_spreadsheet(source.path) or is_list(run.files, source.path):
                source = replace(source, as_section=(game.name, section))
            opened, found = run.loader.open(source)
        if opened and opened.game.name != game.name:
            others.add(opened.game.title)
            continue
        errors += [each for each in found if each.severity == "error"]
        sets += [opened] if opened else []
    if errors:
        faults += errors
        message = f"{quote(name, 120)} has errors as {game.title} figures, so it sets no scale"
        raise Fault("no-scale", message, "mend them, or name other figures")
    if not sets:
        message = f"{quote(name, 120)} is for {' and '.join(sorted(others))}, not {game.title}"
        raise Fault("wrong-game", message, f"name {game.title} figures whose points you trust")
    return sets


def _scale(card_set: CardSet, sets: list[CardSet], name: str, faults: list[Diagnostic]) -> Scale:
    figures: dict[Hashable, list[Price]] = {}
    files = {str(each.source.path) for trusted in sets for each in (trusted, *trusted.used)}
    for trusted in sets:
        # Both sides are estimated in one era, so that equal figures get equal prices.
        view = replace(trusted, settings=card_set.settings)
        for record in trusted.records:
            if not record.section.prices:
                continue
            position = record.written.position
            prices = figures[place_of(position)] = list(record.section.prices(record.entry, view))
            files.add(position.file)
            if any(each.points == 0 for each in prices):
                message = f"{quote(record.name)} costs 0 points, so it has no say in the scale"
                faults.append(record.place(warning("no-scale", message, "points")))
    if not any(each.points for prices in figures.values() for each in prices):
        message = f"{quote(name, 120)} has no figure with points above 0, so it sets no scale"
        raise Fault("no-scale", message, "give `points` to the figures whose prices you trust")
    return Scale("this folder" if Path(name) == Path() else name, figures, frozenset(files))


def _leading_back(run: Run, card_set: CardSet, sets: list[CardSet]) -> CardSet | None:
    """The set whose own `against` closes a circle, if one does."""
    seen = {os.path.realpath(each.source.path) for each in sets}
    for _ in range(limits.REFERENCE_CHAIN):
        further = []
        for each in sets:
            for source in _followed(run, each):
                if _is_same(source, card_set.source):
                    return each
                if (real := os.path.realpath(source.path)) not in seen:
                    seen.add(real)
                    further.append(run.loader.open(source)[0])
        sets = list(filter(None, further))
    return None


def _followed(run: Run, card_set: CardSet) -> Iterator[Source]:
    try:
        yield from _named_by(run, card_set) if card_set.against else ()
    except Fault:
        return  # it is reported when that set is priced
