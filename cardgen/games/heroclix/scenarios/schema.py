"""What a set may write under `scenarios`, beyond what every game has."""

from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroclix.characters.schema import MOST_POINTS
from cardgen.games.shared.scenarios import schema as shared
from cardgen.model.fields import Flag, choice, reference, whole

_MODES = choice("scenario", "regular", also=vocabulary("heroclix", "modes"))


class TeamFigure(shared.TeamFigure):
    sections: ClassVar[tuple[str, ...]] = ("characters", "bystanders")

    character: Annotated[str, reference("characters", "bystanders")] | None = Field(
        None, description="A character or bystander of the set, by name or `id`."
    )
    points: Annotated[int, whole(0, MOST_POINTS)] | None = Field(
        None, description="What each costs. Default: the first point value on its card."
    )
    leadership: Flag | None = Field(
        None, description="Whether it starts with Leadership. Default: what its card says, or no."
    )

    other_names = shared.TeamFigure.other_names | vocabulary("heroclix", "team_figure.other_names")


class Team(shared.Team):
    figures: list[TeamFigure] = Field(  # type: ignore[assignment]
        [], description=shared.Team.model_fields["figures"].description
    )
    objects: Annotated[int, whole(0, 99)] = Field(
        0, description="In a regular game, how many Objects it gives up for Innocents."
    )
    heroic: Flag = Field(
        False, description="Whether it is the Protector of the Innocents it takes."
    )

    other_names = shared.Team.other_names | vocabulary("heroclix", "team.other_names")


class Scenario(shared.Scenario):
    points: Annotated[int, whole(1, MOST_POINTS)] | None = Field(
        None, description=shared.Scenario.model_fields["points"].description
    )
    teams: list[Team] = Field(  # type: ignore[assignment]
        description="The sides, each of which may place Innocents."
    )
    mode: Annotated[str, _MODES] = Field(
        "scenario",
        description="A team places an Innocent for each figure in a `scenario`, and for each "
        "Object that it gives up in a `regular` game.",
    )
    innocents: list[Annotated[str, reference("innocents")]] = Field(
        [], description="The Innocents that take part, by name or `id`. Default: the set's."
    )

    other_names = shared.Scenario.other_names | vocabulary("heroclix", "scenario.other_names")

    def trusts_used_sets(self) -> bool:
        """A card with no map only counts Innocents, and promises nothing that is on the table."""
        return self.printed_elsewhere or not (self.map or self.needs or "page" in self.asked_for())
