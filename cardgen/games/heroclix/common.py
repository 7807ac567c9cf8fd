"""A token's rules on its back, or on a card when the back cannot hold them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardgen.model.diagnostics import quote, warning
from cardgen.model.markup import Rich, literal
from cardgen.model.pieces import Face, Overflow, Piece
from cardgen.model.sets import CardSet, Record


def with_text(
    token: Piece,
    text: Sequence[Rich],
    card: Piece,
    record: Record[Any],
    card_set: CardSet,
    field: str,
) -> Piece:
    """The back with the text is used in play, so a set's own `back` does not replace it."""
    if not text:
        return token

    def back(name: str, paragraphs: Sequence[Rich]) -> Face:
        context = {"name": name, "paragraphs": tuple(paragraphs)}
        return replace(token.front, template="heroclix/text_back.html", context=context, art=None)

    pointer = back(card_set.game.title, [literal(card_set.words("heroclix.see_card"), bold=True)])
    if "card" in record.entry.asked_for():
        overflow = Overflow(pointer)
    else:
        moved = warning(
            "text-on-card",
            f"the text of {quote(record.name)} is too long for a token's back, so it is on a card",
            field,
            hint="shorten it, or ask for the card with `pieces: [token, card]`",
        )
        overflow = Overflow(pointer, card, moved)
    return replace(token, back=back(record.name, text), overflow=overflow)
