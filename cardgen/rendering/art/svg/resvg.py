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
from cardgen.model.diagnostics import Fault, error, quote
from cardgen.rendering.art.svg import process
from cardgen.rendering.art.svg.upgrades import with_edits
from cardgen.rendering.report import RenderReport
from cardgen.rendering.urls import name_at

_FAMILY = next(name for name, ours in FAMILIES.items() if ours == TEXT)
_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_NO_GLYPH = re.compile(r"No fonts with a (.)/U\+")
_NO_COLOR = re.compile(r"Failed to parse (fill|stroke|\S*color) value: '(.+)'")


class OverLimit(Exception):
    """resvg ran out of time or memory."""


def draw(
    document: bytes, size: tuple[int, int], url: str, report: RenderReport, share: float = 1
) -> bytes:
    """A PNG that fits the size, drawn in this share of the time limit."""
    png, log = _run(document, size, name_at(url), share, system_fonts=False)
    if _NO_GLYPH.search(log):  # As in a card's text, installed fonts give what ours lack.
        png, log = _run(document, size, name_at(url), share, system_fonts=True)
    _report_losses(log, url, report)
    return png


def _run(
    document: bytes, size: tuple[int, int], name: str, share: float, system_fonts: bool
) -> tuple[bytes, str]:
    options = {
        "width": size[0],
        "height": size[1],
        "dpi": 96,
        "resources_dir": os.devnull,
        "log_information": True,
        "skip_system_fonts": not system_fonts,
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
    return ran.stdout, log


def _report_losses(log: str, url: str, report: RenderReport) -> None:
    """The rest of the log is about settings that change nothing in print."""
    name = quote(name_at(url))
    if letters := "".join(dict.fromkeys(_NO_GLYPH.findall(log))):
        hint = "turn the text into paths, or install a font that has it"
        lost = error("missing-glyph", f"no font has {quote(letters)}, in {name}", hint=hint)
        written = {f"(?i){re.escape(c)}|&#0*{ord(c)};|&#x0*{ord(c):x};": "" for c in letters}
        summary = f"takes {quote(letters)}, which printed as boxes, out of {name}"
        report.add(with_edits(lost, summary, url, report, written))
    for key, color in list(dict.fromkeys(_NO_COLOR.findall(log)))[:5]:
        message = f"the colour {quote(color)} in {name} is not understood"
        lost = error("bad-art", message, hint="write it as `#rrggbb`")
        plain = "none" if key == "stroke" else "black"
        value = rf"""(?<=[:="'\s]){re.escape(color)}(?=\s*[;"'}}!])"""
        report.add(with_edits(lost, f"makes that colour `{plain}`", url, report, {value: plain}))
    if "Failed to load" in log:
        report.add(error("bad-art", f"a picture within {name} cannot be drawn", hint=PLAIN_SVG))
