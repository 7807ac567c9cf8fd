"""The pictures of docs/how-to/assembling.md: a real dial's two pieces, apart and put together."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

import cardgen

_DPI = 200
_BRASS = "#c9a23f"
_HEAD = 8 / 25.4 * _DPI
_SET = """
game: heroclix
use: cardgen:heroclix/characters
characters:
  - {from: Harbour Colossus, pieces: [dial]}
"""


def dial_rows() -> Iterator[tuple[str, list[Image.Image]]]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "dial.yaml")
        path.write_text(_SET, encoding="utf-8")
        (done,) = cardgen.export(path, to="png", output=Path(folder, "output"), dpi=_DPI)
        images = done.targets[0].folder
        pieces = json.loads((images / "manifest.json").read_bytes())["pieces"]
        cover, wheel = (Image.open(images / each["front"]).convert("RGBA") for each in pieces)
    yield "dial-pieces", [cover, wheel]
    yield "dial-turned", [assembled(cover, wheel, 30 * clicks) for clicks in (0, 1, 11)]


def assembled(cover: Image.Image, wheel: Image.Image, clockwise: float) -> Image.Image:
    dial = Image.alpha_composite(wheel.rotate(-clockwise, Image.Resampling.BICUBIC), cover)
    ImageDraw.Draw(dial).circle((dial.width / 2, dial.height / 2), _HEAD / 2, _BRASS)
    return dial
