"""The bytes behind a URL in a template or an SVG. Nothing here is downloaded."""

from base64 import b64decode
from collections.abc import Sequence
from pathlib import Path, PurePath
from urllib.parse import unquote, unquote_to_bytes, urlsplit
from urllib.request import url2pathname

from cardgen.files.access import confine, read_bytes
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.rendering.file_hashes import file_hash, stock_root
from cardgen.rendering.report import RenderReport


def name_at(url: str) -> str:
    return "an embedded picture" if url.startswith("data:") else unquote(url.split("/")[-1])


def path_at(url: str, roots: Sequence[PurePath]) -> str:
    """A URL may name a host only for a Windows share that holds one of the roots."""
    parts = urlsplit(url)
    path = f"//{parts.netloc}{parts.path}" if parts.netloc else parts.path
    on_share = (
        root.drive and type(root)(unquote(path)).drive.lower() == root.drive.lower()
        for root in roots
    )
    if parts.scheme != "file" or (parts.netloc and not any(on_share)):
        raise Fault(
            "outside-folder",
            f"{quote(url)} is not a local file, and cardgen fetches nothing from a network",
            "download the file into the set's folder",
        )
    return url2pathname(path)


def file_at(url: str, report: RenderReport) -> Path:
    asked = path_at(url, report.roots)
    report.hashes[asked] = file_hash(asked, report.roots)
    path = confine(Path(asked), (*report.roots, stock_root()))
    report.stock_art |= path.is_relative_to(stock_root())
    return path


def read_url(url: str, report: RenderReport) -> bytes:
    if not url.startswith("data:"):
        return read_bytes(file_at(url, report), limits.IMAGE_BYTES)
    kind, _, payload = url.partition(",")
    data = unquote_to_bytes(payload)
    try:
        return b64decode(data + b"==") if kind.endswith(";base64") else data
    except ValueError:
        raise Fault("bad-art", "an embedded picture is damaged") from None
