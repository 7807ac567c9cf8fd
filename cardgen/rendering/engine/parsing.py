"""A face's HTML as WeasyPrint takes it. Lexbor parses it many times faster than its own parser."""

from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from cssselect2 import ElementWrapper
from selectolax.lexbor import LexborHTMLParser, LexborNode
from weasyprint import HTML

from cardgen.assets.fonts import FALLBACK, TEXT

# These need namespaces, another base or further style sheets, which WeasyPrint's own way provides.
_NOT_PLAIN = frozenset(("math", "template", "noscript", "base", "style", "link"))
_SVG = "{http://www.w3.org/2000/svg}"
_PLAIN_SVG = frozenset(("svg", "g", "path", "rect", "circle", "ellipse", "line", "polygon"))


class _NotPlain(Exception):
    pass


class PlainHtml(HTML):  # type: ignore[misc]
    """A document with none of the elements in `_NOT_PLAIN`, and only bare shapes in an SVG."""

    media_type = "print"

    def __init__(self, root: Element, base_url: str, url_fetcher: object) -> None:
        self.etree_element, self.base_url, self.url_fetcher = root, base_url, url_fetcher

    @cached_property
    def wrapper_element(self) -> Any:
        return ElementWrapper.from_html_root(self.etree_element, content_language=None)


def parse_html(html: str, base_url: str, url_fetcher: object, plain_only: bool = False) -> Any:
    node = LexborHTMLParser(html).root
    assert node is not None  # the parser supplies <html>
    root = Element("html", _attributes(node))
    try:
        _copy_children(node, root)
    except _NotPlain:
        if plain_only:
            return None
        document = HTML(string=html, base_url=base_url, url_fetcher=url_fetcher)
        _give_svgs_a_font(document.etree_element)
        return document
    return PlainHtml(root, base_url, url_fetcher)


def _give_svgs_a_font(parent: Element) -> None:
    """An SVG inherits no font from the page, and would get the system's."""
    for element in parent:
        if element.tag == f"{_SVG}svg":
            element.attrib.setdefault("font-family", f"{TEXT}, {FALLBACK}")
        else:
            _give_svgs_a_font(element)


def _copy_children(parent: LexborNode, element: Element) -> None:
    last, node, in_svg = None, parent.child, element.tag.startswith(_SVG)
    while node is not None:
        tag = node.tag or "-"
        if tag == "-text":
            if last is None:
                element.text = (element.text or "") + (node.text_content or "")
            else:
                last.tail = (last.tail or "") + (node.text_content or "")
        elif tag[0] != "-":  # not a comment
            if tag in _NOT_PLAIN or (in_svg and tag not in _PLAIN_SVG):
                raise _NotPlain
            space = _SVG if in_svg or tag == "svg" else ""
            last = SubElement(element, space + tag, _attributes(node))
            _copy_children(node, last)
        node = node.next


def _attributes(node: LexborNode) -> dict[str, str]:
    return {name: value or "" for name, value in node.attributes.items()}
