"""The bytes behind a URL in a template or an SVG. Nothing here reaches a network."""

from base64 import b64decode
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit
from urllib.request import url2pathname

from cardgen.files.access import confine, read_bytes
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.rendering.notes import Notes
from cardgen.rendering.stamps import stamp, stock_root


def file_at(url: str, notes: Notes) -> Path:
    parts = urlsplit(url)
    if parts.scheme != "file" or parts.netloc:
        raise Fault(
            "outside-folder",
            f"{quote(url)} is not a local file, and cardgen fetches nothing from a network",
            "download the file into the set's folder",
        )
    asked = url2pathname(parts.path)
    notes.stamps[asked] = stamp(asked, notes.roots)
    path = confine(Path(asked), (*notes.roots, stock_root()))
    notes.stock_art |= path.is_relative_to(stock_root())
    return path


def read_url(url: str, notes: Notes) -> bytes:
    if not url.startswith("data:"):
        return read_bytes(file_at(url, notes), limits.IMAGE_BYTES)
    kind, _, payload = url.partition(",")
    data = unquote_to_bytes(payload)
    try:
        return b64decode(data + b"==") if kind.endswith(";base64") else data
    except ValueError:
        raise Fault("bad-art", "an embedded picture is damaged") from None
