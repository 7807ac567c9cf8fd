"""Reads a cover and a wheel out of a PDF, and turns the one under the other."""

import ctypes
from cmath import phase, rect
from math import tau
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageDraw

raw = pdfium.raw
MM = 72 / 25.4
ZOOM = 8  # pixels to a point


class Glyph(NamedTuple):
    """Every point here is a complex number."""

    text: str
    size: float
    corners: list

    @property
    def middle(self):
        return sum(self.corners) / 4

    def moved(self, by=0, turn=1):
        return self._replace(corners=[(corner + by) * turn for corner in self.corners])


class Cutout(NamedTuple):
    """A piece, measured from its fastener's hole."""

    edge: list
    glyphs: list
    picture: Image.Image

    @property
    def radius(self):
        return max(map(abs, self.edge))


def _floats(read, *args, count=2):
    values = [ctypes.c_float() for _ in range(count)]
    assert read(*args, *map(ctypes.byref, values))
    return [value.value for value in values]


def _cuts(page):
    """The lines that the sheet draws over its pieces."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        matrix, lines, curve = path.get_matrix(), [], []
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            point = complex(*matrix.on_point(*_floats(raw.FPDFPathSegment_GetPoint, segment)))
            kind = raw.FPDFPathSegment_GetType(segment)
            if kind == raw.FPDF_SEGMENT_MOVETO:
                lines.append([point])
            elif kind == raw.FPDF_SEGMENT_LINETO:
                lines[-1].append(point)
            elif len(curve := [*curve, point]) == 3:
                lines[-1] += [_bezier(lines[-1][-1], *curve, step / 24) for step in range(1, 25)]
                curve = []
        yield from (line for line in lines if len(line) > 24)


def _bezier(a, b, c, d, t):
    return a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t**2 * (1 - t) + d * t**3


def _glyphs(page):
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        if chr(code).strip() and not 0xDC00 <= code <= 0xDFFF:  # a symbol comes in two halves
            x, y = ctypes.c_double(), ctypes.c_double()
            raw.FPDFText_GetCharOrigin(text, index, ctypes.byref(x), ctypes.byref(y))
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text, index))
            (width,) = _floats(raw.FPDFFont_GetGlyphWidth, font, code, 1, count=1)
            em = raw.FPDFText_GetFontSize(text, index) * complex(matrix.a, matrix.b)
            box = 0, width, width + 0.7j, 0.7j
            yield Glyph(chr(code), abs(em), [complex(x.value, y.value) + em * at for at in box])


def inside(line, point):
    steps = zip(line, [*line[1:], line[0]], strict=True)
    return abs(sum(phase((b - point) / (a - point)) for a, b in steps)) > tau / 2


def cutouts(pdf):
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            cuts, glyphs = list(_cuts(page)), list(_glyphs(page))
            holes = [line for line in cuts if abs(line[0] - line[len(line) // 2]) < 4 * MM]
            for centre in dict.fromkeys(_rounded(sum(hole[1:97]) / 96) for hole in holes):
                edge = next(line for line in cuts if line not in holes and inside(line, centre))
                edge = [point - centre for point in edge]
                reach = max(map(abs, edge))
                own = [each.moved(-centre) for each in glyphs if abs(each.middle - centre) < reach]
                yield Cutout(edge, own, _picture(page, centre, reach))


def _rounded(point):
    return complex(round(point.real, 2), round(point.imag, 2))


def _picture(page, centre, reach):
    (width, height), x, y = page.get_size(), centre.real, centre.imag
    crop = x - reach, y - reach, width - x - reach, height - y - reach
    return page.render(scale=ZOOM, crop=crop).to_pil().convert("RGB")


class Assembled:
    def __init__(self, pdf):
        self.wheel, self.cover = sorted(cutouts(pdf), key=lambda each: -min(map(abs, each.edge)))
        self.positions = round(tau / self._pitch())

    def _pitch(self):
        """The turn from the first click's speed to the next, on the innermost ring."""
        values = [glyph for glyph in self.wheel.glyphs if glyph.text in "0123456789–KO"]
        nearest = min(abs(glyph.middle) for glyph in values)
        ring = [glyph for glyph in values if abs(glyph.middle) < nearest + 4]
        slants = sorted(phase(glyph.corners[1] - glyph.corners[0]) for glyph in ring)
        return min(slant for slant in slants if slant > 0.01)

    def seen(self, turns):
        """The words in the window, from the top and from the left, so many clicks clockwise."""
        words = {}
        for printed in self.wheel.glyphs:
            glyph = printed.moved(turn=rect(1, -tau * turns / self.positions))
            if glyph.middle.imag > 0:
                assert inside(self.cover.edge, glyph.middle)
                continue
            hidden = {inside(self.cover.edge, corner) for corner in glyph.corners}
            assert len(hidden) == 1, f"the cut runs through {glyph.text}"
            if hidden == {False}:
                along = glyph.corners[1] - glyph.corners[0]
                depth = -(glyph.middle / along * abs(along)).imag
                words.setdefault((round(phase(along), 1) + 0, round(depth)), []).append(glyph)
        return [
            "".join(each.text for each in sorted(word, key=lambda each: each.middle.real))
            for _, word in sorted(words.items())
        ]

    def colors(self, turns, least=150):
        """Those that cover `least` pixels or more of the window, short of the wheel's rim."""
        picture = self.wheel.picture.rotate(-360 * turns / self.positions)
        middle, mask = picture.width / 2, Image.new("L", picture.size)
        draw = ImageDraw.Draw(mask)
        draw.circle((middle, middle), 0.925 * middle, 255)
        draw.polygon([(middle + p.real * ZOOM, middle - p.imag * ZOOM) for p in self.cover.edge], 0)
        shown = Image.composite(picture, Image.new("RGB", picture.size, "white"), mask)
        counts = shown.getcolors(picture.width * picture.height)
        return {"#{:02x}{:02x}{:02x}".format(*rgb) for count, rgb in counts if count >= least}
