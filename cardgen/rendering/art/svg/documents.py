"""An SVG that holds all that it shows. resvg would read any path, so it is given none."""

import io
import re
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from math import isqrt
from urllib.parse import urljoin
from xml.etree.ElementTree import Element, SubElement, tostring

from cardgen.files.pictures import is_svg
from cardgen.files.pixels import decode
from cardgen.files.svg import local_name, open_svg, too_complex
from cardgen.files.svg_sizes import set_size
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, warning
from cardgen.rendering.notes import Notes
from cardgen.rendering.stopwatch import Overtime, time_limit
from cardgen.rendering.urls import name_at, read_url

_SVG = "{http://www.w3.org/2000/svg}"
_DEEPEST = 2  # an SVG in an SVG
_SHARED_PIXELS = 36_000_000  # among the pictures of one SVG
_HIDING = re.compile(r"display\W+none|visibility\W+(hidden|collapse)")


def sealed(url: str, notes: Notes) -> bytes:
    try:
        with time_limit(limits.SVG_SECONDS):
            root = open_svg(read_url(url, notes), name_at(url))
            set_size(root)
            return _seal(root, url, notes, 1)
    except Overtime:
        cause = f"takes longer to read than the limit of {limits.SVG_SECONDS} seconds"
    except RecursionError:
        cause = "nests its shapes past the limit"
    raise too_complex(name_at(url), cause)


def svg_url(document: bytes) -> str:
    return f"data:image/svg+xml;base64,{b64encode(document).decode()}"


def _seal(root: Element, url: str, notes: Notes, depth: int) -> bytes:
    name, pictures = name_at(url), []
    namespace = root.tag.removesuffix("svg")  # typed by hand, it may be missing or misspelt
    for element in root.iter():
        if element.tag == namespace + local_name(element.tag):
            element.tag = _SVG + local_name(element.tag)
        keys = sorted(key for key in element.attrib if local_name(key) == "href")
        link = [*(element.attrib.pop(key) for key in keys), ""][0].strip()
        tag, (file, _, target) = local_name(element.tag), link.partition("#")
        if tag in ("image", "feImage") and file:
            pictures.append((element, link))
        elif re.fullmatch(r"[^/\\]+", target) and file in ("", name):
            element.set("href", f"#{target}")
        elif link and tag == "use":
            _left_out(f"a shape in {quote(file)}", name, "copy it into the SVG", notes)
    _note_unread(root, name, notes)

    @cache
    def embedded(link: str) -> tuple[str, tuple[int, int] | None]:
        inner = link if link.startswith("data:") else urljoin(url, link)
        return _embedded(inner, _SHARED_PIXELS // len(pictures), notes, depth)

    _embed(root, pictures, embedded, name, notes)
    SubElement(root, f"{_SVG}text")  # with no text of its own, it gets no fonts for an inner SVG
    document: bytes = tostring(root, "utf-8")
    return document


def _embed(
    root: Element,
    pictures: list[tuple[Element, str]],
    embedded: Callable[[str], tuple[str, tuple[int, int] | None]],
    name: str,
    notes: Notes,
) -> None:
    room, shown = limits.SVG_LINKED_BYTES, _plainly_shown(root) if pictures else set()
    for element, link in pictures:
        try:
            address, size = embedded(link)
        except (Fault, ValueError) as problem:
            lost = problem if isinstance(problem, Fault) else Fault("bad-art", "a link is damaged")
            if element in shown:
                notes.add(lost.finding)
            else:  # such as a tracing in a hidden layer
                notes.add(warning("ignored-style", f"in {quote(name)}: {lost.finding.message}"))
            continue
        if (room := room - len(address)) < 0:
            most = limits.SVG_LINKED_BYTES // 2**20
            raise too_complex(name, f"shows pictures past the limit of {most} MB")
        element.set("href", address)
        if size and element.tag == f"{_SVG}image" and not {"width", "height"} & {*element.attrib}:
            element.attrib.update(width=str(size[0]), height=str(size[1]))


def _embedded(
    url: str, most_pixels: int, notes: Notes, depth: int
) -> tuple[str, tuple[int, int] | None]:
    """A picture as a data URL, and its size in the file if that may have been reduced."""
    data, name = read_url(url, notes), name_at(url)
    if is_svg(data):
        if depth >= _DEEPEST:
            message = f"{quote(name)} is an SVG within an SVG within another"
            raise Fault("bad-art", message, "export the picture as a PNG")
        return svg_url(_seal(open_svg(data, name), url, notes, depth + 1)), None
    image, size = decode(data, name)
    image.thumbnail((isqrt(most_pixels),) * 2)
    kind = "png" if image.mode == "RGBA" or image.getcolors() else "jpeg"
    image.save(file := io.BytesIO(), kind, quality=95, subsampling=0, compress_level=1)
    return f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}", size


def _plainly_shown(root: Element) -> set[Element]:
    """The pictures that nothing may hide."""
    hidden_by_class = any(_HIDING.search(each.text or "") for each in root.iter(f"{_SVG}style"))
    shown, waiting = set(), [] if hidden_by_class else [root]
    for element in waiting:
        drawn = local_name(element.tag) in ("svg", "g", "a", "image")
        if drawn and not _HIDING.search(str(element.attrib)):
            shown.add(element)
            waiting += element
    return shown


def _note_unread(root: Element, name: str, notes: Notes) -> None:
    """resvg passes over these in silence."""
    to_paths = "turn the text into paths"
    for parent in root.iter():
        for element in parent:
            tag = local_name(element.tag)
            if tag == "style" and re.search("@import|@font-face", element.text or ""):
                _left_out("a font or style sheet", name, to_paths, notes)
            flowed = tag in ("flowRoot", "foreignObject") and parent.tag != f"{_SVG}switch"
            if flowed and "".join(element.itertext()).strip():
                _left_out("flowed text", name, to_paths, notes)


def _left_out(what: str, name: str, hint: str, notes: Notes) -> None:
    notes.add(warning("ignored-style", f"{quote(name)} prints without {what}", hint=hint))
