"""Blanks the place where a photo was taken. Its pixels stay as they are, byte for byte."""

import re
import struct
import warnings
import zlib
from contextlib import suppress

from cardgen.files.pictures import open_raster

_GPS, _LATITUDE = 0x8825, 2  # Exif's tags
_SIZES = {3: 2, 4: 4, 5: 8, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8}  # bytes, by Exif's type; else one
# Where Exif starts in a TIFF, in a JPEG or HEIC, in a PNG, in a WebP and in an AVIF.
_EXIF = re.compile(rb"(?:\A|Exif\0\0|eXIf|EXIF....|\0{4})(?=II\*\0\x08\0|MM\0\*\0\0\0\x08)", re.S)
_TIFF = (b"II*\0", b"MM\0*")
_XMP = re.compile(rb"(:G[Pp][Ss](?:Latitude|Longitude|Altitude)(?:=[\"']|>))([^\"'<]{1,60})")


def has_place(data: bytes, name: str) -> bool:
    with warnings.catch_warnings(action="ignore"), suppress(Exception):  # a damaged picture
        image = open_raster(data, name)
        if _LATITUDE in image.getexif().get_ifd(_GPS):
            return True
    return any(found[2].strip() for found in _XMP.finditer(data))


def without_place(data: bytes) -> bytes:
    """Nothing moves, so the offsets within any format still hold."""
    blanked = bytearray(_XMP.sub(lambda found: found[1] + b" " * len(found[2]), data))
    starts = {found.end() for found in _EXIF.finditer(data)}
    for start in sorted(starts | ({0} if data.startswith(_TIFF) else set())):
        with suppress(struct.error):
            _blank(blanked, start)
    if data.startswith(b"\x89PNG"):
        _mend_checksums(blanked)
    return bytes(blanked)


def _blank(data: bytearray, start: int) -> None:
    order = "<" if data[start] == ord("I") else ">"

    def entries(offset: int) -> list[tuple[int, ...]]:
        (count,) = struct.unpack_from(order + "H", data, start + offset)
        places = range(start + offset + 2, start + offset + 2 + 12 * count, 12)
        return [struct.unpack_from(order + "HHII", data, each) for each in places]

    def erase(offset: int, size: int) -> None:
        if start + offset + size <= len(data):
            data[start + offset : start + offset + size] = bytes(size)

    for tag, _, _, table in entries(*struct.unpack_from(order + "I", data, start + 4)):
        if tag == _GPS:
            held = entries(table)
            for _, kind, count, offset in held:
                if (size := _SIZES.get(kind, 1) * count) > 4:  # a shorter one lies in its entry
                    erase(offset, size)
            erase(table, 2 + 12 * len(held))


def _mend_checksums(png: bytearray) -> None:
    at = 8
    while (end := at + 8 + int.from_bytes(png[at : at + 4])) + 4 <= len(png):
        if bytes(png[at + 4 : at + 8]) in (b"eXIf", b"iTXt", b"tEXt"):
            png[end : end + 4] = zlib.crc32(png[at + 4 : end]).to_bytes(4)
        at = end + 4
