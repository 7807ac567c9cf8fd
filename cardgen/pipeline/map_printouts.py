"""From rendered maps to their sheets. The key sheet depends on the paper, so it is drawn here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from cardgen.games.shared.maps.boards import board_of
from cardgen.games.shared.maps.level_plans import level_plans
from cardgen.games.shared.maps.pieces import board_printed, key_sheet
from cardgen.model.diagnostics import Diagnostic, has_errors
from cardgen.model.maps import Board
from cardgen.model.pieces import FULL_PAGE, Shape
from cardgen.model.printed.drawings import Printable
from cardgen.model.printed.sheets import Sheet
from cardgen.model.sets import CardSet, Record
from cardgen.pipeline.rendered_sets import Render, RenderedSet
from cardgen.pipeline.selection import choose
from cardgen.sheets.impose import impose
from cardgen.sheets.map_keys import KeyPage
from cardgen.sheets.map_limits import unprintable
from cardgen.sheets.map_sheets import TiledMap, name_strip, tile_sheets
from cardgen.sheets.map_tiles import tile
from cardgen.sheets.margins import margin_faces
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import PIECE

_LEAST_PLANS = 300  # points across a page of plans, below which they cannot be read


def refused_maps(
    card_set: CardSet, only: Sequence[str], options: SheetOptions, spared: int | None
) -> list[Diagnostic]:
    """What can be told before anything is drawn, if the largest `spared` copies are left out."""
    if spared is None or options.paper == PIECE:
        return []
    if not any(each.section.name == "maps" for each in card_set.records):
        return []
    maps = [
        (board, each.copies, each.record)
        for each in choose(card_set, only)
        if (board := board_printed(each.record, each.piece.front.shape))
    ]
    if spared:
        maps.sort(key=lambda each: -_sheet_count(each[0], options))
        for at, (board, copies, record) in enumerate(maps):
            maps[at], spared = (board, copies - spared, record), max(spared - copies, 0)
    return _refused([each for each in maps if each[1] > 0], options)


def _sheet_count(board: Board, options: SheetOptions) -> float:
    tiling = tile(board, options.paper)
    return len(tiling.tiles) if tiling else inf


def _refused(
    maps: Sequence[tuple[Board, int, Record[Any]]], options: SheetOptions
) -> list[Diagnostic]:
    found = unprintable([(board, copies) for board, copies, _ in maps], options.paper)
    return [maps[index][2].place(finding) for index, finding in found]


def maps_of(rendered: RenderedSet) -> list[tuple[Board, Printable, Record[Any]]]:
    return [
        (board, piece, record)
        for piece, record in zip(rendered.printables, rendered.records, strict=True)
        if piece.kind == "maps" and (board := board_printed(record, piece.shape))
    ]


def map_sheets(
    sets: Sequence[RenderedSet], options: SheetOptions, faults: list[Diagnostic], render: Render
) -> list[Sheet]:
    """The maps come first, and then any other pages of their kind, such as a plan of levels."""
    maps = [(*found, each.card_set) for each in sets for found in maps_of(each) if found[1].faces]
    faults += _refused([(board, piece.copies, at) for board, piece, at, _ in maps], options)
    if has_errors(faults):
        return []
    pieces = [piece for each in sets for piece in each.printables if piece.kind == "maps"]
    if options.paper == PIECE:
        return impose(pieces, options)
    tiled = {id(piece) for _, piece, _, _ in maps}
    others = [
        _on_this_paper(piece, record, each.card_set, options, faults, render)
        for each in sets
        for piece, record in zip(each.printables, each.records, strict=True)
        if piece.kind == "maps" and id(piece) not in tiled
    ]
    pages = impose(others, options)
    return [sheet for each in maps for sheet in _tiled(*each, options, faults, render)] + pages


def _on_this_paper(
    piece: Printable,
    record: Record[Any],
    card_set: CardSet,
    options: SheetOptions,
    faults: list[Diagnostic],
    render: Render,
) -> Printable:
    """A page of plans has no true size, so it is drawn again for paper that is too small."""
    if not (piece.faces and piece.shape == FULL_PAGE and (board := board_of(record))):
        return piece
    room, edges = KeyPage(options.paper, board).shape, 2 * options.bleed
    if room.width >= FULL_PAGE.width and room.height >= FULL_PAGE.height:
        return piece
    shape = Shape(room.width - edges, room.height - edges)
    if shape.width < _LEAST_PLANS:
        return piece
    pages = (each for each in level_plans(board, card_set) if piece.id.endswith(each.part))
    for page in render([replace(each.front, shape=shape) for each in pages]):
        faults += map(record.place, page.findings)
        piece = replace(piece, shape=shape, faces=page.drawings)
    return piece


def _tiled(
    board: Board,
    piece: Printable,
    record: Record[Any],
    card_set: CardSet,
    options: SheetOptions,
    faults: list[Diagnostic],
    render: Render,
) -> Iterator[Sheet]:
    tiling = tile(board, options.paper)
    assert tiling
    page = KeyPage(options.paper, board)
    title, _ = margin_faces(piece.name, "", card_set.words, card_set.look)
    key, name = render(
        [
            key_sheet(board, card_set, page.shape, page.head, page.frame, len(tiling.tiles)),
            replace(title, shape=name_strip(tiling)),
        ]
    )
    faults += (record.place(finding) for each in (key, name) for finding in each.findings)
    if key.drawings and name.drawings:
        tiled = TiledMap(board, tiling, piece.faces[0], card_set.words)
        yield from page.sheets(key.drawings, tiled)  # one serves all the copies
        yield from list(tile_sheets(tiled, name.drawings[0], options)) * piece.copies
