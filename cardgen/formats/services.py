"""The `mpc` and `tgc` targets: cards at the exact size that a print service asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.formats.bundle import Bundle
from cardgen.formats.cutouts import Leaf, leaves_of
from cardgen.formats.images import ImageJob
from cardgen.model.drawings import Drawing, Printable
from cardgen.model.lengths import INCH
from cardgen.model.pieces import Shape

_DPI = 300
SIZES = {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "tarot": (2.75, 4.75), "mini": (1.75, 2.5)}
_SLACK = 0.001  # inches: less than half a pixel


@dataclass(frozen=True)
class Service:
    name: str
    bleed: float


SERVICES = {
    "mpc": Service("MakePlayingCards", 36 / _DPI * INCH),
    "tgc": Service("The Game Crafter", 0.125 * INCH),
}


def service_bundle(printables: Sequence[Printable], title: str, service: Service) -> Bundle:
    bundle = Bundle(left_out=[each for each in printables if not _size_of(each.shape)])
    decks: dict[str, list[Leaf]] = {}
    for leaf in leaves_of(printables):
        if size := _size_of(leaf.piece.shape):
            decks.setdefault(size, []).append(leaf)
    cards = [card for size in decks for card in _add_deck(bundle, decks[size], size, service)]
    if not cards:
        return bundle
    # Only names that we made, so no cell needs quoting or can be taken for a formula.
    rows = (f"{card['copies']},{card['front']},{card['back']}\r\n" for card in cards)
    bundle.texts["quantities.csv"] = "".join(("quantity,front,back\r\n", *rows)).encode("utf-8-sig")
    manifest = {
        "title": title,
        "service": service.name,
        "dpi": _DPI,
        "total": sum(leaf.piece.copies for leaves in decks.values() for leaf in leaves),
        "cards": cards,
        "left_out": [{"id": each.id, "name": each.name} for each in bundle.left_out],
    }
    bundle.add_json("manifest.json", manifest)
    return bundle


def _size_of(shape: Shape) -> str | None:
    for name, (width, height) in SIZES.items():
        off = max(abs(shape.width / INCH - width), abs(shape.height / INCH - height))
        if off < _SLACK and not shape.round:
            return name
    return None


def _add_deck(
    bundle: Bundle, leaves: Sequence[Leaf], size: str, service: Service
) -> list[dict[str, object]]:
    """A service takes one back for all, or else one for each front."""
    folder = "" if size == "poker" else f"{size}/"
    one_back = len({leaf.back_id for leaf in leaves}) == 1

    def add(name: str, face: Drawing | None, leaf: Leaf) -> str:
        job = ImageJob((face,), leaf.piece.shape, _DPI, service.bleed)
        return bundle.add(f"{folder}{name}.png", job)

    return [
        {
            "id": leaf.piece.id,
            "name": leaf.name,
            "size": size,
            "copies": leaf.piece.copies,
            "front": add(f"fronts/{leaf.stem}", leaf.front, leaf),
            "back": add("back" if one_back else f"backs/{leaf.stem}", leaf.back, leaf),
        }
        for leaf in leaves
    ]
