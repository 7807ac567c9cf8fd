"""The outline of an army card."""

from cardgen.model.lengths import INCH
from cardgen.model.outlines import polygon
from cardgen.model.pieces import Shape

_WIDTH, _HEIGHT = 4.85 * INCH, 4.56 * INCH
# From the top notch to the bottom one, on a grid of 1000 by 940. The left half mirrors it.
_RIGHT = (
    (500, 103), (680, 0), (819, 80), (819, 285), (1000, 390),
    (1000, 550), (819, 655), (819, 860), (680, 940), (500, 837),
)  # fmt: skip
_CORNERS = (*_RIGHT, *((1000 - x, y) for x, y in _RIGHT[-2:0:-1]))
ARMY_CARD = Shape(
    _WIDTH,
    _HEIGHT,
    edge=polygon(((x / 1000 - 0.5) * _WIDTH, (0.5 - y / 940) * _HEIGHT) for x, y in _CORNERS),
)
