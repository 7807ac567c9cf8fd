"""The colour of a general's title bands."""

from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar
from zlib import adler32

from pydantic import Field

from cardgen.model.entries import Model
from cardgen.model.fields import Line, choice
from cardgen.model.structure import field_names
from cardgen.model.written.values import Fields, Text, Value, fold

# A name picks by position, so adding or moving a colour recolours cards that are already printed.
COLORS = {
    "olive": "#585e1c",
    "teal": "#0e6670",
    "gold": "#805c08",
    "slate": "#46525e",
    "red": "#9c2424",
    "blue": "#1f5596",
    "purple": "#5e3590",
    "orange": "#a34710",
    "pink": "#9a2864",
    "green": "#25683a",
}


class General(Model):
    name: Line = Field(description="The general's name, as the units write it.")
    color: Annotated[str, choice(*COLORS, also={"gray": "slate", "yellow": "gold"})] = Field(
        description="The colour of their title bands."
    )

    other_names: ClassVar[Mapping[str, str]] = {"general": "name", "band": "color"}

    @classmethod
    def expand(cls, value: Value) -> Value:
        """`Name: colour`."""
        if isinstance(value, Fields) and len(value) == 1:
            ((key, color),) = value.items()
            if fold(key) not in field_names(cls):
                name = Text(key, value.position_of(key))
                return Fields([("name", name), ("color", color)], value.position)
        return value


def band_color(general: str, chosen: Iterable[General]) -> str:
    """The set's choice, else a colour that depends on the name alone and so holds in every set."""
    key = fold(general)
    by_name = list(COLORS)[adler32(key.encode()) % len(COLORS)]
    return COLORS[next((each.color for each in chosen if fold(each.name) == key), by_name)]
