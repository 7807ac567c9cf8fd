"""What may be written for a character."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroscape.common import Target, Value
from cardgen.games.heroscape.rules import HERO_FIGURES
from cardgen.games.shared.fields import TOKEN_SIZE, TokenSize, word_partings
from cardgen.games.shared.powers import folded_name
from cardgen.games.shared.scenarios.fielding import Fielded
from cardgen.model.entries import PIECES, piece
from cardgen.model.fields import Flag, Line, choice, whole
from cardgen.model.written.values import fold

SUPER_STRENGTH = frozenset(map(fold, ("Super Strength", "Superfuerza")))
_RARITY = choice("unique", "uncommon", "common", "event", also=vocabulary("heroscape", "rarities"))
_UNIT = choice("hero", "squad", also={"héroe": "hero", "escuadra": "squad"})


class Character(Target):
    pieces: list[Annotated[str, piece("card", "army-card", "token", "standee", "paper-mini")]] = (
        PIECES
    )
    move: Value = Field(description="The spaces that it moves.")
    range: Value = Field(description="How far it attacks. 1 is adjacent.")
    attack: Value = Field(description="The dice that it attacks with.")
    identity: Line | None = Field(None, description="Who it really is. Printed under its name.")
    general: Line | None = Field(None, description="Whom it follows. Sets the band's colour.")
    species: Line | None = Field(None, description="Its species, such as Human.")
    class_: Line | None = Field(None, alias="class", description="Its class, such as Scout.")
    personality: Line | None = Field(None, description="Its personality, such as Wild.")
    rarity: Annotated[str, _RARITY] | None = Field(None, description="Its rarity.")
    unit: Annotated[str, _UNIT] | None = Field(
        None, description="Default: a squad if it has several `figures`, else a hero."
    )
    figures: Annotated[int, whole(1, 24)] | None = Field(
        None, description="The figures that share the card. A hero is one."
    )
    super_strength: Flag = Field(
        False, description="Whether it throws with Super Strength. Default: if it lists the power."
    )
    token_size: TokenSize | None = TOKEN_SIZE

    other_names = vocabulary("heroscape", "character.other_names")
    loose_names = vocabulary("heroscape", "character.loose_names")
    share_a_value: ClassVar[Collection[str]] = (*Target.share_a_value, "rarity", "unit")

    @classmethod
    def partings(cls, name: str, text: str) -> Iterable[Mapping[str, str]]:
        if name in Target.share_a_value:
            return super().partings(name, text)
        ways = word_partings(text, ("rarity", "unit", "figures"))
        return (way for way in ways if "unit" in way or "figures" not in way)

    def piece_count(self) -> int:
        for_each_figure = sum(
            self.asked_for().get(name, 0) for name in ("token", "standee", "paper-mini")
        )
        return super().piece_count() + self.copies * for_each_figure * ((self.figures or 1) - 1)

    def fielded(self) -> Fielded:
        """Most large and huge figures stand on two hexes. Only common ones share a card."""
        return Fielded(
            () if self.points is None else (self.points,),
            self.figures or 1,
            2 if self.size in ("large", "huge") else 1,
            shares_card=self.rarity == "common",
        )

    def is_squad(self) -> bool:
        return self.unit == "squad" if self.unit else (self.figures or 0) > HERO_FIGURES

    def has_super_strength(self) -> bool:
        if "super_strength" in self.model_fields_set:
            return self.super_strength
        return self.lists_super_strength()

    def lists_super_strength(self) -> bool:
        return not SUPER_STRENGTH.isdisjoint(map(folded_name, self.powers))
