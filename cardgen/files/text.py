"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs
import re

from cardgen.model.diagnostics import Fault, Position

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xf0\x9f[\x80-\xbf]{2}")
_SAVE_AGAIN = "save the file again as UTF-8"


def decode(data: bytes, file: str) -> str:
    """Text with no byte-order mark, whose lines end in a plain newline."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as problem:
        line = data.count(b"\n", 0, problem.start) + 1
        damaged = Fault(
            "bad-encoding",
            "this line holds bytes that are not text in the file's encoding",
            _SAVE_AGAIN,
            Position(file, line),
        )
        # Windows-1252 would garble the letters of a file that is partly UTF-8.
        if encoding or _UTF8_LETTER.search(data):
            raise damaged from None
        try:
            text = data.decode("cp1252")
        except UnicodeDecodeError:
            raise damaged from None
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if "\0" in text:
        raise Fault("bad-encoding", "this is not a text file", _SAVE_AGAIN, Position(file))
    return re.sub("\r+\n|\r", "\n", text) if "\r" in text else text


def _encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    if start[::2].count(0) > len(start) / 4:
        return "utf-16-be"
    return None
