"""A style's lengths, as sketching takes them."""

from typing import Any, NamedTuple

from weasyprint.layout.percent import percentage


class Edges(NamedTuple):
    """Margin, border and padding together."""

    top: float
    bottom: float
    across: float
    inner_across: float  # without the margins
    inner_down: float


def edges_of(style: Any, room: float) -> Edges:
    """They are kept on the style, which cards share."""
    kept: dict[float, Edges] = vars(style).setdefault("edges", {})
    if room not in kept:
        sides = ("top", "bottom", "left", "right")
        top, bottom, left, right = inner = [
            _pixels(style, f"padding_{side}", room) + style[f"border_{side}_width"]
            for side in sides
        ]
        outer = [a + _pixels(style, f"margin_{s}", room) for a, s in zip(inner, sides, strict=True)]
        kept[room] = Edges(outer[0], outer[1], outer[2] + outer[3], left + right, top + bottom)
    return kept[room]


def length(style: Any, name: str, whole: float | None, edges: Edges) -> float | None:
    """A width or a height of the content. None if the style leaves it open."""
    value = style[name]
    if value == "auto" or (whole is None and getattr(value, "unit", "%") == "%"):
        return None
    pixels = float(percentage(value, style, whole))
    if style["box_sizing"] == "border-box":
        pixels -= edges.inner_across if name.endswith("width") else edges.inner_down
    return max(0.0, pixels)


def _pixels(style: Any, name: str, whole: float) -> float:
    return 0.0 if style[name] == "auto" else float(percentage(style[name], style, whole))
