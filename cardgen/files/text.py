"""Bytes to text, in Unicode or one code page."""

import codecs
import re
from typing import NamedTuple

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.positions import Position
from cardgen.model.written.sources import Decoding

USUAL_CODE_PAGE = "windows-1252"
EXAMPLES = "`windows-1250` (Central European), `windows-1251` (Cyrillic) or `mac-roman`"
LINE_END = re.compile("\r+\n|\r")  # other than a plain newline
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_MARK_OR_CONTROL = re.compile("[\ufeff\0-\x08\x0b\x0c\x0e-\x1f\x7f]")
_OWN_KEY = re.compile(rb"""(?:^|\r)encoding *: +["']?([\w -]{0,30}\w)""", re.I | re.MULTILINE)


class Decoded(NamedTuple):
    text: str  # with no byte-order mark, and lines that end in a plain newline
    codec: str
    decoding: Decoding


def decode(data: bytes, file: str, encoding: str | None = None) -> str:
    return decoded(data, file, encoding).text


def decoded(data: bytes, file: str, encoding: str | None = None) -> Decoded:
    """`encoding` is the code page of a file that is not Unicode. Bytes cannot tell those apart."""
    codec = _codec_of(data, encoding or USUAL_CODE_PAGE)
    try:
        text = data.decode(codec or "latin-1")
    except UnicodeDecodeError as problem:
        line = len(data[: problem.start + 1].splitlines())
        message = f"this line is not text in {encoding or USUAL_CODE_PAGE}, and the file is not "
        hint = f"save it again as UTF-8, or name its code page with `encoding`, such as {EXAMPLES}"
        raise Fault("bad-encoding", message + "all Unicode", hint, Position(file, line)) from None
    if not codec or "\0" in text:
        odd = min(set(text) - set("\t\r\n"))
        message = f"this is not plain text: it holds U+{ord(odd):04X}, which cannot be printed"
        hint = 'save the file again as UTF-8, or a table as "CSV UTF-8"'
        line = text.partition(odd)[0].count("\n") + 1
        raise Fault("bad-encoding", message, hint, Position(file, line))
    text = LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    return Decoded(text, codec, Decoding(codec in _UNICODE, encoding))


def _codec_of(data: bytes, code_page: str) -> str | None:
    """Gives the encoding to read the bytes with, or None if they are not text."""
    if code_page == USUAL_CODE_PAGE and _is_plain_utf8(data):
        return "ascii" if data.isascii() else "utf-8"
    import chardet  # it is slow to import

    try:
        return chardet.detect(
            data.rstrip(b"\x1a"),  # DOS's end-of-file mark
            include_encodings=(*_UNICODE, codecs.lookup(code_page).name),
            no_match_encoding=codecs.lookup(code_page).name,
            max_bytes=len(data) + 1,
            compat_names=False,
        )["encoding"]
    except (LookupError, ValueError):
        message = f"there is no encoding called {quote(code_page)}"
        where = getattr(code_page, "position", None)
        raise Fault("bad-encoding", message, f"write a name such as {EXAMPLES}", where) from None


def _is_plain_utf8(data: bytes) -> bool:
    try:
        return bool(data) and not _MARK_OR_CONTROL.search(data.decode())
    except UnicodeDecodeError:
        return False


def known_encoding(name: str) -> str:
    _codec_of(b"", name)
    return name


def own_encoding(data: bytes) -> str | None:
    """A set's `encoding`, which is needed before the set can be parsed."""
    found = _OWN_KEY.search(data.removeprefix(codecs.BOM_UTF8))
    return found[1].decode() if found else None
