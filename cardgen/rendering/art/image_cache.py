"""Finds the picture behind a URL, and opens each one once, until its file changes."""

from collections import OrderedDict
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from cardgen.files.pictures import is_svg
from cardgen.files.svg import open_svg, too_complex
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, Finding, quote
from cardgen.rendering.art.pictures import Picture, Raster, Vector
from cardgen.rendering.art.rasters import decode
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.svg import draw_svg
from cardgen.rendering.notes import Notes
from cardgen.rendering.stamps import still_hold
from cardgen.rendering.stopwatch import Overtime, time_limit
from cardgen.rendering.urls import read_url

_KEPT = 256
_DEEPEST = 2  # an SVG in an SVG; each level multiplies the shapes to draw


class ImageCache:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self._opened: OrderedDict[object, tuple[Picture | Finding, Notes]] = OrderedDict()

    def find(self, url: str, notes: Notes, depth: int = 0) -> Picture | None:
        try:
            picture = self.open(url, notes, depth)
        except Fault as fault:
            notes.add(fault.finding)
            return None
        return picture

    def open(self, url: str, notes: Notes, depth: int = 0) -> Picture:
        key = url, notes.roots, depth
        if key not in self._opened or not still_hold(self._opened[key][1].stamps, notes.roots):
            own = Notes(notes.roots)
            try:
                self._opened[key] = self._read(url, own, depth), own
            except Fault as fault:  # kept too: it may have taken seconds to find
                self._opened[key] = fault.finding, own
            if len(self._opened) > _KEPT:
                self._opened.popitem(last=False)
        self._opened.move_to_end(key)
        opened, own = self._opened[key]
        if isinstance(opened, Finding):
            notes.stamps.update(own.stamps)
            raise Fault(opened.code, opened.message, opened.hint)
        notes.merge(own)
        return opened

    def _read(self, url: str, notes: Notes, depth: int) -> Picture:
        name = "an embedded picture" if url.startswith("data:") else unquote(url.split("/")[-1])
        data = read_url(url, notes)
        if not is_svg(data):
            version = tuple(notes.stamps.values())

            def pixels() -> Image.Image:
                return _decoded(url, name, notes.roots, version)[0]

            def closer(scale: float) -> Image.Image:
                return decode(read_url(url, Notes(notes.roots)), name, scale)[0]

            size = _decoded(url, name, notes.roots, version)[1]
            return Raster(*size, notes, name, pixels, closer)
        if depth >= _DEEPEST:
            message = f"{quote(name)} is an SVG within an SVG within another"
            raise Fault("bad-art", message, "export the picture as a PNG")
        # Stock art needs no watching, and an inner SVG runs on the time of the one around it.
        if notes.stock_art or depth:
            return self._draw(data, name, url, notes, depth)
        try:
            with time_limit(limits.SVG_SECONDS):
                return self._draw(data, name, url, notes, depth)
        except Overtime:
            cause = f"takes longer to draw than the limit of {limits.SVG_SECONDS} seconds"
            raise too_complex(name, cause) from None

    def _draw(self, data: bytes, name: str, url: str, notes: Notes, depth: int) -> Vector:
        shown: list[Picture | None] = []

        def find_inner(inner: str | None, inner_notes: Notes) -> Picture | None:
            if not inner:
                return None
            shown.append(self.find(inner, inner_notes, depth + 1))
            svgs = sum(isinstance(each, Vector) for each in shown)
            if len(shown) > limits.SVG_PICTURES or svgs > limits.SVG_INNER_SVGS:
                most = f"{limits.SVG_PICTURES} pictures, or {limits.SVG_INNER_SVGS} other SVGs"
                raise too_complex(name, f"shows more than the limit of {most}")
            return shown[-1]

        drawing, width, height = draw_svg(
            open_svg(data, name), name, url, self.fonts, find_inner, notes
        )
        return Vector(width, height, notes, drawing)


@lru_cache(maxsize=3)
def _decoded(
    url: str, name: str, roots: tuple[Path, ...], version: object
) -> tuple[Image.Image, tuple[int, int]]:
    return decode(read_url(url, Notes(roots)), name)
