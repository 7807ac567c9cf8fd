"""What an item's card holds: its text, and what it weighs on each carrier."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from cardgen.games.havokk.common import LOAD_TOPICS, table_note
from cardgen.games.havokk.encumbrance import loads
from cardgen.games.havokk.encumbrance.loads import Tile
from cardgen.games.havokk.items.schema import Item
from cardgen.games.havokk.rules.encumbrance import LoadTable, Weight
from cardgen.games.havokk.rules.sizes import SIZES
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, panel, paragraph, text_blocks
from cardgen.games.shared.caveats import caveat, texts_of
from cardgen.games.shared.default_art import THINGS
from cardgen.games.shared.powers import power_blocks
from cardgen.model.fit_guesses import fits_corner
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words


def _rounded_up(value: float | Fraction) -> float:
    """Rounds up to one decimal, so that whoever has the printed body weight is heavy enough."""
    return ceil(Fraction(str(value)) * 10) / 10


def _by_body_weight(mass: Weight, table: LoadTable, words: Words) -> Iterator[Tile]:
    for band in table.moving_bands:
        least = words.number(_rounded_up(band.body_weight_for(table.counted(mass))))
        note = words("havokk.item.or_more", unit=mass.unit)
        yield Tile(least, loads.moves(band.move, words), note, loads.shade(band.move))


def _on_anyone(load: Weight, table: LoadTable, words: Words) -> Iterator[Tile]:
    kept = table.band(table.counted(load)).move
    yield Tile(loads.with_unit(load, words), words("havokk.load"))
    yield Tile(loads.pace(kept, words), words("havokk.item.alone"), burden=loads.shade(kept))


def _by_carrier(size: str, table: LoadTable, words: Words) -> Iterator[Tile]:
    for carrier in SIZES:
        tile = loads.cell_tile(table.cell(carrier, size), table, words)
        yield tile._replace(label=words(f"havokk.size.{carrier}"))


def _load_block(entry: Item, card_set: CardSet) -> Block:
    table, words = entry.load_table(card_set), card_set.words
    if entry.weight and entry.weight.is_mass:
        key, tiles = "body_weight", _by_body_weight(entry.weight, table, words)
    elif entry.weight:
        key, tiles = "anyone", _on_anyone(entry.weight, table, words)
    elif size := entry.known_size():
        key, tiles = "by_carrier", _by_carrier(size, table, words)
    else:
        return panel("", [(words("havokk.item.equipped"), words("havokk.item.no_load"))])
    # A load comes from the rules, so beside one only the move is called suggested.
    phrase = "havokk.suggested" if key == "body_weight" else "havokk.item.move_suggested"
    title = loads.titled(words(f"havokk.item.{key}"), table, words, phrase)
    return loads.tiles(title, tiles, at_foot=True)


def _subtitle(entry: Item, words: Words) -> str:
    size = entry.known_size()
    kind = words("havokk.item.plain")
    parts = [words("havokk.item.sized", size=words(f"havokk.size.{size}")) if size else kind]
    if entry.slot:
        slot = words.phrases.get(f"havokk.slot.{entry.slot_key()}", entry.slot)
        parts.append(words("havokk.item.slot", slot=slot))
    if entry.weight and not _corner(entry.weight, words):
        parts.append(loads.with_unit(entry.weight, words))
    return " · ".join(part[0].upper() + part[1:] for part in parts)


def _corner(weight: Weight | None, words: Words) -> Stat | None:
    if weight is None:
        return None
    stat = Stat(words("havokk.load"), loads.with_unit(weight, words))
    if weight.is_mass:
        stat = Stat(weight.unit, loads.amount(weight, words))
    return stat if fits_corner(stat.value) else None


def card(record: Record[Item], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    blocks = text_blocks(entry.text, card_set.symbols)
    blocks += power_blocks(entry.powers, card_set.symbols)
    if entry.both_hands:
        blocks.append(paragraph(words.rich("havokk.item.both_hands")))
    if entry.slot and entry.known_size() and not entry.weight:
        blocks.append(paragraph(words.rich("havokk.item.free_when_equipped")))
    yield faces.card(
        record,
        card_set,
        subtitle=_subtitle(entry, words),
        blocks=[
            *blocks,
            *table_note(entry, card_set),
            *caveat(LOAD_TOPICS, texts_of(entry.powers, entry.text), words),
            _load_block(entry, card_set),
        ],
        corner=_corner(entry.weight, words),
        symbol="load",
        default_art=THINGS.for_kind(entry.name, entry.slot_key()),
    )
