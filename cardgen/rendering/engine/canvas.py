"""A surface that WeasyPrint paints on, which ends as a Drawing instead of a PDF page."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import cos, sin
from typing import Any, NamedTuple
from unicodedata import name as unicode_name

import pydyf
from weasyprint.matrix import Matrix
from weasyprint.pdf.stream import Stream

from cardgen.model.diagnostics import error
from cardgen.model.printed.drawings import FONTS, PART, Drawing, Glyphs
from cardgen.rendering.engine.fonts import FontInUse, Fonts, LoadedFont
from cardgen.rendering.report import RenderReport
from cardgen.rendering.survey import Lettered, Note, Survey

PX = 0.75  # points in a CSS pixel, the unit of WeasyPrint's boxes

_LAB = b"[/Lab<</WhitePoint[%s]/Range[-125 125 -125 125]>>]"
_LAB_SPACES = b"/ColorSpace<</lab-d50%s/lab-d65%s>>" % (
    _LAB % b".9643 1 .8251",
    _LAB % b".9505 1 1.0891",
)


class Arc(NamedTuple):
    """The circle's centre. Text above it arches; text below it sags, and still reads upright."""

    x: float
    y: float


def bend(
    operators: Sequence[bytes], arc: Arc, widths: Mapping[str, Mapping[int, int]]
) -> Iterator[bytes]:
    """The operators of one straight text box, with each glyph moved onto the arc."""
    x = baseline = size = 0.0
    advances: Mapping[int, int] = {}
    for operator in operators:
        words = operator.split()
        if operator.endswith(b" Tm"):
            x, baseline = float(words[4]), float(words[5])
        elif operator.endswith(b" TJ"):
            for glyphs, shift in re.findall(rb"<(\w*)>|([-+\d.e]+)", operator):
                x -= float(shift or 0) * size / 1000
                for glyph in re.findall(rb"....", glyphs):
                    width = advances[int(glyph, 16)] * size / 1000
                    yield b"%s Tm <%s> Tj" % (_matrix(x, width, baseline, arc), glyph)
                    x += width
        else:
            if operator.endswith(b" Tf"):
                advances, size = widths[words[0][1:].decode()], float(words[1])
            yield operator


def _matrix(x: float, width: float, baseline: float, arc: Arc) -> bytes:
    radius = arc.y - baseline
    angle = (x + width / 2 - arc.x) / (radius or 1)
    along, across = cos(angle), sin(angle)
    left = arc.x + radius * across - width / 2 * along
    top = arc.y - radius * along - width / 2 * across
    return b"%.4f %.4f %.4f %.4f %.3f %.3f" % (along, across, across, -along, left, top)


@dataclass
class _Shared:
    """What a canvas has in common with the groups and patterns inside it."""

    fonts: Fonts
    report: RenderReport
    in_use: dict[str, FontInUse] = field(default_factory=dict)  # by resource name
    arcs: dict[int, Arc] = field(default_factory=dict)  # by the id of a text box
    moved: dict[int, dict[str, float]] = field(default_factory=dict)  # each moved box's matrix
    patterns: list[Any] = field(default_factory=list)
    survey: Survey | None = None


