"""A zip file whose bytes depend only on its files' names and contents."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


def write_zip(path: Path, files: Mapping[str, Path]) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name.encode(errors="replace").decode())  # dated 1980, not today
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
            entry.compress_type = ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED
            entry.file_size = files[name].stat().st_size
            with files[name].open("rb") as source, archive.open(entry, "w") as target:
                shutil.copyfileobj(source, target)
