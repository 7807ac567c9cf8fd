"""An SVG's proportions. resvg would round its size to whole pixels, and refuse a size of 0."""

import re
from xml.etree.ElementTree import Element

_NUMBER = r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_PIXELS |= {"em": 16, "ex": 8, "q": 96 / 101.6}
_LONGEST = 4096


def set_size(root: Element) -> None:
    """With neither a size nor a viewBox, resvg measures the shapes."""
    width, height = (in_pixels(root.attrib.pop(side, "")) for side in ("width", "height"))
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    has_box = len(box) == 4 and min(box[2:]) > 0
    if not (width and height):
        if not has_box:
            root.attrib.pop("viewBox", None)
            return
        width, height = box[2:]
    elif not has_box:
        root.set("viewBox", f"0 0 {width} {height}")
    for side, length in (("width", width), ("height", height)):
        root.set(side, str(max(1, _LONGEST * length / max(width, height))))


def in_pixels(length: str) -> float:
    """0 for a percentage, or what is no length."""
    found = re.fullmatch(f"({_NUMBER}) *([a-z]*)", length.strip().lower())
    return max(0, float(found[1]) * _PIXELS.get(found[2], 0)) if found else 0
