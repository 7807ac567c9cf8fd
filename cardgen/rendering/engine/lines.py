"""Measured text that outlives a document: WeasyPrint asks Pango about one word several times."""

from collections.abc import Hashable
from copy import copy
from typing import Any

from weasyprint.layout import inline, preferred
from weasyprint.text.line_break import _font_style_cache_key, split_first_line, strut

from cardgen.rendering.engine.plain_text import PlainText, is_plain

_MOST_KEPT = 10_000


class Lines:
    """Set it as `kept_lines` on a layout context."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Any, ...]] = {}
        self._plain: dict[Hashable, PlainText] = {}

    def split(
        self, text: str, style: Any, context: Any, room: float | None, spacing: float, *how: bool
    ) -> tuple[Any, ...]:
        key = text, id(style), room, spacing, how
        if key not in self._kept:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
                self._plain.clear()
            plain = None if spacing else self._plain_text(style)
            split = plain and plain.split(text, room)
            split = split or split_first_line(text, style, context, room, spacing, *how)
            self._kept[key] = style, *split  # with the style, so that no other can take its id
        _, layout, *measures = self._kept[key]
        return copy(layout), *measures  # painting changes a layout

    def _plain_text(self, style: Any) -> PlainText | None:
        if not is_plain(style):
            return None
        font = _font_style_cache_key(style, include_size=True), style["font_kerning"]
        key = font, style["white_space"], style["overflow_wrap"], str(style["text_decoration_line"])
        if key not in self._plain:
            self._plain[key] = PlainText(style)
        return self._plain[key]


def _split_first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    justification_spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Any:
    kept = getattr(context, "kept_lines", None)
    split = split_first_line if kept is None else kept.split
    return split(text, style, context, max_width, justification_spacing, is_line_start, minimum)


def _strut(style: Any) -> Any:
    if "kept_strut" not in style.__dict__:
        style.kept_strut = strut(style)
    return style.kept_strut


# Other users of WeasyPrint in this process get the same results as before.
inline.split_first_line = preferred.split_first_line = _split_first_line
inline.strut = _strut
