"""Pixels as a PNG file.

Pillow filters every row. Flat colour and text pack smaller with no filter, in a third of the time.
"""

import struct

from isal import isal_zlib
from PIL import Image

_LEVEL = 2  # of ISA-L, which packs five times as fast as zlib, into a sixth more bytes
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_METRES_AN_INCH = 0.0254


def encode_png(image: Image.Image, dpi: float) -> bytes:
    padded = image.tobytes("raw", image.mode, image.width * len(image.mode) + 1)
    return encode_rows(memoryview(padded), image.size, image.mode, dpi)


def encode_rows(padded: memoryview, size: tuple[int, int], mode: str, dpi: float) -> bytes:
    """Takes rows that each end in a 0. In the file it opens the next row, and means no filter."""
    packer = isal_zlib.compressobj(_LEVEL)
    rows = packer.compress(b"\0") + packer.compress(padded[:-1]) + packer.flush()
    density = round(dpi / _METRES_AN_INCH)
    chunks = (
        (b"IHDR", struct.pack(">2I2B3x", *size, 8, _COLOR_TYPES[mode])),
        (b"pHYs", struct.pack(">2IB", density, density, 1)),
        (b"IDAT", rows),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*each) for each in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    check = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return b"".join((len(data).to_bytes(4), kind, data, check.to_bytes(4)))
