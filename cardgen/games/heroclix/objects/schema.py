"""What may be written for an object."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.heroclix.rules.objects import WEIGHTS
from cardgen.model.entries import PIECES, Entry, piece
from cardgen.model.fields import Prose, choice, whole

_OTHER_WORDS = {
    "l": "light", "light object": "light", "ligero": "light", "objeto ligero": "light",
    "h": "heavy", "heavy object": "heavy", "pesado": "heavy", "objeto pesado": "heavy",
}  # fmt: skip

Weight = Annotated[str, choice(*WEIGHTS, also=_OTHER_WORDS)]


class Liftable(Entry):
    pieces: list[Annotated[str, piece("token", "card")]] = PIECES
    weight: Weight = Field(description="Lifting a heavy one takes Super Strength.")
    text: Prose | None = Field(None, description="Its own rules, for the token's back.")

    other_names: ClassVar[Mapping[str, str]] = {"wt": "weight", "type": "weight", "object": "name"}


class Object(Liftable):
    points: Annotated[int, whole(0, 999)] | None = Field(None, description="What it costs a force.")

    other_names: ClassVar[Mapping[str, str]] = {"pts": "points", "cost": "points"}


class Treasure(Liftable):
    weight: Weight = Field("light", description=Object.model_fields["weight"].description)
    points: Annotated[int, whole(0, 999)] | None = Field(
        None, description="The victory points that it is worth."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "pts": "points", "vp": "points", "victory points": "points", "value": "points",
        "worth": "points", "treasure": "name",
    }  # fmt: skip
