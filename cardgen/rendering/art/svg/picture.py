"""A user's SVG as a picture, in pixels enough for the size at which it is shown."""

import io
import json
import os
import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, hypot, log
from tempfile import TemporaryFile

from PIL import Image

from cardgen.assets.fonts import FAMILIES, TEXT, bundled_fonts
from cardgen.assets.program import own_command
from cardgen.files.svg import PLAIN_SVG, too_complex
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, error, quote, warning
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
from cardgen.rendering.art.svg import process
from cardgen.rendering.art.svg.documents import sealed, svg_url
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
_FAMILY = next(name for name, ours in FAMILIES.items() if ours == TEXT)
_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_NO_GLYPH = re.compile(r"No fonts with a (.)/U\+")
_NO_COLOR = re.compile(r"Failed to parse (fill|stroke|\S*color) value: '(.+)'")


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


class OverLimit(Exception):
    """resvg ran out of time or memory."""


def draw(
    document: bytes, size: tuple[int, int], url: str, report: RenderReport, share: float = 1
) -> bytes:
    """A PNG that fits the size, drawn in this share of the time limit."""
    png, log = _run(document, size, name_at(url), share, system_fonts=False)
    if _NO_GLYPH.search(log):  # As in a card's text, installed fonts give what ours lack.
        png, log = _run(document, size, name_at(url), share, system_fonts=True)
    _report_losses(log, url, report)
    return png


def _run(
    document: bytes, size: tuple[int, int], name: str, share: float, system_fonts: bool
) -> tuple[bytes, str]:
    options = {
        "width": size[0],
        "height": size[1],
        "dpi": 96,
        "resources_dir": os.devnull,
        "log_information": True,
        "skip_system_fonts": not system_fonts,
        "font_files": [str(font.path) for font in bundled_fonts()],
        **{f"{generic}_family": _FAMILY for generic in _GENERIC},
    }
    seconds = ceil(share * limits.SVG_SECONDS)
    settings = [seconds, limits.SVG_MEMORY, options]
    with TemporaryFile() as errors:
        ran = subprocess.run(
            own_command(f"{process.__name__}:main"),
            input=json.dumps(settings).encode() + b"\n" + document,
            stdout=subprocess.PIPE,
            stderr=errors,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        errors.seek(0)
        log = errors.read(2**20).decode(errors="replace")
    if ran.returncode == process.INVALID:
        cause = log.strip().rpartition("\n")[2][:200]
        if "limit" in cause:
            raise too_complex(name, "repeats or nests its shapes past the limit")
        raise Fault("bad-art", f"{quote(name)} cannot be drawn: {cause}", PLAIN_SVG)
    if ran.returncode:
        raise OverLimit
    return ran.stdout, log


def _report_losses(log: str, url: str, report: RenderReport) -> None:
    """The rest of the log is about settings that change nothing in print."""
    name = quote(name_at(url))
    if letters := "".join(dict.fromkeys(_NO_GLYPH.findall(log))):
        hint = "turn the text into paths, or install a font that has it"
        lost = error("missing-glyph", f"no font has {quote(letters)}, in {name}", hint=hint)
        written = {f"(?i){re.escape(c)}|&#0*{ord(c)};|&#x0*{ord(c):x};": "" for c in letters}
        summary = f"takes {quote(letters)}, which printed as boxes, out of {name}"
        report.add(with_edits(lost, summary, url, report, written))
    for key, color in list(dict.fromkeys(_NO_COLOR.findall(log)))[:5]:
        message = f"the colour {quote(color)} in {name} is not understood"
        lost = error("bad-art", message, hint="write it as `#rrggbb`")
        plain = "none" if key == "stroke" else "black"
        value = rf"""(?<=[:="'\s]){re.escape(color)}(?=\s*[;"'}}!])"""
        report.add(with_edits(lost, f"makes that colour `{plain}`", url, report, {value: plain}))
    if "Failed to load" in log:
        report.add(error("bad-art", f"a picture within {name} cannot be drawn", hint=PLAIN_SVG))
