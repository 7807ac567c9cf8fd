"""A picture of a whole face. If it has no bleed, its own edges make one."""

from dataclasses import dataclass
from itertools import product

from cardgen.model.pieces import Finished, Shape
from cardgen.rendering.art.pictures import Area, Picture
from cardgen.rendering.engine.canvas import PX, Canvas

_OVERLAP = 0.4  # in CSS pixels, so that no seam shows on the cut
_SOLID = 0.7  # of its box: what a disc or a hexagon covers, and a frame does not


@dataclass(frozen=True)
class FinishedPicture:
    art: Finished
    shape: Shape
    picture: Picture

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, None]:
        return None, None, None

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        canvas.rectangle(0, 0, width, height)
        canvas.clip()
        canvas.end()
        box = Area(0, 0, width, height)
        if self.art.bleed_on(self.shape):
            self.picture.show(canvas, box)
            return
        across, down = self.shape.width / PX, self.shape.height / PX
        cut = Area((width - across) / 2, (height - down) / 2, across, down)
        if self._is_cut_out():
            self.picture.show(canvas, box)
        else:
            self._mirror(canvas, cut)
        self.picture.show(canvas, cut)

    def _is_cut_out(self) -> bool:
        """Whether it has the piece's own outline, and so nothing at its corners to mirror."""
        ink = self.picture.ink
        if self.shape.is_rectangle or ink.opaque:
            return False
        counts = ink.thumbnail.getchannel("A").histogram()
        return sum(counts[128:]) > _SOLID * sum(counts)

    def _mirror(self, canvas: Canvas, cut: Area) -> None:
        sideways = 0, 2 * cut.left + _OVERLAP, 2 * (cut.left + cut.width) - _OVERLAP
        upright = 0, 2 * cut.top + _OVERLAP, 2 * (cut.top + cut.height) - _OVERLAP
        for x, y in product(sideways, upright):
            if x or y:
                canvas.push_state()
                canvas.transform(a=-1 if x else 1, d=-1 if y else 1, e=x, f=y)
                self.picture.show(canvas, cut)
                canvas.pop_state()
