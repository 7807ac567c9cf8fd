"""Finds files whose names look the same as what was typed."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

_ALIKE = (
    dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
    | dict.fromkeys(map(ord, "‘’‚ʼ′´`"), "'")
    | dict.fromkeys(map(ord, "“”„″"), '"')
    | dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff"))
)
_MOST_PATHS = 50


def _look(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name.translate(_ALIKE)).casefold().split())


def names_in(folder: Path, roots: Sequence[Path]) -> Mapping[str, Sequence[str]]:
    """Groups a folder's names by how they look. A folder that may not be read has none."""
    try:
        real = Path(os.path.realpath(folder))
        is_allowed = any(real.is_relative_to(root) for root in roots)
        return _listed(real, real.stat().st_mtime_ns) if is_allowed else {}
    except (OSError, ValueError):
        return {}


@lru_cache(maxsize=256)
def _listed(folder: Path, _changed: int) -> Mapping[str, Sequence[str]]:
    names: dict[str, list[str]] = {}
    for name in sorted(each.name for each in folder.iterdir()):
        names.setdefault(_look(name), []).append(name)
    return names


def lookalikes(
    written: str, folder: Path, roots: Sequence[Path], endings: Sequence[str] = ("",)
) -> list[Path]:
    """The files and folders that a path could mean, with one of the endings added."""
    path = Path(written)
    found, parts = [folder], path.parts
    for depth, part in enumerate(parts, 1):
        looks = [_look(part + ending) for ending in (endings if depth == len(parts) else ("",))]
        below: list[Path] = []
        for parent in found:
            names = names_in(parent, roots)
            alike = [name for look in looks for name in names.get(look, ())]
            below += (parent / name for name in alike or [part])
        found = [each for each in below[:_MOST_PATHS] if os.path.lexists(each)]
    return found
