"""Downloads the real model and runs it once. `.ci/run` sets the variable that asks for this."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

pytestmark = [
    pytest.mark.process,
    pytest.mark.skipif(not os.environ.get("CARDGEN_REAL_MODEL"), reason="it downloads 44 MB"),
]


def knight():
    """A painted figure on its base, 300 by 400 units of ten pixels."""
    figure = Image.new("RGBA", (3000, 4000))
    draw = ImageDraw.Draw(figure)
    for shape, points, color in [
        (draw.ellipse, (70, 320, 230, 365), "#222"),
        (draw.polygon, (118, 230, 148, 230, 135, 340, 105, 340), "#543"),
        (draw.polygon, (152, 230, 182, 230, 195, 340, 165, 340), "#543"),
        (draw.polygon, (110, 125, 190, 125, 186, 245, 114, 245), "#a22"),
        (draw.polygon, (185, 125, 235, 170, 222, 188, 180, 160), "#778"),
        (draw.polygon, (222, 190, 236, 190, 246, 55, 238, 40, 230, 55), "#556"),
        (draw.ellipse, (65, 135, 130, 235), "#238"),
        (draw.ellipse, (124, 68, 176, 132), "#667"),
        (draw.rectangle, (134, 94, 166, 101), "#111"),
    ]:
        shape([10 * n for n in points], color)
    return figure


def test_it_cuts_a_figure_from_twelve_megapixels_in_under_a_gigabyte(folder):
    figure = knight()
    cloth = np.random.default_rng(1).normal((196, 186, 160), 10, (200, 150, 3)).clip(0, 255)
    photo = Image.fromarray(cloth.astype(np.uint8)).resize(figure.size, Image.Resampling.BICUBIC)
    photo.paste(figure, mask=figure)
    photo.filter(ImageFilter.BoxBlur(1)).save("knight.jpg")

    with subprocess.Popen([sys.executable, "-m", "cardgen", "cutout", "knight.jpg"]) as command:
        _, status, usage = os.wait4(command.pid, 0)
    assert status == 0
    assert usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) < 10**9

    found = np.asarray(Image.open("knight-cutout.png").getchannel("A").resize(figure.size)) > 127
    true = np.asarray(figure.getchannel("A")) > 127
    assert (found & true).sum() / (found | true).sum() >= 0.97
