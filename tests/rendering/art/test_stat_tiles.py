"""A plain row of stats, drawn as one element, looks as it does in boxes."""

from dataclasses import replace

import pytest
from PIL import ImageChops, ImageFilter

from cardgen.games.shared.blocks import Stat, stats
from cardgen.pdf.document import single_page
from cardgen.rendering.art.stat_tiles import StatTiles
from cardgen.rendering.renderer import Renderer
from tests.rendering.faces import front_of
from tests.support import raster

ROW = (
    Stat("Life", "8"),
    Stat("Defense", "10", color="#ffe234"),
    Stat("Move", "0", color="#1f5596"),
)


@pytest.mark.slow
@pytest.mark.parametrize("row", [ROW[:1], ROW, (*ROW, *ROW[:2])])
def test_tiles_look_as_boxes_do(tmp_path, row):
    face = replace(
        front_of(tmp_path, "reminders", name="Rule", text="Text."), blocks=(stats(*row),)
    )
    boxed = replace(face, look=replace(face.look, template_folders=(tmp_path,)))
    assert StatTiles(row, face).is_plain
    assert not StatTiles(row, boxed).is_plain
    drawings = (Renderer().render(each, {}).drawings[0] for each in (face, boxed))
    images = (raster(single_page(each, 198, 270)).convert("L") for each in drawings)
    difference = ImageChops.difference(*(each.filter(ImageFilter.BoxBlur(2)) for each in images))
    assert difference.getextrema()[1] < 40


@pytest.mark.parametrize(
    "stat",
    [Stat("Life", "100"), Stat("Life", "٣"), Stat("Hit points", "1"), Stat("Concentration", "1")],
)
def test_what_might_not_fit_is_left_to_boxes(tmp_path, stat):
    assert not StatTiles((stat,), front_of(tmp_path, "reminders", name="A", text="B")).is_plain
