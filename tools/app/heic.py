"""Keeps x265, an encoder under the GPL, out of the app.

pillow-heif's libheif is linked to it, but calls it only to write a picture. The app gets an empty
library in its place, so it reads photos with the same, current decoder as an installed cardgen.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.app.places import Entry, Refused, written

_ENCODER = "libx265"
_EMPTY = "libnone"  # as long as that name, so that it fits in its place in libheif
_FUNCTION = re.compile(rb"x265_(?:api_get_\d+|api_query|cleanup|max_bit_depth|version_str)(?=\0)")


def without_encoder(entries: Sequence[Entry]) -> list[Entry]:
    files = [entry for entry in entries if entry.kind != "SYMLINK"]
    decoders = [entry for entry in files if Path(entry.name).name.startswith("libheif")]
    called = {
        name for each in decoders for name in _FUNCTION.findall(Path(each.source).read_bytes())
    }
    kept = []
    for entry in entries:
        name, source = entry.name.replace(_ENCODER, _EMPTY), entry.source
        if entry.kind == "SYMLINK":
            source = source.replace(_ENCODER, _EMPTY)
        elif name != entry.name:
            source = str(_empty_library(Path(name).name, sorted(map(bytes.decode, called))))
        elif _ENCODER.encode() in (data := _read_if_heif(entry)):
            relinked = data.replace(_ENCODER.encode(), _EMPTY.encode())
            source = str(written(Path(name).name, relinked))
        kept.append(Entry(name, source, entry.kind))
    return kept


def _read_if_heif(entry: Entry) -> bytes:
    is_heif = entry.kind in ("BINARY", "EXTENSION") and "heif" in Path(entry.name).name
    return Path(entry.source).read_bytes() if is_heif else b""


def _empty_library(name: str, functions: list[str]) -> Path:
    compiler = shutil.which(os.environ.get("CC", "cc")) or shutil.which("gcc")
    if not compiler:
        raise Refused("Building the app needs a C compiler, such as gcc, on the PATH.")
    code = "".join(f"void *{function}(void) {{ return 0; }}\n" for function in functions)
    source = written("none.c", code.encode())
    options = {
        "linux": ["-shared", "-fPIC", f"-Wl,-soname,{name}"],
        "win32": ["-shared", "-static-libgcc"],
        "darwin": [
            "-dynamiclib", "-headerpad_max_install_names", "-install_name", f"@rpath/{name}",
            "-compatibility_version", "9999", "-current_version", "9999",
        ],
    }[sys.platform]  # fmt: skip
    subprocess.run([compiler, *options, "-o", name, source.name], cwd=source.parent, check=True)
    return source.with_name(name)
