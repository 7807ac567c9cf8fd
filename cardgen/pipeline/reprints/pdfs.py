"""Finding the PDFs that `--since` names, and reading their records."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from cardgen.files.access import read_bytes, shown
from cardgen.formats.piece_list import PieceList
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, UsageError, quote, warning
from cardgen.model.pieces import KINDS
from cardgen.model.positions import Position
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
