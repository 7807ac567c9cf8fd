"""One face of a layout, from its boxes to its drawing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import cast

from cardgen.assets.fonts import FontFile, bundled_fonts
from cardgen.model.diagnostics import Fault, Finding
from cardgen.model.layouts import PlacedBox
from cardgen.model.markup import Rich
from cardgen.model.pieces import BLEED, Art, Face, Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.image_cache import ImageCache
from cardgen.rendering.art.pictures import Area, OpenedPicture, ink
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.proofing import proof_corners
from cardgen.rendering.engine.typesetting import FindFont, Typesetter
from cardgen.rendering.file_hashes import still_hold
from cardgen.rendering.fitting.wrapping import Unpredictable
from cardgen.rendering.layouts.flows import Flow, LayOut, Sketch, flow
from cardgen.rendering.layouts.inline import InlinePictures
from cardgen.rendering.layouts.low_ink import with_low_ink
from cardgen.rendering.layouts.pictures import paint_picture
from cardgen.rendering.layouts.shapes import corners, matrix, paint_line, paint_shape
from cardgen.rendering.layouts.texts import SetText, set_text
from cardgen.rendering.report import RenderReport
from cardgen.rendering.survey import Survey
from cardgen.rendering.templates.loader import Templates

_MOST_KEPT = 256
_INSCRIBED = 0.7  # of a circle's width: the side of the square within it
_MOVE_IT = "move its box away from the edge"


def boxes_of(face: Face) -> tuple[PlacedBox, ...]:
    return cast(tuple[PlacedBox, ...], face.context["boxes"])


class Kept:
    """What the faces of layouts share, for as long as the fonts stay the same."""

    def __init__(self, images: ImageCache) -> None:
        self.images, self.setter = images, Typesetter()
        self.runs: dict[object, tuple[Drawing, RenderReport]] = {}  # of constant boxes
        self.families: dict[object, tuple[FontFile, ...]] = {}


@dataclass
class Painter:
    face: Face
    templates: Templates
    kept: Kept
    sketch: Sketch
    lay_out: LayOut

    def sizes(self) -> dict[int, float | None]:
        """The size of each box's text, or None if it does not fit. Of repeats, the smallest."""
        sizes: dict[int, float] = {}
        for box in (each for each in self._boxes() if each.text or each.blocks):
            try:
                size = self._fitted(box, RenderReport(self.templates.roots)).size
            except Fault:
                size = 0
            sizes[box.index] = min(size, sizes.get(box.index, size))
        return {index: size or None for index, size in sizes.items()}

    def paint(self, report: RenderReport, survey: Survey | None) -> Drawing:
        canvas = self._blank(report)
        if survey:
            canvas.start_survey(survey)
        height = self.face.shape.height + BLEED
        for is_kept, run in groupby(self._boxes(), lambda box: box.constant and not box.part):
            boxes = tuple(run)
            # The survey has to hear of each text and picture.
            if is_kept and not (survey and any(box.text or box.picture for box in boxes)):
                canvas.place(self._drawn_once(boxes, report), -BLEED, height, 1, 1)
            else:
                self.paint_all(canvas, boxes)
        return self._finish(canvas, self._boxes())

    def _boxes(self) -> Iterable[PlacedBox]:
        boxes = [each for box in boxes_of(self.face) for each in _within(box, self.face.shape)]
        return with_low_ink(boxes) if self.face.look.low_ink else boxes

    def _blank(self, report: RenderReport) -> Canvas:
        """A canvas on which points run from the cut's top left."""
        width, height = self.face.shape.width + 2 * BLEED, self.face.shape.height + 2 * BLEED
        canvas = Canvas.blank(width, height, self.kept.images.fonts, report)
        canvas.transform(a=1 / PX, d=1 / PX, e=BLEED / PX, f=BLEED / PX)
        return canvas

    def _finish(self, canvas: Canvas, boxes: Iterable[PlacedBox]) -> Drawing:
        findings = canvas.shared.report.findings
        known, drawing = len(findings), canvas.finish()
        for at, found in enumerate(findings[known:], known):  # a character that no font has
            if box := next((b for b in boxes if (found.quoting or "") in str(b.text)), None):
                findings[at] = _of_box(found, box)
        return drawing

    def _drawn_once(self, boxes: tuple[PlacedBox, ...], report: RenderReport) -> Drawing:
        runs, key = self.kept.runs, (boxes, self.face.shape, self.face.palette, self.templates)
        found = runs.get(key)
        if not (found and still_hold(found[1].hashes, report.roots)):
            canvas = self._blank(own := RenderReport(report.roots))
            self.paint_all(canvas, boxes)
            if len(runs) >= _MOST_KEPT:
                runs.clear()
            found = runs[key] = self._finish(canvas, boxes), own
        report.merge(found[1])
        return found[0]

    def paint_all(self, canvas: Canvas, boxes: Iterable[PlacedBox]) -> None:
        findings = canvas.shared.report.findings
        for box in boxes:
            known = len(findings)
            try:
                self._paint(canvas, box)
            except Fault as fault:
                findings.append(self.templates.placed(fault.finding, self.face.template))
            if new := findings[known:]:
                del findings[known:]
                for found in new:
                    canvas.shared.report.add(_of_box(found, box))

    def _paint(self, canvas: Canvas, box: PlacedBox) -> None:
        # Whatever may fail comes before the canvas is touched.
        text = self._fitted(box, canvas.shared.report) if box.text or box.blocks else None
        pictures = self._open(box.picture, canvas.shared.report) if box.picture else ()
        piece = self.face.shape
        with canvas.stacked(), _faded(canvas, box, self.face) as surface:
            surface.transform(*matrix(box))
            if box.shape == "line":
                paint_line(surface, box, piece)
            elif pictures:
                paint_shape(surface, box, piece, fill=True, stroke=False)
                paint_picture(surface, box, piece, pictures)
                paint_shape(surface, box, piece, fill=False, stroke=True)
            else:
                paint_shape(surface, box, piece, fill=True, stroke=True)
            if text:
                _write(surface, box, text)
        if text and (survey := canvas.shared.survey):
            survey.sizes[box.index] = min(text.size, survey.sizes.get(box.index, text.size))
        if text and not (isinstance(text, SetText) and self._is_well_inside(box)):
            inked = ((each.text, corners(box, each.area), each.size) for each in text.inked())
            canvas.shared.report.findings += proof_corners(inked, piece, _MOVE_IT)

    def _is_well_inside(self, box: PlacedBox) -> bool:
        piece, points = self.face.shape, corners(box, Area(0, 0, box.width, box.height))
        gap = min(min(x, y, piece.width - x, piece.height - y) for x, y in points)
        return piece.is_rectangle and gap >= piece.safe

    def _open(self, art: Art, report: RenderReport) -> tuple[OpenedPicture, ...]:
        images, look = self.kept.images, self.face.look
        if art.files:
            return tuple(images.open(file.as_uri(), report) for file in art.files)
        palette = self.face.palette
        return (images.emblem(art.sign, art.initials, look.design, palette, look.low_ink),)

    def _fitted(self, box: PlacedBox, report: RenderReport) -> SetText | Flow:
        own = dict.fromkeys(font.family for font in box.fonts)
        families = ", ".join((*own, self.templates.fonts[box.font]))
        if not box.part:
            with suppress(Unpredictable):
                pictures = InlinePictures(self.kept.images, report, box.color)
                return set_text(box, self.kept.setter, self._font(box, families), pictures)
        return flow(box, self.face, families, self.sketch, self.lay_out)

    def _font(self, box: PlacedBox, families: str) -> FindFont:
        look, first = self.face.look, families.partition(",")[0]
        if (key := (first, box.fonts, self.templates)) not in self.kept.families:
            known = *box.fonts, *look.text_fonts, *look.display_fonts, *bundled_fonts()
            self.kept.families[key] = tuple(font for font in known if font.family == first)
        files, shaper = self.kept.families[key], self.kept.setter.shaper
        # Italics within italics stand upright.
        return lambda bold, italic: shaper(files, bold or box.bold, italic != box.italic)


