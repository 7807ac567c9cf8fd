import pytest
from PIL import ImageChops

from tests.rendering.faces import token
from tests.support import raster

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><path d="M10 10{}v30H10z"/></svg>'
)


@pytest.mark.parametrize(
    ("with_arcs", "with_lines"),
    [
        ("a0,0,0,0,1,60,20", "l60 20"),
        ("A5 0 0 0170 30", "L70 30"),
        ("a9 9 0 0 1 20 0 0 0 0 1 0 40-.5", "a9 9 0 0 1 20 0l40-.5"),
    ],
)
def test_an_arc_with_no_radius_is_a_line(tmp_path, with_arcs, with_lines):
    images = []
    for name, path in (("arcs.svg", with_arcs), ("lines.svg", with_lines)):
        (tmp_path / name).write_text(SVG.format(path))
        images.append(raster(token(tmp_path, art=name).pdfs[0]))
    assert ImageChops.difference(*images).getbbox() is None
