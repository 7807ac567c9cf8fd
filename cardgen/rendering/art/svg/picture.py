"""A user's SVG as a picture, in pixels enough for the size at which it is shown."""

import io
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, hypot, log

from PIL import Image

from cardgen.files.svg import too_complex
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, warning
from cardgen.model.lengths import INCH
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.pictures import (
    PRINT_DPI,
    WHOLE,
    Area,
    Ink,
    OpenedPicture,
    encode,
    find_ink,
    place_part,
    resized_part,
)
from cardgen.rendering.art.svg.documents import sealed, svg_url
from cardgen.rendering.art.svg.resvg import OverLimit, draw
from cardgen.rendering.art.svg.upgrades import with_edits
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.engine.svg import SIDE
from cardgen.rendering.report import RenderReport
from cardgen.rendering.urls import name_at

_FIRST = 1100  # pixels; a card's worth, so that most pictures are drawn once
_ROUGH = 256
_LARGEST = 3600  # the full page at print resolution
_STEP = 1.25  # near sizes share one image
_COSTLY = r"""(?<=[\s;{"'])(filter|stroke-dasharray)(?=\s*[:=](?!["'\s]*none))"""
_WINDOW = """<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}"><text/>
<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" href="{}"/></svg>"""


def open_drawn(url: str, report: RenderReport) -> "DrawnSvg":
    document = sealed(url, report)
    try:
        png, is_rough = draw(document, (_FIRST, _FIRST), url, report), False
    except OverLimit:
        png, is_rough = _rough(document, url, report), True
    size = Image.open(io.BytesIO(png)).size
    width, height = (SIDE * side / max(size) for side in size)
    return DrawnSvg(width, height, report, url, png, is_rough)


def _rough(document: bytes, url: str, report: RenderReport) -> bytes:
    """Draws a slow SVG small. One with filters or dashes is refused, as no size is quick."""
    fault = too_complex(name_at(url), _over_limit())
    if re.search(_COSTLY, document.decode()):
        summary = "turns its filters and dashes off"
        fault.finding = with_edits(fault.finding, summary, url, report, {_COSTLY: r"no-\1"})
        raise fault
    try:
        png = draw(document, (_ROUGH, _ROUGH), url, report, share=1 / 2)
    except OverLimit:
        raise fault from None
    _report_blur(url, report)
    return png


def _over_limit() -> str:
    most = f"{limits.SVG_SECONDS} seconds or {limits.SVG_MEMORY // 2**20} MB"
    return f"takes more to draw than the limit of {most}"


def _report_blur(url: str, report: RenderReport) -> None:
    message = f"{quote(name_at(url))} {_over_limit()}, so it prints blurred"
    report.add(warning("low-resolution", message, hint="export it as a PNG"))


@dataclass(eq=False)
class DrawnSvg(OpenedPicture):
    url: str
    png: bytes  # the whole, as it was first drawn
    is_rough: bool
    _cuts: dict[tuple[object, ...], tuple[Drawing, RenderReport]] = field(default_factory=dict)

    def pixels(self) -> Image.Image:
        return _opened(self.png)

    @cached_property
    def ink(self) -> Ink:
        image = self.pixels()
        ink = find_ink(image)
        image.thumbnail((144, 144))  # seams between shapes do not make it transparent
        return ink._replace(opaque=find_ink(image).opaque)

    def show(self, canvas: Canvas, whole: Area, needed: Area = WHOLE) -> None:
        dots = hypot(*canvas.ctm.values[:2]) / INCH * PRINT_DPI
        wanted = dots * max(whole.width / self.width, whole.height / self.height)
        if wanted <= 0 or not whole.width * whole.height:
            return
        scale = _STEP ** ceil(log(wanted, _STEP))
        key = (scale, *(round(share, 4) for share in needed))
        if key not in self._cuts:
            report = RenderReport(self.report.roots)
            self._cuts[key] = encode(self._cut(Area(*key[1:]), scale, report)), report
        drawing, report = self._cuts[key]
        canvas.shared.report.merge(report)
        place_part(canvas, drawing, whole, needed)

    def _cut(self, part: Area, scale: float, report: RenderReport) -> Image.Image:
        sides = part.width * self.width * scale, part.height * self.height * scale
        width, height = (min(max(1, ceil(side)), _LARGEST) for side in sides)
        image = self.pixels()
        if self.width * scale > image.width and not self.is_rough:
            with suppress(OverLimit, Fault):
                return self._enlarged(part, width, height, report)
            _report_blur(self.url, report)
        return resized_part(image, part, (width, height))

    def _enlarged(self, part: Area, width: int, height: int, report: RenderReport) -> Image.Image:
        across, down = width / part.width, height / part.height
        whole = -part.left * across, -part.top * down, across, down
        window = _WINDOW.format(width, height, *whole, svg_url(sealed(self.url, report)))
        return _opened(draw(window.encode(), (width, height), self.url, report))


def _opened(png: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(png))
    return image.convert("RGB" if image.getchannel("A").getextrema()[0] == 255 else "RGBA")
