"""A box that takes a real layout: a part, or text with a badge, a table or another script."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from cardgen.model.layouts import PlacedBox
from cardgen.model.markup import reads_from_right
from cardgen.model.pieces import Face
from cardgen.rendering.art.pictures import Area
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.layout import Layout
from cardgen.rendering.engine.proofing import inks
from cardgen.rendering.fitting.fitter import Attempt, Fitter, Page
from cardgen.rendering.fitting.markers import Adjustment
from cardgen.rendering.fitting.wrapping import Unpredictable
from cardgen.rendering.layouts.texts import DOWN, Inked, largest, room_in, too_long, typed_lines

_MOST_SHIFT = 0.2  # in em, since a line of pictures has no capitals to go by

Sketch = Callable[[Face, Page, Adjustment], Attempt[None]]
LayOut = Callable[[Face, Page, Adjustment], Attempt[Layout]]


@dataclass(frozen=True)
class Flow:
    size: float
    layout: Layout
    left: float
    top: float

    def inked(self) -> Iterator[Inked]:
        for text, (left, top, right, bottom), size in inks(self.layout):
            area = Area(self.left + left, self.top + top, right - left, bottom - top)
            yield Inked(text, area, size)

    def paint(self, canvas: Canvas) -> None:
        with canvas.stacked():
            canvas.transform(a=PX, d=PX, e=self.left, f=self.top)
            self.layout.draw(canvas)
        canvas.shared.report.merge(self.layout.report)


def flow(box: PlacedBox, face: Face, families: str, sketch: Sketch, lay_out: LayOut) -> Flow:
    """Sketches predict the size, and a real layout has the last word."""
    room = room_in(box)
    from_right = box.align == "left" and reads_from_right(str(box.text))
    context = {
        "box": box,
        "room": room,
        "families": families,
        "align": "right" if from_right else box.align,
        "lines": typed_lines(box),
    }
    face = replace(face, context={**face.context, **context})
    page = Page(())
    sketcher = Fitter(lambda page, chosen: sketch(face, page, chosen), is_token=False)
    fitter = Fitter(lambda page, chosen: lay_out(face, page, chosen), is_token=False)
    if box.part:  # Its own marker fits it.
        (fitted,) = fitter.fit(())
        size = fitted.adjustment.texts.get("part", fitted.texts["part"].largest)
        return Flow(size, fitted.layout, room.left, room.top)

    @cache
    def real(size: float) -> Attempt[Layout]:
        return fitter.at_size(page, size)

    try:
        sizes = largest(box, lambda size: sketcher.at_size(page, size).fits())
    except Unpredictable:
        sizes = []
    if not (sizes and real(sizes[0]).fits()):
        sizes = largest(box, lambda size: real(size).fits())
    if not sizes:
        raise too_long(box)
    fitted = real(size := sizes[0])
    top = room.top + max(fitted.measures.room, 0) * DOWN.get(box.valign, 0)
    places = [place for _, place, _ in inks(fitted.layout)]
    # Fonts sit differently in their lines, so it is the capitals that are centred.
    if box.valign == "middle" and places and not any(line.row for line in typed_lines(box)):
        highest, lowest = min(each[1] for each in places), max(each[3] for each in places)
        centred = room.top + (room.height - highest - lowest) / 2
        top = min(max(centred, top - _MOST_SHIFT * size), top + _MOST_SHIFT * size)
    return Flow(size, fitted.layout, room.left, top)
