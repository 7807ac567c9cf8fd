"""What a bystander's entry may hold, and what the rules ask of it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.checks import POWER_CHECKS
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.rules.powers import ROWS
from cardgen.model.diagnostics import Finding, error
from cardgen.model.entries import PIECES, piece
from cardgen.model.fields import Flag, whole
from cardgen.model.sets import CardSet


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

    other_names: ClassVar[Mapping[str, str]] = {
        "bystander": "name", "pog": "name", "autónomo": "autonomous",
    }  # fmt: skip


def _one_click(entry: Bystander, card_set: CardSet) -> Iterator[Finding]:
    for row in ROWS:
        cells = schema.cells(entry, row)
        if not all(cell.empty for cell in cells[1:]):
            message = f"a bystander has one click, and `{row}` lists {len(cells)}"
            hint = "write one value, as in `8 charge`. A figure with a dial goes in `characters`"
            yield error("dial-length", message, row, hint=hint)
            return
        if not cells:
            yield error("missing-field", f"`{row}` is empty", row, hint='write a value, or "-"')
    if not schema.last_click(entry):
        yield error("dial-length", "this bystander has no value in any row", "speed")


def _one_point_value(entry: Bystander, card_set: CardSet) -> Iterator[Finding]:
    if len(entry.points) > 1:
        message = f"a bystander has one point value, and `points` lists {len(entry.points)}"
        yield error("bad-value", message, "points", hint="write one whole number, with no comma")


CHECKS = (_one_click, _one_point_value, *POWER_CHECKS)