class Canvas(Stream):  # type: ignore[misc]
    def __init__(self, shared: _Shared, area: Any, resources: Any, extra: Any) -> None:
        super().__init__({}, area, resources, {}, None, {}, None, extra=extra)
        self.shared = shared
        self._to_survey: Any = None  # from this canvas's own space to that of the survey

    def start_survey(self, survey: Survey) -> None:
        self.shared.survey = survey
        self._to_survey = Matrix(d=-1, f=self.extra["BBox"][3])

    def note(self, note: Note) -> None:
        """Adds to the survey, if there is one, something that is painted in the present units."""
        if self.shared.survey:
            self.shared.survey.notes.append((note, tuple((self.ctm @ self._to_survey).values)))

    @contextmanager
    def unnoted(self) -> Iterator[None]:
        """Keeps from the survey what is painted a second time."""
        survey, self.shared.survey = self.shared.survey, None
        try:
            yield
        finally:
            self.shared.survey = survey

    @classmethod
    def blank(cls, width: float, height: float, fonts: Fonts, report: RenderReport) -> "Canvas":
        """A form of this size in points, on which CSS pixels run right and down."""
        kinds = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")
        resources: dict[str, object] = {kind: {} for kind in kinds}
        extra = {"Subtype": "/Form", "BBox": [0, 0, width, height], "Resources": resources}
        canvas = cls(_Shared(fonts, report), (0, 0, width / PX, height / PX), resources, extra)
        canvas.transform(a=PX, d=-PX, f=height)
        return canvas

    def clone(self, resources: Any, extra: Any) -> "Canvas":
        inner = Canvas(self.shared, self.page_rectangle, resources, extra)
        if self.shared.survey:
            inner._to_survey = self.ctm @ self._to_survey
        return inner

    def add_pattern(self, *arguments: object) -> Any:
        self.shared.patterns.append(pattern := super().add_pattern(*arguments))
        return pattern

    def add_font(self, pango_font: Any) -> tuple[FontInUse, float]:
        font, size = self.shared.fonts.loaded(pango_font)
        return self.use_font(font), size

    def use_font(self, font: LoadedFont) -> FontInUse:
        name = font.typeface.resource_name
        if name not in self.shared.in_use:
            self.shared.in_use[name] = FontInUse(font)
        return self.shared.in_use[name]

    def show_text(self, text: str) -> None:
        self.stream.append(b"[%s] TJ" % text.replace(">0<", "").encode())

    def place(self, drawing: Drawing, x: float, y: float, across: float, down: float) -> None:
        """Draw a form or image with its origin at (x, y), and its units scaled as given."""
        name = f"d{drawing.id[:10]}"
        self._resources["XObject"][name] = drawing
        self.stream.append(b"q %.5f 0 0 %.5f %.3f %.3f cm" % (across, -down, x, y))
        self.stream.append(b"/%s Do Q" % name.encode())

    @contextmanager
    def marked(self, box: Any, tag: str) -> Iterator[None]:
        arc = self.shared.arcs.get(id(box))
        if (survey := self.shared.survey) and id(box) in survey.paragraphs:
            size = box.style["font_size"]
            place = (
                box.position_x,
                box.position_y + box.baseline - 0.9 * size,
                box.width,
                1.15 * size,
            )
            self.note(Lettered(box.text, place, survey.paragraphs[id(box)], arc))
        if arc is None and id(box) in self.shared.moved:
            with self.stacked():
                self.transform(**self.shared.moved[id(box)])
                yield
            return
        if arc is None:
            yield
            return
        # Each letter is placed apart, so a reader is told what they spell.
        said = box.text.encode("utf-16-be").hex().encode()
        self.stream.append(b"/Span <</ActualText <feff%s>>> BDC" % said)
        start = len(self.stream)
        yield
        widths = {font.hash: font.widths for font in self.shared.in_use.values()}
        self.stream[start:] = [*bend(self.stream[start:], arc, widths), b"EMC"]

    def finish(self) -> Drawing:
        fonts = self.shared.in_use.values()
        missing = dict.fromkeys(char for font in fonts for char in font.missing())
        if missing:
            first = next(iter(missing))
            others = f", nor {len(missing) - 1} more in this entry" if len(missing) > 1 else ""
            called = f"U+{ord(first):04X} {unicode_name(first, '')}".strip()
            self.shared.report.add(
                error(
                    "missing-glyph",
                    f"no font has the character `{first}` ({called}){others}",
                    hint="use another character, or install a font that has it",
                    quoting=first,
                )
            )
        return self.as_drawing(tuple(font.glyphs() for font in fonts if font.to_unicode))

    def as_drawing(self, glyphs: tuple[Glyphs, ...] = ()) -> Drawing:
        # WeasyPrint writes a gradient's transparency as text.
        content = b"\n".join(op.encode() if isinstance(op, str) else op for op in self.stream)
        parts: list[Drawing] = []
        own = {key: value for key, value in self.extra.items() if key != "Resources"}
        used = {kind: named for kind, named in self._resources.items() if named}
        entries = b"%s/Filter/FlateDecode/Resources<<%s%s%s>>" % (
            _entries(own, parts),
            _entries(used, parts),
            b"/Font " + FONTS if b" Tf" in content else b"",
            _LAB_SPACES if b"/lab-d" in content else b"",
        )
        return Drawing.of(entries, zlib.compress(content), tuple(parts), glyphs)


def _entries(mapping: dict[str, object], parts: list[Drawing]) -> bytes:
    pairs = mapping.items()
    return b"".join(b"/%s %s" % (key.encode(), _value(value, parts)) for key, value in pairs)


def _value(value: object, parts: list[Drawing]) -> bytes:
    if isinstance(value, Canvas | Drawing):
        parts.append(value if isinstance(value, Drawing) else value.as_drawing())
        return PART
    if isinstance(value, dict):
        return b"<<%s>>" % _entries(value, parts)
    if isinstance(value, list | tuple):
        return b"[%s]" % b" ".join(_value(each, parts) for each in value)
    return bytes(pydyf.Array([value]).data[1:-1])
