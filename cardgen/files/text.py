"""Bytes to text, in the encodings that editors and spreadsheets save."""

import re
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from cardgen.model.diagnostics import Diagnostic, Fault, quote, warning
from cardgen.model.positions import Position

# A short file cannot tell Windows-1252 from the other code pages, so they are not candidates.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
LINE_END = re.compile("\r+\n|\r")  # other than a plain newline
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_WORD = re.compile(r"[\w\x80-\U0010ffff]{0,30}")


def decode(data: bytes, file: str, faults: list[Diagnostic] | None = None) -> str:
    """Text with no byte-order mark, whose lines end in a plain newline."""
    best = best_reading(data, file)
    text = LINE_END.sub("\n", str(best).lstrip("\ufeff").rstrip("\x1a"))
    if faults is not None and best.encoding == "cp1252" and (odd := _NOT_ASCII.search(text)):
        faults.append(_not_unicode(text, odd.start(), file))
    return text


def best_reading(data: bytes, file: str) -> CharsetMatch:
    # Any bytes pass for UTF-16, but true UTF-16 has a zero in each space and line break.
    allowed = [each for each in _ENCODINGS if b"\0" in data or "16" not in each]
    # No threshold, since a table of numbers and symbols looks like noise to the library.
    readings = from_bytes(data, cp_isolation=allowed, threshold=inf, preemptive_behaviour=False)
    best = min(readings, key=_doubt, default=None)
    if best is None or "\0" in str(best):
        text, odd = (data.decode(errors="replace"), "\ufffd") if best is None else (str(best), "\0")
        line = text.partition(odd)[0].count("\n") + 1
        message = "this is not text in UTF-8, UTF-16 or Windows-1252"
        if best is not None:
            message += ": it holds U+0000, a code that cannot be printed"
        hint = 'save the file again as UTF-8, or a table as "CSV UTF-8"'
        raise Fault("bad-encoding", message, hint, Position(file, line))
    return best


def _not_unicode(text: str, index: int, file: str) -> Diagnostic:
    before = text[text.rfind("\n", 0, index) + 1 : index]
    word = _WORD.findall(before[:-31:-1])[0][::-1] + _WORD.findall(text, index, index + 30)[0]
    message = (
        f"this file is not Unicode, so it is read as Windows-1252, which gives {quote(word)} here "
        "and may garble other words"
    )
    finding = warning("not-unicode", message, hint="save the file again as UTF-8")
    return finding.at(Position(file, text.count("\n", 0, index) + 1, len(before) + 1))


def _doubt(reading: CharsetMatch) -> tuple[int, bool, bool]:
    """The library ranks by prose, and would misread about 1 in 200 short UTF-8 tables."""
    text = str(reading)
    misfits = text.count("\0") - sum(map(text.count, "\r\n\t ,;:"))
    return misfits, reading.encoding != "utf_8", reading.encoding == "cp1252"
