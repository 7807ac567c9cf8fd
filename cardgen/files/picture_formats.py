"""Names a picture's format from its first bytes, whether or not cardgen can read it."""

import re
from pathlib import PurePath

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
# These have no signature of their own. A RAW file would open as a TIFF, and give its thumbnail.
_RAW_SUFFIXES = (".3fr", ".arw", ".dng", ".erf", ".iiq", ".nef", ".nrw", ".pef", ".sr2", ".srw")
_SUFFIXES = {".tga": "Targa (TGA)", ".pcx": "PCX", ".procreate": "Procreate", ".cdr": "CorelDRAW"}


def format_of(data: bytes, name: str) -> str | None:
    suffix, start = PurePath(name).suffix.lower(), data[:100]
    matches = (each for each, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL))
    found = next(matches, _SUFFIXES.get(suffix))
    return RAW if found == "TIFF" and suffix in _RAW_SUFFIXES else found
