"""Has resvg draw a document, within the limits of time and memory."""

import json
import os
import re
import subprocess
import sys
from math import ceil
from tempfile import TemporaryFile

from cardgen.assets.fonts import FAMILIES, TEXT, bundled_fonts
from cardgen.files.svg import PLAIN_SVG, too_complex
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, warning
from cardgen.rendering.art.svg import process
from cardgen.rendering.notes import Notes

_FAMILY = next(name for name, ours in FAMILIES.items() if ours == TEXT)
_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


class OverLimit(Exception):
    """resvg ran out of time or memory."""


def draw(
    document: bytes, size: tuple[int, int], name: str, notes: Notes, share: float = 1
) -> bytes:
    """A PNG that fits the size, drawn in this share of the time limit."""
    options = {
        "width": size[0],
        "height": size[1],
        "dpi": 96,
        "resources_dir": os.devnull,
        "log_information": True,
        "skip_system_fonts": True,
        "font_files": [str(font.path) for font in bundled_fonts()],
        **{f"{generic}_family": _FAMILY for generic in _GENERIC},
    }
    seconds = ceil(share * limits.SVG_SECONDS)
    settings = [list(map(str, sys.path)), seconds, limits.SVG_MEMORY, options]
    with TemporaryFile() as errors:
        ran = subprocess.run(
            [sys.executable, "-I", "-S", process.__file__],
            input=json.dumps(settings).encode() + b"\n" + document,
            stdout=subprocess.PIPE,
            stderr=errors,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        errors.seek(0)
        log = errors.read(2**20).decode(errors="replace")
    if ran.returncode == process.INVALID:
        cause = log.strip().rpartition("\n")[2][:200]
        if "limit" in cause:
            raise too_complex(name, "repeats or nests its shapes past the limit")
        raise Fault("bad-art", f"{quote(name)} cannot be drawn: {cause}", PLAIN_SVG)
    if ran.returncode:
        raise OverLimit
    _note_losses(log, name, notes)
    return ran.stdout


def _note_losses(log: str, name: str, notes: Notes) -> None:
    """The rest of the log is about settings that change nothing in print."""
    if letters := "".join(dict.fromkeys(re.findall(r"No fonts with a (.)/U\+", log))):
        message = f"no bundled font has {quote(letters)}, so {quote(name)} prints a box for each"
        notes.add(warning("missing-glyph", message, hint="turn the text into paths"))
    if color := re.search(r"Failed to parse (?:fill|stroke|\S*color) value: '(.+)'", log):
        message = f"the colour {quote(color[1])} in {quote(name)} is not understood"
        notes.add(warning("ignored-style", message, hint="write it as `#rrggbb`"))
    if "Failed to load" in log:
        message = f"a picture within {quote(name)} cannot be drawn, and is left out"
        notes.add(warning("ignored-style", message, hint=PLAIN_SVG))
