"""Running text in alphabets that need no layout: its words are shaped once, and then wrapped."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.assets.emoji import EMOJI
from cardgen.assets.fonts import SYMBOL, FontFile, bundled_fonts
from cardgen.assets.symbols import SYMBOLS
from cardgen.files.access import read_bytes
from cardgen.model import limits
from cardgen.model.markup import OwnSymbol
from cardgen.model.typed_lines import TypedLine, hang
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.engine.fonts import LoadedFont
from cardgen.rendering.fitting.wrapping import Unpredictable

# Latin, Greek and Cyrillic letters and usual marks, each of which is one glyph on the baseline.
_PLAIN = re.compile(
    "[ -~\xa0-\xac\xae-\u024f\u0386-\u03ce\u0400-\u045f\u2010-\u2022\u2026\u20ac\u2212]*"
)
# Spaces, or what runs to the next place where a line may break.
_PARTS = re.compile(r"( +)|[^ ]+?(?:((?<=\w)[-/](?=[^\W\d])|[–—](?=\w))|(?= )|$)")
_SYMBOL_SCALE, _SYMBOL_DROP = 1.04, 0.04  # as in a template
_USUAL_CAPITAL = 0.7
_MOST_CLINGING = 5  # a longer row of symbols may break


class Shaped(NamedTuple):
    """Letters in one font. Lengths are in em."""

    font: "Shaper"
    text: str
    letters: dict[int, str]  # by glyph
    shown: str  # as PDF's TJ takes it
    width: float


class Inline(NamedTuple):
    """A picture within a line."""

    text: str
    width: float  # in em
    paint: Callable[[Canvas, float, float, float], None]  # takes x, the baseline and the size


FindFont = Callable[[bool, bool], "Shaper"]  # takes bold and italic
FindInline = Callable[[str | OwnSymbol], Inline]


class Shaper:
    def __init__(self, file: FontFile) -> None:
        data = read_bytes(file.path, limits.IMAGE_BYTES)
        self.loaded, self._font = LoadedFont(data), hb.Font(hb.Face(data))
        self._em = self._font.face.upem
        # Pango chooses the weight of a variable font.
        self._is_plain = self.loaded.has_outlines and "fvar" not in self._font.face.table_tags
        self.is_symbols = file.family == SYMBOL
        self.scale = _SYMBOL_SCALE if self.is_symbols else 1
        self.shape = lru_cache(maxsize=20_000)(self._shape)
        self.ink = lru_cache(maxsize=1024)(self._ink)
        self.capital = self.ink("H")[3] if self._font.get_nominal_glyph(72) else _USUAL_CAPITAL

    def _glyphs(self, text: str) -> list[tuple[hb.GlyphInfo, hb.GlyphPosition]]:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, {"liga": False})
        return list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))

    def _shape(self, text: str) -> Shaped:
        glyphs = self._glyphs(text)
        if not self._is_plain or len(glyphs) != len(text):
            raise Unpredictable
        letters, shown, width = {}, "", 0
        for glyph, position in glyphs:
            if not glyph.codepoint or position.x_offset or position.y_offset:
                raise Unpredictable
            advance = round(position.x_advance * 1000 / self._em)
            letters[glyph.codepoint] = text[glyph.cluster]
            shown += f"<{glyph.codepoint:04x}>{self.loaded.widths[glyph.codepoint] - advance}"
            width += advance
        return Shaped(self, text, letters, shown, width / 1000 * self.scale)

    def _ink(self, text: str) -> tuple[float, float, float, float]:
        """Gives its left, bottom, right and top, from the start of its baseline."""
        across, up, x = [], [], 0
        for glyph, position in self._glyphs(text):
            if (ink := self._font.get_glyph_extents(glyph.codepoint)) and ink.width:
                across += [x + ink.x_bearing, x + ink.x_bearing + ink.width]
                up += [ink.y_bearing, ink.y_bearing + ink.height]
            x += position.x_advance
        across, up, em = across or [0], up or [0], self._em / self.scale
        drop = _SYMBOL_DROP * self.is_symbols
        return min(across) / em, min(up) / em - drop, max(across) / em, max(up) / em - drop


@dataclass(slots=True)
class SetWord:
    """What stands between two places where a line may break."""

    parts: list[Shaped | Inline] = field(default_factory=list)
    width: float = 0
    space: Shaped | None = None  # after it


class SetLine(NamedTuple):
    words: Sequence[SetWord]
    width: float  # in em

    @property
    def text(self) -> str:
        words = ("".join(p.text for p in w.parts) + " " * bool(w.space) for w in self.words)
        return "".join(words).rstrip()

    def write(
        self, canvas: Canvas, x: float, baseline: float, size: float, spread: float = 0
    ) -> None:
        """Writes in the current colour. Each space grows by `spread`, in em."""
        shaper, pictures = None, []
        shown: list[str] = []
        canvas.stream.append(b"BT")
        for word in self.words:
            for part in (*word.parts, word.space) if word.space else word.parts:
                if isinstance(part, Inline):
                    pictures.append((part, x))
                    shaper, x = None, x + part.width * size
                    continue
                if part.font is not shaper:
                    if shown:
                        canvas.show_text("".join(shown))
                    shaper, shown = part.font, []
                    font = canvas.use_font(shaper.loaded)
                    y = baseline + _SYMBOL_DROP * size * shaper.is_symbols
                    start = font.hash.encode(), size * shaper.scale, x, y
                    canvas.stream.append(b"/%s %.3f Tf 1 0 0 -1 %.3f %.3f Tm" % start)
                font.to_unicode.update(part.letters)
                shown.append(part.shown)
                x += part.width * size
            if spread and word.space:
                shown.append(f" {-1000 * spread:.1f}")
                x += spread * size
        if shown:
            canvas.show_text("".join(shown))
        canvas.stream.append(b"ET")
        for picture, left in pictures:
            picture.paint(canvas, left, baseline, size)


class SetParagraph(NamedTuple):
    words: list[SetWord]
    indent: float  # in em
    bullet: SetLine | None
    hang: float  # how far before the indent its bullet stands

    def lines(self, room: float) -> Iterator[SetLine]:
        """A word that is wider than the room, which is in em, gets a line of its own."""
        room -= self.indent
        start, width, space = 0, 0.0, 0.0
        for index, word in enumerate(self.words):
            if index > start and width + space + word.width > room:
                yield SetLine(self.words[start:index], width)
                start, width, space = index, 0, 0
            width += space + word.width
            space = word.space.width if word.space else 0
        yield SetLine(self.words[start:], width)


class Typesetter:
    def __init__(self) -> None:
        self._shaper = lru_cache(maxsize=64)(Shaper)
        self.shaper = lru_cache(maxsize=256)(self._nearest)

    def _nearest(self, files: tuple[FontFile, ...], bold: bool, italic: bool) -> Shaper:
        return self._shaper(min(files, key=lambda f: (f.italic != italic, f.bold != bold)))

    def paragraph(self, line: TypedLine, font: FindFont, picture: FindInline) -> SetParagraph:
        """Raises Unpredictable for what only a layout can set."""
        if line.row:
            raise Unpredictable
        words = [SetWord()]
        for run in line.text.runs:
            if isinstance(run.badge, OwnSymbol):
                _add_symbol(words, picture(run.badge))
            elif run.badge:
                raise Unpredictable
            elif run.symbol:
                symbols = self._shaper(next(f for f in bundled_fonts() if f.family == SYMBOL))
                _add_symbol(words, symbols.shape(SYMBOLS[run.text]))
            else:
                shaper, done = font(run.bold, run.italic), 0
                for emoji in () if run.text.isascii() else EMOJI.finditer(run.text):
                    _add_text(words, run.text[done : emoji.start()], shaper)
                    _add_symbol(words, picture(emoji[0]))
                    done = emoji.end()
                _add_text(words, run.text[done:], shaper)
        bullet, width = None, 0.0
        if line.bullet:
            mark, width = font(False, False).shape(line.bullet), hang(line.bullet)
            bullet = SetLine([SetWord([mark], mark.width)], mark.width)
        indent = width + (hang(*line.within) if line.within else 0)
        return SetParagraph([word for word in words if word.parts], indent, bullet, width)


def _add_text(words: list[SetWord], text: str, shaper: Shaper) -> None:
    """The last word is the one that is still growing."""
    if not _PLAIN.fullmatch(text):
        raise Unpredictable
    for part in _PARTS.finditer(text):
        word = words[-1]
        if not part[1]:
            word.parts.append(shaped := shaper.shape(part[0]))
            word.width += shaped.width
        elif word.parts:
            word.space = shaper.shape(" ")
        if word.parts and part.lastindex:
            words.append(SetWord())


def _add_symbol(words: list[SetWord], symbol: Shaped | Inline) -> None:
    if len(words[-1].parts) >= _MOST_CLINGING:
        words.append(SetWord())
    words[-1].parts.append(symbol)
    words[-1].width += symbol.width
