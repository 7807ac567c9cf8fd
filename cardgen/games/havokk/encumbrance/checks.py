"""The `encumbrance` section: homebrew tables, printed as a card and as a full page."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from pydantic import Field

from cardgen.games.havokk.encumbrance.pieces import ART, card_blocks, page_blocks
from cardgen.games.havokk.encumbrance.weights import Cell, Load, MoveShare, written
from cardgen.games.havokk.rules.encumbrance import (
    STANDARD,
    SUGGESTED_BANDS,
    Band,
    LoadTable,
    Weight,
)
from cardgen.games.havokk.rules.sizes import SIZES, SPANISH_SIZES
from cardgen.games.havokk.settings import Settings
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import paragraph
from cardgen.model.diagnostics import Finding, error, warning
from cardgen.model.entries import Entry, Model, Unread
from cardgen.model.fields import Prose
from cardgen.model.markup import rich
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Derived, Record, Section

_MOST_BANDS = 9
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

    other_names: ClassVar[Mapping[str, str]] = {"load": "up_to", "max": "up_to", "speed": "move"}


class Encumbrance(Entry):
    rows: Rows | None = Field(None, description="By carrier. A row left out is the standard one.")
    bands: list[LoadBand] | None = Field(
        None, description="Move by load, lightest first. Replaces all the suggested bands."
    )
    text: Prose | None = Field(None, description="A note under the table.")

    other_names: ClassVar[Mapping[str, str]] = {"penalties": "bands", "description": "text"}

    def own_rows(self) -> dict[str, tuple[Weight, ...]]:
        return {size: tuple(row) for size, row in self.rows or () if row is not None}

    def as_table(self) -> LoadTable:
        rows = {**STANDARD.rows, **self.own_rows()}
        if any(len(row) != len(SIZES) for row in rows.values()):
            raise Unread("rows")
        bands = tuple(Band(band.up_to, band.move) for band in self.bands or ())
        return LoadTable(rows, bands or SUGGESTED_BANDS)


def _rows_are_whole(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    for size, row in entry.own_rows().items():
        if len(row) != len(SIZES):
            message = f"the {size} row needs {len(SIZES)} cells, and has {len(row)}"
            hint = f"a row has one cell for each size of object: {', '.join(SIZES)}"
            yield error("row-length", message, "rows", size, hint=hint)


def _lighter(cell: Weight, other: Weight) -> bool:
    return (cell.high, cell.low) < (other.high, other.low)


def _bigger_objects_weigh_more(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    table = entry.as_table()
    for carrier in entry.own_rows():
        for smaller, bigger in pairwise(SIZES):
            before, cell = table.cell(carrier, smaller), table.cell(carrier, bigger)
            if _lighter(cell, before):
                yield warning(
                    "bigger-object-lighter",
                    f"to a {carrier} carrier, a {bigger} object ({written(cell)}) weighs less "
                    f"than a {smaller} one ({written(before)})",
                    *("rows", carrier, SIZES.index(bigger)),
                    hint="loads usually rise along a row, from tiny objects to colossal ones",
                )


def _bigger_carriers_bear_more(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    table, own = entry.as_table(), entry.own_rows()
    for smaller, bigger in pairwise(SIZES):
        for column, thing in enumerate(SIZES):
            above, cell = table.cell(smaller, thing), table.cell(bigger, thing)
            if _lighter(above, cell):
                yield warning(
                    "bigger-carrier-burdened",
                    f"a {thing} object burdens a {bigger} carrier ({written(cell)}) more than "
                    f"a {smaller} one ({written(above)})",
                    *("rows", bigger if bigger in own else smaller, column),
                    hint="loads usually fall down a column; a row left out is the standard one",
                )


def _bands_are_in_order(entry: Encumbrance, card_set: CardSet) -> Iterator[Finding]:
    if entry.bands is None:
        return
    if not 1 <= len(entry.bands) <= _MOST_BANDS:
        message = f"a table takes 1 to {_MOST_BANDS} bands, and this has {len(entry.bands)}"
        yield error("band-count", message, "bands", hint="leave `bands` out for the suggested ones")
    elif not entry.bands[0].move:
        message = "the lightest band keeps no move, so nobody could ever move"
        hint = "`move` is the share that is kept, not the share that is lost"
        yield error("band-no-move", message, "bands", 0, "move", hint=hint)
    for index, (before, band) in enumerate(pairwise(entry.bands), 1):
        if band.up_to <= before.up_to:
            message = "this band's `up_to` is no higher than the one before, so it never applies"
            hint = "a load takes the first band that holds it: list them lightest first"
            yield error("band-order", message, "bands", index, "up_to", hint=hint)
        elif band.move > before.move:
            message = "this band keeps more move than the lighter one before it"
            hint = "more load never moves faster; `move` is the share that is kept"
            yield error("band-faster", message, "bands", index, "move", hint=hint)


def _derive(entry: Encumbrance, card_set: CardSet) -> Derived:
    table = entry.as_table()
    return {
        "rows": {
            size: [[float(cell.low), float(cell.high)] for cell in row]
            for size, row in table.rows.items()
        },
        "bands": [{"up_to": float(band.up_to), "move": float(band.move)} for band in table.bands],
    }


def _pieces(record: Record[Encumbrance], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    note = [paragraph(rich(entry.text, card_set.symbols))] if entry.text else []
    table = replace(entry.as_table(), loads=card_set.settings_as(Settings).loads)
    for full_page, blocks in ((False, card_blocks), (True, page_blocks)):
        *body, foot = blocks(table, words)
        yield faces.card(
            record,
            card_set,
            subtitle=words("havokk.table.homebrew"),
            blocks=[*body, *note, foot],
            symbol="load",
            default_art=ART,
            full_page=full_page,
        )


ENCUMBRANCE = Section(
    "encumbrance",
    "Homebrew encumbrance tables, each as a card and a full page.",
    Encumbrance,
    _pieces,
    _derive,
    (_rows_are_whole, _bigger_objects_weigh_more, _bigger_carriers_bear_more, _bands_are_in_order),
)
