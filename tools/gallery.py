"""Draws the manual's pictures from real builds of the bundled sets. `make gallery` runs it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageChops, ImageDraw

import cardgen
from cardgen.assets.folders import CONTENT, GAME_PACKAGES
from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.written.sources import Source
from cardgen.pdf.raster import rasterise
from cardgen.pipeline.selection import choose
from tools.dial_pictures import dial_rows
from tools.standee_picture import standee_steps

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
MOST_BYTES = 200_000

_PIECE_DPI = 130
_TABLE = "#dde1e7"
_GAP = 14
_MAP_HEIGHT = 400
_SMOOTHING = 4  # corners are drawn this much larger, since Pillow does not anti-alias

# A piece is SET:ID. A game lists those of its own picture.
_GAME_PAGES = {
    path.parent.name: path.read_text(encoding="utf-8").split()
    for path in sorted(GAME_PACKAGES.glob("*/gallery.txt"))
}
_TOKENS = (
    "innocents:schoolkid",
    "innocents:scientist",
    "innocents:magician",
    "innocents:royal-crown",
    "objects:bicycle",
    "objects:taxi",
)
_OWN_KINDS = ("bottled-dawn", "tide-in-a-jar", "second-midnight", "glowcap")
_NIGHT = "heroclix/game-night"
_NIGHT_MAPS = ("the-lantern-lounge", "the-marlowe-gallery", "the-alhambra-theatre")
_OTHER_MAPS = {
    "heroscape/ford": "tollgate-ford",
    "dnd/barrow": "the-thornwood-barrow",
    "havokk/cove": "siren-cove",
}
_HONEY_RUN = {
    "honey-run": "cupcake market-jar sunflower bee orange-ladybird drops-2",
    "honey-run-orders": "honey-toast cough-drops birthday-cake bears-ransom",
    "honey-run-tiles": "hive sunflower rose hyacinth web",
}


def piece(path: Path, entry: str, side: str = "front", **options: Any) -> Image.Image:
    """One face of an entry's first piece, cut out."""
    with TemporaryDirectory() as output:
        (done,) = cardgen.export(
            path, to="png", output=output, only=entry, dpi=_PIECE_DPI, allow=CONTENT, **options
        )
        folder = done.targets[0].folder
        first = json.loads((folder / "manifest.json").read_bytes())["pieces"][0]
        with Image.open(folder / first[side]) as face:
            return _rounded(face.convert("RGBA"))


def bundled(game: str, reference: str, side: str = "front", **options: Any) -> Image.Image:
    name, entry = reference.split(":")
    return piece(CONTENT / game / f"{name}.yaml", entry, side, **options)


def sheet(name: str, kind: str, dpi: int, page: int = 0, **options: Any) -> Image.Image:
    """A page of a bundled set's PDF."""
    with TemporaryDirectory() as output:
        path = CONTENT / f"{name}.yaml"
        options.setdefault("paper", "letter")
        (built,) = cardgen.build(path, output=output, allow=CONTENT, **options)
        pdf = next(file.path for file in built.files if file.kind == kind)
        return rasterise(pdf.read_bytes(), dpi, page).convert("RGBA")


def whole_map(name: str, entry: str) -> Image.Image:
    """Maps differ in size, so each is brought to one height."""
    page = sheet(name, "maps", 48, paper="piece", only=entry)
    return page.resize((page.width * _MAP_HEIGHT // page.height, _MAP_HEIGHT))


def _rounded(face: Image.Image) -> Image.Image:
    mask = Image.new("L", (face.width * _SMOOTHING, face.height * _SMOOTHING))
    radius = _PIECE_DPI * _SMOOTHING // 8
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius, fill=255)
    face.putalpha(ImageChops.darker(face.getchannel("A"), mask.reduce(_SMOOTHING)))
    return face


def row(images: Sequence[Image.Image]) -> Image.Image:
    width = sum(image.width + _GAP for image in images) + _GAP
    table = Image.new("RGB", (width, max(image.height for image in images) + 2 * _GAP), _TABLE)
    left = _GAP
    for image in images:
        table.paste(image, (left, (table.height - image.height) // 2), image)
        left += image.width + _GAP
    return table


def _first_token() -> Image.Image:
    tutorial = (PICTURES.parent / "start/tutorial.md").read_text(encoding="utf-8")
    with TemporaryDirectory() as folder:
        path = Path(folder, "harbour.yaml")
        path.write_text(tutorial.split("```yaml\n")[1].split("```")[0], encoding="utf-8")
        return piece(path, "ferry-captain")


def _standee() -> list[Image.Image]:
    source = Source(CONTENT / "havokk" / "skirmish.yaml", "skirmish", (CONTENT,))
    card_set, _ = SetLoader(FileReader(), GAMES).open(source)
    assert card_set is not None
    (chosen,) = choose(card_set, ["old-marl-standee"])
    return standee_steps(piece(source.path, chosen.id), chosen.piece.front.shape)


def _game_night() -> Iterator[tuple[str, list[Image.Image]]]:
    yield "maps", [whole_map(_NIGHT, entry) for entry in _NIGHT_MAPS]
    yield "other-maps", [whole_map(*each) for each in _OTHER_MAPS.items()]
    page = sheet(_NIGHT, "scenarios", 50, only="final-curtain")
    yield "game-night", [page, sheet(_NIGHT, "booklets", 64, 3, only="a-night-on-the-town")]


def rows() -> Iterator[tuple[str, list[Image.Image]]]:
    yield from _game_night()
    yield "sheet", [sheet("heroclix/innocents", "tokens", 90)]
    yield "first-token", [_first_token()]
    for game, references in _GAME_PAGES.items():
        yield game, [bundled(game, reference) for reference in references]
    yield "tokens", [bundled("heroclix", reference) for reference in _TOKENS]
    yield from dial_rows()
    backs = [bundled(game, references[0], "back") for game, references in _GAME_PAGES.items()]
    yield "backs", [*backs, bundled("heroclix", "innocents:doctor", "back")]
    yield "standee", _standee()
    yield "own-kinds", [bundled("custom", f"night-market:{entry}") for entry in _OWN_KINDS]
    for name, entries in _HONEY_RUN.items():
        yield name, [bundled("custom", f"honey-run:{entry}") for entry in entries.split()]
    yield "honey-run-sheets", [sheet("custom/honey-run", k, 56, 1) for k in ("cards", "tokens")]
    unit = "heroscape", "armies:captain-halyard"
    yield "options", [bundled(*unit), bundled(*unit, low_ink=True), bundled(*unit, language="es")]
    yield (
        "card-sheets",
        [
            sheet("heroscape/armies", "cards", 56),
            sheet("dnd/heroes", "cards", 56, fold=True),
        ],
    )
    yield (
        "other-sheets",
        [
            sheet("heroclix/objects", "tokens", 64, labels="avery-8293"),
            sheet("havokk/reminders", "tables", 64),
        ],
    )


def save(image: Image.Image, path: Path) -> None:
    """Saves in 256 colours, which suit flat art and keep the repository small."""
    image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
    if (size := path.stat().st_size) > MOST_BYTES:
        raise SystemExit(f"{path} has {size:,} bytes, and the limit is {MOST_BYTES:,}")


if __name__ == "__main__":
    for name, images in rows():
        save(row(images), PICTURES / f"{name}.png")
        print(f"docs/pictures/{name}.png")
