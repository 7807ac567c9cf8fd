"""A booklet, from its template to a drawing for each page."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cardgen.assets.emoji import EMOJI
from cardgen.model import limits
from cardgen.model.booklets import Node, PieceFigure, every_node
from cardgen.model.diagnostics import Fault, Finding, error, has_errors, quote, warning
from cardgen.model.lengths import INCH
from cardgen.model.maps import MapView
from cardgen.model.pieces import BLEED, Art, Face, Shape
from cardgen.model.positions import Position
from cardgen.model.printed.drawings import Drawing, Rendered
from cardgen.pdf.paths import outline
from cardgen.rendering.art.framing import BoxedArt
from cardgen.rendering.art.image_cache import ImageCache
from cardgen.rendering.art.pictures import LEAST_DPI, Raster
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.paging import Pages, TooManyPages
from cardgen.rendering.fitting.markers import ArtBox
from cardgen.rendering.report import RenderReport
from cardgen.rendering.templates.loader import Templates


@dataclass
class _CutOut:
    """A piece's own drawing, within its cut."""

    drawing: Drawing
    shape: Shape

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = self.shape.width, self.shape.height
        return width / PX, height / PX, width / height

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        shape, cut = self.shape, outline(self.shape)
        with canvas.stacked():
            scale = width / shape.width
            canvas.transform(a=scale, d=-scale, e=width / 2, f=height / 2)
            canvas.stream.append(b"q %s W* n" % cut)
            canvas.place(self.drawing, -shape.width / 2 - BLEED, -shape.height / 2 - BLEED, 1, -1)
            canvas.stream.append(b"Q 0.45 G 0.4 w %s S" % cut)


@dataclass
class _Sharp:
    """A picture that is no larger than its pixels allow."""

    picture: Raster

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height, scale = self.picture.width, self.picture.height, INCH / LEAST_DPI / PX
        return width * scale, height * scale, width / height

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        self.picture.draw(canvas, width, height, style)


@dataclass
class BookletRenderer:
    face: Face
    templates: Templates
    images: ImageCache
    report: RenderReport
    render_piece: Callable[[Face], Rendered]
    map_picture: Callable[[MapView], object]

    def __post_init__(self) -> None:
        self._pictures: dict[str, object] = {}
        self._urls: dict[object, list[str]] = {}
        nodes: Any = self.face.context["nodes"]
        self._nodes = list(every_node(nodes))

    def render(self) -> Rendered:
        face, templates, report = self.face, self.templates, self.report
        for node in self._nodes:
            self._open(node)
        if has_errors(report.findings):
            return Rendered((), tuple(report.findings))
        has_emoji = any(EMOJI.search(str(each.text)) for each in self._nodes)
        margin = face.shape.width / 24 if face.context["cover"] else 5
        variables = {
            "figure": lambda node: self._urls[_key(node)],
            "picture": lambda name: self._art(ArtBox(Art((templates.path(name),), fit="cover"))),
            "art": face.art and self._art(ArtBox(face.art, margin, margin, margin, round=True)),
            "stock_art": report.stock_art or has_emoji or bool(face.art and face.art.stock),
        }
        html = templates.html(face, variables)
        css = templates.css((face.template,), face.shape, face.palette)
        url = templates.path(face.template).as_uri()
        fonts, most = self.images.fonts, limits.BOOKLET_PAGES
        try:
            pages = Pages(html, css, face.template, url, fonts, self._find, report, most)
        except TooManyPages:
            message = f"this booklet is past the limit of {most} pages"
            raise Fault("booklet-too-long", message, "split it into several booklets") from None
        for text, line in list(pages.clipped())[:1]:
            hint = "shorten it, or indent it less"
            self._add(error("text-clipped", f"{quote(text, 30)} would be cut off", hint=hint), line)
        drawings = tuple(pages.paint(face.shape))
        findings = tuple(map(self._placed, report.findings))
        words = [str(each.text) for each in self._nodes] + list(map(str, face.context.values()))
        text = " ".join(words) if face.look.template_folders else ""
        return Rendered(() if has_errors(findings) else drawings, findings, report.stock_art, text)

    def _open(self, node: Node) -> None:
        if node.kind == "fault":
            message, _, hint = node.value.partition("\n")
            self._add(error("unknown-reference", message, hint=hint), node.line)
        if node.kind == "glossary" and not node.children:
            message = "the glossary is empty, as this set has none and uses no powers"
            hint = "add a `glossary` to the set, or remove this line"
            self._add(warning("not-printed", message, hint=hint), node.line)
        if node.kind != "figure" or _key(node) in self._urls:
            return
        pictures: list[object] = []
        try:
            if isinstance(node.shows, PieceFigure):
                rendered = self.render_piece(node.shows.face)
                self.report.stock_art |= rendered.stock_art
                for finding in (each for each in rendered.findings if each.severity == "error"):
                    message = f"this figure cannot be drawn: {finding.message}"
                    self._add(replace(finding, message=message, upgrade=None), node.line)
                pictures += (_CutOut(each, node.shows.face.shape) for each in rendered.drawings)
            elif node.shows:
                pictures.append(self.map_picture(node.shows))
            else:
                opened = self.images.open(node.value, self.report)
                pictures.append(_Sharp(opened) if isinstance(opened, Raster) else opened)
        except Fault as fault:
            self._add(fault.finding, node.line)
        self._urls[_key(node)] = list(map(self._url, pictures))

    def _art(self, box: ArtBox) -> str:
        opened = tuple(self.images.open(file.as_uri(), self.report) for file in box.art.files)
        return self._url(BoxedArt(box, opened))

    def _url(self, picture: object) -> str:
        self._pictures[url := f"figure:{len(self._pictures)}"] = picture
        return url

    def _find(self, url: str, report: RenderReport) -> object:
        return self._pictures.get(url) or self.images.find(url, report)

    def _add(self, finding: Finding, line: int) -> None:
        self.report.add(self._at(finding, line))

    def _at(self, finding: Finding, line: int) -> Finding:
        position = Position(str(self.face.context["file"]), line) if line else None
        return replace(finding, position=position, source=None)

    def _placed(self, finding: Finding) -> Finding:
        if finding.quoting and not finding.position:
            holders = (each for each in self._nodes if finding.quoting in str(each.text))
            return self._at(finding, next((each.line for each in holders), 0))
        return self.templates.own.place(finding)


def _key(figure: Node) -> object:
    return figure.value or id(figure.shows)
