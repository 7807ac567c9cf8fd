"""Time and memory for cards with a different photo each. `python -m tools.benchmark.photos`"""

import os
import subprocess
import sys
from multiprocessing import Process
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

_SIZES = (30, 300)
_PHOTO = (3000, 4000)


def write_photos(folder: Path, count: int) -> None:
    """A figure on a grainy ground, so that each file is as large as a phone's."""
    random = Random(1)
    grain = Image.frombytes("L", _PHOTO, random.randbytes(_PHOTO[0] * _PHOTO[1]))
    ground = grain.point(lambda value: 170 + value // 12).convert("RGB")
    for number in range(count):
        photo, x, y = ground.copy(), random.randrange(600, 2000), random.randrange(100, 1500)
        pen = ImageDraw.Draw(photo)
        pen.ellipse((x, y, x + 400, y + 500), "tan")
        pen.rectangle((x - 200, y + 500, x + 600, y + 2400), tuple(random.randbytes(3)))
        photo.save(folder / f"{number}.jpg", quality=85)


def measure(folder: Path, count: int) -> str:
    entries = (f"- {{name: Card {n}, text: A photo., art: {n}.jpg}}\n" for n in range(count))
    (folder / "set.yaml").write_text(f"game: heroclix\nreminders:\n{''.join(entries)}", "utf-8")
    command = [sys.executable, "-m", "cardgen", "build", "set.yaml", "--jobs", "1"]
    environment = os.environ | {"CARDGEN_CACHE": str(folder / f"cache-{count}")}
    child = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("the build failed")
    return f"| {count} | {usage.ru_utime + usage.ru_stime:.1f} s | {usage.ru_maxrss // 1024} MB |"


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        # Made in another process, since a child's peak memory starts from its parent's.
        maker = Process(target=write_photos, args=(Path(name), max(_SIZES)))
        maker.start()
        maker.join()
        for size in _SIZES:
            print(measure(Path(name), size), flush=True)
