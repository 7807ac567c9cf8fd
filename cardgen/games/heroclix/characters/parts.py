"""The parts of a character's card, for a layout's boxes."""

from collections.abc import Iterator
from typing import Any

from cardgen.games.heroclix.characters import by_click, dial, pieces
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.shared.parts import of_card
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet, PartBlocks, Record


def _dial(record: Record[Character], card_set: CardSet) -> Iterator[Block]:
    """The legend stays with the dial, or only a colour would name each power."""
    yield dial.whole_dial(record.entry, card_set)
    yield from dial.legend_blocks(record.entry, card_set.words)


def _derived(record: Record[Any], card_set: CardSet, has_rows: bool = True) -> Iterator[Block]:
    said = by_click.say(record.entry, record.derived, card_set.words, has_rows)
    if said.rows:
        yield dial.whole_rows(record.entry, card_set, said.rows)
    if said.sentences:
        yield Block("heroclix/derived.html", {"sentences": tuple(said.sentences)})


def sentences(record: Record[Any], card_set: CardSet) -> Iterator[Block]:
    return _derived(record, card_set, has_rows=False)


_SORTED = {
    "heroclix/facts.html": "stats",
    "heroclix/dial.html": "dial",
    "heroclix/legend.html": "dial",
    "heroclix/by_click.html": "derived",
}
PARTS: dict[str, PartBlocks] = {
    "dial": _dial,
    **of_card(pieces.card, "powers", "stats", also=_SORTED),
    "derived": _derived,
}
