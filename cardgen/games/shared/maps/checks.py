"""Advice on a map that can be printed, but may not be what its maker meant."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cardgen.files.pictures import picture_size
from cardgen.games.shared.maps.measures import cut_off
from cardgen.games.shared.maps.schema import Map
from cardgen.games.shared.maps.terrains import Ground
from cardgen.model.diagnostics import Diagnostic, Finding, warning
from cardgen.model.maps import Board, Place, place_name
from cardgen.model.positions import Position
from cardgen.model.sets import Record

_ALIKE = 0.02  # how far a picture's proportions may differ from the map's


def advice(
    record: Record[Map], board: Board, ground: Ground, start_at: Callable[[str, Place], Position]
) -> Iterator[Diagnostic]:
    yield from map(record.place, _picture(record, board))
    areas = board.starting_areas()
    if record.entry.source:  # published maps also mark out zones with such lines
        board = replace(board, walls=tuple(each for each in board.walls if each.kind != "glass"))
    walled = cut_off(board, needs_ramps=False)
    # Many published maps count on figures that fly or climb.
    on_foot = ground.needs_ramps and not record.entry.source
    for name in dict.fromkeys(walled + (cut_off(board, needs_ramps=True) if on_foot else [])):
        first = areas[name][0]
        cause, hint = (
            ("walls, gaps or blocking terrain", "leave an opening, or add one of `doors`")
            if name in walled
            else ("a change of level", "add one of `ramps`, unless its figures fly or climb")
        )
        message = (
            f"the starting area at {place_name(first)} is cut off from the rest of the map "
            f"by {cause}"
        )
        yield warning("start-cut-off", message, hint=hint).at(start_at(name, first))


def _picture(record: Record[Map], board: Board) -> Iterator[Finding]:
    if record.art and record.art.stock:
        hint = "name a picture's file, or remove `art`"
        yield warning("map-picture", "an emoji cannot lie under a map's grid", "art", hint=hint)
    if not board.art or board.art.fit:
        return
    width, height = picture_size(board.art.files[0])
    ratio = width / height * board.height / board.width
    if abs(ratio - 1) > _ALIKE:
        lost, side = 1 - min(ratio, 1 / ratio), "width" if ratio > 1 else "height"
        message = (
            f"this picture has other proportions than a map of {board.columns} by {board.rows}, "
            f"so {lost:.0%} of its {side} is cropped away"
        )
        wanted = f"{width:.0f} by {width * board.height / board.width:.0f}"
        hint = f"make it {wanted}, or set `fit` to `cover` to crop it or `contain` to show all"
        yield warning("map-picture", message, "art", hint=hint)
