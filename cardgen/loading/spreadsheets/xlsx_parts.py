"""Finds the parts of an XLSX workbook, which may have any names, by their relationships."""

import posixpath
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.loading.spreadsheets import limits
from cardgen.loading.spreadsheets.archive import Archive


class Link(NamedTuple):
    kind: str  # the last word of its type, in lower case
    part: str


def links_of(archive: Archive, part: str) -> dict[str, Link]:
    """By id. The part "" is the package itself."""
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
