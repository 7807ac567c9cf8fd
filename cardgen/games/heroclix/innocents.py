"""The `innocents` section: round tokens that show one value, Evasion."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.heroclix.rules import carry
from cardgen.games.heroclix.rules import innocents as rules
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat
from cardgen.games.shared.default_art import EMBLEM
from cardgen.model.diagnostics import Finding, warning
from cardgen.model.entries import PIECES, Entry, piece
from cardgen.model.fields import whole
from cardgen.model.looks import palette
from cardgen.model.pieces import Face, Piece
from cardgen.model.sets import CardSet, Derived, Record, Section
from cardgen.model.words import Words

_GREEN, _BLUE, _RED, _PURPLE = "#1d7044", "#1c4f96", "#a5212f", "#5f3494"
_RINGS = dict(zip(rules.USUAL_EVASIONS, (_GREEN, _BLUE, _RED), strict=True))
_CAPTOR_RULES = ("burden", "rescue", "cover", "covered")


class Innocent(Entry):
    pieces: list[Annotated[str, piece("token")]] = PIECES
    evasion: Annotated[int, whole(rules.LEAST_EVASION, rules.MOST_EVASION)] = Field(
        description="The squares it moves, the 2d6 roll that captures it, and how far from the "
        "map's centre line it may start."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "ev": "evasion", "eva": "evasion", "evade": "evasion", "evasion value": "evasion",
        "evasión": "evasion", "innocent": "name",
    }  # fmt: skip


def ring_color(evasion: int) -> str:
    return _RINGS.get(evasion, _PURPLE)


def _usual_evasion(entry: Innocent, card_set: CardSet) -> Iterator[Finding]:
    usual = rules.USUAL_EVASIONS
    if entry.evasion not in usual:
        yield warning(
            "unusual-evasion",
            f"Evasion {entry.evasion} is unusual: the rules use {usual[0]} to {usual[-1]}",
            "evasion",
            hint=f"it prints as written; {rules.capturing_rolls(entry.evasion)} of the "
            f"{rules.ROLLS} rolls would capture it",
        )


def _derive(entry: Innocent, card_set: CardSet) -> Derived:
    return {
        "move": entry.evasion,
        "roll_needed": entry.evasion,
        "capture_chance": float(rules.capture_chance(entry.evasion)),
        "max_from_center": entry.evasion,
    }


def _pieces(record: Record[Innocent], card_set: CardSet) -> Iterator[Piece]:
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
    """This side is used in play, so a set's own `back` does not replace it."""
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


INNOCENTS = Section(
    "innocents",
    "People to capture or protect, as 1.5-inch tokens.",
    Innocent,
    _pieces,
    _derive,
    (_usual_evasion,),
)
