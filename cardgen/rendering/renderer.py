"""One face, from its template to its drawings."""

import weakref
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from cardgen.assets.fonts import FontFile, bundled_fonts
from cardgen.model import booklets
from cardgen.model.diagnostics import Fault, has_errors
from cardgen.model.grids import Grid
from cardgen.model.layouts import TEMPLATE
from cardgen.model.looks import Look, Palette
from cardgen.model.maps import MapView
from cardgen.model.pieces import BLEED, Art, Face, Finished, Picture, Shape, Silhouette
from cardgen.model.printed.drawings import Drawing, Rendered
from cardgen.rendering.art.finished import BackPicture, FinishedPicture
from cardgen.rendering.art.framing import BoxedArt
from cardgen.rendering.art.grids import GridPicture
from cardgen.rendering.art.image_cache import ImageCache
from cardgen.rendering.art.maps.picture import MapPicture
from cardgen.rendering.art.silhouettes import BoxedSilhouette
from cardgen.rendering.art.stat_tiles import StatTiles, TileStat
from cardgen.rendering.booklets import BookletRenderer
from cardgen.rendering.engine.cascade import Cascade, SharedStyles
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.layout import FindPicture, Layout, parse_style
from cardgen.rendering.engine.measuring import measure
from cardgen.rendering.engine.proofing import printed_text, proof
from cardgen.rendering.engine.sketching import predict
from cardgen.rendering.file_hashes import FileHashes, file_hash, font_hashes, still_hold
from cardgen.rendering.fitting.arranging import arranged
from cardgen.rendering.fitting.fitter import Attempt, Page, fit_face
from cardgen.rendering.fitting.markers import Adjustment, ArtBox, ArtBoxes, ArtSource, Fit
from cardgen.rendering.fitting.parts import PartArranger
from cardgen.rendering.frames import Opening, check_contrast, framed, moved, opening_of
from cardgen.rendering.layouts.in_templates import painted_box
from cardgen.rendering.layouts.painter import Kept, Painter, boxes_of
from cardgen.rendering.report import RenderReport
from cardgen.rendering.survey import Survey
from cardgen.rendering.templates.loader import StyleNames, Templates
from cardgen.rendering.versions import best_version, fullest

Surveys = dict[str, Survey] | None  # by the id of a drawing


class _Filled(NamedTuple):
    """A page of a face, ready to be sketched or laid out."""

    html: str
    url: str
    style: Cascade
    find: FindPicture
    report: RenderReport
    fit: Fit


