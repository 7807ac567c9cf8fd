"""Knows the SVGs that come with cardgen, and unchanged copies of them, by their bytes."""

from functools import cache
from pathlib import Path

from cardgen.assets.emoji import stock_folder
from cardgen.assets.folders import CONTENT, TEMPLATES


def is_bundled(data: bytes) -> bool:
    """Git on Windows changes line ends, which changes no picture."""
    plain = data.replace(b"\r\n", b"\n")
    return any(
        path.read_bytes().replace(b"\r\n", b"\n") == plain
        for folder in (TEMPLATES, CONTENT, stock_folder())
        for size in {len(plain), len(plain) + plain.count(b"\n")}
        for path in _by_size(folder).get(size, ())
    )


@cache
def _by_size(folder: Path) -> dict[int, list[Path]]:
    found: dict[int, list[Path]] = {}
    for path in folder.rglob("*.svg"):
        found.setdefault(path.stat().st_size, []).append(path)
    return found
