"""What may be written for an object."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.heroscape.common import SIZE, Target
from cardgen.model.entries import PIECES, piece
from cardgen.model.fields import whole


class Object(Target):
    pieces: list[Annotated[str, piece("card", "army-card", "footprint", "standee")]] = PIECES
    # The card has a box for each life.
    life: Annotated[int, whole(1, 40)] = Field(description="The wounds that destroy it.")
    size: Annotated[str, SIZE] | None = Field(
        None, description="Sets how far it is thrown. With none, it cannot be thrown."
    )
    hexes: Annotated[int, whole(1, 99)] = Field(1, description="The hexes that it covers.")

    other_names: ClassVar[Mapping[str, str]] = {
        "hex": "hexes", "spaces": "hexes", "hexes covered": "hexes", "footprint": "hexes",
        "casillas": "hexes", "object": "name",
        "pts": "points", "cost": "points", "puntos": "points",
    }  # fmt: skip
