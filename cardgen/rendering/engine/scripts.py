"""Tells WeasyPrint what it does not work out from the letters: direction, and Greek capitals."""

import re
from xml.etree.ElementTree import Element

from cardgen.model.directions import RIGHT_TO_LEFT, reads_from_right

_ACCENTED_GREEK = re.compile("[\u0386-\u0390\u03ac-\u03b0\u03cc-\u03ce\u1f00-\u1ffc]")
_EMPHASIS = ("b", "i", "bdi")


def has_other_scripts(html: str) -> bool:
    return not html.isascii() and bool(RIGHT_TO_LEFT.search(html) or _ACCENTED_GREEK.search(html))


def mark_scripts(element: Element) -> None:
    """A template's own `dir` or `lang` on an element stands."""
    own, others = element.text or "", []
    for child in element:
        if child.tag in _EMPHASIS:
            own += "".join(child.itertext())
        elif isinstance(child.tag, str) and "svg" not in child.tag:
            others.append(child)
        own += child.tail or ""
    if reads_from_right(own):
        element.attrib.setdefault("dir", "rtl")
    if _ACCENTED_GREEK.search(own):
        element.attrib.setdefault("lang", "el")
    for child in others:
        mark_scripts(child)
