"""An SVG as a Drawing, so that it is drawn and stored once however often it is shown."""

from itertools import count
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.images import SVGImage

from cardgen.files.svg import PLAIN_SVG, TOO_MANY_SHAPES, too_complex
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, warning
from cardgen.model.drawings import Drawing
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.guards import Fetcher, logged_to
from cardgen.rendering.engine.layout import FindPicture, layout_context
from cardgen.rendering.engine.svg_paths import straighten_flat_arcs
from cardgen.rendering.notes import Notes

_SIDE = 288  # points; a raster inside an SVG is scaled to print resolution at this size


def draw_svg(
    root: Element, name: str, url: str, fonts: Fonts, find: FindPicture, notes: Notes
) -> tuple[Drawing, float, float]:
    """The drawing, with its width and height."""
    straighten_flat_arcs(root)
    if not notes.stock_art:
        _stop_repeats(root, name, notes)
    try:
        with logged_to(notes, name):
            context = layout_context(None, fonts, find, notes)
            image = SVGImage(root, url, Fetcher(notes), context)
            _count_shapes(image._svg, name)
            width, height, ratio = image.get_intrinsic_size(1, 16)
            ratio = ratio or 2.0
            across, down = (_SIDE, _SIDE / ratio) if ratio > 1 else (_SIDE * ratio, _SIDE)
            if min(across, down) < 2:
                raise ValueError("a line is no picture")
            canvas = Canvas.blank(across, down, fonts, notes)
            # Without a viewBox an SVG does not scale by itself.
            width = width or across / PX
            canvas.transform(a=across / PX / width, d=across / PX / width)
            # SVGImage.draw would swallow our refusals, and Ctrl-C with them.
            image._svg.draw(canvas, width, height or width / ratio, url, context)
            return canvas.finish(), across, down
    except Fault:
        raise
    except Exception:  # a damaged file can raise nearly anything
        raise Fault("bad-art", f"{quote(name)} cannot be drawn", PLAIN_SVG) from None


def _stop_repeats(root: Element, name: str, notes: Notes) -> None:
    """WeasyPrint writes out each repeat of a gradient, and a short one has millions."""
    for element in root.iter():
        if element.attrib.pop("spreadMethod", "pad") != "pad":
            message = f"a repeating gradient in {quote(name)} is drawn only once"
            notes.add(warning("ignored-style", message, hint="export it as a PNG"))


def _count_shapes(svg: Any, name: str) -> None:
    """Markers and style sheets repeat shapes in ways that show only while they are drawn."""
    draw, drawn = svg.draw_node, count(1)

    def draw_counted(*args: object, **options: object) -> None:
        if next(drawn) > limits.SVG_SHAPES:
            raise too_complex(name, TOO_MANY_SHAPES)
        draw(*args, **options)

    svg.draw_node = draw_counted
