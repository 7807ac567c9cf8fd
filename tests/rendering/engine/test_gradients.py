import pytest

from tests.support import color_counts, raster, run, write_set

INLINE = """<svg width="200" height="40" style="display: block"><linearGradient id="g">
<stop stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/></linearGradient>
<rect width="200" height="40" fill="url(#g)"/></svg>"""
STYLED = '<div style="height: 40px; background: linear-gradient(90deg, red, transparent)"></div>'


@pytest.mark.slow
@pytest.mark.parametrize("fade", [STYLED, INLINE], ids=["css", "inline svg"])
def test_a_gradient_fades_to_what_lies_behind_it(deck, fade):
    write_set(".", "game: dnd\nreminders: [{name: R, text: Go.}]")
    html = f'<div style="margin: 30px; width: 200px; background: blue">{fade}</div>'
    write_set(".", html, "templates/shared/card.html")
    write_set(".", "", "templates/shared/card.css")
    assert run("build", "set.yaml").code == 0
    seen = set(color_counts(raster("output/set/cards.pdf")))
    for red in (30, 128, 225):
        assert any(abs(r - red) + g + abs(b - 255 + red) < 10 for r, g, b in seen)
