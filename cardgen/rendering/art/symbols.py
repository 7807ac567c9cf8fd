"""A set's own symbol: its ink alone, so that an empty border does not make it small."""

from dataclasses import dataclass

from cardgen.rendering.art.pictures import Area, Picture
from cardgen.rendering.engine.canvas import Canvas

SYMBOL_URL = "#symbol"  # ends the URL of one
_WIDEST = 4  # in heights; a longer one is set smaller


@dataclass(frozen=True)
class SymbolPicture:
    picture: Picture

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, float]:
        return None, None, min(self._ratio, _WIDEST)

    @property
    def _ratio(self) -> float:
        ink = self.picture.ink.area
        return ink.width * self.picture.width / (ink.height * self.picture.height)

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        ink, tall = self.picture.ink.area, width / self._ratio
        across, down = width / ink.width, tall / ink.height
        whole = Area(-ink.left * across, (height - tall) / 2 - ink.top * down, across, down)
        self.picture.show(canvas, whole, ink)
