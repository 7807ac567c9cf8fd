"""An SVG that holds all that it shows. resvg would read any path, so it is given none."""

import io
import re
from base64 import b64encode
from functools import cache
from math import isqrt
from urllib.parse import urljoin
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import escape

from cardgen.files.pictures import is_svg
from cardgen.files.pixels import decode
from cardgen.files.svg import local_name, open_svg, set_size, too_complex
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, Finding, error, quote, warning
from cardgen.rendering.art.svg.flowed_text import set_flowed_text
from cardgen.rendering.art.svg.styles import SVG, flatten_styles, style_of
from cardgen.rendering.art.svg.upgrades import with_edits
from cardgen.rendering.report import RenderReport
from cardgen.rendering.stopwatch import Overtime, time_limit
from cardgen.rendering.urls import name_at, read_url

_DEEPEST = 2  # an SVG in an SVG
_SHARED_PIXELS = 36_000_000  # among the pictures of one SVG
_HIDING = {"none", "hidden", "collapse"}
_IMPORT = r"@import(?![^;]*font)[^;<]*;?"
_DAMAGED = Fault("bad-art", "a link is damaged")


def sealed(url: str, report: RenderReport) -> bytes:
    try:
        with time_limit(limits.SVG_SECONDS):
            root = open_svg(read_url(url, report), name_at(url))
            set_size(root)
            return _seal(root, url, report, 1)
    except Overtime:
        cause = f"takes longer to read than the limit of {limits.SVG_SECONDS} seconds"
    except RecursionError:
        cause = "nests its shapes past the limit"
    raise too_complex(name_at(url), cause)


def svg_url(document: bytes) -> str:
    return f"data:image/svg+xml;base64,{b64encode(document).decode()}"


def _seal(root: Element, url: str, report: RenderReport, depth: int) -> bytes:
    name, pictures = name_at(url), []
    namespace = root.tag.removesuffix("svg")  # typed by hand, it may be missing or misspelt
    for element in root.iter():
        if element.tag == namespace + local_name(element.tag):
            element.tag = SVG + local_name(element.tag)
    _report_sheets(root, url, report)
    hides_by_class = any(re.search("display|visib", s.text or "") for s in root.iter(f"{SVG}style"))
    flatten_styles(root)
    hidden = _hidden(root)
    for element in root.iter():
        keys = sorted(key for key in element.attrib if local_name(key) == "href")
        link = [*(element.attrib.pop(key) for key in keys), ""][0].strip()
        tag, (file, _, target) = local_name(element.tag), link.partition("#")
        if tag in ("image", "feImage") and file:
            pictures.append((element, link))
        elif re.fullmatch(r"[^/\\]+", target) and file in ("", name):
            element.set("href", f"#{target}")
        elif file and tag == "use" and element not in hidden:
            message = f"{quote(name)} uses a shape in another file, {quote(file)}"
            lost = error("bad-art", message, hint="copy the shape into the SVG")
            report.add(_unlinked(lost, link, url, report))
    set_flowed_text(root)

    @cache
    def embedded(link: str) -> tuple[str, tuple[int, int] | None]:
        inner = link if link.startswith("data:") else urljoin(url, link)
        return _embedded(inner, _SHARED_PIXELS // len(pictures), report, depth)

    room = limits.SVG_LINKED_BYTES
    for element, link in pictures:
        if element in hidden:  # such as a tracing, which need not be there
            continue
        try:
            address, size = embedded(link)
        except (Fault, ValueError) as problem:
            lost = (problem if isinstance(problem, Fault) else _DAMAGED).finding
            is_sure = not hides_by_class and _is_plain(element, root)
            report.add(lost if is_sure else _unlinked(lost, link, url, report))
            continue
        if (room := room - len(address)) < 0:
            most = limits.SVG_LINKED_BYTES // 2**20
            raise too_complex(name, f"shows pictures past the limit of {most} MB")
        element.set("href", address)
        if size and element.tag == f"{SVG}image" and not {"width", "height"} & {*element.attrib}:
            element.attrib.update(width=str(size[0]), height=str(size[1]))
    SubElement(root, f"{SVG}text")  # with no text of its own, it gets no fonts for an inner SVG
    document: bytes = tostring(root, "utf-8")
    return document


def _embedded(
    url: str, most_pixels: int, report: RenderReport, depth: int
) -> tuple[str, tuple[int, int] | None]:
    """A picture as a data URL, and its size in the file if that may have been reduced."""
    data, name = read_url(url, report), name_at(url)
    if is_svg(data):
        if depth >= _DEEPEST:
            message = f"{quote(name)} is an SVG within an SVG within another"
            raise Fault("bad-art", message, "export the picture as a PNG")
        return svg_url(_seal(open_svg(data, name), url, report, depth + 1)), None
    image, size = decode(data, name)
    image.thumbnail((isqrt(most_pixels),) * 2)
    kind = "png" if image.mode == "RGBA" or image.getcolors() else "jpeg"
    image.save(file := io.BytesIO(), kind, quality=95, subsampling=0, compress_level=1)
    return f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}", size


def _hidden(root: Element) -> set[Element]:
    """What lies in a hidden layer, unless something else may show it."""
    links = (value for each in root.iter() for value in each.attrib.values())
    used = {id for link in links for id in re.findall(r"#([\w.:-]+)", link[:200])}
    hidden, waiting = set(), [(root, False)]
    for element, is_hidden in waiting:
        own = style_of(element)
        is_hidden = is_hidden and element.get("id") not in used and "visibility" not in own
        if is_hidden := is_hidden or bool(_HIDING & {own.get("display"), own.get("visibility")}):
            hidden.add(element)
        waiting += ((each, is_hidden) for each in element)
    return hidden


def _is_plain(picture: Element, root: Element) -> bool:
    """Whether it stands in the drawing itself, and not in a pattern, a mask or a filter."""
    groups = [root]
    for group in groups:
        groups += (each for each in group if local_name(each.tag) in ("svg", "g", "a", "image"))
    return picture in groups


def _unlinked(lost: Finding, link: str, url: str, report: RenderReport) -> Finding:
    pattern = re.escape(escape(link[:200]))
    return with_edits(lost, f"leaves that out of {quote(name_at(url))}", url, report, {
        rf"""href(?=\s*=\s*["']\s*{pattern})""": "role"
    })  # fmt: skip


def _report_sheets(root: Element, url: str, report: RenderReport) -> None:
    """Text is set in our fonts whatever it asks for, but another file's styles would be missed."""
    sheets = " ".join(each.text or "" for each in root.iter(f"{SVG}style"))
    if re.search(_IMPORT, sheets):
        message = f"{quote(name_at(url))} takes styles from another file, which is not read"
        lost = error("bad-art", message, hint="copy the styles into the SVG, or export it as a PNG")
        report.add(with_edits(lost, "removes the `@import`", url, report, {_IMPORT: ""}))
    elif re.search("@import|@font-face", sheets) and root.find(f".//{SVG}text") is not None:
        message = f"the text of {quote(name_at(url))} prints in a bundled font, not in its own"
        report.add(warning("ignored-style", message, hint="turn the text into paths"))
