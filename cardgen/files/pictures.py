"""Opens picture files, within the limits. Checking and rendering both come through here."""

import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.files.access import read_bytes
from cardgen.files.svg import open_svg
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, Finding, quote

if TYPE_CHECKING:
    from PIL.Image import Image

_TAKEN = "cardgen takes PNG, JPEG, WebP and SVG"


def inspect_picture(path: Path) -> None:
    """Refuse what is no picture or is too large, without decoding it."""
    status = path.stat()
    if found := _refusal(path, status.st_mtime_ns, status.st_size):
        raise Fault(found.code, found.message, found.hint)


@lru_cache(maxsize=1024)
def _refusal(path: Path, *version: int) -> Finding | None:
    """Returned rather than raised, so that a bad file too is read only once."""
    try:
        data = read_bytes(path, limits.IMAGE_BYTES)
        (open_svg if is_svg(data) else open_raster)(data, path.name)
    except Fault as fault:
        return fault.finding
    return None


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
        file = io.BytesIO(data)
        try:
            with warnings.catch_warnings(action="ignore"):
                image = decoder(file)
        except Exception:  # a damaged file can raise nearly anything
            continue
        most = _most_pixels(image, data[: file.tell()])
        if image.width * image.height > most or max(image.size) > limits.IMAGE_SIDE:
            raise Fault(
                "image-too-large",
                f"{quote(name)} is {image.width:,} × {image.height:,} pixels; "
                f"the limit is {most // 10**6} megapixels, and {limits.IMAGE_SIDE:,} on a side",
                "scale it down: 1,500 pixels across is plenty for a card",
            )
        return image
    raise Fault("bad-art", f"{quote(name)} is damaged, or is not a picture", _TAKEN)


def _most_pixels(image: "Image", header: bytes) -> int:
    if image.format != "JPEG":
        return limits.WEBP_PIXELS if image.format == "WEBP" else limits.IMAGE_PIXELS
    # The header ends with the start of the first scan, which lists the channels that it holds.
    channels = len(image.getbands())
    in_one_scan = header[-8 - 2 * channels :].startswith(b"\xff\xda")
    if in_one_scan and not image.info.get("progressive"):
        return limits.JPEG_PIXELS
    return limits.LAYERED_JPEG_PIXELS
