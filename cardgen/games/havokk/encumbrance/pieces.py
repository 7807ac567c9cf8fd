"""What an encumbrance table's card and page hold. Both end with the bands of move."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.games.havokk.encumbrance import loads
from cardgen.games.havokk.encumbrance.loads import Tile
from cardgen.games.havokk.encumbrance.schema import Encumbrance
from cardgen.games.havokk.rules.encumbrance import FULL_LOAD, LoadTable, Weight, can_lift
from cardgen.games.havokk.rules.movement import SWIM_AT_FULL_LOAD
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.games.havokk.settings import Settings
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import above_foot, paragraph, point, text_blocks
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

ART = "⚖️"


def _cell(cell: Weight, table: LoadTable, words: Words) -> Tile:
    """A flat 100 gets a star, which points to the note that says it cannot be lifted."""
    tile = loads.cell_tile(cell, table, words)
    return tile if can_lift(cell) else tile._replace(value=f"{tile.value}*")


def _grid(table: LoadTable, words: Words, *, notes: bool) -> Block:
    rows = []
    for size in SIZES:
        cells = (_cell(cell, table, words) for cell in table.rows[size])
        tiles = tuple(tile if notes else tile._replace(note="") for tile in cells)
        rows.append((words(f"havokk.size.{size}").capitalize(), tiles))
    across, down = words("havokk.table.objects"), words("havokk.table.carrier")
    return Block("havokk/grid.html", {"across": across, "down": down, "rows": tuple(rows)})


def _bands(table: LoadTable, words: Words) -> Block:
    tiles = [
        Tile(
            loads.pace(band.move, words),
            "≤" + loads.percent(band.up_to, words),
            burden=loads.shade(band.move),
        )
        for band in table.moving_bands
    ]
    beyond = ">" + loads.percent(table.limit, words)
    tiles.append(Tile(words("havokk.pace.none"), beyond, burden=1))
    title = loads.titled(words("havokk.move_by_load"), table, words)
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
    note = text_blocks(entry.text, card_set.symbols)
    table = replace(entry.as_table(), loads=card_set.settings_as(Settings).loads)
    for full_page, blocks in ((False, card_blocks), (True, page_blocks)):
        yield faces.card(
            record,
            card_set,
            subtitle=words("havokk.table.homebrew"),
            blocks=above_foot(blocks(table, words), note),
            symbol="load",
            default_art=ART,
            full_page=full_page,
        )
