"""Heroscape's own keys at the top of a set."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.heroscape.generals import General
from cardgen.games.heroscape.rules import CASUAL, VERSIONS, Version
from cardgen.model.entries import Model
from cardgen.model.fields import choice
from cardgen.model.sets import CardSet


class Settings(Model):
    rules: Annotated[str, choice(*VERSIONS, also={"2022": CASUAL.name})] = Field(
        CASUAL.name, description="The version of the throwing rules that the cards follow."
    )
    generals: list[General] = Field(
        [], description="Band colours, as `Name: colour`. Any other general's name picks its own."
    )

    other_names: ClassVar[Mapping[str, str]] = {"ruleset": "rules", "throwing": "rules"}


def version_of(card_set: CardSet) -> Version:
    return VERSIONS[card_set.settings_as(Settings).rules]
