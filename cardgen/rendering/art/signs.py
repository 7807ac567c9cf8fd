"""What an emblem shows, as outlines, so that a search of the PDF finds no word in it."""

import logging
from functools import cache
from math import hypot

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

from cardgen.assets.fonts import DISPLAY, FALLBACK, SYMBOL, bundled_font, title_family

REACH = 30  # the radius that a sign or its letters stay within, around 0, 0
_CAPITALS = 34  # their greatest height
_SPACING = 0.03  # in em

# Our own drawings of what the icon font lacks, on its grid of 24. An outline in another is a hole.
_DRAWN = {
    "amulet": "M5 2H6.6Q7.5 7 12 9.4Q16.5 7 17.4 2H19Q18 8 13.6 10.4A6 6 0 1 1 10.4 "
    "10.4Q6 8 5 2ZM12 11.8A4.4 4.4 0 0 0 12 20.6A4.4 4.4 0 0 0 12 11.8Z"
    "M12 12.8L14.8 16.2 12 19.6 9.2 16.2Z",
    "belt": "M1 9H6V15H1ZM7 7H16V17H7ZM8.6 8.6V11.3H13V12.7H8.6V15.4H14.4V8.6Z"
    "M17 9H21L23.5 12 21 15H17ZM18.5 11.3V12.7H20V11.3Z",
    "boot": "M4 2H15L14.4 6H4.6ZM5.4 7H13.4L13 13Q14 15.5 19 16.5Q21.5 17 21.5 19H5"
    "Q4.6 16.5 5.8 14ZM5 20H21.5V21.5H12L10 20.8V22H5Z",
    "cask": "M7 2H17L18.5 5.5H5.5ZM5.2 6.5H8.6Q7.6 12 8.6 17.5H5.2Q3.4 12 "
    "5.2 6.5ZM9.6 6.5H14.4Q15.4 12 14.4 17.5H9.6Q8.6 12 9.6 6.5Z"
    "M15.4 6.5H18.8Q20.6 12 18.8 17.5H15.4Q16.4 12 15.4 6.5Z"
    "M5.5 18.5H18.5L17 22H7Z",
    "cloak": "M12 1Q17 4 16 8L12 10 8 8Q7 4 12 1ZM12 4Q9.6 5.6 10 7.2L12 8.4 14 7.2"
    "Q14.4 5.6 12 4ZM7.4 8.9L11.4 11Q11 17 9 22.5L3 20.5Q5 16 5.4 11Z"
    "M16.6 8.9L12.6 11Q13 17 15 22.5L21 20.5Q19 16 18.6 11Z",
    "club": "M3 19.5L4.5 21 9 16.5Q14 13 19.5 10Q23 6.5 20.3 3.7Q17.5 1 14 4.5"
    "Q11 10 7.5 15ZM16 5.5L17 4.5 18 5.5 17 6.5ZM17 8.6L18 7.6 19 8.6 18 9.6Z"
    "M13.5 9L14.5 8 15.5 9 14.5 10Z",
    "crate": "M3 3H21V6H3ZM3 18H21V21H3ZM3 7H6V17H3ZM18 7H21V17H18ZM7 7H13.4L7 13.4Z"
    "M17 17H10.6L17 10.6ZM14.8 7H17V9.2L9.2 17H7V14.8Z",
    "crossbow": "M12 0.5L14 4H13V5.2Q19 5.6 23 11L13.3 16V19L14 23H10L10.7 19V16L1 11"
    "Q5 5.6 11 5.2V4H10ZM10.7 7.4Q6.5 7.8 3.6 11.2L10.7 14.9Z"
    "M13.3 7.4V14.9L20.4 11.2Q17.5 7.8 13.3 7.4Z",
    "cuirass": "M8 3Q12 7.5 16 3L17 3.5Q16 8 18.4 10.5L16.5 16H12.4V8H11.6V16H7.5"
    "L5.6 10.5Q8 8 7 3.5ZM6 3.8Q6.6 7.5 4.8 9.6L1.5 8.5Q2 4.5 6 3.8Z"
    "M18 3.8Q17.4 7.5 19.2 9.6L22.5 8.5Q22 4.5 18 3.8Z"
    "M7.4 17H16.6L17.3 18.6H6.7ZM6.3 19.5H17.7L18.3 21Q12 23.5 5.7 21Z",
    "gauntlet": "M7 4L8 3 9 4V9H7ZM9.8 2.5L10.8 1.5 11.8 2.5V9H9.8Z"
    "M12.6 3L13.6 2 14.6 3V9H12.6ZM15.4 5L16.4 4 17.4 5V9H15.4Z"
    "M7 9.8H17.4Q17.4 13 16 15H8L3 10 4.4 8.6 7 11Z"
    "M8 15.8H16V17.3H8ZM8 18H16L18 22.5H6Z",
    "helmet": "M12 1.5Q19.5 4 19.5 12V19L14 22.5V14.5L17.5 13V10.5L13 11.5V16"
    "L12 17 11 16V11.5L6.5 10.5V13L10 14.5V22.5L4.5 19V12Q4.5 4 12 1.5Z",
    "horn": "M2 8L4 7Q9 14 16 5Q20 6 22 11Q11 23 2 8ZM15.2 7.4L19.6 12.2 20.3 11.5 "
    "15.9 6.7ZM9 11.6L8.5 14.2 9.5 14.6 10 11.8Z",
    "longsword": "M22 2L21 6.2 11.2 15.4 8.6 12.8 17.8 3ZM19 4.6L11 12.6 11.4 13 "
    "19.4 5ZM5.8 11.4L12.6 18.2 11.3 19.5 8.7 16.9 5.8 19.8A2 2 0 1 1 "
    "4.2 18.2L7.1 15.3 4.5 12.7Z",
    "quarterstaff": "M2 20L4 22 6.5 19.5 4.5 17.5ZM5.4 17.2L6.8 18.6 10 15.4 8.6 14Z"
    "M9 13L11 15 15 11 13 9ZM14 8.6L15.4 10 18.6 6.8 17.2 5.4ZM17.5 4.5L19.5 6.5 22 4 20 2Z",
    "rock": "M2 16L5 8 11 4 10 10.5 6.5 19.5H4ZM12 4L18 6 20 10.6 15.5 12.4 11 10.4Z"
    "M10.8 11.4L15 13.3 16 19.5H7.6ZM16 13.3L20.4 11.5 22 16 20 19.5H17Z",
    "trap": "M1.5 14Q1 6 8 3L7.5 6.5 5.5 6.5 7.5 9.5 4.5 9.5 6.5 12.5 4 13 "
    "10 16.5 9.5 18.5Q3 18 1.5 14ZM22.5 14Q23 6 16 3L16.5 6.5 18.5 6.5 16.5 "
    "9.5 19.5 9.5 17.5 12.5 20 13 14 16.5 14.5 18.5Q21 18 22.5 14Z"
    "M9.5 13.5H14.5V14.8H13V19.3H19V21H5V19.3H11V14.8H9.5Z",
    "trident": "M12 0.5L14 4.5H12.9V9.5Q16 9.3 16 5.5H15L17 2 18.8 5.5H17.8"
    "Q17.8 11 12.9 11.4V23.5H11.1V11.4Q6.2 11 6.2 5.5H5.2L7 2 9 5.5H8"
    "Q8 9.3 11.1 9.5V4.5H10Z",
    "urn": "M8 2H16V3.5L14.5 4.5V6.5Q18.5 8 19 11H5Q5.5 8 9.5 6.5V4.5L8 3.5Z"
    "M5 12H19L18.7 13.5H5.3ZM5.6 14.5H18.4Q17 18 14 20L16 22H8L10 20Q7 18 5.6 14.5Z",
}


