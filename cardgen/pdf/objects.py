"""The file structure of a PDF: numbered objects and the table that finds them."""

import struct
import zlib
from hashlib import blake2b
from io import BytesIO

from cardgen.pdf.syntax import reference

_ROW = struct.Struct(">BQH")  # kind, then an offset or an object stream and a place in it
_FREE, _AT_OFFSET, _PACKED = range(3)
_PACKED_TOGETHER = 200


def content_name(body: memoryview) -> bytes:
    """A file is named by its content, not by the time, so that equal input gives equal bytes."""
    return blake2b(body, digest_size=16).hexdigest().encode()


class ObjectFile:
    """Writes each object as it comes, so that only the file's own bytes are held."""

    def __init__(self) -> None:
        self._file = BytesIO()
        self._file.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._rows = [_ROW.pack(_FREE, 0, 0xFFFF)]
        self._unpacked: list[tuple[int, bytes]] = []

    def reserve(self) -> int:
        """A number for an object that is referred to before it is written."""
        self._rows.append(b"")
        return len(self._rows) - 1

    def dictionary(self, entries: bytes, number: int | None = None) -> bytes:
        """Write a dictionary and return a reference to it."""
        number = number or self.reserve()
        self._unpacked.append((number, b"<<%s>>\n" % entries))
        if len(self._unpacked) == _PACKED_TOGETHER:
            self._pack()
        return reference(number)

    def stream(self, entries: bytes, data: bytes, number: int | None = None) -> bytes:
        """Write data that is already encoded as `entries` say, and return a reference to it."""
        number = number or self.reserve()
        self._rows[number] = _ROW.pack(_AT_OFFSET, self._file.tell(), 0)
        head = b"%d 0 obj\n<<%s/Length %d>>\nstream\n" % (number, entries, len(data))
        self._file.writelines((head, data, b"\nendstream\nendobj\n"))
        return reference(number)

    def deflated(self, entries: bytes, data: bytes, number: int | None = None) -> bytes:
        return self.stream(entries + b"/Filter/FlateDecode", zlib.compress(data), number)

    def finish(self, catalog: bytes, info: bytes) -> bytes:
        self._pack()
        number, start = self.reserve(), self._file.tell()
        self._rows[number] = _ROW.pack(_AT_OFFSET, start, 0)
        name = content_name(self._file.getbuffer())
        entries = b"/Type/XRef/W[1 8 2]/Size %d/Root %s/Info %s" % (len(self._rows), catalog, info)
        self.deflated(entries + b"/ID[<%s><%s>]" % (name, name), b"".join(self._rows), number)
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._file.getvalue()

    def _pack(self) -> None:
        if not self._unpacked:
            return
        container, index, bodies = self.reserve(), bytearray(), bytearray()
        for place, (number, body) in enumerate(self._unpacked):
            self._rows[number] = _ROW.pack(_PACKED, container, place)
            index += b"%d %d " % (number, len(bodies))
            bodies += body
        entries = b"/Type/ObjStm/N %d/First %d" % (len(self._unpacked), len(index))
        self.deflated(entries, bytes(index + bodies), container)
        self._unpacked.clear()