class Renderer:
    """Keeps the fonts, templates, styles and pictures that faces share, until a file changes."""

    def __init__(self) -> None:
        self._templates = lru_cache(maxsize=32)(Templates)
        self._parsed_style = lru_cache(maxsize=96)(self._parse_style)
        self._load_fonts()

    def _load_fonts(self) -> None:
        self.fonts = Fonts()
        # It keeps copies of the fonts in a folder, and Python's exit may not get to deleting it.
        weakref.finalize(self.fonts, self.fonts.config.__del__)
        self.fonts.add(bundled_fonts())
        self._shared_styles = SharedStyles(self.fonts.config)
        self.images = ImageCache(self.fonts)
        self._kept = Kept(self.images)
        self._font_hashes: dict[FontFile, str] = {}
        self._parsed_style.cache_clear()

    def _catch_up(self, look: Look, more_fonts: tuple[FontFile, ...] = ()) -> Templates:
        fonts = font_hashes(_with_fonts(look, more_fonts))
        if any(self._font_hashes.get(font, now) != now for font, now in fonts.items()):
            self._load_fonts()  # Pango cannot unload one
        self._font_hashes |= fonts
        self.fonts.add(fonts)
        templates = self._templates(look)
        if not still_hold(templates.hashes, templates.roots):
            self._templates.cache_clear()
        return self._templates(look)

    def render(self, face: Face, hashes: FileHashes, surveys: Surveys = None) -> Rendered:
        """Adds to `hashes` the files that the face depends on, and to `surveys` each drawing's."""
        if booklets.is_booklet(face):
            return self._render_booklet(face, hashes, surveys)
        if face.fuller:
            return fullest(face, partial(self.render, hashes=hashes, surveys=surveys))
        if face.template == TEMPLATE and "boxes" in face.context:  # else it is a kind's own
            return self._render_boxes(face, hashes, surveys)
        return best_version(face, partial(self._render, hashes=hashes, surveys=surveys))

    def fitted_sizes(self, face: Face) -> dict[int, float | None]:
        """The size of the text in each box of a layout, by index. None does not fit."""
        return self._painter(face, {}).sizes()

    def _painter(self, face: Face, hashes: FileHashes) -> Painter:
        fonts = (font for box in boxes_of(face) for font in box.fonts)
        own = tuple(font for font in dict.fromkeys(fonts) if font not in bundled_fonts())
        templates = self._catch_up(face.look, own)
        hashes.update({str(font.path): file_hash(str(font.path), templates.roots) for font in own})
        return Painter(
            face,
            templates,
            self._kept,
            lambda box, page, chosen: self._sketch(box, hashes, page, chosen),
            lambda box, page, chosen: self._lay_out(box, hashes, page, chosen),
        )

    def _render_boxes(self, face: Face, hashes: FileHashes, surveys: Surveys) -> Rendered:
        painter = self._painter(face, hashes)
        templates, survey = painter.templates, None if surveys is None else Survey()
        report = RenderReport(templates.roots, hashes=hashes)
        try:
            drawing = painter.paint(report, survey)
        except Exception as problem:
            return _failed(problem, face, templates)
        hashes.update(templates.hashes)
        if survey and surveys is not None:
            surveys[drawing.id] = survey
        findings = tuple(map(templates.own.place, report.findings))
        text = " ".join(str(box.text) for box in boxes_of(face) if face.look.template_folders)
        drawings = () if has_errors(findings) else (drawing,)
        return Rendered(drawings, findings, report.stock_art, text)

    def _render_booklet(self, face: Face, hashes: FileHashes, surveys: Surveys) -> Rendered:
        templates = self._catch_up(face.look)
        report = RenderReport(templates.roots, hashes=hashes)
        if not _is_own(face, templates):
            # Ours needs no sandbox, whose limits are those of a card.
            hashes.update(templates.hashes)
            templates = self._catch_up(replace(face.look, template_folders=()))
        piece = partial(self.render, hashes=hashes)
        board = partial(self._map, look=face.look, report=report)
        try:
            rendered = BookletRenderer(face, templates, self.images, report, piece, board).render()
        except Exception as problem:
            return _failed(problem, face, templates)
        hashes.update(templates.hashes)
        if surveys is not None:
            surveys.update({each.id: Survey() for each in rendered.drawings})
        return rendered

    def silhouette(self, art: Silhouette, look: Look) -> BoxedSilhouette:
        report = RenderReport(self._catch_up(look).roots)
        pictures = (self.images.open(file.as_uri(), report) for file in art.files)
        return BoxedSilhouette(art, tuple(pictures))

    def _render(self, face: Face, hashes: FileHashes, surveys: Surveys) -> Rendered:
        templates = self._catch_up(face.look)
        face = replace(face, template=templates.designed(face.template))
        report = RenderReport(templates.roots)
        try:
            frame = self._frame(face, templates, hashes)
            if frame and face.shape.is_card and (opening := opening_of(frame, self.fonts)):
                return self._in_opening(face, frame, opening, hashes, surveys)
            face = arranged(face)
            sketch = partial(self._sketch, face, hashes)
            lay_out = partial(self._lay_out, face, hashes)
            fitted = fit_face(face.blocks, sketch, lay_out, is_token=face.shape.is_token)
            if frame and not face.shape.is_card:
                for each in fitted:
                    check_contrast(each.layout, frame, self.fonts)
            drawings = tuple(_paint(each, face, report, surveys) for each in fitted)
        except Exception as problem:
            return _failed(problem, face, templates)
        # Jinja keeps what a template imports, so which ones this face used is not known.
        hashes.update(templates.hashes)
        findings = tuple(map(templates.own.place, report.findings))
        text = " ".join(printed_text(each.layout) for each in fitted if face.look.template_folders)
        keeps = (True, *(bool(each.least_art) for each in fitted))
        drawings = () if has_errors(findings) else drawings
        return Rendered(drawings, findings, report.stock_art, text, keeps=keeps)

    def _frame(
        self, face: Face, templates: Templates, hashes: FileHashes
    ) -> FinishedPicture | None:
        """The frame that a card must keep clear of. A set's own template is made for its frame."""
        if not face.frame or face.shape.is_token or _is_own(face, templates):
            return None
        report = RenderReport(templates.roots, hashes=hashes)
        picture = self.images.open(face.frame.files[0].as_uri(), report)
        return FinishedPicture(picture, face.shape, is_frame=True)

    def _in_opening(
        self,
        face: Face,
        frame: FinishedPicture,
        opening: Opening,
        hashes: FileHashes,
        surveys: Surveys,
    ) -> Rendered:
        inner = self._render(replace(face, shape=opening.shape, frame=None), hashes, surveys)
        drawings = []
        for card in inner.drawings:
            drawings.append(framed(card, opening, frame, face.palette.band, self.fonts))
            if surveys is not None:
                surveys[drawings[-1].id] = moved(surveys[card.id], opening)
        return replace(inner, drawings=tuple(drawings))

    def _sketch(
        self, face: Face, hashes: FileHashes, page: Page, adjustment: Adjustment
    ) -> Attempt[None]:
        html, url, style, find, report, fit = self._fill(face, hashes, page, adjustment)
        return Attempt(
            page, adjustment, None, predict(html, url, style, find, report), *fit.allowed()
        )

    def _lay_out(
        self, face: Face, hashes: FileHashes, page: Page, adjustment: Adjustment
    ) -> Attempt[Layout]:
        html, url, style, find, report, fit = self._fill(face, hashes, page, adjustment)
        with self._templates(face.look).watching(face.template, html):
            layout = Layout(html, face.template, url, style, self.fonts, find, report)
        return Attempt(page, adjustment, layout, measure(layout), *fit.allowed())

    def _fill(self, face: Face, hashes: FileHashes, page: Page, adjustment: Adjustment) -> _Filled:
        templates = self._templates(face.look)
        fit, art_boxes, parts = Fit(adjustment), ArtBoxes(), PartArranger()

        def picture(
            name: str | Grid | MapView | Picture | Silhouette | ArtSource | tuple[TileStat, ...],
        ) -> str:
            if isinstance(name, Silhouette):
                return art_boxes.url(ArtBox(name))
            if isinstance(name, Picture | ArtSource):
                return str(ArtSource(name, art_boxes) if isinstance(name, Picture) else name)
            if isinstance(name, Grid):
                return art_boxes.url(GridPicture(name, face.look))
            if isinstance(name, MapView):
                return art_boxes.url(name)
            if isinstance(name, tuple):
                return art_boxes.url(tiles) if (tiles := StatTiles(name, face)).is_plain else ""
            return art_boxes.url(ArtBox(Art((templates.path(name),), fit="cover")))

        def is_cutout() -> bool:
            assert face.art
            opened = RenderReport(templates.roots, hashes=hashes)
            try:
                return not self.images.open(face.art.files[0].as_uri(), opened).ink.opaque
            except Fault:  # Drawing the picture reports it, at its field.
                return False

        def paint(**settings: Any) -> str:
            painter = self._painter(replace(face, template=TEMPLATE, context={"boxes": ()}), hashes)
            return art_boxes.url(painted_box(painter, templates.path(face.template), settings))

        variables = {
            "fit": fit,
            "blocks": page.blocks,
            "page": page.number,
            "continues": page.continues,
            "art": face.art and ArtSource(face.art, art_boxes, is_cutout),
            "picture": picture,
        }
        frame = face.frame and art_boxes.url(ArtBox(face.frame))
        for name, helper in ("look_frame", frame), ("paint", paint), ("arrange_part", parts):
            # In a user's template, a declared field keeps the name.
            if not (name in face.context and templates.is_own(face.template)):
                variables[name] = helper
        for name, value in face.context.items():
            if isinstance(value, Silhouette):
                variables[name] = art_boxes.url(ArtBox(value))
            elif isinstance(value, Picture):
                variables[name] = ArtSource(value, art_boxes)
        html = templates.html(face, variables)
        names = (
            face.template,
            *sorted({block.template for block in face.blocks}),
            *parts.styles,
        )
        style, style_report = self._style(names, face.shape, face.palette, templates)
        report = RenderReport(templates.roots, hashes=hashes)  # a dropped attempt counts too
        report.merge(style_report)
        find = partial(self._find, face, art_boxes)
        return _Filled(html, templates.path(face.template).as_uri(), style, find, report, fit)

    def _find(self, face: Face, art_boxes: ArtBoxes, url: str, report: RenderReport) -> object:
        if url not in art_boxes.by_url:
            return self.images.find(url, report)
        art_box = art_boxes.by_url[url]
        if isinstance(art_box, MapView):
            return self._map(art_box, face.look, report)
        if not isinstance(art_box, ArtBox):
            return art_box
        if not art_box.art.files:
            art, look = art_box.art, face.look
            emblem = self.images.emblem(
                art.sign, art.initials, look.design, face.palette, look.low_ink
            )
            return BoxedArt(art_box, (emblem,))
        pictures = (self.images.open(file.as_uri(), report) for file in art_box.art.files)
        try:
            if isinstance(art_box.art, Silhouette):
                return BoxedSilhouette(art_box.art, tuple(pictures))
            if isinstance(art_box.art, Finished):
                return FinishedPicture(next(pictures), face.shape, art_box.art == face.frame)
            boxed = BoxedArt(art_box, tuple(pictures))
            is_back = face.context.get("art_fills") and art_box.art == face.art
            return BackPicture(boxed, face.shape) if is_back else boxed
        except Fault as fault:
            report.add(replace(fault.finding, field=("art",)))
            return None

    def _map(self, view: MapView, look: Look, report: RenderReport) -> MapPicture:
        if (art := view.board.art) and art.files and not look.low_ink:
            try:
                return MapPicture(view, look, self.images.open(art.files[0].as_uri(), report))
            except Fault as fault:
                report.add(replace(fault.finding, field=("art",)))
        return MapPicture(view, look)

    def _style(
        self, names: StyleNames, shape: Shape, palette: Palette, templates: Templates
    ) -> tuple[Cascade, RenderReport]:
        _, report = self._parsed_style(names, shape, palette, templates)
        if not still_hold(report.hashes, report.roots):  # a style sheet that it imports
            self._parsed_style.cache_clear()
        return self._parsed_style(names, shape, palette, templates)

    def _parse_style(
        self, names: StyleNames, shape: Shape, palette: Palette, templates: Templates
    ) -> tuple[Cascade, RenderReport]:
        report = RenderReport(templates.roots)
        css = templates.css(names, shape, palette)
        name, url = str(names[0]).replace(".html", ".css"), templates.path(str(names[0])).as_uri()
        style = parse_style(css, name, url, _with_bleed(shape), self._shared_styles, report)
        report.findings = templates.style_findings(report.findings, css, names, shape, palette)
        return style, report


