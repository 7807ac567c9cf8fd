"""Finds the cards that a player could tell from the rest of their deck, face down."""

from collections import Counter
from collections.abc import Iterator

from cardgen.model.diagnostics import Diagnostic, quote, warning
from cardgen.pipeline.rendered_sets import RenderedSet


def marked_backs(rendered: RenderedSet) -> Iterator[Diagnostic]:
    """A deck is the cards of one shuffled section that are meant to have the same back."""
    cards = [
        (piece, record, (record.section.name, piece.back.id))
        for piece, record in zip(rendered.printables, rendered.records, strict=True)
        if record.section.shuffled and piece.kind == "cards" and piece.back
    ]
    sizes = Counter(deck for _, _, deck in cards)
    for piece, record, deck in cards:
        if len(piece.faces) > 1 and sizes[deck] > 1:
            hint = "shorten the text, choose larger cards, or use sleeves that hide the back"
            if record.section.kind:
                hint += f"; if nobody shuffles {quote(deck[0])}, declare it with `shuffled: false`"
            message = (
                f"the text of {quote(piece.name)} continues on its back, "
                "which marks the card in a shuffled deck"
            )
            yield record.place(warning("marked-back", message, hint=hint))
