"""What a map prints: itself at its true size, and the key sheet that goes before its sheets."""

from collections.abc import Iterator
from typing import Any

from cardgen.games.shared.blocks import heading, paragraph, step, typed_lines
from cardgen.games.shared.faces import inked
from cardgen.games.shared.maps.keys import map_key
from cardgen.games.shared.maps.schema import Map
from cardgen.model.lengths import INCH, MM
from cardgen.model.maps import Board, MapView
from cardgen.model.markup import rich
from cardgen.model.pieces import BLEED, Block, Face, Piece, Shape
from cardgen.model.sets import CardSet, Record

_KEPT_TOGETHER = 16  # entries of a key, which even the smallest page holds


def map_pieces(board: Board, card_set: CardSet) -> Iterator[Piece]:
    window = -BLEED, -BLEED, board.width + 2 * BLEED, board.height + 2 * BLEED
    shape, context = Shape(board.width, board.height), {"view": MapView(board, window)}
    face = Face("shared/map.html", shape, inked(None, card_set), card_set.look, context)
    yield Piece("maps", face)


def board_printed(record: Record[Any], shape: Shape) -> Board | None:
    """The board, if a piece of this entry and shape is a map at its true size."""
    board = record.entry.board if isinstance(record.entry, Map) else None
    return board if board and shape == Shape(board.width, board.height) else None


def key_text(record: Record[Any], shape: Shape) -> str:
    """The user's words on a map's key sheet, or nothing for any other piece."""
    if not (board := board_printed(record, shape)):
        return ""
    counts = board.terrain_counts()
    names = (each.name for each in board.terrains if counts[each.key])
    return "\0".join((board.name, board.rules or "", *names))


def key_sheet(
    board: Board, card_set: CardSet, shape: Shape, head: float, frame: float, sheets: int
) -> Face:
    """Below a title as high as `head`, it shows the whole map as high as `frame`."""
    words = card_set.words
    size = words(
        f"map_sheets.{board.grid}",
        columns=board.columns,
        rows=board.rows,
        inches=words.number(board.size / INCH, 2),
        mm=words.number(board.size / MM),
    )
    whole = words(
        "map_sheets.whole",
        inches=" × ".join(words.number(each / INCH) for each in (board.width, board.height)),
        cm=" × ".join(words.number(each / MM / 10, 0) for each in (board.width, board.height)),
    )
    entries = map_key(MapView(board), words)
    blocks = [
        Block("shared/blocks/map_key.html", {"entries": entries[start : start + _KEPT_TOGETHER]})
        for start in range(0, len(entries), _KEPT_TOGETHER)
    ]
    if board.rules:
        rules = paragraph(rich(board.rules, card_set.symbols))
        blocks += heading(words("map_sheets.rules")), *typed_lines(rules)
    steps = ("measure", "lay_out", "cut", "join") if sheets > 1 else ("measure", "cut_one")
    blocks.append(heading(words("map_sheets.how" if sheets > 1 else "map_sheets.how_one")))
    blocks += (step(n, words.rich(f"map_sheets.steps.{key}")) for n, key in enumerate(steps, 1))
    context = {
        "name": board.name,
        "subtitle": " · ".join((size, whole, words.count("map_sheets.count", sheets))),
        "continued_label": words("shared.continued"),
        "head": head,
        "frame": frame,
        "figure": MapView(board, figure=True, whole_picture=True),
    }
    palette = inked(None, card_set)
    return Face("shared/map_sheet.html", shape, palette, card_set.look, context, tuple(blocks))
