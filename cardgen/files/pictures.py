"""Opens picture files, within the limits. Checking and rendering both come through here."""

import io
import re
import struct
import warnings
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from cardgen.files.access import read_bytes
from cardgen.files.svg import GZIP, open_svg, set_size
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, Finding, quote

if TYPE_CHECKING:
    from PIL.Image import Image

_TAKEN = "cardgen takes PNG, JPEG, HEIC, AVIF, WebP, GIF, TIFF, BMP and SVG"
# Each decoder is called directly, so that our limits apply and Pillow's settings stay untouched.
_DECODERS = {
    "JPEG": ("PIL.JpegImagePlugin", "JpegImageFile"),
    "PNG": ("PIL.PngImagePlugin", "PngImageFile"),
    "WebP": ("PIL.WebPImagePlugin", "WebPImageFile"),
    "GIF": ("PIL.GifImagePlugin", "GifImageFile"),
    "TIFF": ("PIL.TiffImagePlugin", "TiffImageFile"),
    "BMP": ("PIL.BmpImagePlugin", "BmpImageFile"),
    "AVIF": ("PIL.AvifImagePlugin", "AvifImageFile"),
    "HEIC": ("pillow_heif", "HeifImageFile"),
}
_DNG_VERSION, _TILE_WIDTH, _TILE_LENGTH, _ORIENTATION = 50706, 322, 323, 274  # TIFF's tags
RAW = "camera RAW"
# The first match wins, since several formats share TIFF's container, or HEIC's.
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    RAW: rb"II\*\0....CR|IIR[OS]|MMOR|IIU\0|FUJIFILMCCD|....ftypcrx ",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
    "HEIC": rb"....ftyp(he[iv].|m[is]f1)",
    "video": rb"....ftyp|\x1a\x45\xdf\xa3|RIFF....AVI ",
    "Photoshop (PSD)": rb"8BPS",
    "GIMP (XCF)": rb"gimp xcf",
    "Krita": rb"PK.*application/x-krita",
    "OpenRaster": rb"PK.*image/openraster",
    "Paint.NET": rb"PDN3",
    "Affinity": rb"\0\xffKA",
    "Clip Studio": rb"CSFCHUNK",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "JPEG 2000": rb"\xff\x4f\xff\x51|....jP  ",
    "JPEG XR": rb"II\xbc",
    "PDF": rb"%PDF",
    "PostScript (EPS)": rb"%!PS|\xc5\xd0\xd3\xc6",
    "Windows metafile": rb"\xd7\xcd\xc6\x9a|\x01\0\0\0.{36} EMF",
    "Windows icon (ICO)": rb"\0\0\x01\0[^\0]\0",
    "Mac icon (ICNS)": rb"icns",
    "DirectDraw (DDS)": rb"DDS \x7c",
    "OpenEXR": rb"v/1\x01",
    "QOI": rb"qoif",
    "Netpbm": rb"P[1-6]\s+[\d#]",
}
# These formats have no signature. A RAW file would open as a TIFF, and give its thumbnail.
_RAW_SUFFIXES = (".3fr", ".arw", ".dng", ".erf", ".iiq", ".nef", ".nrw", ".pef", ".sr2", ".srw")
_SUFFIXES = {".tga": "Targa (TGA)", ".pcx": "PCX", ".procreate": "Procreate", ".cdr": "CorelDRAW"}


def inspect_picture(path: Path) -> None:
    """Refuse what is no picture or is too large, without decoding it."""
    status = path.stat()
    if found := _refusal(path, status.st_mtime_ns, status.st_size):
        raise Fault(found.code, found.message, found.hint)


@lru_cache(maxsize=1024)
def _refusal(path: Path, *version: int) -> Finding | None:
    """The fault is returned and not raised, so that the cache remembers bad files too."""
    try:
        data = read_bytes(path, limits.IMAGE_BYTES)
        (open_svg if is_svg(data) else open_raster)(data, path.name)
    except Fault as fault:
        return fault.finding
    return None


