"""Which cards lie in one deck, and what it is called."""

from collections import Counter
from collections.abc import Sequence

from cardgen.formats.front_and_back import FrontAndBack


def named_decks(cards: Sequence[FrontAndBack], title: str) -> list[tuple[str, list[FrontAndBack]]]:
    """One for each section, size and back. Cards whose backs are all different stay together."""
    uses: Counter[object] = Counter()
    for card in cards:
        if card.number == 1 and not card.piece.rules_on_back:
            uses[_deck_of(card)] += card.piece.copies
    decks: dict[object, list[FrontAndBack]] = {}
    for card in cards:
        deck = _deck_of(card)
        decks.setdefault(deck if uses[deck] > 1 else deck[:-1], []).append(card)
    named, numbers = [], Counter[str]()
    for held in decks.values():
        section = held[0].piece.section
        numbers[section] += 1
        name = f"{title}: {section}" + (f" ({numbers[section]})" if numbers[section] > 1 else "")
        named.append((name if len(decks) > 1 else title, held))
    return named


def _deck_of(card: FrontAndBack) -> tuple[object, ...]:
    """By the back that it is meant to have, even if its text has taken that side."""
    piece = card.piece
    return piece.section, piece.kind, piece.shape, piece.back and piece.back.id
