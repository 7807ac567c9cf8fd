"""What may be written of a character."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.havokk.common import Sized
from cardgen.games.havokk.encumbrance.weights import BodyWeight
from cardgen.games.havokk.rules.encumbrance import KILOGRAMS
from cardgen.games.havokk.rules.movement import USUAL_MOVE
from cardgen.games.shared.fields import TOKEN_SIZE, TokenSize
from cardgen.games.shared.powers import Power
from cardgen.games.shared.scenarios.fielding import Fielded
from cardgen.model.entries import PIECES, Model, piece
from cardgen.model.fields import Flag, Line, Prose, reference, whole
from cardgen.model.written.values import Fields, Text, Value

_COUNT = re.compile(r"\s[x×] ?(\d+)$")


class Holding(Model):
    item: Annotated[str, reference("items")] = Field(
        description="The name or id of one of the `items`."
    )
    count: Annotated[int, whole(1, 9999)] = Field(1, description="How many of it.")

    other_names = vocabulary("havokk", "holding.other_names")

    @classmethod
    def expand(cls, value: Value) -> Value:
        """`Torch`, or `Torch x3`."""
        if not isinstance(value, Text):
            return value
        parts = map(value.part, _COUNT.split(value, maxsplit=1))
        return Fields(zip(("item", "count"), parts, strict=False), value.position)


class Character(Sized):
    pieces: list[Annotated[str, piece("card", "token", "standee", "paper-mini")]] = PIECES
    hp: Annotated[int, whole(1, 9999)] = Field(description="Maximum HP.")
    move: Annotated[int, whole(0, 99)] = Field(USUAL_MOVE, description="Units moved with no load.")
    vigor: Annotated[int, whole(0, 99)] | None = Field(None, description="For Vigor checks.")
    spirit: Annotated[int, whole(0, 99)] | None = Field(None, description="For Spirit checks.")
    weight: BodyWeight | None = Field(
        None, description="Body weight in kg or lb. Needed to hold an item that states a mass."
    )
    role: Line | None = Field(None, description="Its class or kind, printed under its name.")
    flies: Flag = Field(False, description="It can fly.")
    free_swimmer: Flag = Field(False, description="A trait spares it the half move of swimming.")
    equipped: list[Holding] = Field(
        [], description="Items in its slots. Only those that state a weight count as load."
    )
    carries: list[Holding] = Field([], description="Items that it hauls. All count as load.")
    text: Prose | None = Field(None, description="Rules text.")
    powers: list[Power] = Field([], description="Its traits and abilities.")
    token_size: TokenSize | None = TOKEN_SIZE

    other_names = vocabulary("havokk", "character.other_names")

    def fielded(self) -> Fielded:
        """The rules give no bases, so these cover what our standees do."""
        return Fielded(spaces={"large": 2, "colossal": 4}.get(self.known_size() or "", 1))

    def in_expressions(self) -> Mapping[str, object]:
        return {"weight": self.weight and float(self.weight.high * KILOGRAMS[self.weight.unit])}
