"""From what the user chose or dropped to what the editor opens."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from cardgen.editor.packs import packs_folder
from cardgen.files.writing import writing
from cardgen.launcher.folders import is_crowded, recent, recent_or_none, usual_folder
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model.diagnostics import CardgenError
from cardgen.packs.opening import new_folder, open_pack


class Place(NamedTuple):
    path: Path  # a folder, or a set that lies among much else
    page: str = "/"
    notes: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent


def place_of(path: Path) -> Place:
    """A pack is unpacked first."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on some paths)
        raise CardgenError(f"{path} is not there")
    path = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    if path.is_dir():
        if is_crowded(path):
            raise CardgenError(f"{path} holds much besides sets; choose or make a folder inside it")
        return Place(path)
    if path.suffix.lower() in SET_SUFFIXES:
        return _place_of_set(path)
    if path.suffix.lower() == ".zip":
        opened = open_pack(path, new_folder(path.name, packs_folder()))
        return Place(opened.folder, _page_of(opened.set, opened.folder), opened.notes)
    raise CardgenError("it is not a folder, a set or a pack")


def _place_of_set(file: Path) -> Place:
    """A set opens with its neighbours, which it may use, in a folder that the user knows."""
    known = (each for each in (*recent_or_none(), usual_folder()) if each in file.parents)
    folder = next(known, file.parent)
    if is_crowded(folder):
        return Place(file)
    return Place(folder, _page_of(file, folder))


def _page_of(file: Path | None, folder: Path) -> str:
    if file is None:
        return "/"
    name = file.relative_to(folder).with_suffix("").as_posix()
    return f"/?{urlencode({'set': name}, errors='replace')}"


def first_paths(dropped: Path | None, notes: list[str]) -> Iterator[Path]:
    """What to try at the start, in order. What the user should know is added to `notes`."""
    if dropped:
        yield dropped
    try:
        yield from (each for each in recent()[:1] if each != usual_folder())
    except ValueError:
        notes.append("The list of recent folders was damaged, so it starts afresh.")
    for folder in dict.fromkeys((usual_folder(), Path.home() / "cardgen")):
        try:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
                if not os.access(folder, os.W_OK):
                    raise PermissionError("it is read-only")
        except CardgenError as problem:
            notes.append(f"cardgen {problem}.")
        else:
            yield folder
