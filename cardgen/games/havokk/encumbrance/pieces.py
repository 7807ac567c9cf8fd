"""What an encumbrance table's card and page hold. Both end with the bands of move."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.games.havokk.encumbrance import loads
from cardgen.games.havokk.encumbrance.loads import Tile
from cardgen.games.havokk.encumbrance.schema import Encumbrance
from cardgen.games.havokk.rules.encumbrance import (
    FULL_LOAD,
    LoadTable,
    Weight,
    can_lift,
)
from cardgen.games.havokk.rules.movement import SWIM_AT_FULL_LOAD
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.games.havokk.settings import Settings
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import paragraph, point
from cardgen.model.markup import rich
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

ART = "⚖️"


def _cell(cell: Weight, table: LoadTable, words: Words) -> Tile:
    """A flat 100 is starred, for the note that gives our reading of it."""
    tile = loads.cell_tile(cell, table, words)
    return tile if can_lift(cell) else tile._replace(value=f"{tile.value}*")


def _grid(table: LoadTable, words: Words, *, notes: bool) -> Block:
    rows = [[_cell(cell, table, words) for cell in table.rows[size]] for size in SIZES]
    return loads.grid(
        words("havokk.table.objects"),
        words("havokk.table.carrier"),
        [words(f"havokk.size.{size}").capitalize() for size in SIZES],
        rows if notes else [[tile._replace(note="") for tile in row] for row in rows],
    )


def _bands(table: LoadTable, words: Words) -> Block:
    tiles = [
        Tile(
            loads.pace(band.move, words),
            loads.up_to(band.up_to, words),
            burden=loads.burden(band.move),
        )
        for band in table.moving_bands
    ]
    beyond = ">" + loads.percent(table.limit, words)
    tiles.append(Tile(words("havokk.pace.none"), beyond, burden=1))
    title = loads.marked(words("havokk.move_by_load"), table, words)
    return loads.tiles(title, tiles, at_foot=True)


def card_blocks(table: LoadTable, words: Words) -> list[Block]:
    brief = paragraph(words.rich("havokk.table.brief", point=loads.counted_point(table, words)))
    return [_grid(table, words, notes=False), brief, _bands(table, words)]


def page_blocks(table: LoadTable, words: Words) -> list[Block]:
    values = {
        "full": words.percent(FULL_LOAD),
        "swim": loads.fraction(SWIM_AT_FULL_LOAD),
        "point": loads.counted_point(table, words),
    }
    points = {"load": "adding", "no": "lifting", "heavy": "own", "shield": "hands", "swim": "full"}
    return [
        _grid(table, words, notes=True),
        *(point(sign, words.rich(f"havokk.table.{key}", **values)) for sign, key in points.items()),
        _bands(table, words),
    ]


def cards(record: Record[Encumbrance], card_set: CardSet) -> Iterator[Piece]:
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
