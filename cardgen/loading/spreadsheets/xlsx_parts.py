"""Finds an XLSX workbook's parts by their relationships, and the cells that have pictures."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from cardgen.loading.spreadsheets import limits
from cardgen.loading.spreadsheets.archive import Archive

_ANCHORS = ("oneCellAnchor", "twoCellAnchor")
_MOST = 0.6


class Link(NamedTuple):
    kind: str  # the last word of its type, in lower case
    part: str


def links_of(archive: Archive, part: str) -> dict[str, Link]:
    """Gives a part's relationships by their ids. The part "" is the package itself."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    if listing.lower() not in archive.parts:
        return {}
    links = {}
    for each in islice(archive.elements(listing), limits.CELLS):
        target = each.get("Target", "").replace("\\", "/")
        # Some writers escape a name's spaces, and some leave out the slash before a whole path.
        paths = (posixpath.join(folder, target), posixpath.join(folder, unquote(target)), target)
        parts = (posixpath.normpath(path).lstrip("/") for path in paths)
        found = next((path for path in parts if path.lower() in archive.parts), target)
        links[each.get("Id", "")] = Link(each.get("Type", "").rpartition("/")[2].lower(), found)
    return links


def linked(links: dict[str, Link], kind: str, usual: str) -> str:
    return next((link.part for link in links.values() if link.kind == kind), usual)


def picture_cells(archive: Archive, worksheet: str) -> Iterator[tuple[int, int]]:
    # No value is read from a drawing, so one that is damaged or too large does not stop the file.
    with suppress(BadZipFile, ExpatError, LookupError, ValueError):
        for link in links_of(archive, worksheet).values():
            if link.kind == "drawing":
                for anchor in archive.elements(link.part, *_ANCHORS):
                    if anchor.find(".//pic") is not None:
                        yield _place(anchor, "row", "cy"), _place(anchor, "col", "cx")


def _place(anchor: Element, axis: str, extent: str) -> int:
    """A picture belongs to the cell where it starts, unless most of it lies where it ends."""
    size = anchor.find(".//xfrm/ext")
    length = 0 if size is None else int(size.get(extent, 0))
    corner = "to" if 0 < length * _MOST < int(anchor.findtext(f"to/{axis}Off", "0")) else "from"
    return int(anchor.findtext(f"{corner}/{axis}", "")) + 1
