"""What may be written for an object."""

from typing import Annotated

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroscape.common import SIZE, Target
from cardgen.model.entries import PIECES, piece
from cardgen.model.fields import whole


class Object(Target):
    pieces: list[
        Annotated[str, piece("card", "army-card", "footprint", "standee", "paper-mini")]
    ] = PIECES
    # The card has a box for each life.
    life: Annotated[int, whole(1, 40)] = Field(description="The wounds that destroy it.")
    size: Annotated[str, SIZE] | None = Field(
        None, description="Sets how far it is thrown. With none, it cannot be thrown."
    )
    hexes: Annotated[int, whole(1, 99)] = Field(1, description="The hexes that it covers.")

    other_names = vocabulary("heroscape", "object.other_names")
