"""Opens picture files, within the limits. Checking and rendering both come through here."""

import io
import re
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.model import limits
from cardgen.model.access import read_bytes
from cardgen.model.diagnostics import Fault, quote

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from PIL.Image import Image

_TAKEN = "cardgen takes PNG, JPEG, WebP and SVG"


def inspect_picture(path: Path) -> None:
    """Refuse what is no picture or is too large, without decoding it."""
    status = path.stat()
    _inspect(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _inspect(path: Path, *version: int) -> None:
    data = read_bytes(path, limits.IMAGE_BYTES)
    (open_svg if is_svg(data) else open_raster)(data, path.name)


def is_svg(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def open_raster(data: bytes, name: str) -> "Image":
    from PIL import JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    # Each decoder is called directly, so that our limits apply and no other format is tried.
    decoders = (
        JpegImagePlugin.JpegImageFile,
        PngImagePlugin.PngImageFile,
        WebPImagePlugin.WebPImageFile,
    )
    for decoder in decoders:
        try:
            with warnings.catch_warnings(action="ignore"):
                image = decoder(io.BytesIO(data))
        except Exception:  # a damaged file can raise nearly anything
            continue
        most = limits.IMAGE_PIXELS
        if image.format == "JPEG" and not image.info.get("progressive"):
            most = limits.JPEG_PIXELS
        elif image.format == "WEBP":
            most = limits.WEBP_PIXELS
        if image.width * image.height > most:
            raise Fault(
                "image-too-large",
                f"{quote(name)} is {image.width:,} × {image.height:,} pixels; "
                f"the limit is {most // 10**6} megapixels",
                "scale it down: 1,500 pixels across is plenty for a card",
            )
        return image
    raise Fault("bad-art", f"{quote(name)} is damaged, or is not a picture", _TAKEN)


def open_svg(data: bytes, name: str) -> "Element":
    from xml.etree import ElementTree

    if len(data) > limits.SVG_BYTES:
        message = f"{quote(name)} is larger than the limit of {limits.SVG_BYTES // 2**20} MB"
        raise Fault("image-too-large", message, "export it as a PNG")
    # Drawing programs declare short entities for namespaces. Others are a way to fill memory.
    entities = re.findall(rb"<!ENTITY([^>]*)>", data.replace(b"\0", b""))
    if not all(re.fullmatch(rb'\s+\w+\s+"[^"&<]{0,100}"\s*', entity) for entity in entities):
        raise Fault("bad-art", f"{quote(name)} declares XML entities", "save it as plain SVG")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as problem:
        raise Fault("bad-art", f"{quote(name)} is not valid SVG: {problem}", _TAKEN) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise Fault("bad-art", f"{quote(name)} is not a picture", _TAKEN)
    if _count_shapes(root) > limits.SVG_SHAPES:
        raise Fault(
            "image-too-large",
            f"{quote(name)} draws more than the limit of {limits.SVG_SHAPES:,} shapes, "
            "or nests them without end",
            "export it as a PNG",
        )
    return root


def _count_shapes(root: "Element") -> float:
    """Counts what is referred to each time that it is, as drawing it would."""
    by_id = {name: element for element in root.iter() if (name := element.get("id"))}
    counted: dict[int, float] = {}

    def count(element: "Element", depth: int) -> float:
        if id(element) not in counted:
            counted[id(element)] = float("inf")  # until known, which catches a loop
            if depth < 60:
                names = _references(element)
                inner = [*element, *(by_id[name] for name in names if name in by_id)]
                counted[id(element)] = 1 + sum(count(each, depth + 1) for each in inner)
        return counted[id(element)]

    return count(root, 0)


def _references(element: "Element") -> list[str]:
    names = re.findall(r"url\(\s*['\"]?#([^\s)'\"]+)", " ".join(element.attrib.values()))
    links = (link for key, link in element.attrib.items() if key.endswith("href"))
    return names + [link.partition("#")[2] for link in links if not link.startswith("data:")]
