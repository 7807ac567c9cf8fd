"""Moves to a card the text that a real layout shows to be too long for a piece's back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.model.printed.drawings import Rendered
from cardgen.pipeline.selection import Chosen, distinct

_TOO_LONG = {"does-not-fit", "name-too-long", "text-clipped", "text-near-cut"}


def overflows(chosen: Chosen, sides: Sequence[Rendered]) -> bool:
    if not chosen.piece.overflow:
        return False
    back = sides[1]
    return len(back.drawings) > 1 or any(each.code in _TOO_LONG for each in back.findings)


def instead(chosen: Chosen, ids: Sequence[str]) -> Iterator[Chosen]:
    """The piece with a back that points to the card, and one card for all its copies."""
    overflow = chosen.piece.overflow
    assert overflow
    yield chosen._replace(piece=replace(chosen.piece, back=overflow.back))
    if overflow.card:
        id = distinct([*ids, f"{chosen.id}-{overflow.card.part}"])[-1]
        yield Chosen(id, chosen.record, overflow.card, 1)
