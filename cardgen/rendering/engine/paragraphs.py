"""Plain running text, wrapped and written straight onto a canvas. Each word is shaped once."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.assets.emoji import EMOJI
from cardgen.assets.fonts import FontFile, bundled_fonts
from cardgen.files.access import read_bytes
from cardgen.model import limits
from cardgen.model.markup import Rich
from cardgen.model.typed_lines import read_lines
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.engine.fonts import LoadedFont
from cardgen.rendering.engine.lettering import Family

# Latin and Cyrillic letters, and the signs of prose. Other scripts have rules of their own.
_PLAIN = re.compile("[\n -~\xa0-\xac\xae-\u024f\u0400-\u0482–—‘’‚“”„•…€−]*")
# Spaces, or what runs to the next place where a line may break.
_PARTS = re.compile(r"( +)|[^ ]+?(?:((?<=\w)[-/](?=[^\W\d])|[–—](?=\w))|(?= )|$)")
_MAY_BE_LIST = re.compile(r"^ *(?:[-–•·*]|\d+[.)]) |\|", re.MULTILINE)


class _Shaped(NamedTuple):
    font: "_Font"
    text: str
    letters: dict[int, str]  # by glyph
    shown: str  # as PDF's TJ takes it
    width: float  # in em


class _Font:
    def __init__(self, file: FontFile) -> None:
        data = read_bytes(file.path, limits.IMAGE_BYTES)
        self.loaded, self._shaper = LoadedFont(data), hb.Font(face := hb.Face(data))
        self.is_plain = self.loaded.has_outlines and not face.axis_infos
        extents = self._shaper.get_font_extents("ltr")
        self.middle: float = (extents.ascender + extents.descender) / 2 / face.upem
        self.shaped = lru_cache(maxsize=20_000)(self._shape)

    def _shape(self, text: str) -> _Shaped | None:
        """Gives None if the font lacks a letter, or builds one of several glyphs."""
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._shaper, buffer)
        ends = [*(each.cluster for each in buffer.glyph_infos[1:]), len(text)]
        letters, shown, width, upem = {}, "", 0, self._shaper.face.upem
        for glyph, at, end in zip(buffer.glyph_infos, buffer.glyph_positions, ends, strict=True):
            if not glyph.codepoint or at.x_offset or at.y_offset or end <= glyph.cluster:
                return None
            advance = round(at.x_advance * 1000 / upem)
            letters[glyph.codepoint] = text[glyph.cluster : end]
            shown += f"<{glyph.codepoint:04x}>{self.loaded.widths[glyph.codepoint] - advance}"
            width += advance
        return _Shaped(self, text, letters, shown, width / 1000)


@lru_cache(maxsize=64)
def _font(family: Family, bold: bool, italic: bool) -> _Font | None:
    """Gives None where Pango would thicken, slant or vary a font."""
    files = (
        [f for f in bundled_fonts() if f.family == family] if isinstance(family, str) else family
    )
    exact = (file for file in files if (file.bold, file.italic) == (bold, italic))
    font = next(map(_Font, exact), None)
    return font if font and font.is_plain else None


class _Word(NamedTuple):
    """What no line may break."""

    parts: list[_Shaped]
    width: float
    space: _Shaped | None  # after it


class Line(NamedTuple):
    words: list[_Word]
    width: float  # in em
    is_last: bool  # of a typed line, which is not justified

    @property
    def text(self) -> str:
        return "".join(part.text for part in self._parts()).rstrip(" ")

    def _parts(self) -> Iterator[_Shaped]:
        for word in self.words:
            yield from word.parts
            if word.space:
                yield word.space

    def write(
        self, canvas: Canvas, x: float, baseline: float, size: float, justify_to: float = 0
    ) -> None:
        """Writes in the current colour. The caller must have opened a PDF text object."""
        gaps = sum(bool(w.space) for w in self.words[:-1]) if justify_to and not self.is_last else 0
        wider = 1000 * (justify_to / size - self.width) / gaps if gaps else 0
        canvas.stream.append(b"1 0 0 -1 %.3f %.3f Tm" % (x, baseline))
        font, shown = None, ""
        for part in self._parts():
            if part.font is not font:
                if shown:
                    canvas.show_text(shown)
                font, shown = part.font, ""
                in_use = canvas.use_font(font.loaded)
                canvas.stream.append(b"/%s %.3f Tf" % (in_use.hash.encode(), size))
            in_use.to_unicode |= part.letters
            shown += f"{part.shown} {-wider:.1f}" if wider and part.text == " " else part.shown
        canvas.show_text(shown)


class Paragraph(NamedTuple):
    typed_lines: list[list[_Word]]
    middle: float  # of its font's line, in em above the baseline

    def baseline(self, leading: float) -> float:
        """Gives the depth of a line's baseline below its top, as CSS does. Both are in em."""
        return leading / 2 + self.middle

    def wrapped(self, room: float) -> list[Line] | None:
        """Gives the lines in a width in em, or None if a word is wider."""
        lines = []
        for words in self.typed_lines:
            start, width, space = 0, 0.0, 0.0
            for index, word in enumerate(words):
                if word.width > room:
                    return None
                if width + space + word.width > room:
                    lines.append(Line(words[start:index], width, False))
                    start, width, space = index, 0.0, 0.0
                width += space + word.width
                space = word.space.width if word.space else 0
            lines.append(Line(words[start:], width, True))
        return lines


def paragraph(
    text: Rich, family: Family, bold: bool = False, italic: bool = False
) -> Paragraph | None:
    """Gives None for a text that needs a layout: one with symbols, lists or other scripts."""
    typed = str(text)
    if any(run.symbol for run in text.runs) or not _PLAIN.fullmatch(typed):
        return None
    if not typed.isascii() and EMOJI.search(typed):
        return None
    if _MAY_BE_LIST.search(typed) and any(line.bullet or line.row for line in read_lines(text)):
        return None
    lines = []
    for line in text.lines() if "\n" in typed else [text]:
        if (words := _words(line, family, bold, italic)) is None:
            return None
        lines.append(words)
    font = _font(family, bold, italic)
    return font and Paragraph(lines, font.middle)


def _words(line: Rich, family: Family, bold: bool, italic: bool) -> list[_Word] | None:
    words: list[_Word] = []
    parts: list[_Shaped] = []
    width = 0.0
    for run in line.runs:
        if not (font := _font(family, bold or run.bold, italic or run.italic)):
            return None
        for match in _PARTS.finditer(run.text):
            if not (shaped := font.shaped(" " if match[1] else match[0])):
                return None
            if not match[1]:
                parts.append(shaped)
                width += shaped.width
            if parts and (match[1] or match[2]):
                words.append(_Word(parts, width, shaped if match[1] else None))
                parts, width = [], 0.0
    return [*words, _Word(parts, width, None)] if parts else words
