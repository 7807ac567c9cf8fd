"""A zip file. It holds no local path, and its bytes depend only on its files."""

from collections.abc import Mapping
from pathlib import Path
from posixpath import dirname, join
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from cardgen.formats.tts.sharing import INSTRUCTIONS, without_local_paths

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


def write_zip(path: Path, files: Mapping[str, Path]) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            data = files[name].read_bytes()
            shared = without_local_paths(data) if name.endswith(".json") else data
            _add(archive, name, shared)
            if shared != data:
                _add(archive, join(dirname(name), "README.txt"), INSTRUCTIONS.encode())


def _add(archive: ZipFile, name: str, data: bytes) -> None:
    entry = ZipInfo(name.encode(errors="replace").decode())  # dated 1980, not today
    entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
    archive.writestr(entry, data, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)