def picture_size(path: Path) -> tuple[float, float]:
    """Gives a picture's upright size in pixels. For an SVG, only the proportions count."""
    status = path.stat()
    return _size(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _size(path: Path, *version: int) -> tuple[float, float]:
    data = read_bytes(path, limits.IMAGE_BYTES)
    if is_svg(data):
        set_size(root := open_svg(data, path.name))
        if "width" not in root.attrib:
            message = f"{quote(path.name)} does not state its size"
            raise Fault("bad-art", message, "give it a `viewBox`, or export it as a PNG")
        width, height = (float(root.attrib[side]) for side in ("width", "height"))
        return width / height, 1
    image = open_raster(data, path.name)
    with warnings.catch_warnings(action="ignore"), suppress(Exception):  # damaged Exif data
        if "exif" in image.info and image.getexif().get(_ORIENTATION) in (5, 6, 7, 8):
            return image.height, image.width
    return image.size


def color_in(path: Path, box: tuple[float, float, float, float]) -> str | None:
    """The mean colour within these shares of its sides. None if it is clear there, or an SVG."""
    status = path.stat()
    return _color(path, box, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=16)
def _color(path: Path, box: tuple[float, float, float, float], *version: int) -> str | None:
    data = read_bytes(path, limits.IMAGE_BYTES)
    if is_svg(data):
        return None
    image = open_raster(data, path.name)
    left, top, right, bottom = (n * side for n, side in zip(box, image.size * 2, strict=True))
    with warnings.catch_warnings(action="ignore"), suppress(Exception):  # drawing reports damage
        part = image.crop((left, top, right + 1, bottom + 1)).convert("RGBA")
        *color, alpha = part.reduce(part.size).tobytes()
        return f"#{bytes(color).hex()}" if alpha > 200 else None
    return None


def is_svg(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith((b"<", GZIP))


def open_raster(data: bytes, name: str) -> "Image":
    kind = format_of(data, name)
    if kind is None:
        raise Fault("bad-art", f"{quote(name)} is damaged, or is not a picture", _TAKEN)
    if kind not in _DECODERS:
        raise _unreadable(name, kind)
    for size in _stated_sizes(data, kind):
        _check_size(name, size, _most_pixels(kind))
    module, decoder = _DECODERS[kind]
    opener, file = getattr(import_module(module), decoder), io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image = opener(file)
    except Exception:  # a damaged file can raise nearly anything
        message = f"{quote(name)} is damaged, or is a kind of {kind} that cardgen cannot read"
        raise Fault("bad-art", message, "save it again, as a PNG or JPEG") from None
    most = _most_jpeg_pixels(image, data[: file.tell()]) if kind == "JPEG" else _most_pixels(kind)
    if kind == "TIFF":
        tags = image.getexif()
        if _DNG_VERSION in tags:
            raise _unreadable(name, RAW)
        tile = tags.get(_TILE_WIDTH), tags.get(_TILE_LENGTH)
        if isinstance(tile[0], int) and isinstance(tile[1], int):  # each is decoded whole
            _check_size(name, (tile[0], tile[1]), most)
    _check_size(name, image.size, most)
    return image


def _unreadable(name: str, kind: str) -> Fault:
    message = f"{quote(name)} is in {kind} format, which cardgen cannot read"
    return Fault("bad-art", message, "export it as a PNG or JPEG")


def _stated_sizes(data: bytes, kind: str) -> list[tuple[int, int]]:
    """Reads sizes from the header, as some decoders fill memory or fail on a huge picture."""
    if kind == "GIF" and len(data) >= 10:
        return [struct.unpack_from("<HH", data, 6)]
    if kind in ("AVIF", "HEIC"):
        boxes = re.findall(rb"\0\0\0\x14ispe\0{4}(.{8})", data[: 2**16], re.DOTALL)
        return [struct.unpack(">II", box) for box in boxes]
    return []


def _check_size(name: str, size: tuple[int, int], most: int) -> None:
    width, height = size
    if width * height > most or max(size) > limits.IMAGE_SIDE:
        raise Fault(
            "image-too-large",
            f"{quote(name)} is {width:,} × {height:,} pixels; "
            f"the limit is {most // 10**6} megapixels, and {limits.IMAGE_SIDE:,} on a side",
            "scale it down: 1,500 pixels across is plenty for a card",
        )


def _most_pixels(kind: str) -> int:
    if kind in ("AVIF", "HEIC"):
        return limits.HEIF_PIXELS
    return limits.WEBP_PIXELS if kind == "WebP" else limits.IMAGE_PIXELS


def _most_jpeg_pixels(image: "Image", header: bytes) -> int:
    # The header ends with the start of the first scan, which lists the channels that it holds.
    channels = len(image.getbands())
    in_one_scan = header[-8 - 2 * channels :].startswith(b"\xff\xda")
    if in_one_scan and not image.info.get("progressive"):
        return limits.JPEG_PIXELS
    return limits.LAYERED_JPEG_PIXELS


def format_of(data: bytes, name: str) -> str | None:
    suffix, start = PurePath(name).suffix.lower(), data[:100]
    matches = (each for each, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL))
    found = next(matches, _SUFFIXES.get(suffix))
    return RAW if found == "TIFF" and suffix in _RAW_SUFFIXES else found
