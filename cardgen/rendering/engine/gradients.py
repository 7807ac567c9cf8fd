"""WeasyPrint paints a gradient as a tile, whose next repeat would show as a line at its edge."""

from typing import Any

from weasyprint import draw, svg
from weasyprint.images import Gradient

_draw_background_image, _draw_gradient = draw.draw_background_image, svg.draw_gradient


def _draw_background(stream: Any, layer: Any, style: Any) -> None:
    if isinstance(layer.image, Gradient) and not layer.unbounded:
        (x, y), (left, top, _, _) = layer.position, layer.positioning_area
        tile = left + x, top + y, *layer.size
        if all(abs(a - b) < 0.01 for a, b in zip(tile, layer.painting_area, strict=True)):
            layer = layer._replace(repeat=("no-repeat", "no-repeat"))
    _draw_background_image(stream, layer, style)


def _draw_in_svg(image: Any, *arguments: object, **options: object) -> object:
    """Poppler also loses a transparent tile altogether, unless there is room between repeats."""
    patterns = image.stream._resources["Pattern"]
    known = len(patterns)
    drawn = _draw_gradient(image, *arguments, **options)
    for pattern in list(patterns.values())[known:]:
        if any(group._resources["XObject"] for group in pattern._resources["XObject"].values()):
            pattern.extra["XStep"] *= 2
            pattern.extra["YStep"] *= 2
    return drawn


draw.draw_background_image, svg.draw_gradient = _draw_background, _draw_in_svg
