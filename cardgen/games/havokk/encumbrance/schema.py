"""What may be written of an encumbrance table, and which table an entry goes by."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.havokk.encumbrance.weights import Cell, Load, MoveShare
from cardgen.games.havokk.rules.encumbrance import (
    STANDARD,
    SUGGESTED_BANDS,
    Band,
    LoadTable,
    Weight,
)
from cardgen.games.havokk.rules.sizes import SIZES, SPANISH_SIZES
from cardgen.games.havokk.settings import Settings
from cardgen.model.entries import Entry, Model, Unread
from cardgen.model.fields import Prose
from cardgen.model.sets import CardSet
from cardgen.model.written.values import slug

_ROW = "The five loads on a {} carrier, from a tiny object to a colossal one."


class Rows(Model):
    tiny: list[Cell] | None = Field(None, description=_ROW.format("tiny"))
    small: list[Cell] | None = Field(None, description=_ROW.format("small"))
    medium: list[Cell] | None = Field(None, description=_ROW.format("medium"))
    large: list[Cell] | None = Field(None, description=_ROW.format("large"))
    colossal: list[Cell] | None = Field(None, description=_ROW.format("colossal"))

    other_names: ClassVar[Mapping[str, str]] = {
        word: size for size, words in SPANISH_SIZES.items() for word in words.split()
    }


class LoadBand(Model):
    up_to: Load = Field(description="The highest load in the band, such as `50%`.")
    move: MoveShare = Field(description="The share of move that is kept: `75%` or `3/4`.")

    other_names = vocabulary("havokk", "load_band.other_names")


class Encumbrance(Entry):
    rows: Rows | None = Field(None, description="By carrier. A row left out is the standard one.")
    bands: list[LoadBand] | None = Field(
        None, description="Move by load, lightest first. Replaces all the suggested bands."
    )
    text: Prose | None = Field(None, description="A note under the table.")

    other_names = vocabulary("havokk", "encumbrance.other_names")

    def own_rows(self) -> dict[str, tuple[Weight, ...]]:
        return {size: tuple(row) for size, row in self.rows or () if row is not None}

    def as_table(self) -> LoadTable:
        rows = {**STANDARD.rows, **self.own_rows()}
        if any(len(row) != len(SIZES) for row in rows.values()):
            raise Unread("rows")
        bands = tuple(Band(band.up_to, band.move) for band in self.bands or ())
        return LoadTable(rows, bands or SUGGESTED_BANDS)


_STANDARD_NAMES = ("standard", "estandar")


def is_standard(reference: str, card_set: CardSet) -> bool:
    """A homebrew table may take the standard one's name."""
    return slug(reference) in _STANDARD_NAMES and not card_set.matches("encumbrance", reference)


def homebrew_table(card_set: CardSet, named: str | None = None) -> Encumbrance | None:
    reference = named or card_set.settings_as(Settings).table
    if reference is None or is_standard(reference, card_set):
        return None
    return card_set.get("encumbrance", reference, Encumbrance)


def table_in_force(card_set: CardSet, named: str | None = None) -> LoadTable:
    homebrew = homebrew_table(card_set, named)
    table = homebrew.as_table() if homebrew else STANDARD
    return replace(table, loads=card_set.settings_as(Settings).loads)
