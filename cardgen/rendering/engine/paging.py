"""Lets WeasyPrint break one document into pages, and paints each of them."""

from collections.abc import Iterator
from typing import Any

from weasyprint import CSS
from weasyprint.anchors import gather_anchors
from weasyprint.css import get_all_computed_styles
from weasyprint.draw import draw_page
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA_COUNTER_STYLE
from weasyprint.layout import LayoutContext, layout_document

from cardgen.model.pieces import BLEED, Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.engine.boxes import LayoutBox, descendants
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.guards import Fetcher, logged_to
from cardgen.rendering.engine.layout import FindPicture, layout_context
from cardgen.rendering.engine.parsing import parse_html
from cardgen.rendering.engine.scripts import has_other_scripts, mark_scripts
from cardgen.rendering.report import RenderReport

_EDGE = 14 / PX  # nearer the edge than this, a printer loses it


class TooManyPages(Exception):
    pass


class _Bounded(LayoutContext):  # type: ignore[misc]
    """Stops the layout at the first page past the limit."""

    most_pages = 0

    def create_block_formatting_context(self, *args: Any, **named: Any) -> None:
        if (self.current_page or 0) > self.most_pages:
            raise TooManyPages
        super().create_block_formatting_context(*args, **named)


class Pages:
    def __init__(
        self,
        html: str,
        css: str,
        name: str,
        url: str,
        fonts: Fonts,
        find: FindPicture,
        report: RenderReport,
        most_pages: int,
    ) -> None:
        self.name, self.fonts, self.report = name, fonts, report
        with logged_to(report, name):
            sheet = CSS(string=css, base_url=url, url_fetcher=Fetcher(report))
            document = parse_html(html, url, Fetcher(report))
            if has_other_scripts(html):
                mark_scripts(document.etree_element)
            context = layout_context(None, fonts, find, report, _Bounded)
            context.most_pages = most_pages
            counters, targets = context.counter_style, context.target_collector
            counters.update(UA_COUNTER_STYLE)
            context.style_for = get_all_computed_styles(
                document, [sheet], False, fonts.config, counters, {}, [], [], targets
            )
            root = build_formatting_structure(
                document.etree_element, context.style_for, context.get_image_from_uri,
                url, targets, counters, context.footnotes,
            )  # fmt: skip
            self.pages: list[LayoutBox] = list(layout_document(document, root, context))

    def paint(self, shape: Shape) -> Iterator[Drawing]:
        """Each page has a blank bleed around it, as every face has one."""
        for page in self.pages:
            width, height = shape.width + 2 * BLEED, shape.height + 2 * BLEED
            canvas = Canvas.blank(width, height, self.fonts, self.report)
            canvas.transform(e=BLEED / PX, f=BLEED / PX)
            with logged_to(self.report, self.name):
                gather_anchors(page, {}, [], [], {None: []})  # works out CSS transforms
                draw_page(page, canvas)
            yield canvas.finish()

    def clipped(self) -> Iterator[tuple[str, int]]:
        """Each text that runs off its page, with the last `data-line` before it."""
        line = 0
        for page in self.pages:
            right, bottom = page.margin_width() - _EDGE, page.margin_height() - _EDGE
            for box in descendants(page):
                line = _line_of(box) or line
                if isinstance(box, boxes.TextBox) and box.text.strip():
                    is_across = _EDGE <= box.position_x <= right - box.width
                    if not (is_across and 0 <= box.position_y + box.baseline <= bottom):
                        yield box.text, line


def _line_of(box: Any) -> int:
    written = box.element.get("data-line", "") if box.element is not None else ""
    return int(written) if written.isdecimal() else 0
