"""An SVG as a Drawing, so that it is drawn and stored once however often it is shown."""

from xml.etree.ElementTree import Element

from weasyprint.images import SVGImage

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.drawings import Drawing
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.guards import Fetcher, logged_to
from cardgen.rendering.engine.layout import FindPicture, layout_context
from cardgen.rendering.notes import Notes

_SIDE = 288  # points; a raster inside an SVG is scaled to print resolution at this size


def draw_svg(
    root: Element, name: str, url: str, fonts: Fonts, find: FindPicture, notes: Notes
) -> tuple[Drawing, float, float]:
    """The drawing, with its width and height."""
    try:
        with logged_to(notes, name):
            context = layout_context(None, fonts, find, notes)
            image = SVGImage(root, url, Fetcher(notes), context)
            width, height, ratio = image.get_intrinsic_size(1, 16)
            ratio = ratio or 2.0
            across, down = (_SIDE, _SIDE / ratio) if ratio > 1 else (_SIDE * ratio, _SIDE)
            if min(across, down) < 2:
                raise ValueError("a line is no picture")
            canvas = Canvas.blank(across, down, fonts, notes)
            # Without a viewBox an SVG does not scale by itself.
            width = width or across / PX
            canvas.transform(a=across / PX / width, d=across / PX / width)
            image.draw(canvas, width, height or width / ratio, None)
    except Exception:  # a damaged file can raise nearly anything
        hint = "save it as plain SVG, or export it as a PNG"
        raise Fault("bad-art", f"{quote(name)} cannot be drawn", hint) from None
    return canvas.finish(), across, down
