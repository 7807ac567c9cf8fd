"""What a set may write under `scenarios`."""

import re
from typing import Annotated

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroclix.characters.schema import MOST_POINTS
from cardgen.model.entries import Entry, Model, split_list
from cardgen.model.fields import Flag, Line, Prose, choice, reference, whole
from cardgen.model.written.values import Fields, Text, Value

_NUMBER = re.compile(r"\s*[-+−]?\d+([.,]\d+)?\s*")
_MODES = choice("scenario", "regular", also=vocabulary("heroclix", "modes"))


class TeamFigure(Model):
    character: Annotated[str, reference("characters", "bystanders")] | None = Field(
        None, description="A character or bystander of the set, by name or `id`."
    )
    name: Line | None = Field(None, description="The name of a miniature that you own.")
    count: Annotated[int, whole(0, 99)] = Field(1, description="How many the team has.")
    leadership: Flag | None = Field(
        None, description="Whether it starts with Leadership. Default: what its card says, or no."
    )
    points: Annotated[int, whole(0, MOST_POINTS)] | None = Field(
        None, description="What each costs. Default: the first point value on its card."
    )

    other_names = vocabulary("heroclix", "team_figure.other_names")

    @classmethod
    def expand(cls, value: Value) -> Value:
        """A bare number is so many figures, and a bare name is a character of the set."""
        if not isinstance(value, Text):
            return value
        key = "count" if _NUMBER.fullmatch(value) else "character"
        return Fields([(key, value)], value.position)

    @classmethod
    def split(cls, text: Text) -> list[Text]:
        return [text] if _NUMBER.fullmatch(text) else split_list(text)


class Team(Model):
    name: Line | None = Field(None, description="The team's name. Default: its number.")
    figures: list[TeamFigure] = Field(
        [], description="A number, or a list of characters of the set and miniatures that you own."
    )
    objects: Annotated[int, whole(0, 99)] = Field(
        0, description="In a regular game, how many Objects it gives up for Innocents."
    )
    heroic: Flag = Field(
        False, description="Whether it is the Protector of the Innocents it takes."
    )

    other_names = vocabulary("heroclix", "team.other_names")

    @classmethod
    def expand(cls, value: Value) -> Value:
        """A spreadsheet's cell holds a team as one text: `Villains: Boss, Thug` or `Heroes: 4`."""
        if not isinstance(value, Text):
            return value
        name, colon, figures = value.partition(":")
        if not colon:
            return Fields([("figures", value)], value.position)
        pairs = [("name", value.part(name.strip())), ("figures", value.part(figures.strip()))]
        return Fields(pairs, value.position)

    @classmethod
    def split(cls, text: Text) -> list[Text]:
        """Commas part a team's figures, so they never part teams."""
        return [text.part(part.strip()) for part in re.split(r"[\n;|]", text) if part.strip()]


class Scenario(Entry):
    mode: Annotated[str, _MODES] = Field(
        "scenario",
        description="A team places an Innocent for each figure in a `scenario`, and for each "
        "Object that it gives up in a `regular` game.",
    )
    points: Annotated[int, whole(1, MOST_POINTS)] | None = Field(
        None, description="The most points that each team may field."
    )
    text: Prose | None = Field(None, description="The set-up, special rules and how to win.")
    teams: list[Team] = Field(description="The sides, each of which may place Innocents.")
    innocents: list[Annotated[str, reference("innocents")]] = Field(
        [], description="The Innocents that take part, by name or `id`. Default: the set's."
    )

    other_names = vocabulary("heroclix", "scenario.other_names")
