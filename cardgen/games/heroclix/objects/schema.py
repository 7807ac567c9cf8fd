"""What may be written for an object."""

from typing import Annotated

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroclix.rules.objects import WEIGHTS
from cardgen.model.entries import PIECES, Entry, piece
from cardgen.model.fields import Prose, choice, whole

_OTHER_WORDS = vocabulary("heroclix", "weights")

Weight = Annotated[str, choice(*WEIGHTS, also=_OTHER_WORDS)]


class Liftable(Entry):
    pieces: list[Annotated[str, piece("token", "card")]] = PIECES
    weight: Weight = Field(description="Lifting a heavy one takes Super Strength.")
    text: Prose | None = Field(None, description="Its own rules, for the token's back.")

    other_names = vocabulary("heroclix", "liftable.other_names")


class Object(Liftable):
    points: Annotated[int, whole(0, 999)] | None = Field(None, description="What it costs a force.")

    other_names = vocabulary("heroclix", "object.other_names")


class Treasure(Liftable):
    weight: Weight = Field("light", description=Object.model_fields["weight"].description)
    points: Annotated[int, whole(0, 999)] | None = Field(
        None, description="The victory points that it is worth."
    )

    other_names = vocabulary("heroclix", "treasure.other_names")
