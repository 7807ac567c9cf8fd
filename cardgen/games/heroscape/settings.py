"""Heroscape's own keys at the top of a set."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.heroscape.generals import General
from cardgen.games.heroscape.rules import CASUAL, VERSIONS, Version
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType, choice
from cardgen.model.lengths import INCH, MM, parse_length
from cardgen.model.sets import CardSet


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

    other_names: ClassVar[Mapping[str, str]] = {"ruleset": "rules", "throwing": "rules"}


def version_of(card_set: CardSet) -> Version:
    return VERSIONS[card_set.settings_as(Settings).rules]


def hex_size(card_set: CardSet) -> float:
    return card_set.settings_as(Settings).hex_size or 1.75 * INCH
