"""Tells WeasyPrint what it does not work out from the letters: direction, and Greek capitals."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure.boxes import InlineBox, TextBox
from weasyprint.layout import inline

from cardgen.model.directions import RIGHT_TO_LEFT, reads_from_right

_ACCENTED_GREEK = re.compile("[\u0386-\u0390\u03ac-\u03b0\u03cc-\u03ce\u1f00-\u1ffc]")
_EMPHASIS = ("b", "i", "bdi")
_trim = inline.remove_last_whitespace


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


def _remove_last_whitespace(context: Any, line: Any) -> None:
    """WeasyPrint leaves a gap, and shifts the line, if the space was not at its right end."""
    if not getattr(context, "has_other_scripts", False):
        _trim(context, line)
        return
    left = min((each.position_x for each in line.children if each.is_in_normal_flow()), default=0)
    _trim(context, line)
    _close_up(line, left)


def _close_up(box: Any, left: float) -> None:
    children = [each for each in box.children if each.is_in_normal_flow()]
    for child in reversed(children) if box.style["direction"] == "rtl" else children:
        child.translate(dx=left - child.position_x, ignore_floats=True)
        left += child.margin_width()
    if children and isinstance(children[-1], InlineBox):
        _close_up(children[-1], children[-1].content_box_x())
    elif children and isinstance(children[-1], TextBox):
        children[-1].pango_layout.text = children[-1].text  # or the space is painted after all


inline.remove_last_whitespace = _remove_last_whitespace
