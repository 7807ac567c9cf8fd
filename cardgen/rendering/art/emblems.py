"""The emblem that stands in for a picture: a seal with an entry's initials."""

from functools import cache
from math import cos, pi, sin

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from cardgen.assets.fonts import DISPLAY, FALLBACK, bundled_font
from cardgen.model.looks import WHITE, Palette

_POINTS = 16
_LETTERS = 52, 34  # the most width and height that they take, of the seal's 100
_SPACING = 0.03  # in em


def emblem_svg(initials: str, palette: Palette, low_ink: bool) -> bytes:
    ground, ink = (WHITE, palette.main) if low_ink else (palette.main, WHITE)
    rim = WHITE if low_ink else palette.accent
    middle = _letters(initials) or f'<polygon points="{_star(4, 24, 8)}"/>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<polygon points="{_star(_POINTS, 48.5, 42)}" fill="{rim}" stroke="{palette.main}" '
        'stroke-width="1.4" stroke-linejoin="round"/>'
        f'<circle r="38" fill="{ground}"/>'
        f'<circle r="34.5" fill="none" stroke="{ink}" stroke-width="0.9"/>'
        f'<g fill="{ink}">{middle}</g></svg>'
    ).encode()


def _star(points: int, outer: float, inner: float) -> str:
    corners = ((inner if n % 2 else outer, n * pi / points) for n in range(2 * points))
    return " ".join(f"{r * sin(angle):.2f},{-r * cos(angle):.2f}" for r, angle in corners)


@cache
def _font(family: str) -> TTFont:
    return TTFont(bundled_font(family, bold=True), lazy=True)


def _letters(text: str) -> str | None:
    """Draws the initials as outlines, so that a search of the PDF does not find them."""
    fonts = map(_font, (DISPLAY, FALLBACK))
    font = next((each for each in fonts if all(ord(c) in each.getBestCmap() for c in text)), None)
    if font is None:
        return None
    glyphs, line, x = font.getGlyphSet(), RecordingPen(), 0.0
    for char in text:
        glyph, pen = glyphs[font.getBestCmap()[ord(char)]], DecomposingRecordingPen(glyphs)
        glyph.draw(pen)
        pen.replay(TransformPen(line, (1, 0, 0, 1, x, 0)))
        x += glyph.width + _SPACING * font["head"].unitsPerEm
    bounds, path = BoundsPen(None), SVGPathPen(None, ntos="{:.2f}".format)
    line.replay(bounds)
    if bounds.bounds is None:
        return None
    left, _, right, _ = bounds.bounds
    height = font["OS/2"].sCapHeight
    scale = min(_LETTERS[0] / (right - left), _LETTERS[1] / height)
    centred = scale, 0, 0, -scale, -scale * (left + right) / 2, scale * height / 2
    line.replay(TransformPen(path, centred))
    return f'<path d="{path.getCommands()}"/>'
