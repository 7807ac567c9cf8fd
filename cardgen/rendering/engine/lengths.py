"""A box's margins, paddings and sizes, worked out once for each shared style and container."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout import absolute, block, inline
from weasyprint.layout import float as floats
from weasyprint.layout.percent import resolve_percentages

_SIDES = ("left", "right", "top", "bottom")
_RESOLVED = (
    *(f"{bound}{axis}" for bound in ("", "min_", "max_") for axis in ("width", "height")),
    *(f"{edge}_{side}" for edge in ("margin", "padding") for side in _SIDES),
    *(f"border_{side}_width" for side in _SIDES),
)
_MOST_CONTAINERS = 8


def share(style: Any) -> None:
    """Mark a style that nothing will change. Flex and grid change copies, which lack the mark."""
    style.kept_lengths, style.anonymous_style.kept_lengths = {}, {}


def _resolve_percentages(box: Any, container: Any) -> None:
    kept = box.style.__dict__.get("kept_lengths")
    if kept is None or box.style["border_collapse"] == "collapse":
        resolve_percentages(box, container)
        return
    size = (container.width, container.height) if isinstance(container, Box) else tuple(container)
    if size in kept:
        box.__dict__.update(kept[size])
        return
    resolve_percentages(box, size)
    if len(kept) < _MOST_CONTAINERS:
        kept[size] = {name: getattr(box, name) for name in _RESOLVED}


for _module in (absolute, block, floats, inline):
    _module.resolve_percentages = _resolve_percentages
