"""Bytes to text, in the encodings that editors and spreadsheets save."""

import re
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from cardgen.model.diagnostics import Fault, Position

# A short file cannot tell Windows-1252 from the other code pages, so they are not candidates.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes, file: str) -> str:
    """Text with no byte-order mark, whose lines end in a plain newline."""
    # No threshold, since a table of numbers and symbols looks like noise to the library.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    best = min(readings, key=_doubt, default=None)
    if best is None or "\0" in str(best):
        message = "this is not text in UTF-8, UTF-16 or Windows-1252"
        raise Fault("bad-encoding", message, "save the file again as UTF-8", Position(file))
    return re.sub("\r+\n|\r", "\n", str(best).lstrip("\ufeff").rstrip("\x1a"))


def _doubt(reading: CharsetMatch) -> tuple[bool, ...]:
    """The library ranks by prose, and would misread about 1 in 200 short UTF-8 tables."""
    text = str(reading)
    return "\0" in text, not re.search("[\r\n]", text), reading.encoding != "utf_8"
