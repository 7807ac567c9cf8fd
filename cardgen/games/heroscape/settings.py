"""Heroscape's own keys at the top of a set, and the colour of each general's bands."""

from collections.abc import Iterable
from typing import Annotated
from zlib import adler32

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroscape.rules import CASUAL, VERSIONS, Version
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import Model
from cardgen.model.fields import FileName, Line, ValueType, choice
from cardgen.model.lengths import INCH, MM, parse_length
from cardgen.model.sets import CardSet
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

    other_names = vocabulary("heroscape", "general.other_names")

    @classmethod
    def expand(cls, value: Value) -> Value:
        """A general may be written as `Name: colour`."""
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


def _read_hex_size(text: str) -> float:
    size = parse_length(text)
    if not 25 * MM <= size <= 4 * INCH:
        hint = "measure one hex from a flat side to the opposite one"
        raise Fault("out-of-range", f"{quote(text)} is outside the range 25mm to 4in", hint)
    return size


_HEX_SIZE = ValueType(
    _read_hex_size, "a length from 25mm to 4in", write=lambda size: f"{size / INCH:g}in"
)


class Settings(Model):
    rules: Annotated[str, choice(*VERSIONS, also={"2022": CASUAL.name})] = Field(
        CASUAL.name, description="The version of the throwing rules that the cards follow."
    )
    generals: list[General] = Field(
        [], description="Band colours, as `Name: colour`. Any other general's name picks its own."
    )
    hex_size: Annotated[float, _HEX_SIZE] | None = Field(
        None, description="A footprint's hex, across its flats. Default: 1.75in."
    )
    against: FileName | None = Field(
        None,
        description="A set, folder or spreadsheet of figures whose points you trust. "
        "`balance` prices on their scale.",
    )

    other_names = vocabulary("heroscape", "settings.other_names")


def version_of(card_set: CardSet) -> Version:
    return VERSIONS[card_set.settings_as(Settings).rules]


def hex_size(card_set: CardSet) -> float:
    return card_set.settings_as(Settings).hex_size or 1.75 * INCH
