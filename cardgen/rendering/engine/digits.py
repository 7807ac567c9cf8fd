"""Keeps the tall digits of a set's own font off the label above them."""

import re
from collections.abc import Iterator

from weasyprint.formatting_structure.boxes import LineBox, TextBox

from cardgen.assets.fonts import SYMBOL
from cardgen.rendering.engine.boxes import LayoutBox, descendants
from cardgen.rendering.engine.canvas import PX
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.lettering import lettering
from cardgen.rendering.fitting.markers import SMALLEST_TYPE

_NUMBER = re.compile(r"[\W_]*\d[\W\d_dx]*")
# In em. Our own digits are 0.7 tall, and end 0.3 above the middle of their line.
_TALLEST, _USUAL_TOP, _HIGHEST_TOP = 0.72, 0.3, 0.38


def lowered(page: LayoutBox, fonts: Fonts) -> Iterator[tuple[int, dict[str, float]]]:
    """For each such number that has a line to itself, its box's id and a matrix to paint it by."""
    for line in descendants(page) if fonts.own else ():
        inner = descendants(line) if isinstance(line, LineBox) else ()
        texts = [b for b in inner if isinstance(b, TextBox) and b.style["font_family"][0] != SYMBOL]
        if len(texts) != 1 or not _NUMBER.fullmatch((box := texts[0]).text):
            continue
        if not (family := fonts.own.get(box.style["font_family"][0])):
            continue
        size = box.style["font_size"]
        height = lettering("0123456789", family, box.style["font_weight"] > 500).height
        baseline, middle = box.position_y + box.baseline, box.position_y + box.margin_height() / 2
        if height and baseline - height * size < middle - _HIGHEST_TOP * size:
            scale = min(1, max(_TALLEST / height, SMALLEST_TYPE / (size * PX)))
            foot = middle + (min(height * scale, _TALLEST) - _USUAL_TOP) * size
            across = (box.position_x + box.width / 2) * (1 - scale)
            yield id(box), {"a": scale, "d": scale, "e": across, "f": foot - baseline * scale}
