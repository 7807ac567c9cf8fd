"""Plans images of cards at the exact size that a print service asks for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from posixpath import basename
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardgen.formats.export_plan import ExportPlan, FrontAndBack, pairs_of
from cardgen.formats.file_names import numbered
from cardgen.formats.images import ImageJob
from cardgen.model.lengths import INCH, MM
from cardgen.model.pieces import CARD_SIZES, Shape
from cardgen.model.printed.drawings import Drawing, Printable

_DPI = 300
_EURO = "63x88mm"
SIZES = CARD_SIZES | {_EURO: Shape(63 * MM, 88 * MM)}
_ORDERED = ("poker", _EURO)  # the one card that mpc-autofill orders
_SLACK = 0.2 * MM  # a size rounded in another unit, such as 63.5 × 89 mm, is the same card
_MOST_CARDS = 612  # in one order
_STOCK = "(S30) Standard Smooth"


@dataclass(frozen=True)
class Service:
    name: str
    bleed: float
    euro_pixels: tuple[int, int]  # which do not follow from the bleed
    autofill: bool = False  # whether mpc-autofill can place its orders

    def frame(self, size: str) -> tuple[float, float]:
        """The size of an image, which is always upright."""
        if size == _EURO:
            width, height = self.euro_pixels
            return width / _DPI * INCH, height / _DPI * INCH
        return SIZES[size].width + 2 * self.bleed, SIZES[size].height + 2 * self.bleed


SERVICES = {
    "mpc": Service("MakePlayingCards", 36 / _DPI * INCH, (816, 1110), autofill=True),
    "tgc": Service("The Game Crafter", 0.125 * INCH, (825, 1125)),
}


def plan_service_cards(printables: Sequence[Printable], title: str, service: Service) -> ExportPlan:
    plan = ExportPlan(left_out=[each for each in printables if not _is_taken(each)])
    decks: dict[str, list[FrontAndBack]] = {}
    printables = list(filter(_is_taken, printables))
    for pair in pairs_of(printables):
        if size := _size_of(pair.piece.shape):
            decks.setdefault(size, []).append(pair)
    cards = [card for size in decks for card in _add_deck(plan, decks[size], size, service)]
    if not cards:
        return plan
    if service.autofill:
        ordered = (card for card in cards if card["size"] in _ORDERED)
        plan.order = [(c["front"], c["back"]) for c in ordered for _ in range(c["copies"])]
        plan.unordered = [p for p in printables if _size_of(p.shape) not in (None, *_ORDERED)]
    # Only names that we made, so no cell needs quoting or can be taken for a formula.
    rows = (f"{card['copies']},{card['front']},{card['back']}\r\n" for card in cards)
    plan.texts["quantities.csv"] = "".join(("quantity,front,back\r\n", *rows)).encode("utf-8-sig")
    manifest = {
        "title": title,
        "service": service.name,
        "dpi": _DPI,
        "total": sum(pair.piece.copies for pairs in decks.values() for pair in pairs),
        "cards": cards,
        "left_out": [{"id": each.id, "name": each.name} for each in plan.left_out],
    }
    plan.add_json("manifest.json", manifest)
    return plan


def _is_taken(piece: Printable) -> bool:
    """A map or a booklet's page is no card, even if it is of a card's size."""
    return piece.kind not in ("maps", "scenarios", "booklets") and bool(_size_of(piece.shape))


def _size_of(shape: Shape) -> str | None:
    short, long = sorted((shape.width, shape.height))
    for name, size in SIZES.items():
        off = max(abs(short - size.width), abs(long - size.height))
        if off < _SLACK and shape.is_plain and not shape.round:
            return name
    return None


def _add_deck(
    plan: ExportPlan, pairs: Sequence[FrontAndBack], size: str, service: Service
) -> list[dict[str, Any]]:
    """A service takes one back for all, or else one for each front."""
    folder = "" if size == "poker" else f"{size}/"
    one_back = len({pair.back_id for pair in pairs}) == 1

    def add(name: str, face: Drawing | None, pair: FrontAndBack, turn: int) -> str:
        # A landscape back turns against its front, so that their tops lie on the same edge.
        shape = pair.piece.shape
        turns = turn if shape.width > shape.height else 0
        job = ImageJob((face,), shape, _DPI, frame=service.frame(size), turns=turns)
        return plan.add(f"{folder}{name}.png", job)

    return [
        {
            "id": pair.piece.id,
            "name": pair.name,
            "size": size,
            "copies": pair.piece.copies,
            "front": add(f"fronts/{pair.stem}", pair.front, pair, 1),
            "back": add("back" if one_back else f"backs/{pair.stem}", pair.back, pair, -1),
        }
        for pair in pairs
    ]


def autofill_orders(plan: ExportPlan, folder: str) -> Iterator[tuple[str, bytes]]:
    """Orders for mpc-autofill. They lie beside the target's folder, and name images from there."""
    # Equal backs have a file for each front, and one of them is enough to upload.
    first = {name: f"{folder}/{names[0]}" for _, names in plan.distinct_images() for name in names}
    cards = [(f"{folder}/{front}", first[back]) for front, back in plan.order]
    for number, start in enumerate(range(0, len(cards), _MOST_CARDS), 1):
        yield f"{numbered(folder, number)}.xml", _order(cards[start : start + _MOST_CARDS])


def _order(cards: Sequence[tuple[str, str]]) -> bytes:
    fronts, backs = zip(*cards, strict=True)
    ((usual, _),) = Counter(backs).most_common(1)
    order = Element("order")
    _add(order, "details", quantity=str(len(cards)), stock=_STOCK, foil="false")
    for side, images in (("fronts", fronts), ("backs", backs)):
        slots: dict[str, list[str]] = {}
        for slot, image in enumerate(images):
            if side == "fronts" or image != usual:
                slots.setdefault(image, []).append(str(slot))
        parent = SubElement(order, side)
        for image, numbers in slots.items():
            places, name = ",".join(numbers), basename(image)
            _add(parent, "card", id=image, sourceType="Local File", slots=places, name=name)
    SubElement(order, "cardback").text = usual
    indent(order)
    return bytes(tostring(order, "utf-8", xml_declaration=True)) + b"\n"


def _add(parent: Element, tag: str, **texts: str) -> None:
    element = SubElement(parent, tag)
    for name, text in texts.items():
        SubElement(element, name).text = text
