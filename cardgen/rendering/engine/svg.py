"""A bundled SVG as a Drawing, so that it is drawn and stored once however often it is shown."""

import re
from xml.etree.ElementTree import fromstring

from weasyprint.images import SVGImage

from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.gradients import spaced_gradients
from cardgen.rendering.engine.guards import Fetcher, logged_to
from cardgen.rendering.engine.layout import layout_context
from cardgen.rendering.report import RenderReport

SIDE = 288  # the longer side of any SVG whose box gives it no size

# Some stock art has arcs with no radius, which WeasyPrint draws to the wrong point.
_FLAT_ARC = re.compile(rb"([aA]) ?0[ ,]0[ ,]0[ ,][01][ ,][01][ ,]?")


def draw_svg(
    data: bytes, name: str, fonts: Fonts, report: RenderReport
) -> tuple[Drawing, float, float]:
    """The drawing, with its width and height."""
    data = _FLAT_ARC.sub(lambda arc: b"l" if arc[1] == b"a" else b"L", data)
    with logged_to(report, name):
        context = layout_context(None, fonts, lambda url, report: None, report)
        image = SVGImage(fromstring(data), "", Fetcher(report), context)
        width, height, ratio = image.get_intrinsic_size(1, 16)
        across, down = (SIDE, SIDE / ratio) if ratio > 1 else (SIDE * ratio, SIDE)
        canvas = Canvas.blank(across, down, fonts, report)
        width = width or across / PX
        canvas.transform(a=across / PX / width, d=across / PX / width)
        # SVGImage.draw would swallow Ctrl-C.
        with spaced_gradients(canvas):
            image._svg.draw(canvas, width, height or width / ratio, "", context)
        return canvas.finish(), across, down
