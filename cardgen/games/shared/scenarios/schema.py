"""What a set may write under `scenarios`."""

import re
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.model.entries import PIECES, Entry, Model, piece, split_list
from cardgen.model.fields import Flag, Line, Prose, reference, whole
from cardgen.model.references import ANY_KIND
from cardgen.model.written.values import Fields, Text, Value

MOST_POINTS = 99_999
MOST_ROUNDS = 60
NEEDED_SECTIONS = ("objects", "treasures", "items", "bystanders", "characters", ANY_KIND)

_NUMBER = re.compile(r"\s*[-+−]?\d+([.,]\d+)?\s*")
_COUNT = re.compile(r"\s[x×] ?(\d+)$")


class TeamFigure(Model):
    sections: ClassVar[tuple[str, ...]] = ("characters", ANY_KIND)  # where `character` is sought

    character: Annotated[str, reference("characters", ANY_KIND)] | None = Field(
        None, description="A character of the set, or an entry of its own kinds, by name or `id`."
    )
    name: Line | None = Field(None, description="The name of a miniature that you own.")
    count: Annotated[int, whole(0, 99)] = Field(1, description="How many the team has.")
    points: Annotated[int, whole(0, MOST_POINTS)] | None = Field(
        None, description="What each costs. Default: what its card says."
    )
    spaces: Annotated[int, whole(0, 99)] | None = Field(
        None, description="The squares or hexes that each figure covers. Default: by its size."
    )

    other_names = vocabulary("shared", "team_figure.other_names")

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
    start: Annotated[int, whole(1, 99)] | None = Field(
        None, description="The number of its starting area on the map. Default: the next free one."
    )

    other_names = vocabulary("shared", "team.other_names")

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


class Need(Model):
    piece: Annotated[str, reference(*NEEDED_SECTIONS)] = Field(
        description="An object, item, marker or other entry, by name or `id`."
    )
    count: Annotated[int, whole(1, 999)] = Field(1, description="How many of it.")

    other_names = vocabulary("shared", "need.other_names")

    @classmethod
    def expand(cls, value: Value) -> Value:
        """`Crate`, or `Crate x3`."""
        if not isinstance(value, Text):
            return value
        parts = map(value.part, _COUNT.split(value, maxsplit=1))
        return Fields(zip(("piece", "count"), parts, strict=False), value.position)


class Scenario(Entry):
    pieces: list[Annotated[str, piece("card", "page")]] = PIECES
    map: Annotated[str, reference("maps")] | None = Field(
        None, description="The map that it is played on, by name or `id`."
    )
    points: Annotated[int, whole(1, MOST_POINTS)] | None = Field(
        None, description="The most points that each team may field."
    )
    rounds: Annotated[int, whole(1, MOST_ROUNDS)] | None = Field(
        None, description="How many rounds it lasts."
    )
    text: Prose | None = Field(None, description="The set-up and special rules.")
    win: Prose | None = Field(None, description="How to win.")
    teams: list[Team] = Field(description="The sides.")
    needs: list[Need] = Field(
        [], description="The objects, markers and other pieces that it takes: `Crate x3`."
    )
    printed_elsewhere: Flag = Field(
        False, description="Whether you print the sets in `use` too, so their pieces are at hand."
    )

    other_names = vocabulary("shared", "scenario.other_names")

    def trusts_used_sets(self) -> bool:
        return self.printed_elsewhere
