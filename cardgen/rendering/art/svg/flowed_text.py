"""Breaks text that flows in a box into plain lines, as resvg would leave it out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import SVGPath
from fontTools.ttLib import TTFont

from cardgen.assets.fonts import FAMILIES, TEXT, bundled_font
from cardgen.files.svg import in_pixels, local_name
from cardgen.rendering.art.svg.styles import SVG, style_of

_BOXES = ("flowRoot", "foreignObject", "textArea")
_BREAKS = re.compile(r"flow(Para|Div|Line)|tbreak|br|p|div|li|tr|h\d")
_UNREAD = ("flowRegion", "flowRegionExclude", "style", "script", "title", "desc")
_BOLD, _ITALIC = {"font-weight": "bold"}, {"font-style": "italic"}
_TAGS = {"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC}
_LOOK = ("fill", "font-weight", "font-style", "text-decoration")
_ANCHORS = {"center": "middle", "middle": "middle", "right": "end", "end": "end"}
_SHARES = {"start": 0, "middle": 0.5, "end": 1}
_FAMILY = next(name for name, ours in FAMILIES.items() if ours == TEXT)
_LEADING = 1.25
_SCALES = 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3  # Text shrinks rather than leave its box.

Style = dict[str, str]


class _Word(NamedTuple):
    text: str  # with any space before it, or a line break
    size: float
    style: Style


def set_flowed_text(root: Element) -> None:
    waiting = [(root, {"font-size": "16", "fill": "inherit"})]
    if not any(local_name(each.tag) in _BOXES for each in root.iter()):
        return
    for parent, outer in waiting:
        style = _inherited(parent, outer)
        # In a switch, plain text usually follows for programs such as resvg.
        has_plain = parent.tag == f"{SVG}switch" and parent.find(f"{SVG}text") is not None
        for element in parent:
            if local_name(element.tag) not in _BOXES:
                waiting.append((element, style))
            elif not has_plain and "".join(element.itertext()).strip():
                _set(element, list(_words(element, style)), _box(element, root))


def _inherited(element: Element, outer: Style) -> Style:
    own = _TAGS.get(local_name(element.tag), {}) | style_of(element)
    size, written = float(outer["font-size"]), own.get("font-size", "")
    if share := re.fullmatch(r"(\d*\.?\d+)(em|%)", written):
        size *= float(share[1]) / (100 if share[2] == "%" else 1)
    else:
        size = in_pixels(written) or size
    if not element.tag.startswith(SVG):  # HTML has its own word for the colour of text.
        own["fill"] = own.get("color", outer["fill"])
    elif element.tag == f"{SVG}foreignObject":
        own["fill"] = "currentColor"
    return outer | own | {"font-size": str(size)}


def _words(element: Element, outer: Style) -> Iterator[_Word]:
    style, tag = _inherited(element, outer), local_name(element.tag)
    if tag in _UNREAD or style_of(element).get("display") == "none":
        return
    size = float(style["font-size"])
    breaks = [_Word("\n", size, style)] if _BREAKS.fullmatch(tag) else []
    yield from breaks
    for child, text in (None, element.text), *((each, each.tail) for each in element):
        if child is not None:
            yield from _words(child, style)
        for word in re.findall(r" ?[^ ]+| ", re.sub(r"\s+", " ", text or "")):
            yield _Word(word, size, style)
    yield from breaks


def _box(element: Element, root: Element) -> tuple[float, float, float, float]:
    """Its left, top, width and height. Where none is given, those of the whole picture."""
    shape = next(iter(element.iterfind(f"{SVG}flowRegion/*")), element)
    if link := shape.get("href"):
        shape = next((each for each in root.iter() if each.get("id") == link[1:]), shape)
    with suppress(Exception):  # fontTools raises nearly anything for what it cannot read.
        SVGPath.fromstring(tostring(shape)).draw(bounds := BoundsPen(None))
        left, top, right, bottom = bounds.bounds
        return left, top, right - left, bottom - top
    page = [*map(in_pixels, re.split(r"[\s,]+", root.get("viewBox", "").strip())), 0, 0, 0][2:4]
    left, top, width, height = (in_pixels(shape.get(k, "")) for k in ("x", "y", "width", "height"))
    return left, top, width or page[0] - left, height or page[1] - top


def _set(element: Element, words: list[_Word], box: tuple[float, float, float, float]) -> None:
    left, top, width, height = box
    for scale in _SCALES:
        lines = _lines(words, width / scale if width > 0 else float("inf"))
        sizes = [scale * max(word.size for word in line) for line in lines]
        is_narrow = all(scale * _width(line) <= width for line in lines)
        if min(width, height) <= 0 or (is_narrow and sum(sizes) * _LEADING <= 1.1 * height):
            break
    element.tag, element.text, element[:] = f"{SVG}g", None, []
    element.attrib.pop("requiredFeatures", None)
    element.attrib.pop("requiredExtensions", None)
    for line, size in zip(lines, sizes, strict=True):
        style = line[0].style
        anchor = _ANCHORS.get(style.get("text-align") or style.get("text-anchor", ""), "start")
        place = {"x": str(left + _SHARES[anchor] * width), "y": str(top + 0.95 * size)}
        text = SubElement(element, f"{SVG}text", place)
        text.set("style", f"text-anchor:{anchor};font-family:{_FAMILY}")
        for word in line:
            look = {key: word.style[key] for key in _LOOK if key in word.style}
            look["font-size"] = str(scale * word.size)
            SubElement(text, f"{SVG}tspan", look).text = word.text
        top += _LEADING * size


def _lines(words: list[_Word], width: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    for word in words:
        may_break = word.text[0] == " " or (lines[-1] and lines[-1][-1].text == " ")
        if word.text == "\n" or (may_break and _width([*lines[-1], word]) > width):
            lines.append([])
        if lines[-1] or word.text.strip():
            lines[-1].append(word if lines[-1] else word._replace(text=word.text.lstrip()))
    return [line for line in lines if line]


def _width(line: list[_Word]) -> float:
    return sum(word.size * _advance(letter) for word in line for letter in word.text)


@cache
def _advance(letter: str) -> float:
    """In em, and in bold, which is the wider."""
    font = _font()
    glyph = font.getBestCmap().get(ord(letter))
    return float(font["hmtx"][glyph][0] / font["head"].unitsPerEm) if glyph else 1


@cache
def _font() -> Any:
    return TTFont(bundled_font(TEXT, bold=True), lazy=True)
