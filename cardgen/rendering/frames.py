"""Keeps a built-in card's text clear of the set's frame, by drawing the card in its opening."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageStat
from weasyprint.formatting_structure.boxes import TextBox

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.dial_grid import FRAMED_WIDTH
from cardgen.model.fixes import SetOption
from cardgen.model.lengths import INCH, MM
from cardgen.model.looks import contrast
from cardgen.model.pieces import BLEED, Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.pdf.document import single_page
from cardgen.pdf.raster import rasterise
from cardgen.rendering.art.finished import FinishedPicture
from cardgen.rendering.art.pictures import Area, fill
from cardgen.rendering.engine.boxes import descendants
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.layout import Layout
from cardgen.rendering.report import RenderReport
from cardgen.rendering.survey import Survey

_CLEAR = 64  # of 255: a fainter part of a frame is a glow or a shadow, and hides nothing
_GAP = 0.7 * MM  # between the frame and the text
_LEAST_HEIGHT = 0.65  # of the text's usual height
_LEAST_WINDOW = 0.02  # of the card: a smaller hole is an ornament
_LEAST_CONTRAST = 3


class Opening(NamedTuple):
    """The smaller card that lies in a frame, and how far its corner is from the real one's."""

    shape: Shape
    left: float
    top: float


@lru_cache(maxsize=16)
def opening_of(frame: FinishedPicture, fonts: Fonts) -> Opening | None:
    """Gives None if the frame stays outside the place where a card has its text."""
    shape, edge = frame.shape, round(BLEED)
    alpha = _pixels(frame, fonts).getchannel("A")
    alpha = alpha.crop((edge, edge, alpha.width - edge, alpha.height - edge))
    clear = alpha.point(lambda value: 255 * (value < _CLEAR))
    _, left, top, right, bottom = max(_rectangles(clear), default=(0, 0, 0, 0, 0))
    beyond = left, top, clear.width - right, clear.height - bottom
    insets = [max(0, each + _GAP - shape.safe) for each in beyond]
    inner = Shape(shape.width - insets[0] - insets[2], shape.height - insets[1] - insets[3])
    across = (inner.width - 2 * shape.safe) / (shape.width - 2 * shape.safe)
    down = (inner.height - 2 * shape.safe) / (shape.height - 2 * shape.safe)
    if right and _has_other_window(clear, (left, top)):
        raise _hides_text("the frame has several windows, and the built-in card needs one")
    if across < FRAMED_WIDTH or down < _LEAST_HEIGHT:
        raise _hides_text("the frame has no transparent opening large enough for the built-in card")
    return Opening(inner, *insets[:2]) if any(insets) else None


def framed(
    card: Drawing, opening: Opening, frame: FinishedPicture, ground: str, fonts: Fonts
) -> Drawing:
    canvas, whole = _blank(frame.shape, fonts)
    fill(canvas, ground, whole)
    foot = opening.top + opening.shape.height + 2 * BLEED
    canvas.place(card, opening.left / PX, foot / PX, 1 / PX, 1 / PX)
    frame.draw(canvas, whole.width, whole.height, None)
    return canvas.as_drawing(card.glyphs)


def moved(survey: Survey, opening: Opening) -> Survey:
    notes = [
        (note, (*turn, across + opening.left, down + opening.top))
        for note, (*turn, across, down) in survey.notes
    ]
    return Survey(notes, survey.paragraphs)


def check_contrast(layout: Layout, frame: FinishedPicture, fonts: Fonts) -> None:
    """For a card with an outline of its own, which cannot be drawn smaller."""
    pixels = _pixels(frame, fonts)
    for box in (each for body in layout.marked.get("body", ()) for each in descendants(body)):
        if not (isinstance(box, TextBox) and box.text.strip()):
            continue
        left, top, size = box.position_x * PX, box.position_y * PX, box.style["font_size"] * PX
        ink = f"#{bytes(round(255 * each) for each in box.style['color'].to('srgb')[:3]).hex()}"
        # A border reaches a line at its first or its last letter.
        for start in left, left + max(0, box.width * PX - size / 2):
            under = pixels.crop((start, top + size / 4, start + size / 2, top + size))
            *color, alpha = map(int, ImageStat.Stat(under).median)
            if alpha > _CLEAR and contrast(ink, f"#{bytes(color).hex()}") < _LEAST_CONTRAST:
                raise _hides_text(f"{quote(box.text, 30)} cannot be read on the frame")


def _hides_text(message: str) -> Fault:
    hint = "put your fields on this frame with `layouts`, or with Design in the editor"
    fault = Fault("frame-hides-text", message, hint)
    return fault.upgraded_by("leaves the frame out", SetOption(("look", "frame"), "none"))


def _blank(shape: Shape, fonts: Fonts) -> tuple[Canvas, Area]:
    width, height = shape.width + 2 * BLEED, shape.height + 2 * BLEED
    return Canvas.blank(width, height, fonts, RenderReport(())), Area(0, 0, width / PX, height / PX)


@lru_cache(maxsize=16)
def _pixels(frame: FinishedPicture, fonts: Fonts) -> Image.Image:
    """The frame as it prints, with its bleed, at a pixel to the point."""
    canvas, whole = _blank(frame.shape, fonts)
    frame.draw(canvas, whole.width, whole.height, None)
    page = single_page(canvas.as_drawing(), whole.width * PX, whole.height * PX)
    return rasterise(page, dpi=INCH, transparent=True)


def _rectangles(mask: Image.Image) -> Iterator[tuple[int, int, int, int, int]]:
    """Gives the area and the bounds of each rectangle of set pixels that is as wide as can be."""
    pixels, heights = mask.tobytes(), [0] * mask.width
    for bottom in range(1, mask.height + 1):
        row = pixels[(bottom - 1) * mask.width : bottom * mask.width]
        heights = [height + 1 if is_set else 0 for height, is_set in zip(heights, row, strict=True)]
        open_ones: list[tuple[int, int]] = []
        for right, height in enumerate((*heights, 0)):
            left = right
            while open_ones and open_ones[-1][1] >= height:
                left, tall = open_ones.pop()
                if tall:
                    yield (right - left) * tall, left, bottom - tall, right, bottom
            open_ones.append((left, height))


def _has_other_window(clear: Image.Image, within: tuple[int, int]) -> bool:
    """What is clear outside the frame, as at its corners, is no window."""
    rest = Image.new("L", (clear.width + 2, clear.height + 2), 255)
    rest.paste(clear, (1, 1))
    for start in (0, 0), (within[0] + 1, within[1] + 1):
        ImageDraw.floodfill(rest, start, 0)
    largest = max(_rectangles(rest), default=(0,))[0]
    return largest > _LEAST_WINDOW * clear.width * clear.height
