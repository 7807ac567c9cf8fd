"""What may be written for an Innocent."""

from typing import Annotated

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroclix.rules import innocents as rules
from cardgen.model.entries import PIECES, Entry, piece
from cardgen.model.fields import whole


class Innocent(Entry):
    pieces: list[Annotated[str, piece("token")]] = PIECES
    evasion: Annotated[int, whole(rules.LEAST_EVASION, rules.MOST_EVASION)] = Field(
        description="The squares it moves, the 2d6 roll that captures it, and how far from the "
        "map's centre line it may start."
    )

    other_names = vocabulary("heroclix", "innocent.other_names")
