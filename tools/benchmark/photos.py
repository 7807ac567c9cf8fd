"""Pictures as a phone takes them: 12 megapixels, and each different."""

from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

_PHOTO = (3000, 4000)


def write_photo(path: Path) -> None:
    """A figure on a grainy ground, so that the file is as large as a phone's."""
    random = Random(path.name)
    photo, x, y = _ground().copy(), random.randrange(600, 2000), random.randrange(100, 1500)
    pen = ImageDraw.Draw(photo)
    pen.ellipse((x, y, x + 400, y + 500), "tan")
    pen.rectangle((x - 200, y + 500, x + 600, y + 2400), tuple(random.randbytes(3)))
    photo.save(path, quality=85)


@cache
def _ground() -> Image.Image:
    grain = Image.frombytes("L", _PHOTO, Random(1).randbytes(_PHOTO[0] * _PHOTO[1]))
    return grain.point(lambda value: 170 + value // 12).convert("RGB")
