"""What a layout would measure, from a sketch."""

from cardgen.rendering.engine.canvas import PX
from cardgen.rendering.engine.cascade import Cascade
from cardgen.rendering.engine.guards import logged_to
from cardgen.rendering.engine.layout import FindPicture
from cardgen.rendering.engine.measuring import text_measure
from cardgen.rendering.engine.parsing import PlainHtml, parse_html
from cardgen.rendering.engine.scripts import has_other_scripts
from cardgen.rendering.engine.sketching import Sketch, Sketched
from cardgen.rendering.fitting.measures import BlockMeasure, LineMeasure, Measures
from cardgen.rendering.fitting.wrapping import Unpredictable
from cardgen.rendering.report import Notes

_LONGEST = 25_000  # characters; a longer page is laid out under a time limit


def predict(html: str, url: str, cascade: Cascade, find: FindPicture, notes: Notes) -> Measures:
    if len(html) > _LONGEST or has_other_scripts(html):
        raise Unpredictable
    with logged_to(notes, "", cascade.forget):
        if not isinstance(document := parse_html(html, url, None, plain_only=True), PlainHtml):
            raise Unpredictable
        styles, root = cascade.styles(document), document.etree_element
        sketch = Sketch(root, styles, cascade.kept.widths, lambda source: find(source, notes))
    texts, blocks = {}, {}
    height, room, too_wide = 0.0, 0.0, False
    for marker, box in sketch.marked.items():
        kind, _, name = marker.partition("@")[0].partition(":")
        if kind == "text":
            lines = [(line.width, line.bottom - line.top) for line in box.lines]
            size = styles(box.element)["font_size"]
            texts[name] = text_measure(box.element, size, box.width, box.limit, lines)
        elif kind == "block":
            blocks[int(name)] = _block(box)
            too_wide |= box.too_wide
        elif kind == "body":
            height, room = box.height * PX, (box.height - box.filled) * PX
    return Measures(texts, blocks, height, room, too_wide)


def _block(box: Sketched) -> BlockMeasure:
    lines = tuple(LineMeasure(line.bottom * PX, line.letters) for line in box.lines)
    length = len(lines) - 1 + box.lines[-1].width / (box.line_room or 1) if box.runs == 1 else 0
    return BlockMeasure(box.top * PX, box.bottom * PX, lines, length)
