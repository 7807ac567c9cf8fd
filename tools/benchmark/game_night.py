"""The cases of maps and booklets. A map's size is its squares, and a booklet's is its pages."""

import json
from contextlib import closing
from dataclasses import replace
from math import ceil, sqrt
from random import Random

import pikepdf
import pypdfium2
from PIL import Image

from .measure import BenchError, Figures
from .outputs import repeated_pictures
from .workspace import SET, Workspace

_PICTURE = (5760, 8640)  # 49.8 megapixels
_PARAGRAPH = "The watch changes at dusk, and **each guard** walks the quay once before the bell. "


def build_map(space: Workspace, size: int, picture: bool = False) -> Figures:
    space.empty()
    columns = ceil(sqrt(size * 2 / 3))
    rows, random = max(ceil(size / columns), 2), Random(size)
    plan = "\n".join("".join(random.choices(".hw#", (14, 3, 2, 1), k=columns)) for _ in range(rows))
    entry = {"name": "Harbour", "plan": plan}
    if picture:
        grain = Image.frombytes("RGB", (1440, 2160), random.randbytes(3 * 1440 * 2160))
        grain.resize(_PICTURE).save(space.folder / "ground.jpg", quality=80)
        entry["art"] = "ground.jpg"
    figures, pages = _build(space, "maps", entry)
    if len(pages) <= columns * rows / 35 or f"{columns} × {rows}" not in pages[0]:
        raise BenchError("maps.pdf lacks sheets, or its key")
    if picture:
        with pikepdf.open(space.output / "set" / "maps.pdf") as pdf:
            streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
            if not any(int(each.get("/Height", 0)) > 2000 for each in streams):
                raise BenchError("maps.pdf lacks the picture")
    return figures


def build_booklet(space: Workspace, size: int) -> Figures:
    space.empty()
    chapters = (f"## Watch {n + 1}\n\n" + f"{_PARAGRAPH * 6}\n\n" * 7 for n in range(size))
    (space.folder / "rules.md").write_text("".join(chapters), encoding="utf-8")
    figures, pages = _build(space, "booklets", {"name": "Harbour", "file": "rules.md"})
    if "".join(pages).count("dusk") != 42 * size:
        raise BenchError("booklets.pdf lacks some of its text")
    return figures


def _build(space: Workspace, section: str, entry: dict[str, str]) -> tuple[Figures, list[str]]:
    text = json.dumps({"game": "heroclix", section: [entry]})
    (space.folder / SET).write_text(text, encoding="utf-8")
    figures = space.cardgen("build", "--paper", "letter")
    pdf = space.output / "set" / f"{section}.pdf"
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        # Only a map's key is read, since each of its sheets holds the whole map.
        pages = [
            "" if number and section == "maps" else document[number].get_textpage().get_text_range()
            for number in range(len(document))
        ]
    repeated = repeated_pictures(pdf)
    return replace(figures, file_bytes=pdf.stat().st_size, repeated_pictures=repeated), pages
