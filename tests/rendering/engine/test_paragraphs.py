"""Running text that is set without WeasyPrint breaks and stands where WeasyPrint would put it."""

import pytest
from weasyprint.formatting_structure.boxes import LineBox, TextBox

from cardgen.assets.fonts import TEXT
from cardgen.model.markup import rich
from cardgen.rendering.batch import load
from cardgen.rendering.engine.boxes import descendants
from cardgen.rendering.engine.cascade import SharedStyles
from cardgen.rendering.engine.layout import Layout, parse_style
from cardgen.rendering.engine.paragraphs import paragraph
from cardgen.rendering.report import RenderReport
from cardgen.rendering.templates.text_html import to_html

RULES = rich(
    "**First strike.** A well-armed officer's *flanking* move deals 2d6/3 damage—once a turn, "
    "and/or  heals -1.\n\n“Señor, à l'attaque”, **at once**!"
)


@pytest.mark.parametrize("ems", [6, 9, 13, 21])
def test_lines_are_those_of_a_layout(ems):
    fonts, report = load().fonts, RenderReport(())
    css = f"p {{ margin: 0; width: {ems}em; font: 20px/1.2 {TEXT} }}"
    style = parse_style(css, "a.css", "file:///", (400, 400), SharedStyles(fonts.config), report)
    page = Layout(f"<p>{to_html(RULES)}</p>", "a", "file:///", style, fonts, None, report).page
    laid_out = [box for box in descendants(page) if isinstance(box, LineBox)]
    texts = [[box for box in descendants(line) if isinstance(box, TextBox)] for line in laid_out]
    ours = paragraph(RULES, TEXT)
    lines = ours.wrapped(ems)
    assert [line.text for line in lines] == ["".join(b.text for b in t).strip() for t in texts]
    widths = [line.width for line in laid_out]
    assert [20 * line.width for line in lines] == pytest.approx(widths, abs=2)  # no space kerns
    first = texts[0][0]
    assert 20 * ours.baseline(1.2) == pytest.approx(first.position_y + first.baseline, abs=0.1)


@pytest.mark.parametrize("text", ["{attack} 2", "a 🐉", "a\n- b", "a|b\n-|-", "שלום", "Жук"])
def test_what_needs_a_layout_is_left_to_one(text):
    assert paragraph(rich(text), TEXT) is None


def test_a_word_is_never_broken():
    assert paragraph(rich("an unbreakable word"), TEXT).wrapped(3) is None
