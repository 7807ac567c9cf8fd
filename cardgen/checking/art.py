"""Finds the picture that an entry names."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from cardgen.assets.emoji import stock_pictures
from cardgen.files.access import confine_written, folder_name
from cardgen.files.lookalikes import lookalikes, names_in
from cardgen.files.pictures import inspect_picture
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.pieces import Art
from cardgen.model.written.tables import TableFile, is_json
from cardgen.model.written.values import Text

_ENDINGS = (
    ".png", ".jpg", ".jpeg", ".webp", ".svg", ".heic", ".heif", ".avif", ".gif", ".tif", ".tiff",
    ".bmp",
)  # fmt: skip
_NONE = ("none", "ninguno", "ninguna")
_FOLDERS_SEARCHED = 30  # for a hint


class ArtInFolder(Text):
    """A cell of a table that has an `art_folder`."""

    folder: Path


def find_art(written: Text, roots: Sequence[Path]) -> Art:
    """A path starts at the file that it was written in, even if `from` brought it here."""
    text = written.strip()
    if stock := stock_pictures(text):
        if len(stock) > 2:
            raise Fault("bad-art", "art takes one emoji, or two: a figure and its prop")
        return Art(stock, stock=True)
    if not isinstance(written, ArtInFolder) and not any(char in text for char in "./\\"):
        raise Fault(
            "bad-art",
            f"{quote(text)} is neither an emoji that we have a picture for nor an image file",
            "paste an emoji such as 🚌, or give a path such as art/bus.png. "
            "A spreadsheet with an `art_folder` may use bare names",
        )
    path = _picture(written, roots)
    inspect_picture(path)
    return Art((path,))


def is_no_picture(written: Text, roots: Sequence[Path]) -> bool:
    """Whether the field says `none`. A picture of that name in an `art_folder` wins."""
    if written.strip().lower() not in _NONE:
        return False
    if isinstance(written, ArtInFolder):
        with suppress(Fault):
            return not _picture(written, roots)
    return True


def _picture(written: Text, roots: Sequence[Path]) -> Path:
    text, start = written.strip(), Path(written.position.file).parent
    folder, endings = (
        (written.folder, _ENDINGS) if isinstance(written, ArtInFolder) else (start, ())
    )
    try:
        return confine_written(text, folder, roots, endings)
    except Fault as fault:
        if folder != start and fault.finding.code != "ambiguous-file":
            with suppress(Fault):
                return confine_written(text, start, roots)
        if fault.finding.code != "missing-file" or not (found := _elsewhere(text, folder, roots)):
            raise
        path = Path(os.path.relpath(found, folder.resolve())).as_posix()
        hint = f"it was looked for from {folder_name(folder)}; write {quote(path, 120)}"
        if isinstance(written.position.file, TableFile) or is_json(Path(written.position.file)):
            hint += (
                f", or give the section an `art_folder` that leads to {folder_name(found.parent)}"
            )
        raise Fault("missing-file", str(fault), hint) from None


def _elsewhere(text: str, start: Path, roots: Sequence[Path]) -> Path | None:
    """A file of that name in another of the set's folders."""
    name = text.replace("\\", "/").rpartition("/")[2]
    near = [root for root in roots if start.resolve().is_relative_to(root)][:1]
    for folder in islice(chain(near, _below(near, roots)), _FOLDERS_SEARCHED):
        for path in lookalikes(name, folder, roots, ("", *_ENDINGS)):
            if path.is_file():
                return path
    return None


def _below(folders: list[Path], roots: Sequence[Path]) -> Iterator[Path]:
    """Lists folders, nearest first. A name with a dot is taken for a file, to save time."""
    queue = list(folders)
    for folder in queue:
        names = chain.from_iterable(names_in(folder, roots).values())
        for name in islice((name for name in names if "." not in name), _FOLDERS_SEARCHED):
            queue.append(folder / name)
            yield folder / name
