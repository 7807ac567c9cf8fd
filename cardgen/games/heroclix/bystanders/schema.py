"""What may be written for a bystander."""

from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.schema import Character
from cardgen.model.entries import PIECES, piece
from cardgen.model.fields import Flag, whole


class Bystander(Character):
    pieces: list[Annotated[str, piece("token", "card")]] = PIECES
    points: list[Annotated[int, whole(0, schema.MOST_POINTS)]] = Field(
        [], description="Its point value, if it has one."
    )
    speed: list[schema.SpeedCell] = Field(description="A value and perhaps a power: `8 charge`.")
    attack: list[schema.AttackCell] = Field(description="Likewise: `9`, `10 special`.")
    defense: list[schema.DefenseCell] = Field(description="Likewise: `16 toughness`.")
    damage: list[schema.DamageCell] = Field(description="Likewise: `1`.")
    autonomous: Flag = Field(
        False, description="Whether its actions are left out of its player's total."
    )

    # A class variable hides a character's field.
    starts: ClassVar[list[int]] = []  # type: ignore[misc]
    token_size: ClassVar[None] = None  # type: ignore[misc]
    dial_size: ClassVar[None] = None  # type: ignore[misc]

    other_names = vocabulary("heroclix", "bystander.other_names")
