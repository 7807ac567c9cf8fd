"""From a rendered set to the part of it that needs printing again."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from cardgen.files.access import shown
from cardgen.formats.piece_list import ListedPiece, list_pieces
from cardgen.model.diagnostics import Diagnostic, Fault, quote, warning
from cardgen.model.pieces import KINDS, PieceKind
from cardgen.model.positions import Position
from cardgen.pipeline.rendered_sets import RenderedSet
from cardgen.pipeline.reprints.earlier_builds import (
    EarlierBuild,
    EarlierBuilds,
    SetInPdf,
    key,
    read_pdfs,
)
from cardgen.pipeline.reprints.value_changes import value_changes
from cardgen.pipeline.results import BuiltFile, Change
from cardgen.pipeline.run import Run


class Since:
    """Reads every earlier PDF at once, before the run can replace any."""

    def __init__(self, path: Path, run: Run, two_sided: bool, merge: bool) -> None:
        self.warnings: list[Diagnostic] = []
        self._path, self._two_sided, self._only = path, two_sided, bool(run.request.only)
        names = {key(each.name) for each in run.sources}
        pdfs = read_pdfs(path, names, self.warnings)
        self._builds = EarlierBuilds(pdfs, names, merge)
        self._kinds = KINDS if path.is_dir() else (pdfs[0].piece_list.kind,)
        self.used: list[Path] = []
        self._lists = [each.piece_list for each in pdfs]

    def most_maps_spared(self) -> int | None:
        """How many copies of maps may need no printing, or None if any number may be left out."""
        maps = [each for each in self._lists if each.kind == "maps"]
        is_silent = "maps" not in self._kinds or any(each.job == "changed" for each in self._lists)
        if is_silent and not maps:
            return None
        return sum(piece.copies for each in maps for held in each.sets for piece in held.pieces)

    def changed(
        self, rendered: RenderedSet, faults: list[Diagnostic]
    ) -> tuple[RenderedSet, tuple[Change, ...]]:
        pieces, position = list_pieces(rendered.printables), rendered.card_set.position
        try:
            build = self._builds.of(rendered.card_set.source.name, pieces, not self._only)
            parts = {kind: build.part(kind) if build else None for kind in KINDS}
        except Fault as fault:
            faults.append(fault.at(position))
            return rendered, ()
        self.used += (part.path for part in parts.values() if part)
        faults += (
            warning("not-compared", gap).at(position) for gap in self._gaps(rendered, build, parts)
        )
        result = replace(rendered, printables=[], records=[], on_table={})
        changes: list[Change] = []
        for kind, part in parts.items():
            if part or self._had_none(kind, build):
                changes += self._add(kind, part, pieces, rendered, result)
        return result, tuple(changes)

    def _gaps(
        self,
        rendered: RenderedSet,
        build: EarlierBuild | None,
        parts: Mapping[PieceKind, SetInPdf | None],
    ) -> Iterator[str]:
        named = quote(shown(self._path), 200)
        if rendered.printables and not build:
            yield f"{named} has nothing of this set, so its pieces count as new"
        backed = {each.kind for each in rendered.printables if each.back and not each.rules_on_back}
        for kind in dict.fromkeys(each.kind for each in rendered.printables):
            part = parts[kind]
            if not (part or self._had_none(kind, build)):
                yield f"{named} says nothing of this set's {kind}, so they are left out"
            elif part and kind in backed and not part.two_sided:
                yield f"{quote(shown(part.path), 200)} is one-sided, so backs are not compared"

    def _had_none(self, kind: PieceKind, build: EarlierBuild | None) -> bool:
        """Whether the lack of a PDF shows that the set had no such pieces."""
        return kind in self._kinds and not (build and build.job == "changed")

    def _add(
        self,
        kind: PieceKind,
        part: SetInPdf | None,
        pieces: Sequence[ListedPiece],
        rendered: RenderedSet,
        result: RenderedSet,
    ) -> list[Change]:
        """Adds to `result` the pieces of this kind that need printing."""
        places = [at for at, each in enumerate(rendered.printables) if each.kind == kind]
        earlier, now = part.pieces if part else [], [pieces[at] for at in places]
        backs = bool(part and part.two_sided and self._two_sided)
        needed, reasons, spare = compare(earlier, now, backs)
        changes = []
        replaced = _replaced(earlier, now) if part and part.values else {}
        for new, (at, copies, reason) in enumerate(zip(places, needed, reasons, strict=True)):
            if copies:
                piece = replace(rendered.printables[at], copies=copies)
                result.printables.append(piece)
                result.records.append(rendered.records[at])
                before = part.values[replaced[new]] if part and new in replaced else {}
                values = value_changes(before, piece.values, rendered.records[at])
                changes.append(Change(reason, kind, piece.id, piece.name, copies, values))
        left = [old._replace(copies=n) for old, n in zip(earlier, spare, strict=True) if n]
        # What `--only` passes over is not removed, but still lies on the table.
        result.on_table[kind] = now + left if self._only else now
        if not self._only:
            changes += (Change("removed", kind, old.id, old.name, old.copies) for old in left)
        return changes

    def missing_sets(self) -> Iterator[Diagnostic]:
        for each in self._builds.unclaimed():
            names = [quote(piece.name) for piece in each.pieces]
            listed = ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if names[3:] else "")
            message = f"the set {quote(each.name)} is removed, or not among those built: {listed}"
            yield warning("not-compared", message).at(Position(shown(each.path)))

    def leftovers(self, folder: Path, written: Sequence[BuiltFile]) -> Iterator[Diagnostic]:
        """Earlier changes that were not ours to remove, and could be taken for this run's."""
        for kind in set(KINDS) - {each.kind for each in written}:
            if (path := folder / f"changed-{kind}.pdf").is_file() and path not in self.used:
                finding = warning(
                    "stale-file", "this file is from an earlier run", hint="do not print it again"
                )
                yield finding.at(Position(shown(path)))


