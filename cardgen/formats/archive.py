"""Writes a zip file that holds no local path, and whose bytes depend only on its files."""

import re
from collections.abc import Mapping
from pathlib import Path
from posixpath import dirname, join
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16
_LOCAL = re.compile(rb'(?m)^( *"\w+URL": ")file:///.*/(?=images/)')

INSTRUCTIONS = """\
Tabletop Simulator finds a picture only by its full address. The saved object here (the .json
file) names its pictures as images/..., so it needs one of these steps first.

On the computer that made this zip
  Use the saved object in cardgen's output folder, which has the full addresses.

On another computer
  1. Unpack this zip into a folder where it can stay.
  2. Open the .json file in a text editor. Replace every
         "images/
     with the address of that folder, as in
         "file:///C:/Users/Me/cards/tts/images/
  3. Copy the .json file, and the .png file beside it, to the game's Saves/Saved Objects folder.

For everyone, with no editing
  Export the set again with a web address, and put cardgen's output folder at that address:
      cardgen export SET.yaml --to tts --zip --base-url https://example.com/cards
"""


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


def without_local_paths(saved: bytes) -> bytes:
    """Takes this computer's folders out of a saved object. Any other JSON comes back as it is."""
    return _LOCAL.sub(rb"\1", saved)
