"""Where each file lies in a pack, so that the set's paths still lead to it and show no home."""

import os
import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

from cardgen.files.access import Passage
from cardgen.files.writing import numbered
from cardgen.packs.names import folded

_GATHERED = "shared"  # holds what was named by an absolute path
_NAMELESS = "files"  # stands for a folder that may bear the sender's name


@dataclass(frozen=True)
class Places:
    files: dict[str, Path]  # the real file behind each name in the pack
    folders: set[str]
    moves: dict[Path, str]  # each folder's place in the pack, by where it was looked for


def arrange(
    passages: Sequence[Passage], folder: Path, texts: Sequence[bytes], gather: bool, above: int
) -> Places:
    """Files keep their places around the set's `folder`.

    With `gather`, those that only a link or an absolute path leads to move into that folder.
    The pack starts `above` levels higher than its files need, for a path that goes up and back.
    """
    spelt = partial(_as_on_disk, folder, cache(os.listdir))
    passages = [Passage(spelt(asked), spelt(real), written) for asked, real, written in passages]
    linked = {each.real for each in passages if each.asked != each.real}
    # Drawing asks for a file again, by its real path.
    passages = [e for e in passages if e.is_written or e.asked != e.real or e.real not in linked]
    aliases = _aliases(passages, folder, texts) if gather else {}

    def moved(path: Path) -> Path:
        if path.is_relative_to(folder):
            return path
        start = next((each for each in (path, *path.parents) if each in aliases), None)
        return aliases[start] / path.relative_to(start) if start else path

    top = Path(os.path.commonpath([folder, *(moved(_folder_of(each)) for each in passages)]))
    top = (top, *top.parents)[min(above, len(top.parents))]
    home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 (Path's may raise)

    def name(path: Path) -> str:
        parts = (path := moved(path)).relative_to(top).parts
        steps = (top.joinpath(*parts[:depth]) for depth in range(1, len(parts) + 1))
        return "/".join(_NAMELESS if home.is_relative_to(each) else each.name for each in steps)

    files = {name(each.asked): each.real for each in passages if not each.real.is_dir()}
    folders = {name(each.asked) for each in passages if each.real.is_dir()} - {""}
    starts = {_folder_of(each) for each in passages}
    around = {each for start in starts for each in (start, *start.parents) if each != each.parent}
    moves = {each: name(each) for each in around if moved(each).is_relative_to(top)}
    return Places(files, folders, moves)


def _as_on_disk(start: Path, listed: Callable[[Path], list[str]], path: Path) -> Path:
    """Windows and macOS find `Art` as `art`, and a pack must hold it under one name."""
    if start.is_relative_to(path) or path == path.parent:
        return path
    parent = _as_on_disk(start, listed, path.parent)
    with suppress(OSError):
        if path.name not in listed(parent):
            alike = (each for each in listed(parent) if folded(each) == folded(path.name))
            return parent / next(alike, path.name)
    return parent / path.name


def _folder_of(passage: Passage) -> Path:
    return passage.asked if passage.real.is_dir() else passage.asked.parent


def _aliases(passages: Sequence[Passage], folder: Path, texts: Sequence[bytes]) -> dict[Path, Path]:
    aliases: dict[Path, Path] = {}
    outside = {_folder_of(each) for each in passages if not each.asked.is_relative_to(folder)}
    for start in sorted(outside):
        pattern = re.compile(_spellings(start))
        if not aliases.keys() & start.parents and any(map(pattern.search, texts)):
            name = _NAMELESS if folder.is_relative_to(start) else start.name.lstrip(".")
            free = (each for each in numbered(folder / _GATHERED / name) if not each.exists())
            aliases[start] = next(each for each in free if each not in aliases.values())
    # What a linked file names is looked for beside the real one.
    for each in passages:
        real = each.real if each.real.is_dir() else each.real.parent
        if real != _folder_of(each):
            aliases.setdefault(real, aliases.get(_folder_of(each), _folder_of(each)))
    return aliases


def _spellings(folder: Path) -> bytes:
    """Matches a folder's absolute path, plain or in a URL, with either slash."""
    names = (
        b"(?:%s|%s)" % (re.escape(os.fsencode(part)), re.escape(quote(os.fsencode(part)).encode()))
        for part in folder.as_posix().split("/")
    )
    path = rb"[/\\]+".join(names)
    return rb"(?<![\w./\\}+-])(?:file:/*)?" + path + rb"(?:[/\\]+|(?=[ \t]*(?:[\r\n\"',}#]|\Z)))"


def without_absolute_paths(data: bytes, name: str, moves: Mapping[Path, str]) -> bytes:
    """A text file, with each absolute path into the pack made to start at this file."""
    for folder in sorted(moves, key=lambda each: (-len(each.parts), each)):
        if re.sub(rb"\W", b" ", os.fsencode(folder.name)).split(b" ")[0] not in data:
            continue  # which is far quicker to tell
        way = posixpath.relpath("/" + moves[folder], "/" + posixpath.dirname(name))

        def relative(found: re.Match[bytes], way: str = way) -> bytes:
            is_url = found[0].startswith(b"file:") or b"%" in found[0]
            text = quote(os.fsencode(way)).encode() if is_url else os.fsencode(way)
            return text + b"/" if found[0].endswith((b"/", b"\\")) else text

        data = re.sub(_spellings(folder), relative, data)
    return data
