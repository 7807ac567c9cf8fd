"""An emoji or a set's own symbol within a line, to the measures that a template gives it."""

from dataclasses import dataclass

from cardgen.assets.emoji import stock_picture
from cardgen.model.markup import OwnSymbol
from cardgen.rendering.art.image_cache import ImageCache
from cardgen.rendering.art.pictures import Area
from cardgen.rendering.art.symbols import SymbolPicture
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.engine.typesetting import Inline
from cardgen.rendering.fitting.wrapping import Unpredictable
from cardgen.rendering.report import RenderReport

# In em: the margin at each side, and the top above the baseline.
_SYMBOL_MARGIN, _SYMBOL_TOP = 0.05, 0.84
_EMOJI_MARGIN, _EMOJI_TOP, _EMOJI_SIDE = -0.1, 1.05, 1.4


@dataclass(frozen=True)
class InlinePictures:
    images: ImageCache
    report: RenderReport
    color: str  # of the text around them

    def __call__(self, named: str | OwnSymbol) -> Inline:
        return self._emoji(named) if isinstance(named, str) else self._symbol(named)

    def _emoji(self, emoji: str) -> Inline:
        if not (file := stock_picture(emoji)):
            raise Unpredictable
        picture = self.images.open(file.as_uri(), self.report)

        def paint(canvas: Canvas, x: float, baseline: float, size: float) -> None:
            side = _EMOJI_SIDE * size
            left, top = x + _EMOJI_MARGIN * size, baseline - _EMOJI_TOP * size
            picture.show(canvas, Area(left, top, side, side))

        return Inline(emoji, _EMOJI_SIDE + 2 * _EMOJI_MARGIN, paint)

    def _symbol(self, symbol: OwnSymbol) -> Inline:
        picture = SymbolPicture(self.images.open(symbol.file.as_uri(), self.report))
        ratio = picture.get_intrinsic_size(1, 1)[2]

        def paint(canvas: Canvas, x: float, baseline: float, size: float) -> None:
            with canvas.stacked():
                canvas.transform(e=x + _SYMBOL_MARGIN * size, f=baseline - _SYMBOL_TOP * size)
                picture.paint(canvas, ratio * size, size, tuple(bytes.fromhex(self.color[1:])))

        return Inline(f"{{{symbol.label}}}", ratio + 2 * _SYMBOL_MARGIN, paint)
