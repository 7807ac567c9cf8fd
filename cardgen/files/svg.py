"""Parses an SVG, plain or compressed, within the limits, and finds its proportions."""

import re
import zlib
from typing import TYPE_CHECKING

from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

PLAIN_SVG = "save it as plain SVG, or export it as a PNG"
GZIP = b"\x1f\x8b"

# Drawing programs declare entities for namespaces and styles. Others are a way to fill memory.
_PLAIN_ENTITY = re.compile(rb"""<!ENTITY\s+[\w.-]+\s+("[^"&<]*"|'[^'&<]*')\s*>""")
_NUMBER = r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_PIXELS |= {"em": 16, "ex": 8, "q": 96 / 101.6}
_LONGEST = 4096


def too_complex(name: str, cause: str) -> Fault:
    return Fault("image-too-large", f"{quote(name)} {cause}", "export it as a PNG")


def open_svg(data: bytes, name: str) -> "Element":
    from xml.etree.ElementTree import ParseError, fromstring

    try:
        if data.startswith(GZIP):
            data = zlib.decompressobj(wbits=31).decompress(data, limits.SVG_BYTES + 1)
        _check_size(data, name)
        root = fromstring(data)
    except Fault:
        raise
    except (ParseError, ValueError, LookupError, zlib.error) as problem:
        raise Fault("bad-art", f"{quote(name)} is not valid SVG: {problem}", PLAIN_SVG) from None
    if local_name(root.tag) != "svg":
        raise Fault("bad-art", f"{quote(name)} is not a picture", PLAIN_SVG)
    return root


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def _check_size(data: bytes, name: str) -> None:
    if len(data) > limits.SVG_BYTES:
        raise too_complex(name, f"is larger than the limit of {limits.SVG_BYTES // 2**20} MB")
    data = data.replace(b"\0", b"")  # UTF-16 then reads as ASCII
    if data.count(b"<") - data.count(b"</") > limits.SVG_ELEMENTS:
        raise too_complex(name, f"has more than the limit of {limits.SVG_ELEMENTS:,} elements")
    entities = _PLAIN_ENTITY.findall(data)
    if b"<!ATTLIST" in data or data.count(b"<!ENTITY") > len(entities):
        raise Fault("bad-art", f"{quote(name)} declares XML entities or attributes", PLAIN_SVG)
    if data.count(b"&") * max(map(len, entities), default=0) > 2 * limits.SVG_BYTES:
        raise Fault("bad-art", f"{quote(name)} repeats its XML entities too often", PLAIN_SVG)


def set_size(root: "Element") -> None:
    """Gives the SVG a large size, as resvg rounds a size to whole pixels and refuses 0.

    If it has neither a size nor a viewBox, resvg measures its shapes.
    """
    width, height = (in_pixels(root.attrib.pop(side, "")) for side in ("width", "height"))
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    has_box = len(box) == 4 and min(box[2:]) > 0
    if not (width and height):
        if not has_box:
            root.attrib.pop("viewBox", None)
            return
        width, height = box[2:]
    elif not has_box:
        root.set("viewBox", f"0 0 {width} {height}")
    for side, length in (("width", width), ("height", height)):
        root.set(side, str(max(1, _LONGEST * length / max(width, height))))


def in_pixels(length: str) -> float:
    """A percentage, or a text that is no length, gives 0."""
    found = re.fullmatch(f"({_NUMBER}) *([a-z]*)", length.strip().lower())
    return max(0, float(found[1]) * _PIXELS.get(found[2], 0)) if found else 0
