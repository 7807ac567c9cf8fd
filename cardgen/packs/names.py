"""What a pack may hold. Packing and opening keep the same rules, so that every pack opens."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import PurePosixPath

from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model import limits
from cardgen.model.diagnostics import quote

ENDING = ".cardgen.zip"
MARK = b"cardgen pack\n"  # starts the zip's comment, which goes on to name the set
# No system runs a file with one of these endings.
_KINDS = {
    "YAML file": " ".join(SET_SUFFIXES),
    "picture": ".png .apng .jpg .jpeg .jpe .jfif .webp .svg .svgz .heic .heif .hif .avif .gif "
    ".tif .tiff .bmp",
    "font": ".ttf .otf",
    "table": ".csv .tsv .tab .xlsx .xlsm .xls .ods",
    "JSON file": ".json",
    "template": ".html .htm .css .jinja .j2",
    "text": ".md .markdown .txt",
    "PDF": ".pdf",
}
_KIND_OF = {ending: kind for kind, endings in _KINDS.items() for ending in endings.split()}
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"|?*\\\ud800-\udfff\u202a-\u202e\u2066-\u2069]')
_LONGEST = 255  # bytes of one name, on most disks


class Refusal(Exception):
    """Why a pack cannot be made or opened, in words that follow its name."""


def kind_of(name: str) -> str | None:
    """None for a file that no set reads, such as a program."""
    if is_settings(name):
        return "settings file"
    return _KIND_OF.get(PurePosixPath(name).suffix.lower())


def is_settings(name: str) -> bool:
    return folded(PurePosixPath(name).name) == "cardgen.toml"


def is_hidden(name: str) -> bool:
    """Other programs obey what they find in hidden folders, such as `.git` and `.vscode`."""
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))


def check_inside(name: str) -> None:
    if name.startswith("/") or ".." in name.split("/") or re.match("[A-Za-z]:", name):
        raise Refusal(f"{quote(name, 120)} leads outside its folder")


def check_names(files: Iterable[str], folders: Iterable[str]) -> None:
    """Refuses names that some system would refuse, or would take for one another."""
    seen: dict[str, tuple[str, bool]] = {}
    for name, is_file in (*((each, True) for each in files), *((each, False) for each in folders)):
        parts = name.split("/")
        if len(parts) > limits.PACK_DEPTH:
            message = f"{quote(name)} lies deeper than the limit of {limits.PACK_DEPTH} levels"
            raise Refusal(message)
        for depth, part in enumerate(parts, 1):
            path = "/".join(parts[:depth])
            this = path, is_file and depth == len(parts)
            if (other := seen.get(key := folded(path))) is None:
                _check_part(part, name)
                seen[key] = this
            elif other[0] != path:
                both = f"{quote(other[0], 120)} and {quote(path, 120)}"
                raise Refusal(f"{both} are one name on Windows or macOS")
            elif other[1] or this[1]:
                raise Refusal(f"{quote(path, 120)} is there twice")
        check_count(len(seen))


def check_count(count: int) -> None:
    if count > limits.PACK_FILES:
        message = f"it holds more than the limit of {limits.PACK_FILES:,} files and folders"
        raise Refusal(message)


def check_size(size: int) -> None:
    if size > limits.PACK_BYTES:
        raise Refusal(f"it is larger than the limit of {limits.PACK_BYTES // 2**20} MB")


def _check_part(part: str, name: str) -> None:
    if _FORBIDDEN.search(part) or _DEVICE.fullmatch(part) or part.endswith((" ", ".")):
        raise Refusal(f"{quote(name, 120)} is a name that Windows does not allow")
    if len(part.encode()) > _LONGEST:
        raise Refusal(f"{quote(name)} is too long a name")


def folded(name: str) -> str:
    # Windows compares capitals, which makes a dotless i one with the usual one.
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())
