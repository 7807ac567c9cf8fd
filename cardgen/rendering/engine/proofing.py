"""The last look at a laid-out face: is all of its text on the piece, and large enough?"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from weasyprint.formatting_structure import boxes

from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.outlines import Outline, Point, encloses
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
    limits = _limits(shape)
    x, y = BLEED + shape.width / 2, BLEED + shape.height / 2
    found: list[Finding] = []
    for box, clips in _texts(layout.page, ()):
        left, top, right, bottom = ink = _ink(box)
        spans = [((left - x, y - bottom), (right - x, y - top))]
        is_held = all(_holds(clip, ink) for clip in clips)
        found += _findings(box.text, spans, box.style["font_size"] * PX, limits, _MARK_IT, is_held)
    return _firsts(found)


def proof_corners(
    texts: Iterable[tuple[str, list[Point], float]], shape: Shape, hint: str
) -> Iterator[Finding]:
    """The same for texts with a size, and four corners from the cut's top left at any angle."""
    limits = _limits(shape)
    found: list[Finding] = []
    for text, corners, size in texts:
        points = [(x - shape.width / 2, shape.height / 2 - y) for x, y in corners]
        is_upright = len({round(x, 3) for x, _ in points}) <= 2
        across, up = zip(*points, strict=True)
        whole = (min(across), min(up)), (max(across), max(up))
        spans = [whole] if is_upright else [(point, point) for point in points]
        found += _findings(text, spans, size, limits, hint)
    return _firsts(found)


def inks(layout: Layout) -> Iterator[tuple[str, Bounds, float]]:
    """Each text, with its place and its size."""
    for box, _ in _texts(layout.page, ()):
        yield box.text, _ink(box), box.style["font_size"] * PX


def printed_text(layout: Layout) -> str:
    texts = (box for box in descendants(layout.page) if isinstance(box, boxes.TextBox))
    return " ".join(box.text for box in texts)


def _firsts(findings: list[Finding]) -> Iterator[Finding]:
    first: dict[str, Finding] = {}
    for found in findings:
        first.setdefault(found.code, found)
    yield from first.values()


@lru_cache(maxsize=32)
def _limits(shape: Shape) -> tuple[Outline, Outline]:
    safe = shape.safe if min(shape.width, shape.height) >= _SMALLEST_PIECE else 0
    return shape.outline(_SLACK), shape.outline(_SLACK - safe)


def _ink(box: LayoutBox) -> Bounds:
    left, baseline = box.position_x * PX, (box.position_y + box.baseline) * PX
    top = baseline - _CAP_HEIGHT * box.style["font_size"] * PX
    return left, top, left + box.width * PX, baseline


def _findings(
    words: str,
    spans: list[tuple[Point, Point]],
    size: float,
    limits: tuple[Outline, Outline],
    hint: str,
    is_held: bool = True,
) -> Iterator[Finding]:
    cut, safe = limits
    is_safe = all(encloses(safe, *span) for span in spans)
    text = quote(words, 30)
    if not (is_held and (is_safe or all(encloses(cut, *span) for span in spans))):
        yield error("text-clipped", f"{text} would be cut off", hint=hint)
    elif not is_safe:
        yield warning("text-near-cut", f"{text} is too near the cut", hint=hint)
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
