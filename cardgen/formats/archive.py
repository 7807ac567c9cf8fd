"""Writes a zip file that holds no local path, and whose bytes depend only on its files."""

import re
from collections.abc import Mapping
from pathlib import Path
from posixpath import dirname, join
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16
_FOLDER = 0o040755 << 16 | 0x10
_LOCAL = re.compile(rb'(?m)^( *"\w+(?:URL|Url)": ")file:///.*/(?=images/)')
_INSTRUCTIONS = Path(__file__).parent / "tts" / "unpacking.txt"


def write_zip(path: Path, files: Mapping[str, Path]) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            data = files[name].read_bytes()
            shared = without_local_paths(data) if name.endswith(".json") else data
            add_file(archive, name, shared)
            if shared != data:
                instructions = _INSTRUCTIONS.read_text(encoding="utf-8")
                add_file(archive, join(dirname(name), "README.txt"), instructions.encode())


def add_file(archive: ZipFile, name: str, data: bytes) -> None:
    entry = ZipInfo(name.encode(errors="replace").decode())  # dated 1980, not today
    entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
    archive.writestr(entry, data, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)


def add_folder(archive: ZipFile, name: str) -> None:
    entry = ZipInfo(f"{name}/")
    entry.create_system, entry.external_attr = _UNIX, _FOLDER
    archive.writestr(entry, b"")


def without_local_paths(saved: bytes) -> bytes:
    """Takes this computer's folders out of a saved object. Any other JSON comes back as it is."""
    return _LOCAL.sub(rb"\1", saved)
