"""A row of big numbers as one picture. As boxes, it takes a quarter of a card's time.

It follows `.stat` in shared/blocks/blocks.css, which sets every row that is not plain.
"""

from dataclasses import dataclass
from typing import Any, Protocol

from cardgen.assets.fonts import DISPLAY
from cardgen.model.looks import readable_on
from cardgen.model.pieces import POKER, Face
from cardgen.rendering.art.pictures import Area, fill, ink
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.lettering import lettering
from cardgen.rendering.survey import Labelled

_VALUE, _VALUE_BASELINE = 1.9, 0.9  # in em: the body's, and the value's own
# In points.
_LABEL, _LABEL_BASELINE, _SPACING, _ABOVE, _BELOW, _CORNER = 6, 7.5, 0.2, 8.4, 1.2, 3
_CARDS = ("shared/card.html", "heroscape/card.html")  # those that do not restyle `.stat`
_NARROWEST = 28  # of five tiles


class TileStat(Protocol):
    label: str
    value: str
    symbol: str | None
    color: str | None


@dataclass(frozen=True)
class StatTiles:
    stats: tuple[TileStat, ...]
    face: Face

    @property
    def is_plain(self) -> bool:
        """Whether the card is ours throughout, and each text surely fits its tile."""
        face, look = self.face, self.face.look
        is_own = look.template_folders or look.display_fonts or look.text_fonts or look.low_ink
        is_ours = not is_own and face.shape == POKER and face.template in _CARDS
        are_short = len(self.stats) <= 5 and all(map(_is_short, self.stats))
        return is_ours and look.capitals and are_short

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, float, None]:
        return None, (_ABOVE + _BELOW) / PX + _VALUE * font_size, None

    def draw(self, canvas: Canvas, width: float, height: float, style: Any) -> None:
        share, size = width * PX / len(self.stats), _VALUE * style["font_size"] * PX
        across, palette = 0.99 * share - 0.01 * width * PX, self.face.palette
        canvas.transform(a=1 / PX, d=1 / PX)
        for index, stat in enumerate(self.stats):
            area = Area(index * share, 0, across, height * PX)
            canvas.note(Labelled(stat.label, area))
            fill(canvas, stat.color or palette.band, area, _CORNER)
            color = ink(readable_on(stat.color) if stat.color else palette.on_band)
            middle, value = area.left + across / 2, lettering(stat.value, DISPLAY, True)
            canvas.stream.append(b"BT %s %.1f Tc" % (color, _SPACING))
            label = lettering(stat.label.upper(), DISPLAY, True)
            label.write(canvas, middle - _label_width(stat) / 2, _LABEL_BASELINE, _LABEL)
            canvas.stream.append(b"0 Tc")
            left = middle - value.width * size / 2
            value.write(canvas, left, _ABOVE + _VALUE_BASELINE * size, size)
            canvas.stream.append(b"ET")


def _is_short(stat: TileStat) -> bool:
    is_number = stat.value.isascii() and stat.value.isdigit() and len(stat.value) <= 2
    is_word = stat.label.isascii() and stat.label.isalpha()
    return is_number and is_word and not stat.symbol and _label_width(stat) <= _NARROWEST


def _label_width(stat: TileStat) -> float:
    return lettering(stat.label.upper(), DISPLAY, True).width * _LABEL + _SPACING * len(stat.label)
