"""Reads back the private data that each of our PDFs carries: its list of pieces.

No PDF parser is run, since one would unpack whatever a stranger's file holds. Our files are named
by a hash of their bytes, so one that is as we wrote it also has its data where we put it.
"""

import re
import zlib

from cardgen.pdf.objects import content_name

DATA_KEY = b"/CardgenNote"  # its key in the catalog, and the type of its stream
_DATA_HEAD = re.compile(rb"/Filter/FlateDecode/Length (\d{1,12})>>\nstream\n")
_END = re.compile(rb"startxref\s+(\d{1,12})\s+%%EOF\s*\Z")
_TABLE = re.compile(rb"\d+ 0 obj\n<</Type/XRef/W\[1 8 2\][^<>]{0,99}/ID\[<([0-9a-f]{32})>")
_EDGE = 1024  # how far from its ends a file's first and last lines may lie


class UnusablePdf(Exception):
    """The message reads on from the file's name, as in "cards.pdf is damaged"."""


def read_private_data(pdf: bytes, most: int) -> bytes:
    _check_is_ours(pdf)
    start = pdf.rfind(b"<</Type" + DATA_KEY)
    head = _DATA_HEAD.match(pdf, start + len(b"<</Type" + DATA_KEY)) if start >= 0 else None
    if not head:
        raise UnusablePdf("is from a cardgen too old to tell what it holds")
    try:
        packed = memoryview(pdf)[head.end() : head.end() + int(head[1])]
        data = zlib.decompressobj().decompress(packed, most + 1)
    except zlib.error:
        raise UnusablePdf("is damaged") from None
    if len(data) > most:
        raise UnusablePdf(f"has a record larger than the limit of {most // 2**20} MB")
    return data


def _check_is_ours(pdf: bytes) -> None:
    if b"%PDF-" not in pdf[:_EDGE]:
        raise UnusablePdf("is not a PDF, so cardgen did not write it")
    if b"%%EOF" not in pdf[-_EDGE:]:
        raise UnusablePdf("is damaged: its end is missing")
    end = _END.search(pdf[-_EDGE:])
    table = _TABLE.match(pdf, int(end[1])) if end else None
    if table and table[1] == content_name(memoryview(pdf)[: table.start()]):
        return
    if table or DATA_KEY in pdf:  # pages may be gone, and the data would not show it
        raise UnusablePdf("is damaged, or another program has changed it since cardgen wrote it")
    raise UnusablePdf("is not a PDF that cardgen wrote")
