"""The cells of an XLSX worksheet that have a picture laid over them."""

from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from cardgen.loading.spreadsheets.archive import Archive
from cardgen.loading.spreadsheets.xlsx_parts import links_of

_ANCHORS = ("oneCellAnchor", "twoCellAnchor")
_MOST = 0.6


def picture_cells(archive: Archive, worksheet: str) -> Iterator[tuple[int, int]]:
    # No value is read from a drawing, so one that is damaged or too large does not stop the file.
    with suppress(BadZipFile, ExpatError, LookupError, ValueError):
        for link in links_of(archive, worksheet).values():
            if link.kind == "drawing":
                for anchor in archive.elements(link.part, *_ANCHORS):
                    if anchor.find(".//pic") is not None:
                        yield _place(anchor, "row", "cy"), _place(anchor, "col", "cx")


def _place(anchor: Element, axis: str, extent: str) -> int:
    """Where it starts, unless most of it lies where it ends."""
    size = anchor.find(".//xfrm/ext")
    length = 0 if size is None else int(size.get(extent, 0))
    corner = "to" if 0 < length * _MOST < int(anchor.findtext(f"to/{axis}Off", "0")) else "from"
    return int(anchor.findtext(f"{corner}/{axis}", "")) + 1