def _failed(problem: Exception, face: Face, templates: Templates) -> Rendered:
    """Any exception may come of a set's own template. Without one, it is a bug of ours."""
    if isinstance(problem, Fault):
        return Rendered((), (templates.placed(problem.finding, face.template),))
    if not templates.own.lines:
        raise problem
    return Rendered((), (templates.unprintable(face.template, problem),))


def _is_own(face: Face, templates: Templates) -> bool:
    return any(map(templates.is_own, (face.template, face.template.replace(".html", ".css"))))


def _with_fonts(look: Look, fonts: tuple[FontFile, ...]) -> Look:
    return replace(look, text_fonts=(*look.text_fonts, *fonts)) if fonts else look


def _with_bleed(shape: Shape) -> tuple[float, float]:
    return shape.width + 2 * BLEED, shape.height + 2 * BLEED


def _paint(fitted: Attempt[Layout], face: Face, report: RenderReport, surveys: Surveys) -> Drawing:
    layout = fitted.layout
    layout.give_spare(fitted.measures.room)
    for finding in proof(layout, face.shape):
        report.add(finding)
    if surveys is None:
        drawing = layout.paint(*_with_bleed(face.shape))
    else:
        drawing = layout.paint(*_with_bleed(face.shape), survey := Survey())
        surveys[drawing.id] = survey
    report.merge(layout.report)
    return drawing
