"""The manual's picture of a standee: flat with its folds, and then standing."""

from itertools import pairwise

from PIL import Image, ImageDraw

from cardgen.model.pieces import Shape

_INK = "#16181d"
_SMOOTHING = 3


def standee_steps(strip: Image.Image, shape: Shape) -> list[Image.Image]:
    scale = strip.height / shape.height
    folds = [round((shape.height / 2 - y) * scale) for (_, y), _ in shape.folds]
    flat = strip.copy()
    for y in folds:
        for x in range(0, flat.width, 12):
            ImageDraw.Draw(flat).line((x, y, x + 6, y), _INK, 2)
    edges = pairwise((0, *folds, strip.height))
    _, back, front, base = (strip.crop((0, top, strip.width, end)) for top, end in edges)
    return [
        flat.rotate(90, expand=True),
        _standing(front, base.height),
        _standing(back.rotate(180), base.height),
    ]


def _standing(side: Image.Image, depth: int) -> Image.Image:
    """The tent from a little to the right, with its open end in view."""
    side = side.resize((side.width * _SMOOTHING, side.height * _SMOOTHING))
    width, height = side.size
    across, up = depth * _SMOOTHING * 0.6, depth * _SMOOTHING * 0.25
    tent = Image.new("RGBA", (round(width + across) + 6, height + 6))
    end = (width, height), (width + across, height - up), (width + across / 2, 0)
    ImageDraw.Draw(tent).polygon(end, "#b9bec7", _INK, _SMOOTHING)
    leaning = 1, across / 2 / height, -across / 2, 0, 1, 0
    tent.alpha_composite(
        side.transform(tent.size, Image.Transform.AFFINE, leaning, Image.Resampling.BICUBIC)
    )
    return tent.reduce(_SMOOTHING)
