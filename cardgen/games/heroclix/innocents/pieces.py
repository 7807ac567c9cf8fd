"""What each piece of an Innocent holds."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.games.heroclix.innocents.schema import Innocent
from cardgen.games.heroclix.rules import carry
from cardgen.games.heroclix.rules import innocents as rules
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat
from cardgen.games.shared.default_art import EMBLEM
from cardgen.model.looks import palette
from cardgen.model.pieces import Face, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

_GREEN, _BLUE, _RED, _PURPLE = "#1d7044", "#1c4f96", "#a5212f", "#5f3494"
_RINGS = dict(zip(rules.USUAL_EVASIONS, (_GREEN, _BLUE, _RED), strict=True))
_CAPTOR_RULES = ("burden", "rescue", "cover", "covered")


def ring_color(evasion: int) -> str:
    return _RINGS.get(evasion, _PURPLE)


def token_pieces(record: Record[Innocent], card_set: CardSet) -> Iterator[Piece]:
    evasion = record.entry.evasion
    token = faces.token(
        record,
        card_set,
        value=Stat(card_set.words("heroclix.evasion"), str(evasion)),
        default_art=EMBLEM,
        palette=palette(ring_color(evasion)),
    )
    yield replace(token, back=_captured(token.front, card_set.words))
    if record.entry.flavor:  # both sides of the token are in use
        card = faces.card(
            record,
            card_set,
            subtitle="",
            blocks=(),
            corner=Stat(card_set.words("heroclix.evasion"), str(evasion)),
            palette=palette(ring_color(evasion)),
        )
        yield replace(card, part="card", once=True)


def _captured(front: Face, words: Words) -> Face:
    """The captured side is used in play, so a set's own `back` does not replace it."""
    numbers = {
        "speed": words.number(-rules.CAPTOR_SPEED_PENALTY),
        "passengers": carry.HOLDING_PASSENGERS,
    }
    context = {
        "heading": words("heroclix.captured.heading"),
        "rules": tuple(words(f"heroclix.captured.{rule}", **numbers) for rule in _CAPTOR_RULES),
    }
    figure = front.art and replace(front.art, files=front.art.files[:1])  # with no prop
    return replace(front, template="heroclix/captured.html", context=context, art=figure)
