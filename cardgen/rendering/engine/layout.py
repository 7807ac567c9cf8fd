"""Lays out one face's HTML, and paints it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from weasyprint import CSS
from weasyprint.anchors import gather_anchors
from weasyprint.css import get_all_computed_styles
from weasyprint.css.counters import CounterStyle
from weasyprint.css.targets import TargetCollector
from weasyprint.draw import draw_page
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure.boxes import LineBox, TextBox
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA_COUNTER_STYLE
from weasyprint.layout import LayoutContext, initialize_page_maker
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.page import make_all_pages

from cardgen.assets.fonts import SYMBOL
from cardgen.model.diagnostics import Fault
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.engine.boxes import LayoutBox, children, descendants
from cardgen.rendering.engine.canvas import PX, Arc, Canvas
from cardgen.rendering.engine.cascade import Cascade, SharedStyles
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.gradients import stop_repeats
from cardgen.rendering.engine.guards import Fetcher, logged_to
from cardgen.rendering.engine.lettering import lettering
from cardgen.rendering.engine.parsing import PlainHtml, parse_html
from cardgen.rendering.engine.scripts import close_up_lines, has_other_scripts, mark_scripts
from cardgen.rendering.fitting.markers import MARKER, SMALLEST_TYPE
from cardgen.rendering.report import RenderReport
from cardgen.rendering.survey import Survey

FindPicture = Callable[[str, RenderReport], object]

# The page is as long as any text, so that what overflows a face is measured, not paginated.
# WeasyPrint would change the styles of a hidden or clipped root, and cards share their styles.
_PAGE = """
@page {{ size: {0}pt 1000000pt !important; margin: 0 !important }}
html {{ display: block !important }}
html, body {{ overflow: visible !important }}
body {{ position: relative; margin: 0; width: {0}pt; height: {1}pt }}
"""
_NUMBER = re.compile(r"[\W_]*\d[\W\d_dx]*")
# In em. Our own digits are 0.7 tall, and end 0.3 above the middle of their line.
_TALLEST, _USUAL_TOP, _HIGHEST_TOP = 0.72, 0.3, 0.38


def parse_style(
    css: str,
    name: str,
    url: str,
    size: tuple[float, float],
    shared: SharedStyles,
    report: RenderReport,
) -> Cascade:
    with logged_to(report, name):
        text = _PAGE.format(*size).replace("\n", "") + css
        sheet = CSS(string=text, base_url=url, url_fetcher=Fetcher(report))
    return Cascade(sheet, css, size, shared)


def layout_context(
    styles: Any, fonts: Fonts, find: FindPicture, report: RenderReport, kind: Any = LayoutContext
) -> Any:
    def picture(url: str, **unused: object) -> object:
        return find(url, report)

    # An inline SVG takes its fetcher from these keywords.
    finder = partial(picture, url_fetcher=Fetcher(report))
    return kind(styles, finder, fonts.config, CounterStyle(), TargetCollector())


class Layout:
    def __init__(
        self,
        html: str,
        name: str,
        url: str,
        cascade: Cascade,
        fonts: Fonts,
        find: FindPicture,
        report: RenderReport,
    ) -> None:
        self.name, self.fonts, self.report, self._cascade = name, fonts, report, cascade
        with self._logged():
            document = parse_html(html, url, Fetcher(report))
            self.context = context = layout_context(None, fonts, find, report)
            if other_scripts := has_other_scripts(html):
                mark_scripts(document.etree_element)
            counters, targets = context.counter_style, context.target_collector
            if isinstance(document, PlainHtml):
                counters.update(UA_COUNTER_STYLE)
                context.style_for = cascade.styles(document, targets)
            else:
                context.style_for = get_all_computed_styles(
                    document, [cascade.sheet], False, fonts.config, counters, {}, [], [], targets
                )
            root = build_formatting_structure(
                document.etree_element, context.style_for, context.get_image_from_uri,
                url, targets, counters, context.footnotes,
            )  # fmt: skip
            initialize_page_maker(context, root)
            pages = make_all_pages(context, root, document, [])
            self.page = next(pages)
            if next(pages, None):
                raise Fault("template-error", f"`{name}` breaks the page, and a face is one page")
        self.page.children = self.page.children[:1]
        if other_scripts:
            close_up_lines(self.page)
        self.marked: dict[str, list[LayoutBox]] = {}
        seen = set()
        for box in descendants(self.page.children[0]):
            # The boxes inside an element's own box carry the same element.
            marker = box.element.get(MARKER) if box.element is not None else None
            if marker and box.element not in seen:
                seen.add(box.element)
                self.marked.setdefault(marker, []).append(box)

    @contextmanager
    def _logged(self) -> Iterator[None]:
        # A kept style would not complain again, and the next card must hear of its fault too.
        with logged_to(self.report, self.name, self._cascade.forget):
            yield

    def give_spare(self, room: float) -> None:
        """Make the spare element of the body taller, and move down what follows it."""
        if room <= 0 or "spare" not in self.marked or "body" not in self.marked:
            return
        spare, later = self.marked["spare"][0], False
        for box in children(self.marked["body"][0]):
            if later and not box.is_absolutely_positioned():
                box.translate(dy=room / PX)
            later |= box is spare
        for box in descendants(spare) if later else ():
            if box is spare or isinstance(box, boxes.ReplacedBox):
                box.height += room / PX

    def paint(self, width: float, height: float, survey: Survey | None = None) -> Drawing:
        canvas = Canvas.blank(width, height, self.fonts, self.report)
        if survey:
            canvas.start_survey(survey)
        canvas.shared.moved.update(_lowered_digits(self.page, self.fonts))
        self.page.height = height / PX
        self.draw(canvas)
        return canvas.finish()

    def draw(self, canvas: Canvas) -> None:
        """Paints at the canvas's origin, in CSS pixels."""
        if survey := canvas.shared.survey:
            survey.paragraphs = dict(_paragraphs(self.page, survey.next_paragraph()))
        for marker, marked in self.marked.items():
            if radius := marker.partition("@")[2]:
                box = marked[0]
                arc = Arc(
                    box.content_box_x() + box.width / 2,
                    box.content_box_y() + box.height / 2 + float(radius) / PX,
                )
                texts = (each for each in descendants(box) if isinstance(each, boxes.TextBox))
                canvas.shared.arcs |= dict.fromkeys(map(id, texts), arc)
        with self._logged():
            layout_backgrounds(self.page, self.context.get_image_from_uri)
            for box in descendants(self.page):
                stop_repeats(box)
            gather_anchors(self.page, {}, [], [], {None: []})  # works out CSS transforms
            draw_page(self.page, canvas)


def _paragraphs(page: LayoutBox, first: int) -> Iterator[tuple[int, int]]:
    """Gives a text box's id with the number of each block around it, the innermost last."""
    for number, block in enumerate(descendants(page), first):
        for line in (each for each in children(block) if isinstance(each, LineBox)):
            yield from ((id(box), number) for box in descendants(line) if isinstance(box, TextBox))


def _lowered_digits(page: LayoutBox, fonts: Fonts) -> Iterator[tuple[int, dict[str, float]]]:
    """Keeps a font's tall digits off the label above: gives each box's id and its matrix."""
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
