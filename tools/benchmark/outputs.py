"""Whether a timed run wrote what it was asked to."""

import re
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import pikepdf
import pypdfium2
from PIL import Image

from cardgen.assets.symbols import SYMBOLS

from .measure import BenchError

_CARD_PIXELS = (750, 1050)
# What each piece prints exactly once, however many faces it takes.
_ONCE_A_PIECE = {
    **dict.fromkeys(("heroscape", "short", "layout", "photos"), r"defense\d"),
    "heroclix": r"range\d+\D{1,3}\dtarget",
    "dials": SYMBOLS["range"],
    "tokens": "evasion",
}


def check_pdf(path: Path, kind: str, count: int, *sequences: Iterable[str]) -> None:
    """Checks that there are `count` pieces, and that each sequence of phrases is in order."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        text = _letters("".join(_page_text(page) for page in document))
    _expect(count, len(re.findall(_ONCE_A_PIECE[kind], text)), f"pieces in {path.name}")
    for phrases in sequences:
        at = -1
        for phrase in phrases:
            at = text.find(_letters(phrase), at + 1)
            if at < 0:
                raise BenchError(f"{path.name} lacks {phrase!r}")


def check_images(paths: list[Path], count: int) -> None:
    _expect(count, len(set(paths)), "images")
    for path in paths:
        with Image.open(path) as image:
            # protograf rounds a card's edges outwards.
            if any(abs(a - b) > 1 for a, b in zip(image.size, _CARD_PIXELS, strict=True)):
                raise BenchError(f"{path.name} is {image.size}, not a card at 300 dpi")


def repeated_pictures(path: Path) -> int:
    """How many images and curved drawings have the same bytes as another."""
    with pikepdf.open(path) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        pictures = [each.read_raw_bytes() for each in streams if _is_picture(each)]
    return len(pictures) - len(set(pictures))


def _is_picture(stream: pikepdf.Stream) -> bool:
    if stream.get("/Subtype") == pikepdf.Name.Form:
        operators = set(stream.read_bytes().split())
        return b"c" in operators and not operators & {b"BT", b"Do"}
    return bool(stream.get("/Subtype") == pikepdf.Name.Image)


def _page_text(page: pypdfium2.PdfPage) -> str:
    with closing(page):
        return str(page.get_textpage().get_text_range())


def _letters(text: str) -> str:
    return "".join(text.casefold().split())


def _expect(wanted: int, found: int, what: str) -> None:
    if found != wanted:
        raise BenchError(f"expected {wanted} {what}, found {found}")
