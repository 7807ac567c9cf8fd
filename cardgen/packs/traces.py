"""Blanks the folder that Excel and Inkscape note in a file, which shows the sender's home."""

import io
import re
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from cardgen.formats.archive import add_file
from cardgen.loading.spreadsheets import limits

_EXCEL = re.compile(rb'(:absPath [^>]{0,200}?url=")[^"]+')
_INKSCAPE = re.compile(rb'((?:inkscape:export-filename|sodipodi:(?:absref|docbase))=")[^"]+')
_WORKBOOK = "xl/workbook.xml"


def without_traces(data: bytes, name: str) -> bytes:
    if name.lower().endswith(".svg"):
        return _INKSCAPE.sub(rb"\1", data)
    if name.lower().endswith((".xlsx", ".xlsm")):
        with suppress(Exception):  # a damaged workbook can raise anything, and has been reported
            return _workbook(data)
    return data


def _workbook(data: bytes) -> bytes:
    book = ZipFile(io.BytesIO(data))
    parts = book.infolist()
    is_usual = all(each.compress_type in (ZIP_STORED, ZIP_DEFLATED) for each in parts)
    if not is_usual or sum(each.file_size for each in parts) > limits.UNPACKED_BYTES:
        return data
    contents = {each.filename: book.open(each).read(each.file_size) for each in parts}
    contents[_WORKBOOK], count = _EXCEL.subn(rb"\1", contents[_WORKBOOK])
    if not count:
        return data
    with ZipFile(buffer := io.BytesIO(), "w") as copy:
        for name, content in contents.items():
            add_file(copy, name, content)
    return buffer.getvalue()
