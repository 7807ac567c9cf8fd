"""The last look at a laid-out face: is all of its text on the piece, and large enough?"""

from collections.abc import Iterator

from weasyprint.formatting_structure import boxes

from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.outlines import Outline, encloses
from cardgen.model.pieces import BLEED, Shape
from cardgen.rendering.engine.boxes import LayoutBox, children, descendants
from cardgen.rendering.engine.canvas import PX
from cardgen.rendering.engine.layout import Layout
from cardgen.rendering.fitting.markers import MARKER, SMALLEST_TYPE

Bounds = tuple[float, float, float, float]  # left, top, right, bottom

_CAP_HEIGHT = 0.7
_SLACK = 0.3
_SMALLEST_PIECE = 36  # what is thinner is a strip in a sheet's margin, which nobody cuts
_MARK_IT = "give its element a `fit` marker, or more room"


def proof(layout: Layout, shape: Shape) -> Iterator[Finding]:
    """Checks every text on a face, and gives the first finding of each kind."""
    first: dict[str, Finding] = {}
    safe = shape.safe if min(shape.width, shape.height) >= _SMALLEST_PIECE else 0
    limits = shape.outline(_SLACK), shape.outline(_SLACK - safe)
    for box, clips in _texts(layout.page, ()):
        for found in _findings(box, clips, shape, *limits):
            first.setdefault(found.code, found)
    yield from first.values()


def printed_text(layout: Layout) -> str:
    texts = (box for box in descendants(layout.page) if isinstance(box, boxes.TextBox))
    return " ".join(box.text for box in texts)


def _findings(
    box: LayoutBox, clips: tuple[Bounds, ...], shape: Shape, cut: Outline, safe: Outline
) -> Iterator[Finding]:
    size = box.style["font_size"] * PX
    baseline = (box.position_y + box.baseline) * PX
    left = box.position_x * PX
    ink = left, baseline - _CAP_HEIGHT * size, left + box.width * PX, baseline
    x, y = BLEED + shape.width / 2, BLEED + shape.height / 2
    corners = (ink[0] - x, y - ink[3]), (ink[2] - x, y - ink[1])
    is_safe = encloses(safe, *corners)
    text = quote(box.text, 30)
    if not (is_safe or encloses(cut, *corners)) or not all(_holds(clip, ink) for clip in clips):
        yield error("text-clipped", f"{text} would be cut off", hint=_MARK_IT)
    elif not is_safe:
        yield warning("text-near-cut", f"{text} is too near the cut", hint=_MARK_IT)
    if size < SMALLEST_TYPE - 0.01:
        message = f"{text} is set in {size:.1f} pt; under {SMALLEST_TYPE} pt is hard to read"
        yield warning("text-too-small", message)


def _texts(
    box: LayoutBox, clips: tuple[Bounds, ...]
) -> Iterator[tuple[LayoutBox, tuple[Bounds, ...]]]:
    for child in children(box):
        if isinstance(child, boxes.TextBox):
            if child.text.strip():
                yield child, clips
        # Curved and transformed text is not where its layout says.
        elif not child.style["transform"] and "@" not in _marker(child):
            if child.style["overflow"] == "visible":
                yield from _texts(child, clips)
            else:
                x, y = child.padding_box_x() * PX, child.padding_box_y() * PX
                clip = x, y, x + child.padding_width() * PX, y + child.padding_height() * PX
                yield from _texts(child, (*clips, clip))


def _marker(box: LayoutBox) -> str:
    return str(box.element.get(MARKER, "")) if box.element is not None else ""


def _holds(clip: Bounds, ink: Bounds) -> bool:
    gaps = ink[0] - clip[0], ink[1] - clip[1], clip[2] - ink[2], clip[3] - ink[3]
    return min(gaps) > -_SLACK
