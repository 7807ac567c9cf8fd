"""Finds the picture behind a URL, and opens each one once, until its file changes."""

from collections import OrderedDict
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from cardgen.assets.emoji import stock_folder
from cardgen.assets.folders import CONTENT, TEMPLATES
from cardgen.files.pictures import is_svg
from cardgen.files.pixels import decode
from cardgen.model.diagnostics import Fault, Finding
from cardgen.model.looks import Palette
from cardgen.rendering.art.emblems import emblem_svg
from cardgen.rendering.art.pictures import OpenedPicture, Raster, Vector
from cardgen.rendering.art.svg.picture import open_drawn
from cardgen.rendering.art.symbols import SYMBOL_URL, SymbolPicture
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.svg import draw_svg
from cardgen.rendering.file_hashes import still_hold
from cardgen.rendering.report import RenderReport
from cardgen.rendering.urls import name_at, read_url

_KEPT = 256


class ImageCache:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self._opened: OrderedDict[object, tuple[OpenedPicture | Finding, RenderReport]] = (
            OrderedDict()
        )
        self.emblem = lru_cache(maxsize=_KEPT)(self._emblem)

    def find(self, url: str, report: RenderReport) -> OpenedPicture | SymbolPicture | None:
        try:
            picture = self.open(url.removesuffix(SYMBOL_URL), report)
        except Fault as fault:
            report.add(fault.finding)
            return None
        return SymbolPicture(picture) if url.endswith(SYMBOL_URL) else picture

    def open(self, url: str, report: RenderReport) -> OpenedPicture:
        key = url, report.roots
        if key not in self._opened or not still_hold(self._opened[key][1].hashes, report.roots):
            own = RenderReport(report.roots)
            try:
                self._opened[key] = self._read(url, own), own
            except Fault as fault:  # a fault is kept too, as it may have taken seconds to find
                self._opened[key] = fault.finding, own
            if len(self._opened) > _KEPT:
                self._opened.popitem(last=False)
        self._opened.move_to_end(key)
        opened, own = self._opened[key]
        if isinstance(opened, Finding):
            report.hashes.update(own.hashes)
            again = Fault(opened.code, opened.message)
            again.finding = opened
            raise again
        report.merge(own)
        return opened

    def _emblem(
        self, sign: str, initials: str, design: str, palette: Palette, low_ink: bool
    ) -> OpenedPicture:
        report, svg = RenderReport(()), emblem_svg(sign, initials, design, palette, low_ink)
        drawing, width, height = draw_svg(svg, "emblem", self.fonts, report)
        return Vector(width, height, report, drawing)

    def _read(self, url: str, report: RenderReport) -> OpenedPicture:
        name = name_at(url)
        data = read_url(url, report)
        if not is_svg(data):
            version = tuple(report.hashes.values())

            def pixels() -> Image.Image:
                return _decoded(url, name, report.roots, version)[0]

            def closer(scale: float, most: int) -> Image.Image:
                return decode(read_url(url, RenderReport(report.roots)), name, scale, most)[0]

            size = _decoded(url, name, report.roots, version)[1]
            return Raster(*size, report, name, pixels, closer)
        if not (report.stock_art or is_bundled(data)):
            return open_drawn(url, report)
        drawing, width, height = draw_svg(data, name, self.fonts, report)
        return Vector(width, height, report, drawing)


@lru_cache(maxsize=3)
def _decoded(
    url: str, name: str, roots: tuple[Path, ...], version: object
) -> tuple[Image.Image, tuple[int, int]]:
    return decode(read_url(url, RenderReport(roots)), name)


def is_bundled(data: bytes) -> bool:
    """Whether an SVG is one of ours, whatever Git on Windows has done to its line ends."""
    plain = data.replace(b"\r\n", b"\n")
    return any(
        path.read_bytes().replace(b"\r\n", b"\n") == plain
        for folder in (TEMPLATES, CONTENT, stock_folder())
        for size in {len(plain), len(plain) + plain.count(b"\n")}
        for path in _by_size(folder).get(size, ())
    )


@cache
def _by_size(folder: Path) -> dict[int, list[Path]]:
    found: dict[int, list[Path]] = {}
    for path in folder.rglob("*.svg"):
        found.setdefault(path.stat().st_size, []).append(path)
    return found
