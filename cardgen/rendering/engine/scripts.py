"""Tells WeasyPrint what it does not work out from the letters: direction, and Greek capitals."""

import re
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure.boxes import InlineBox, LineBox, TextBox

from cardgen.model.markup import RIGHT_TO_LEFT, reads_from_right
from cardgen.rendering.engine.boxes import LayoutBox, descendants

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


def close_up_lines(page: LayoutBox) -> None:
    """WeasyPrint leaves a gap and shifts a line if the space that it trims is not at the right."""
    for box in descendants(page):
        if isinstance(box, LineBox):
            _close_up(box, box.position_x)


def _close_up(box: LayoutBox, left: float) -> None:
    children = [each for each in box.children if each.is_in_normal_flow()]
    for child in reversed(children) if box.style["direction"] == "rtl" else children:
        child.translate(dx=left - child.position_x, ignore_floats=True)
        left += child.margin_width()
    if children and isinstance(children[-1], InlineBox):
        _close_up(children[-1], children[-1].content_box_x())
    elif children and isinstance(children[-1], TextBox):
        children[-1].pango_layout.text = children[-1].text  # or the space is painted after all
