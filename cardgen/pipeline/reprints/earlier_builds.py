"""Reads the PDFs that `--since` names, and finds which of them stand for each set."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from cardgen.files.access import read_bytes, shown
from cardgen.formats.piece_list import Job, ListedPiece, PieceList, storable
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, UsageError, quote, warning
from cardgen.model.pieces import KINDS, PieceKind
from cardgen.model.positions import Position
from cardgen.model.printed.drawings import PrintedValues
from cardgen.pdf.private_data import UnusablePdf, read_private_data

_REMEDY = "name the PDFs of an earlier `cardgen build`, or build without --since"
_FULL_NAMES = {f"{kind}.pdf" for kind in KINDS}


class EarlierPdf(NamedTuple):
    path: Path
    folder: str  # the name of the set whose folder it lies in, or empty
    piece_list: PieceList


def read_pdfs(path: Path, set_names: Collection[str], faults: list[Diagnostic]) -> list[EarlierPdf]:
    """A PDF that cannot be used is wrong usage if it would stand for one of these sets."""
    if not os.path.exists(path):  # noqa: PTH110 (Path's raises on a name that is too long)
        raise UsageError(f"--since: there is no file or folder {quote(path, 200)}; {_REMEDY}")
    top = path if path.is_dir() else path.parent
    place = top.resolve().as_posix().casefold()
    own = max((name for name in set_names if place.endswith(f"/{name}")), key=len, default="")
    found, unusable, pieces = [], [], 0
    for file in _pdfs_below(path) if top == path else [path]:
        folder = "/".join(file.parent.relative_to(top).parts) or own
        try:
            piece_list = _read(file)
        except UnusablePdf as problem:
            unusable.append(message := f"{quote(shown(file), 200)} {problem}")
            if file.name in _FULL_NAMES and folder.casefold() in ("", *set_names):
                raise UsageError(f"--since: {message}; {_REMEDY}") from None
            passed = warning("not-compared", f"--since passes over this file, which {problem}")
            faults.append(passed.at(Position(shown(file))))
            continue
        if piece_list:
            found.append(EarlierPdf(file, folder, piece_list))
            pieces += sum(len(each.pieces) + 1 for each in piece_list.sets)
        if pieces > limits.SINCE_PIECES:
            raise _too_much(path, f"{limits.SINCE_PIECES:,} pieces")
    if not found:
        cause = unusable[0] if unusable else f"{quote(path, 200)} holds no sheets of a build"
        raise UsageError(f"--since: {cause}; {_REMEDY}")
    return found


def _read(file: Path) -> PieceList | None:
    """Gives None for a PDF of ours that lists no pieces, such as the calibration page."""
    try:
        data = read_private_data(read_bytes(file, limits.PDF_BYTES), limits.RECORD_BYTES)
        return PieceList.model_validate_json(data) if data else None
    except Fault as fault:
        raise UnusablePdf(str(fault).removeprefix(f"{quote(file.name)} ")) from None
    except ValidationError:
        raise UnusablePdf("has a record that is damaged, or is from a newer cardgen") from None


def _pdfs_below(top: Path) -> Iterator[Path]:
    def refuse(problem: OSError) -> None:
        folder = quote(problem.filename, 200)
        raise UsageError(f"--since: the folder {folder} cannot be read: {problem.strerror}")

    pdfs, seen = [], 0
    for folder, folders, files in os.walk(top, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        pdfs += [Path(folder, name) for name in files if name.lower().endswith(".pdf")]
        seen += len(folders) + len(files)
        if seen > limits.SINCE_FILES:
            raise _too_much(top, f"{limits.SINCE_FILES:,} files")
    return (each for each in sorted(pdfs) if not each.name.startswith("."))


def _too_much(path: Path, limit: str) -> UsageError:
    return UsageError(
        f"--since: {quote(path, 200)} holds more than the limit of {limit}; name one set's folder"
    )


class SetInPdf(NamedTuple):
    """One set's pieces in one PDF."""

    path: Path
    two_sided: bool
    pieces: list[ListedPiece]
    values: Sequence[PrintedValues]  # of each piece, or none if an earlier release wrote it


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
                part = SetInPdf(path, piece_list.two_sided, each.pieces, each.values)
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
