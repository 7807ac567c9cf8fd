"""What the map painter can ask the editor. Only the rendering thread may call these."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from cardgen.editor.maps.plans import as_plan
from cardgen.editor.requests import SetRequest
from cardgen.editor.saving.edits import Edit
from cardgen.editor.saving.pictures import as_written
from cardgen.editor.saving.writer import Writer
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import editable_at
from cardgen.editor.sets.opened import OpenSet
from cardgen.formats.file_names import is_reserved
from cardgen.games.shared.maps import hcmaps, legends, places, terrains
from cardgen.games.shared.maps.boards import board_of
from cardgen.model import limits
from cardgen.model.diagnostics import CardgenError
from cardgen.model.sets import CardSet
from cardgen.model.written.values import slug

_FOLDER = "maps"
_LONGEST_STEM = 50
_GROUNDS = {
    "heroclix": terrains.HEROCLIX,
    "heroscape": terrains.HEROSCAPE,
    "dnd": terrains.DND,
    "havokk": terrains.HAVOKK,
}


class Painter:
    def __init__(self, writer: Writer, opened: Callable[[str], OpenSet]) -> None:
        self._writer, self._opened = writer, opened

    def map_game(self, request: SetRequest) -> Json:
        card_set, ground = self._ground(request)
        return {
            "grid": ground.grid,
            "has_any_grid": ground is terrains.HOMEBREW,
            "terrains": list(map(asdict, ground.named(card_set.words))),
            "most_across": limits.MAP_SIDE,
            "most_cells": limits.MAP_SQUARES,
            "starts": legends.STARTS,
            "gaps": legends.GAPS,
            "alike": legends.ALIKE,
            "sides": places.OTHER_SIDES,
        }

    def map_plan(self, request: SetRequest) -> Json:
        """The values that say in a plan what the saved map's file does."""
        card_set, ground = self._ground(request)
        entry = editable_at(self._opened(request.set), request.at)
        own = (
            r for r in card_set.records if entry and r.written.position == entry.written.position
        )
        if not (board := next(map(board_of, own), None)):
            raise CardgenError("mend this map’s errors first")
        grid = {} if board.grid == ground.grid else {"grid": board.grid}
        return {"values": as_plan(board, ground.terrains) | grid}

    def keep_map(self, request: SetRequest, name: str, data: bytes) -> Json:
        """Stores an HCMaps file beside the set, and gives the values of an entry that reads it."""
        opened = self._opened(request.set)
        edit = Edit(opened, request.at)
        if refusal := self._writer.why_read_only(edit.path) or edit.why_read_only():
            raise refusal
        stem = slug(PureWindowsPath(name).stem)[:_LONGEST_STEM]
        file = f"{stem if stem and not is_reserved(stem) else 'map'}.json"
        with TemporaryDirectory() as folder:  # a file that holds no map is not kept
            (trial := Path(folder, file)).write_bytes(data)
            title = hcmaps.name_in(hcmaps.document(trial))
        path = self._writer.add(opened.source.path.parent / _FOLDER / file, data)
        values = {"source": as_written(path, edit.path)}
        is_taken = opened.card_set and opened.card_set.matches(request.at.name, title or stem)
        number = len(opened.items(request.at.name)) + 1
        return {"name": f"{title or stem} {number}"} | values if is_taken else values

    def _ground(self, request: SetRequest) -> tuple[CardSet, terrains.Ground]:
        if not (card_set := self._opened(request.set).card_set):
            raise CardgenError("this set cannot be read as it stands")
        return card_set, _GROUNDS.get(card_set.game.name, terrains.HOMEBREW)