def _within(box: PlacedBox, piece: Shape) -> tuple[PlacedBox, ...]:
    """Text with no `at` keeps to the safe area, though its fill takes the whole face."""
    if not (box.whole and (box.text or box.part)):
        return (box,)
    share = 1 if piece.is_rectangle else _INSCRIBED
    edge = piece.safe + (box.stroke_width if box.stroke else 0)
    width, height = (share * (side - 2 * edge) for side in (box.width, box.height))
    x, y = (box.width - width) / 2, (box.height - height) / 2
    inner = replace(box, x=x, y=y, width=width, height=height, whole=False, fill=None, stroke=None)
    return replace(box, text=Rich(), part="", blocks=()), inner


def _of_box(finding: Finding, box: PlacedBox) -> Finding:
    return finding if finding.position else replace(finding, field=("boxes", box.index))


@contextmanager
def _faded(canvas: Canvas, box: PlacedBox, face: Face) -> Iterator[Canvas]:
    """A box fades as a whole, so that its fill does not show through its stroke or its text."""
    if box.opacity >= 1:
        yield canvas
        return
    width, height = face.shape.width + 2 * BLEED, face.shape.height + 2 * BLEED
    yield (group := canvas.add_group(-BLEED, -BLEED, width, height))
    canvas.set_alpha(box.opacity, stroke=True, fill=True)
    canvas.draw_x_object(group.id)


def _write(canvas: Canvas, box: PlacedBox, text: SetText | Flow) -> None:
    """An outline goes under the letters, so that it does not thin them."""
    if not (box.outline and box.outline_width) or box.part:
        text.paint(canvas)
        return
    width = 2 * box.outline_width * text.size / box.size / (PX if isinstance(text, Flow) else 1)
    with canvas.stacked(), canvas.unnoted():
        canvas.stream.append(b"%s %.3f w 1 j 1 Tr" % (ink(box.outline).upper(), width))
        text.paint(canvas)
    canvas.stream.append(b"/Span <</ActualText ()>> BDC")  # A reader has had the words already.
    text.paint(canvas)
    canvas.stream.append(b"EMC")
