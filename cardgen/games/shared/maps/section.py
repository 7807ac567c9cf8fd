"""Makes a game's `maps` section from its terrain."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PureWindowsPath

from cardgen.games.shared.maps import hcmaps
from cardgen.games.shared.maps.boards import BoardReader, source_file
from cardgen.games.shared.maps.level_plans import level_plans
from cardgen.games.shared.maps.measures import tiles_by_level
from cardgen.games.shared.maps.pieces import map_pieces
from cardgen.games.shared.maps.schema import Map
from cardgen.games.shared.maps.terrains import Ground
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Derived, Record, Section
from cardgen.model.written.values import Text


def maps(ground: Ground) -> Section[Map]:
    def derive(entry: Map, card_set: CardSet) -> Derived:
        board = entry.board
        assert board is not None
        stats = {"columns": board.columns, "rows": board.rows, "terrain": board.terrain_counts()}
        if not ground.is_built:
            return stats
        levels = tiles_by_level(board)
        hexes = sum(map(Counter, levels.values()), Counter[str]())
        return stats | {
            "hexes": {each.key: hexes[each.key] for each in board.terrains},
            "hexes_by_level": {str(level): counts for level, counts in levels.items()},
        }

    def pieces(record: Record[Map], card_set: CardSet) -> Iterator[Piece]:
        assert record.entry.board is not None
        yield from map_pieces(record.entry.board, card_set)
        if ground.is_built and record.entry.board.is_hex:
            yield from level_plans(record.entry.board, card_set)

    return Section(
        "maps",
        "Maps to play on, from a `plan` in letters or from an HCMaps file.",
        Map,
        pieces,
        derive,
        fill_in=_name_from_file,
        complete=lambda record, card_set: BoardReader(record, card_set, ground).read(),
    )


def _name_from_file(written: Mapping[str, object], card_set: CardSet) -> Mapping[str, str]:
    """A file that has no name, or cannot be read, lends its own."""
    source = written.get("source")
    if "name" in written or not isinstance(source, Text):
        return {}
    with suppress(Fault):
        if name := hcmaps.name_in(hcmaps.document(source_file(source, card_set))):
            return {"name": name}
    stem = PureWindowsPath(source.strip()).stem[: limits.NAME_LENGTH].replace("_", " ").strip()
    return {"name": stem[:1].upper() + stem[1:] or "?"}