@cache
def sign_path(name: str) -> str:
    """One of our drawings, or else the icon of that name in Material Design Icons."""
    outline = RecordingPen()
    if name in _DRAWN:
        parse_path(_DRAWN[name], TransformPen(outline, (1, 0, 0, -1, 0, 0)))
    else:
        _icons().getGlyphSet()[name].draw(outline)
    bounds = BoundsPen(None)
    outline.replay(bounds)
    left, bottom, right, top = bounds.bounds
    x, y = (left + right) / 2, (bottom + top) / 2
    # Control points may lie outside the shape, but no part of it lies outside its bounds.
    points = (point for _, points in outline.value for point in points if point)
    farthest = max(
        hypot(min(max(px, left), right) - x, min(max(py, bottom), top) - y) for px, py in points
    )
    return _centred(outline, x, y, REACH / farthest)


def letters_path(text: str, design: str) -> str | None:
    """Initials in the game's own type, or in the first of our fonts that has them all."""
    fonts = map(_font, (title_family(design), DISPLAY, FALLBACK))
    font = next((each for each in fonts if all(ord(c) in each.getBestCmap() for c in text)), None)
    if font is None:
        return None
    glyphs, line, x = font.getGlyphSet(), RecordingPen(), 0.0
    for char in text:
        glyph, pen = glyphs[font.getBestCmap()[ord(char)]], DecomposingRecordingPen(glyphs)
        glyph.draw(pen)
        pen.replay(TransformPen(line, (1, 0, 0, 1, x, 0)))
        x += glyph.width + _SPACING * font["head"].unitsPerEm
    bounds = BoundsPen(None)
    line.replay(bounds)
    if bounds.bounds is None:
        return None
    left, _, right, _ = bounds.bounds
    height = font["OS/2"].sCapHeight
    scale = min(2 * REACH / hypot(right - left, height), _CAPITALS / height)
    return _centred(line, (left + right) / 2, height / 2, scale)


def _centred(outline: RecordingPen, x: float, y: float, scale: float) -> str:
    path = SVGPathPen(None, ntos="{:.2f}".format)
    outline.replay(TransformPen(path, (scale, 0, 0, -scale, -scale * x, scale * y)))
    return str(path.getCommands())


@cache
def _font(family: str) -> TTFont:
    return TTFont(bundled_font(family, bold=True), lazy=True)


@cache
def _icons() -> TTFont:
    # The font has two spare bytes and no dates, which fontTools would warn the user of.
    for table in ("_p_o_s_t", "_h_e_a_d"):
        logging.getLogger(f"fontTools.ttLib.tables.{table}").setLevel(logging.ERROR)
    return TTFont(bundled_font(SYMBOL), lazy=True)
