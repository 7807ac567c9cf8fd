"""WeasyPrint paints a gradient as a tile, whose next repeat would show as a line at its edge."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.images import Gradient, SVGImage

from cardgen.rendering.engine.boxes import LayoutBox
from cardgen.rendering.engine.canvas import Canvas


def stop_repeats(box: LayoutBox) -> None:
    """Paints a box's gradients only once. Call this after its background is laid out."""
    if background := getattr(box, "background", None):
        background.layers[:] = map(_once_if_it_fills, background.layers)
    if isinstance(getattr(box, "replacement", None), SVGImage):
        box.replacement = _InlineSvg(box.replacement)


def _once_if_it_fills(layer: Any) -> Any:
    if isinstance(layer.image, Gradient) and not layer.unbounded:
        (x, y), (left, top, _, _) = layer.position, layer.positioning_area
        tile = left + x, top + y, *layer.size
        if all(abs(a - b) < 0.01 for a, b in zip(tile, layer.painting_area, strict=True)):
            return layer._replace(repeat=("no-repeat", "no-repeat"))
    return layer


@contextmanager
def spaced_gradients(canvas: Canvas) -> Iterator[None]:
    """Poppler loses an SVG's transparent gradient, unless there is room between its repeats."""
    known = len(canvas.shared.patterns)
    yield
    for pattern in canvas.shared.patterns[known:]:
        groups = (group._resources for group in pattern._resources["XObject"].values())
        if any(each["Shading"] and each["XObject"] for each in groups):
            pattern.extra["XStep"] *= 2
            pattern.extra["YStep"] *= 2


class _InlineSvg:
    def __init__(self, image: Any) -> None:
        self._image, self.get_intrinsic_size = image, image.get_intrinsic_size

    def draw(self, canvas: Canvas, *arguments: object) -> None:
        with spaced_gradients(canvas):
            self._image.draw(canvas, *arguments)