def _replaced(earlier: Sequence[ListedPiece], now: Sequence[ListedPiece]) -> dict[int, int]:
    """For each piece whose faces are new, the earlier one whose place it takes, if any."""
    kept = {each.faces for each in earlier} & {each.faces for each in now}
    olds = {at: each for at, each in enumerate(earlier) if each.faces not in kept}
    found: dict[int, int] = {}
    for known_by in (attrgetter("name", "id"), attrgetter("name"), attrgetter("id")):
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for old, piece in olds.items():
            waiting[known_by(piece)].append(old)
        for new, piece in enumerate(now):
            if new not in found and piece.faces not in kept and (queue := waiting[known_by(piece)]):
                found[new] = queue.popleft()
                del olds[found[new]]
    return found


class Difference(NamedTuple):
    needed: list[int]  # the copies to print of each piece
    reasons: list[str]  # why, where there are any
    spare: list[int]  # the copies of each earlier piece that nothing stands in for


def compare(earlier: Sequence[ListedPiece], now: Sequence[ListedPiece], backs: bool) -> Difference:
    """A copy serves for any piece that looks the same, whatever its id or its place."""

    def look(piece: ListedPiece) -> Hashable:
        return piece.faces, piece.back if backs else ""

    def pair(key: Callable[[ListedPiece], Hashable]) -> None:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for old, piece in enumerate(earlier):
            if spare[old]:
                waiting[key(piece)].append(old)
        for new, piece in enumerate(now):
            queue = waiting[key(piece)]
            while unpaired[new] and queue:
                count = min(unpaired[new], spare[queue[0]])
                unpaired[new] -= count
                spare[queue[0]] -= count
                if not spare[queue[0]]:
                    queue.popleft()

    spare, unpaired = [each.copies for each in earlier], [each.copies for each in now]
    pair(lambda piece: (look(piece), piece.id))
    pair(look)
    needed = list(unpaired)
    # The rest only chooses the words: an old copy that is replaced does not count as removed.
    pair(lambda piece: (piece.name, piece.id))
    pair(lambda piece: piece.name)
    pair(lambda piece: piece.id)
    looks = set(map(look, earlier))
    reasons = [
        "changed" if left < count else "more" if look(piece) in looks else "new"
        for piece, count, left in zip(now, needed, unpaired, strict=True)
    ]
    return Difference(needed, reasons, spare)
