"""What tests share: write a set, run the command, and read a PDF back."""

import ctypes
import math
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pikepdf
import pypdfium2 as pdfium
import pytest
from typer.testing import CliRunner

ROOT = Path(__file__).resolve().parent.parent

# Three sets that most tests of the commands can share.
TOKEN_SET = "game: heroclix\ninnocents:\n  - name: Doctor\n    evasion: 4\n"
MIXED_SET = TOKEN_SET + "reminders:\n  - name: House Rule\n    text: Ties go to the defender.\n"
BAD_SET = TOKEN_SET.replace("4", "four")


def not_on_windows(lacking):
    """Marks a test, or one case of it, that is about something which Windows lacks."""
    return pytest.mark.skipif(sys.platform == "win32", reason=f"Windows has no {lacking}")


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def write_set(folder, text, name="set.yaml"):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8", newline="\n")
    return path


def run(*args):
    """Run the command in this process. A traceback fails the test."""
    from cardgen.cli.app import app

    result = CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)
    return Ran(result.exit_code, result.stdout, result.stderr)


def run_process(*args, cwd=None, env=None):
    """Run the command in a process of its own. `env` adds to the environment."""
    done = subprocess.run(
        [sys.executable, "-m", "cardgen", *map(str, args)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=300,
    )
    return Ran(done.returncode, done.stdout, done.stderr)


def page_texts(pdf):
    """The text of each page, with one space for each run of white space."""
    with pdfium.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pdf_text(pdf):
    return " ".join(page_texts(pdf))


def font_sizes(pdf):
    """Every size, in points on the paper, at which a character is printed."""
    sizes = set()
    matrix = pdfium.raw.FS_MATRIX()
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            for index in range(text.count_chars()):
                if chr(pdfium.raw.FPDFText_GetUnicode(text, index)).strip():
                    pdfium.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                    size = pdfium.raw.FPDFText_GetFontSize(text, index)
                    sizes.add(round(size * math.hypot(matrix.c, matrix.d), 2))
    return sizes


def font_names(pdf):
    with pikepdf.open(pdf) as document:
        fonts = [
            o for o in document.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o
        ]
        return {str(font.FontName).partition("+")[2] for font in fonts}


def raster(pdf, page=0, dpi=150):
    """One page as an RGB Pillow image."""
    with pdfium.PdfDocument(pdf) as document:
        return document[page].render(scale=dpi / 72).to_pil().convert("RGB")


def color_counts(image):
    """How many pixels have each colour. Pillow is slow to make room for millions of colours."""
    counted = image.getcolors(2**15) or image.getcolors(image.width * image.height)
    return Counter({color: count for count, color in counted})
