"""Pictures that are dropped on the page, and the stock ones to pick from."""

import os
import unicodedata
from functools import cache
from pathlib import Path, PureWindowsPath

from cardgen.assets.emoji import stock_folder, stock_pictures
from cardgen.assets.stock_words import stock_words
from cardgen.editor.saving.metadata import without_metadata
from cardgen.editor.saving.writer import Writer
from cardgen.formats.file_names import is_reserved
from cardgen.model.written.values import slug

FOLDER = "art"
_LONGEST_STEM = 50
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_JOINERS = "\u200d\ufe0f"


def keep_picture(writer: Writer, data: bytes, name: str, set_file: Path, named_in: Path) -> str:
    """Stores a picture beside the set, and returns its path relative to the file `named_in`."""
    given = PureWindowsPath(name)  # this takes both kinds of slash as separators
    data, suffix = without_metadata(data, given.name)
    stem = slug(given.stem)[:_LONGEST_STEM]
    stem = stem if stem and not is_reserved(stem) else "picture"
    path = writer.add(set_file.parent / FOLDER / f"{stem}{suffix}", data)
    return as_written(path, named_in)


def as_written(path: Path, named_in: Path) -> str:
    return Path(os.path.relpath(path.resolve(), named_in.parent.resolve())).as_posix()


@cache
def stock_art() -> list[tuple[str, str, str, str]]:
    """Each emoji, with its name, its file and more words. Skin tones and flags are left out."""
    found = []
    for path in stock_folder().glob("*.svg"):
        codes = [int(code, 16) for code in path.stem.split("-")]
        emoji = "".join(map(chr, codes))
        names = [unicodedata.name(char, "?") for char in emoji if char not in _JOINERS]
        words = " ".join(names).lower()
        is_odd = "?" in names or any(code in _SKIN_TONES for code in codes)
        if not (is_odd or "regional" in words or "tag " in words):
            emoji += "\ufe0f" if len(codes) == 1 and codes[0] < 0x1F000 else ""
            if stock_pictures(emoji) == (path,):
                name, more = stock_words(emoji)
                found.append((emoji, name or words, path.name, f"{more} {words}"))
    return sorted(found, key=lambda each: (not 0x1F400 <= ord(each[0][0]) < 0x1FB00, each[0]))
