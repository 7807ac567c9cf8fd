"""Measured text that outlives a document: WeasyPrint asks Pango about one word several times."""

from collections.abc import Hashable
from copy import copy
from typing import Any

from weasyprint.layout import inline, preferred
from weasyprint.text.line_break import split_first_line, strut

_MOST_KEPT = 10_000


class Lines:
    """Set it as `kept_lines` on a layout context."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Any, ...]] = {}

    def split(self, text: str, style: Any, context: Any, *how: Any) -> tuple[Any, ...]:
        key = text, id(style), how
        if key not in self._kept:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            # The style is kept too, so that no other can take its id.
            self._kept[key] = style, *split_first_line(text, style, context, *how)
        _, layout, *measures = self._kept[key]
        return copy(layout), *measures  # painting changes a layout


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
