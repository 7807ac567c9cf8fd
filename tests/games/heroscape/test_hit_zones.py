"""A hit zone is a true outline or the neutral figure, and never a guess."""

import random

import pytest
from PIL import Image, ImageDraw

from cardgen.rendering.art.masks import figure_mask
from tests.support import run, write_set

SET = "game: heroscape\nobjects: [{name: Keg, life: 1, defense: 2, pieces: [army-card], %s}]"


def photo(ground):
    image = Image.new("RGB", (400, 400), "wheat")
    pen, chance = ImageDraw.Draw(image), random.Random(1)
    if ground == "shadow":
        pen.ellipse((200, 260, 370, 350), (225, 202, 160))
    elif ground == "crumbs":
        for _ in range(60):
            x, y = chance.randrange(40, 350), chance.randrange(40, 350)
            pen.rectangle((x, y, x + 7, y + 7), "brown")
    pen.polygon([(200, 60), (320, 340), (80, 340)], "navy")
    return image


@pytest.mark.parametrize(
    ("ground", "is_clean"), [("even", True), ("shadow", False), ("crumbs", False)]
)
def test_only_an_even_ground_gives_an_outline(ground, is_clean):
    assert (figure_mask(photo(ground).convert("RGBA")) is not None) == is_clean


@pytest.mark.parametrize(("fields", "warnings"), [("art: keg.png", 1), ("art: 🚌", 0), ("", 0)])
def test_the_user_is_told_how_to_get_the_real_outline(tmp_path, fields, warnings):
    photo("crumbs").save(tmp_path / "keg.png")
    ran = run("build", write_set(tmp_path, SET % fields), "-o", tmp_path / "out")
    assert ran.code == 0
    assert " ".join(ran.err.split()).count("cardgen cutout") == warnings
