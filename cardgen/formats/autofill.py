"""An order for mpc-autofill, a program that fills in a deck at MakePlayingCards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from posixpath import basename
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardgen.formats.export_plan import ExportPlan
from cardgen.formats.file_names import numbered

_MOST_CARDS = 612  # in one order
_STOCK = "(S30) Standard Smooth"


def orders(plan: ExportPlan, folder: str) -> Iterator[tuple[str, bytes]]:
    """The order files lie beside the target's folder, and name its images from there."""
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
