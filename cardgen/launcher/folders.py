"""The user's folders: the usual one, those that were opened, and those to choose from."""

import json
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from cardgen.files.writing import cause_of, writing
from cardgen.launcher.state import read_json, write_private
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model.diagnostics import CardgenError, quote

_LIST = "folders.json"
_REMEMBERED = 10
_MOST_LISTED = 2000
_HIDDEN = 0x2  # FILE_ATTRIBUTE_HIDDEN
# Windows refuses these, and a folder may travel there.
_BAD_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)


def usual_folder() -> Path:
    return platformdirs.user_documents_path() / "cardgen"


def landmarks() -> dict[str, Path]:
    """Folders that everyone knows, and that hold too much else to be searched for sets."""
    return {
        "Home": Path.home(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
    }


def is_crowded(folder: Path) -> bool:
    real = folder.resolve()
    above = (each.resolve().is_relative_to(real) for each in landmarks().values())
    return real == real.parent or any(above)


def recent() -> list[Path]:
    """The latest comes first. A damaged list raises ValueError."""
    found = read_json(_LIST)
    if found is None:
        return []
    if not isinstance(found, list) or not all(isinstance(each, str) for each in found):
        raise ValueError("this is not a list of folders")
    return [path for path in map(Path, found) if path.is_absolute()]


def recent_or_none() -> list[Path]:
    try:
        return recent()
    except ValueError:
        return []


def remember(place: Path) -> None:
    places = list(dict.fromkeys([place, *recent_or_none()]))[:_REMEMBERED]
    with suppress(OSError):  # the list is a convenience, and must not stop the work
        write_private(_LIST, json.dumps(list(map(str, places)), indent=2))


def described(path: Path) -> dict[str, str]:
    return {"name": path.name or str(path), "path": str(path)}


def listing(folder: Path) -> dict[str, object]:
    """What the page's browser of folders shows of one."""
    try:
        with os.scandir(folder) as found:
            entries = [each for each in found if not _is_hidden(each)]
    except (OSError, ValueError) as problem:
        cause = cause_of(problem) if isinstance(problem, OSError) else "it is not a path"
        raise CardgenError(f"the folder {folder} cannot be read: {cause}") from None
    inside = sorted((each.name for each in entries if os.path.isdir(each)), key=str.casefold)  # noqa: PTH112
    places = [*landmarks().items(), *((str(each), each) for each in _drives())]
    return {
        "trail": [described(each) for each in (*reversed(folder.parents), folder)],
        "folders": [described(folder / name) for name in inside[:_MOST_LISTED]],
        "more": max(len(inside) - _MOST_LISTED, 0),
        "sets": sum(each.name.lower().endswith(SET_SUFFIXES) for each in entries),
        "is_crowded": is_crowded(folder),
        "places": [{"name": name, "path": str(path)} for name, path in places if _is_folder(path)],
    }


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on some paths)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and entry.stat(follow_symlinks=False).st_file_attributes & _HIDDEN:
        return True
    return entry.name.startswith(".")


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in "CDEFGHIJKLMNOPQRSTUVWXYZ"]
    return []


def make_folder(parent: Path, name: str) -> Path:
    name = name.strip()
    if not name or _BAD_NAME.search(name):
        raise CardgenError(
            f"a folder cannot be called {quote(name)}; try letters, digits and spaces"
        )
    if os.path.lexists(parent / name):
        raise CardgenError(f"there is already something called {quote(name)} here")
    with writing(f"in {parent}"):
        (parent / name).mkdir()
    return parent / name
