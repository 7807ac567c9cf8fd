"""Which of the earlier PDFs stand for a set."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.files.access import shown
from cardgen.formats.piece_list import Job, ListedPiece, storable
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.pieces import PieceKind
from cardgen.pipeline.reprints.pdfs import EarlierPdf


class SetInPdf(NamedTuple):
    """One set's pieces in one PDF."""

    path: Path
    two_sided: bool
    pieces: list[ListedPiece]


@dataclass(eq=False)
class EarlierBuild:
    """One set as one build left it."""

    name: str  # empty if its PDFs lie loose
    job: Job
    parts: dict[PieceKind, list[SetInPdf]] = field(default_factory=dict)

    @property
    def pieces(self) -> list[ListedPiece]:
        return [piece for parts in self.parts.values() for piece in parts[0].pieces]

    @property
    def path(self) -> Path:
        return next(iter(self.parts.values()))[0].path

    def part(self, kind: PieceKind) -> SetInPdf | None:
        """If copies of a PDF differ, this chooses the one that has kept its name."""
        parts = self.parts.get(kind, [])
        name = f"{kind}.pdf" if self.job == "build" else f"{self.job}-{kind}.pdf"
        parts = [each for each in parts if each.path.name == name] or parts
        for other in parts[1:]:
            if other.pieces != parts[0].pieces:
                raise _ambiguous(parts[0].path, other.path)
        return parts[0] if parts else None


def key(name: str) -> str:
    return storable(name).casefold()


class EarlierBuilds:
    def __init__(self, pdfs: Iterable[EarlierPdf], names: Collection[str], merge: bool) -> None:
        """`names` are the keys of the sets that are being built."""
        builds: dict[object, EarlierBuild] = {}
        for path, folder, piece_list in pdfs:
            for each in piece_list.sets:
                name, job = each.name or folder, piece_list.job
                which = folder, name, job, "" if name else each.title
                build = builds.setdefault(which, EarlierBuild(name, job))
                part = SetInPdf(path, piece_list.two_sided, each.pieces)
                build.parts.setdefault(piece_list.kind, []).append(part)
        self._all = list(builds.values())
        self._names = names
        self._claimed = set(names)
        # Changes come last: they may not be printed yet, and this run replaces them.
        self._order = ["all", "build"] if merge else ["build", "all"]
        self._order += ["only", "changed"]

    def of(self, name: str, pieces: Sequence[ListedPiece], whole: bool) -> EarlierBuild | None:
        """Finds a set's earlier build by its name or, if that has changed, by its pieces."""
        found = [each for each in self._all if key(each.name) == key(name)]
        if not any(each.job in ("build", "all") for each in found):
            found += self._alike(pieces, whole)
        if not found:
            return None
        best = min(found, key=lambda each: self._order.index(each.job))
        for other in found:
            if other.job == best.job and other.pieces != best.pieces:
                raise _ambiguous(best.path, other.path)
        self._claimed |= {key(best.name)} - {""}
        return best

    def _alike(self, pieces: Sequence[ListedPiece], whole: bool) -> list[EarlierBuild]:
        def is_alike(build: EarlierBuild) -> bool:
            earlier = build.pieces
            shared = sum(each.id in ids or each.faces in faces for each in earlier)
            return 2 * shared > len(earlier) if whole else shared > 0

        ids, faces = {each.id for each in pieces}, {each.faces for each in pieces}
        free = [each for each in self._all if key(each.name) not in self._claimed]
        loose = [each for each in free if not each.name]
        is_sole = len(self._names) == 1 and len({each.job for each in loose}) == len(loose)
        return loose if loose and is_sole else list(filter(is_alike, free))

    def unclaimed(self) -> list[EarlierBuild]:
        """The earlier builds that match no set of this run, one for each set."""
        left = (each for each in self._all if key(each.name) not in {"", *self._claimed})
        return list({each.name: each for each in left if each.job in ("build", "all")}.values())


def _ambiguous(one: Path, other: Path) -> Fault:
    both = " and ".join(quote(shown(each), 200) for each in (one, other))
    return Fault(
        "ambiguous-file",
        f"{both} differ, and either could be this set as it was printed",
        "give --since the PDF or the folder that you printed from",
    )
