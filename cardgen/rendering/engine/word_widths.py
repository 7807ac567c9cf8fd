"""What sketching needs of a style's text. Each word is measured once in a font, at any size."""

from functools import lru_cache
from typing import Any

from weasyprint.text.line_break import Layout, _font_style_cache_key, line_size, strut

_SIZE = 100  # at which words are measured; Pango's widths are in proportion to it
_CASES = {"uppercase": str.upper, "lowercase": str.lower}


class _Font:
    def __init__(self, style: Any) -> None:
        self._style = style.copy()
        self._style.update(font_size=_SIZE, letter_spacing="normal", word_spacing=0)
        self._layout = Layout(self._style)
        self.space = self._measure(" ")
        self.width = lru_cache(maxsize=20_000)(self._word)

    def _word(self, word: str) -> float:
        """Includes the kerning against the spaces around a word. A symbol's font has none."""
        if len(word) == 1 and not word.isascii():
            return self._measure(word)
        return self._measure(f" {word} ") - 2 * self.space

    def _measure(self, text: str) -> float:
        self._layout.set_text(text)
        return float(line_size(self._layout.get_first_line()[0], self._style)[0]) / _SIZE


class TextStyle:
    def __init__(self, style: Any, font: _Font) -> None:
        self._font, self._size = font, style["font_size"]
        self._spacing = 0 if style["letter_spacing"] == "normal" else style["letter_spacing"]
        self._case = _CASES.get(style["text_transform"], str)
        self.space: float = font.space * self._size + self._spacing + style["word_spacing"]
        self.wraps = style["white_space"] != "nowrap"
        self.parts_words = self.wraps and style["overflow_wrap"] != "normal"
        height, baseline = strut(style)
        raised = 0 if isinstance(style["vertical_align"], str) else style["vertical_align"]
        self.above: float = baseline + raised
        self.below: float = height - self.above

    def width(self, word: str) -> float:
        return float(self._font.width(self._case(word)) * self._size + self._spacing * len(word))


class WordWidths:
    def __init__(self) -> None:
        self._fonts: dict[object, _Font] = {}

    def of(self, style: Any) -> TextStyle:
        """The result is worked out once and kept on the style, which cards share."""
        found: TextStyle | None = vars(style).get("text_style")
        if found is None:
            key = _font_style_cache_key(style), style["font_kerning"]
            if key not in self._fonts:
                self._fonts[key] = _Font(style)
            found = style.text_style = TextStyle(style, self._fonts[key])
        return found
