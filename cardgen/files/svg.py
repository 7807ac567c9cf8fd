"""Parses an SVG, and refuses one that would take too much to draw."""

import re
from typing import TYPE_CHECKING, Any

from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

PLAIN_SVG = "save it as plain SVG, or export it as a PNG"

_CHUNK = 2**18
TOO_MANY_SHAPES = f"draws more than the limit of {limits.SVG_SHAPES:,} shapes"
_EMBEDDED = re.compile(r"data:[\w/+.;=-]{0,80};base64,[\w+/=\s]*")
# Drawing programs declare short entities for namespaces. Others are a way to fill memory.
_SHORT_ENTITY = re.compile(rb'<!ENTITY\s+(\w+)\s+"[^"&<]{0,100}"\s*>')


def too_complex(name: str, cause: str) -> Fault:
    return Fault("image-too-large", f"{quote(name)} {cause}", "export it as a PNG")


def open_svg(data: bytes, name: str) -> "Element":
    if len(data) > limits.SVG_BYTES:
        raise too_complex(name, f"is larger than the limit of {limits.SVG_BYTES // 2**20} MB")
    _check_declarations(data.replace(b"\0", b""), name)  # UTF-16 then reads as ASCII
    root = _parse(data, name)
    if _tag(root) != "svg":
        raise Fault("bad-art", f"{quote(name)} is not a picture", PLAIN_SVG)
    if _count_shapes(root, name) > limits.SVG_SHAPES:
        raise too_complex(name, TOO_MANY_SHAPES)
    _check_settings(root, name)
    texts = (each for each in root.iter() if _tag(each) in ("text", "textPath", "tspan"))
    if any(sum(map(len, each.itertext())) > limits.TEXT_LENGTH for each in texts):
        raise too_complex(name, f"has a text past the limit of {limits.TEXT_LENGTH:,} characters")
    return root


def _tag(element: "Element") -> str:
    return element.tag.rpartition("}")[2]


def _check_declarations(data: bytes, name: str) -> None:
    entities = len(_SHORT_ENTITY.findall(data))
    if b"<!ATTLIST" in data or data.count(b"<!ENTITY") > entities:
        raise Fault("bad-art", f"{quote(name)} declares XML entities or attributes", PLAIN_SVG)
    if entities and data.count(b"&") * 100 > limits.SVG_BYTES:
        raise Fault("bad-art", f"{quote(name)} repeats its XML entities too often", PLAIN_SVG)


def _parse(data: bytes, name: str) -> "Element":
    from xml.etree.ElementTree import ParseError, XMLPullParser

    parser: Any = XMLPullParser(["start"])
    elements: list[Element] = []
    try:
        for start in range(0, len(data) + _CHUNK, _CHUNK):
            if chunk := data[start : start + _CHUNK]:
                parser.feed(chunk)
            else:
                parser.close()
            elements += (event[-1] for event in parser.read_events())
            if len(elements) > limits.SVG_SHAPES:
                break
        else:
            return elements[0]
    except (ParseError, ValueError, LookupError) as problem:
        raise Fault("bad-art", f"{quote(name)} is not valid SVG: {problem}", PLAIN_SVG) from None
    raise too_complex(name, TOO_MANY_SHAPES)


def _count_shapes(root: "Element", name: str) -> int:
    """Counts what is referred to each time that it is, as drawing it would."""
    by_id: dict[str | None, Element] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id"), element)  # of two with one id, the first is drawn
    counted: dict[Element, int] = {}

    def count(element: "Element", depth: int) -> int:
        if depth > limits.SVG_NESTING:
            cause = f"nests shapes deeper than the limit of {limits.SVG_NESTING}, or without end"
            raise too_complex(name, cause)
        if element not in counted:
            inner = [*element, *(by_id[id] for id in _references(element) if id in by_id)]
            counted[element] = 1 + sum(count(each, depth + 1) for each in inner)
        return counted[element]

    return count(root, 1)


def _references(element: "Element") -> list[str]:
    if _tag(element) == "a":  # a link draws nothing of its target
        links = []
    else:
        links = [link for key, link in element.attrib.items() if key.endswith("href")]
    names = re.findall(r"url\(\s*['\"]?#([^\s)'\"]+)", " ".join(element.attrib.values()))
    return names + [link.partition("#")[2] for link in links if not link.startswith("data:")]


def _check_settings(root: "Element", name: str) -> None:
    """Each shape gets its own copy of all that is set on the groups around it."""
    total = sheets = 0
    waiting = [(root, 0)]
    while waiting:
        element, inherited = waiting.pop()
        text = _EMBEDDED.sub("", element.text or "")
        sheets += len(text) if _tag(element) == "style" else 0
        values = (_EMBEDDED.sub("", value) for value in element.attrib.values())
        if max(0, sheets, *map(len, values)) > limits.SVG_PATH_LENGTH:
            most = f"{limits.SVG_PATH_LENGTH:,} characters"
            raise too_complex(name, f"has a path or styles longer than the limit of {most}")
        settings = inherited + len(element.attrib) + element.get("style", "").count(":")
        total += settings
        waiting += ((child, settings) for child in element)
    if total > limits.SVG_SETTINGS:
        cause = f"gives its shapes more than the limit of {limits.SVG_SETTINGS:,} attributes"
        raise too_complex(name, cause)
