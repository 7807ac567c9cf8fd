"""The parts of a game's own card, which a layout may put in its boxes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from cardgen.games.shared.blocks import is_flavor, stats
from cardgen.model.pieces import Block, LabelledNumber, Piece
from cardgen.model.sets import CardSet, PartBlocks, Record

Card = Callable[[Record[Any], CardSet], Iterable[Piece]]

_STATS = stats().template


def tiles(numbers: Iterable[LabelledNumber]) -> list[Block]:
    """Numbers that share out the room of their box."""
    shown = tuple(numbers)
    return [Block("shared/parts/tiles.html", {"stats": shown})] if shown else []


def of_card(
    card: Card,
    *names: str,
    also: Mapping[str, str] | None = None,
    with_corner: bool = False,
) -> dict[str, PartBlocks]:
    """Sorts a card's blocks into parts. `also` gives the part for a template of the game's.

    Rows of numbers are `stats`, what sits at the foot is `derived`, and other text is `powers`.
    """

    def part_of(block: Block) -> str:
        if also and block.template in also:
            return also[block.template]
        if block.template == _STATS:
            return "stats"
        return "derived" if block.at_foot else "" if is_flavor(block) else "powers"

    def blocks(name: str, record: Record[Any], card_set: CardSet) -> Iterator[Block]:
        face = next(iter(card(record, card_set))).front
        chosen = [block for block in face.blocks if part_of(block) == name]
        if name == "stats":
            corner: Any = face.context["corner"] if with_corner else None
            rows: list[Any] = [each.data.get("stats") or each.data.get("tiles") for each in chosen]
            yield from tiles(filter(None, (corner, *(n for row in rows for n in row or ()))))
            chosen = [block for block, row in zip(chosen, rows, strict=True) if not row]
        yield from chosen

    return {name: partial(blocks, name) for name in names}
