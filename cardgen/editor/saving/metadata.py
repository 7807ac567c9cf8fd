"""Takes from a dropped picture all that is no part of its look, such as where a photo was taken."""

import io
import re
import struct
import warnings
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import tostring

from PIL import ExifTags, Image

from cardgen.files.pictures import format_of, is_svg, open_raster
from cardgen.files.pixels import decode
from cardgen.files.svg import local_name, open_svg, too_complex
from cardgen.model.diagnostics import Fault

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_COLORS = re.compile(rb"\xff\xe0..JFIF\0|\xff\xe2..ICC_PROFILE\0|\xff\xee..Adobe", re.DOTALL)
_PNG_LOOK = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs".split()
_METADATA = re.compile(rb"Exif|EXIF|XMP |xmpmeta|rdf\+xml|rdf:RDF|moov|\A(II|MM)")
_MOST_AS_PNG = 4_000_000  # pixels: a larger photo would make a slow and huge PNG
_SVG = "http://www.w3.org/2000/svg"
_SVG_METADATA = ("metadata", "xmpmeta", "RDF", "pgf", "aipgf")  # Illustrator's hold the originals.
_EMBEDDED = re.compile(
    r"(?s)\bdata:(?=im(?:g|age)|application/octet|;)[^,\s]*?(;base64)?,((?(1)[\w+/=%\s]+|.+))"
)
_DEEPEST = 3  # SVGs within each other


def without_metadata(data: bytes, name: str, depth: int = 1) -> tuple[bytes, str]:
    """Returns the cleaned file and its suffix. A JPEG or a PNG keeps its pixels exactly."""
    if is_svg(data):
        return _svg(data, name, depth), ".svg"
    image, kind = open_raster(data, name), format_of(data, name) or ""
    if kind == "JPEG":
        return b"".join(_jpeg(data, _orientation(image))), ".jpg"
    if kind == "PNG":
        return b"".join(_png(data, _orientation(image))), ".png"
    if not _METADATA.search(data):
        return data, f".{kind.lower()}"
    pixels, file = decode(data, name, scale=1)[0], io.BytesIO()
    is_photo = pixels.mode == "RGB" and not pixels.getcolors(4096)
    if is_photo and pixels.width * pixels.height > _MOST_AS_PNG:
        pixels.save(file, "JPEG", quality=95, subsampling=0)
        return file.getvalue(), ".jpg"
    pixels.save(file, "PNG")
    return file.getvalue(), ".png"


def _orientation(image: Image.Image) -> bytes:
    """Exif data that says only which way is up. An upright picture needs none."""
    with warnings.catch_warnings(action="ignore"), suppress(Exception):  # damaged Exif data
        if (way := image.getexif().get(ExifTags.Base.Orientation)) in range(2, 9):
            exif = Image.Exif()
            exif[ExifTags.Base.Orientation] = way
            return exif.tobytes()
    return b""


def _jpeg(data: bytes, exif: bytes) -> Iterator[bytes]:
    """Yields the segments to keep. What a phone puts after the picture's end is dropped."""
    yield data[:2]
    if exif:
        yield b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    end = 2
    while (marker := _JPEG_MARKER.search(data, end)) and marker[0] != b"\xff\xd9":
        start = marker.start()
        yield data[end:start]
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if marker[0] < b"\xff\xe0" or _JPEG_COLORS.match(data, start):
            yield data[start:end]
    yield data[end : marker.end() if marker else None]


def _png(data: bytes, exif: bytes) -> Iterator[bytes]:
    yield data[:8]
    end, kind = 8, b""
    while end < len(data) and kind != b"IEND":
        start, kind = end, data[end + 4 : end + 8]
        end += 12 + int.from_bytes(data[start : start + 4])
        if kind in _PNG_LOOK:
            yield data[start:end]
        if kind == b"IHDR" and exif:
            chunk = b"eXIf" + exif.removeprefix(b"Exif\0\0")
            yield struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))


def _svg(data: bytes, name: str, depth: int) -> bytes:
    def cleaned(link: re.Match[str]) -> str:
        inner = unquote_to_bytes(link[2])
        with suppress(Fault, ValueError):
            inner = b64decode(inner + b"==") if link[1] else inner
            if depth < _DEEPEST:
                bare, suffix = without_metadata(inner, name, depth + 1)
                kind = {".jpg": "jpeg", ".svg": "svg+xml"}.get(suffix, suffix[1:])
                changed = f"data:image/{kind};base64,{b64encode(bare).decode()}"
                return link[0] if bare == inner else changed
        raise Fault("bad-art", "a picture within the SVG cannot be read", "export it as a PNG")

    root = open_svg(data, name)
    try:
        before = tostring(root)
    except RecursionError:
        raise too_complex(name, "nests its shapes past the limit") from None
    for element in root.iter():
        element[:] = (each for each in element if local_name(each.tag) not in _SVG_METADATA)
        element.attrib = {key: _EMBEDDED.sub(cleaned, value) for key, value in element.items()}
        if element.text and local_name(element.tag) == "style":
            element.text = re.sub(
                r"data:image/[^,]*;base64,[\w+/=]+",
                lambda link: _EMBEDDED.sub(cleaned, link[0]),
                element.text,
            )
    if tostring(root) == before:
        return data
    for element in root.iter():  # Otherwise each tag would get a prefix.
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    root.set("xmlns", _SVG)
    document: bytes = tostring(root, "utf-8")
    open_svg(document, name)
    return document
