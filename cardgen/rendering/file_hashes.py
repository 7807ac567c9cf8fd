"""Hashes of the files that a face is drawn from, which tell whether a kept result still holds.

A file is hashed before it is read, and only once until `look_again`.
"""

import os
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardgen.assets.emoji import stock_folder
from cardgen.assets.folders import TEMPLATES
from cardgen.assets.fonts import FontFile
from cardgen.files.access import confine, read_bytes
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.looks import Look

Roots = tuple[Path, ...]
FileHashes = dict[str, str]  # by the path that was asked for, before links are followed


class _Seen(NamedTuple):
    file_hash: str
    status: tuple[int, ...]


def roots_of(look: Look) -> Roots:
    return (*look.roots, _real(TEMPLATES))


def stock_root() -> Path:
    return _real(stock_folder())


def file_hash(path: str, roots: Roots) -> str:
    """Hashes the real file's path and content, or gives the code of the fault in reading it."""
    return _seen(path, roots).file_hash


def font_hashes(look: Look) -> dict[FontFile, str]:
    fonts = (*look.display_fonts, *look.text_fonts)
    return {font: file_hash(str(font.path), (_real(font.path),)) for font in fonts}


def still_hold(hashes: FileHashes, roots: Roots) -> bool:
    return all(_seen(path, roots).file_hash == known for path, known in hashes.items())


def touched(path: str, roots: Roots) -> bool:
    """Whether a file has changed since it was hashed, so that either version may be drawn."""
    seen = _seen(path, roots)
    return bool(seen.status) and _status(path) != seen.status


@cache
def given_up() -> dict[object, Fault]:
    """Work that ran past a limit, and is not tried again until `look_again`."""
    return {}


def look_again() -> None:
    given_up.cache_clear()
    _seen.cache_clear()
    _real.cache_clear()


@cache
def _seen(path: str, roots: Roots) -> _Seen:
    try:
        real = confine(Path(path), (*roots, stock_root()))
        status = _status(path)
        content = read_bytes(real, limits.IMAGE_BYTES)
    except Fault as fault:
        return _Seen(fault.finding.code, ())
    hasher = sha256(os.fsencode(real) + b"\0")
    hasher.update(content)
    return _Seen(hasher.hexdigest()[:24], status)


def _status(path: str) -> tuple[int, ...]:
    try:
        status = Path(path).stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@cache
def _real(path: Path) -> Path:
    return path.resolve()
