"""Gathers the licence of every file in the app, and refuses a file that has none."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from tools.app.owners import Part, owner, standard_texts
from tools.app.places import WORK, Entry, Refused

GATHERED = WORK / "licences"

# These packages name a licence and leave its text out.
_ADDED = {
    "pillow_heif": ("LGPL-3.0", "GPL-3.0"),  # the LGPL is written as an addition to the GPL
    "pyphen": ("LGPL-2.1", "LGPL-3.0", "GPL-3.0"),
    "numpy": ("LGPL-2.1",),
    "fonticon-materialdesignicons7": ("Apache-2.0",),
}
# Python's licence for Windows has the terms for Microsoft's runtime, wherever that was found.
_MICROSOFT = re.compile(r"(vcruntime\d+.*|msvcp\d+.*)\.dll", re.I)
_INTRODUCTION = """\
What the app carries

Each part below has a folder here with its licences, and an address where its source is.

Some libraries are under the LGPL, among them Pango, GLib, FriBidi, libheif and libde265. Each
is a file of its own in the app, which you may replace with another build. The addresses of
libheif's and libde265's source are in pillow_heif/LICENSES_bundled.txt. The source of
libquadmath, which comes with NumPy, is part of GCC's, at https://gcc.gnu.org/releases.html.
Where a part offers a choice of licences, as FreeType and Pyphen do, the app does not take the
GPL. GCC's runtime libraries come under its Runtime Library Exception, and the program that
starts Python under PyInstaller's exception.

pillow_heif's notice also lists the encoder x265, which is under the GPL. The app does not
carry it. The one change to libheif is that it names an empty library, libnone, in its place.

The model for cut-outs is not in the app. It is downloaded when it is first needed.
"""


def gather(entries: Iterable[Entry], folder: Path = GATHERED) -> None:
    parts, problems = _parts(entries)
    problems += [f"{part.name} has no licence file" for part in parts if not part.licences]
    if problems:
        raise Refused("\n".join(("The app may carry only what has a licence:", *problems)))
    shutil.rmtree(folder, ignore_errors=True)
    lines = {}
    for part in parts:
        added = standard_texts(*_ADDED.get(part.name, ()))
        _copy((*part.licences, *added), folder / part.name.strip("@").replace("/", "-"))
        lines[part.name] = f"{part.name} {part.version}\n    {part.source}".strip()
    (folder / "README.txt").write_text("\n".join((_INTRODUCTION, *lines.values(), "")), "utf-8")


def _parts(entries: Iterable[Entry]) -> tuple[list[Part], list[str]]:
    parts, strays = set(), []
    for entry in entries:
        path = Path(entry.source)
        # A package that is only a folder has no file.
        if entry.kind == "SYMLINK" or entry.source == "-" or _MICROSOFT.fullmatch(path.name):
            continue
        if path.match("cardgen-*.dist-info/METADATA"):
            continue
        if part := owner(path):
            parts.add(part)
        else:
            strays.append(f"no package is known to hold {path}")
    return sorted(parts, key=lambda part: (part.name.lower(), part)), strays


def _copy(licences: Iterable[Path], folder: Path) -> None:
    """A package may have many files of one name, and several copies of one text."""
    folder.mkdir(parents=True, exist_ok=True)
    held = {path.read_bytes() for path in folder.iterdir()}
    for path in licences:
        if (text := path.read_bytes()) not in held:
            held.add(text)
            names = ("-".join(path.parts[-depth:]) for depth in range(1, len(path.parts)))
            next(each for name in names if not (each := folder / name).exists()).write_bytes(text)
