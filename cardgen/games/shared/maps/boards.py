"""Makes the board that a map's entry describes, and reports what is wrong with it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from cardgen.files.access import confine_written
from cardgen.games.shared.maps import hcmaps, places
from cardgen.games.shared.maps.checks import advice
from cardgen.games.shared.maps.legends import START, Legend
from cardgen.games.shared.maps.measures import regions
from cardgen.games.shared.maps.plans import GAP, HOW_TO_WRITE, Row, rows_of
from cardgen.games.shared.maps.schema import Map
from cardgen.games.shared.maps.terrains import HEROCLIX, Ground
from cardgen.model import limits
from cardgen.model.diagnostics import (
    Diagnostic,
    Fault,
    error,
    has_errors,
    quote,
    reporting,
    warning,
)
from cardgen.model.entries import Unread
from cardgen.model.lengths import INCH
from cardgen.model.maps import Board, Cell, Grid, Place, Wall, WallKind, place_name
from cardgen.model.pieces import Art
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import Text, locate, texts_in

_WALLS: dict[str, WallKind] = {"walls": "wall", "windows": "glass", "doors": "door"}
_LEVELS = {sign: level for level, sign in enumerate("123456789abcdefghijklmnopqrstuvwxyz", 1)}
_MOST_NAMED = 10  # unknown letters in one plan, or oddities in one file


def board_of(record: Record[Any]) -> Board | None:
    """Gives nothing for a map with errors, or for an entry of a set's own kind called `maps`."""
    return record.entry.board if isinstance(record.entry, Map) else None


def source_file(written: Text, card_set: CardSet) -> Path:
    """A file that `from` brings along is read with the rights of the set that names it."""
    lenders = (each for each in card_set.used if each.position.file == written.position.file)
    roots = next(lenders, card_set).source.roots
    return confine_written(written.strip(), Path(written.position.file).parent, roots)


class BoardReader:
    def __init__(self, record: Record[Map], card_set: CardSet, ground: Ground) -> None:
        self.record, self.entry = record, record.entry
        self.card_set, self.ground = card_set, ground
        self.faults: list[Diagnostic] = []
        self.rows: list[Row] = []

    def read(self) -> list[Diagnostic]:
        with suppress(Unread), reporting(self.faults, self._at()):
            board = self._with_lists(self._bare())
            if max(board.width, board.height) > limits.MAP_INCHES * INCH:
                message = f"this map is longer than the limit of {limits.MAP_INCHES} in"
                raise Fault("map-too-large", message, "lower `square_size`, or split the map")
            if not has_errors(self.faults):
                self.entry.keep(board)
                self.faults += advice(self.record, board, self.ground, self._start_at)
        return self.faults

    def _at(self, *path: str | int) -> Position:
        return locate(self.record.written, path)

    def _text(self, key: str) -> Text:
        return cast(Text, self.record.written[key])

    def _start_at(self, name: str, place: Place) -> Position:
        if int(name) <= len(self.entry.starts):
            return self._at("starts", int(name) - 1)
        return self.rows[place[1]].at(place[0]) if self.rows else self._at("source")

    def _bare(self) -> Board:
        entry = self.entry
        if len(self.card_set.entries(Map)) >= limits.MAPS:
            message = f"this set is past the limit of {limits.MAPS:,} maps"
            raise Fault("map-too-large", message, "split the set")
        if sum(len(text) for _, text in texts_in(self.record.written)) > limits.ENTRY_TEXT_LENGTH:
            raise Unread("plan")  # so long an entry is refused already
        if not (entry.plan or entry.source):
            raise Fault("missing-field", "this map has no `plan` and no `source`", HOW_TO_WRITE)
        blank = Board(
            self.record.name,
            cast(Grid, entry.grid or ("squares" if entry.source else self.ground.grid)),
            entry.square_size or self.ground.size,
            (),
            self.ground.named(self.card_set.words),
            art=self._art(),
            game=self.card_set.game.name,
        )
        board = self._from_file(blank) if entry.source else self._from_plan(blank)
        if entry.levels:
            with reporting(self.faults, self._at("levels")):
                board = self._with_levels(board)
        return replace(board, rules="\n".join(filter(None, (board.rules, entry.rules))))

    def _art(self) -> Art | None:
        art = self.record.art
        return replace(art, focus=art.focus or (0.5, 0.5)) if art and not art.stock else None

    def _from_file(self, blank: Board) -> Board:
        entry, at = self.entry, self._at("source")
        for key in ("plan", "legend", "grid"):
            if getattr(entry, key) and (key != "grid" or blank.is_hex):
                message = (
                    f"a map with a `source` takes its squares from there, and not from `{key}`"
                )
                raise Fault("bad-plan", message, "remove one of the two", self._at(key))
        try:
            path = source_file(self._text("source"), self.card_set)
            file = hcmaps.MapFile(hcmaps.document(path), path.name)
            board = file.board(replace(blank, terrains=HEROCLIX.named(self.card_set.words)))
        except Fault as fault:
            fault.position = fault.position or at
            raise
        for what, wheres in list(file.oddities.items())[:_MOST_NAMED]:
            named = "; ".join(filter(None, wheres[:4]))
            more = f" and {len(wheres) - 4:,} more" if len(wheres) > 4 else ""
            message = f"in {file.name}, {what}" + (f" ({named}{more})" if named else "")
            finding = warning("irregular-map", message, hint="if it matters, mend it in the file")
            self.faults.append(finding.at(at))
        if entry.indoors:
            cells = (tuple(cell._replace(indoors=True) for cell in row) for row in board.cells)
            board = replace(board, cells=tuple(cells))
        return board

    def _from_plan(self, blank: Board) -> Board:
        legend = Legend(blank.terrains, self.entry.indoors)
        # A terrain gets its colour once, on any of its lines.
        for index, line in sorted(enumerate(self.entry.legend), key=lambda each: not each[1].color):
            with reporting(self.faults, self._at("legend", index, "terrain")):
                legend.add(line)
        self.rows = rows_of(self._text("plan"), "plan", blank.is_hex)
        listed = {line.letter for line in self.entry.legend}
        for letter, place, at in _unknown(self.rows, {*legend.cells, *listed}):
            message = f"{quote(letter)}, at {place_name(place)}, stands for no terrain"
            self.faults.append(error("unknown-letter", message, hint=legend.hint()).at(at))
        plain = Cell(blank.terrains[0].key)
        cells = tuple(tuple(legend.cells.get(x, plain) for x in row.letters) for row in self.rows)
        if not any(cell.terrain for row in cells for cell in row):
            raise Fault("bad-plan", "this plan has only gaps", "`.` is ground", self._at("plan"))
        return replace(blank, cells=cells, terrains=tuple(legend.terrains.values()))

    def _with_levels(self, board: Board) -> Board:
        rows = rows_of(self._text("levels"), "levels", board.is_hex)
        if (size := (len(rows[0].letters), len(rows))) != (board.columns, board.rows):
            message = "`levels` is {} by {}, but the map is {} by {}"
            hint = "give each square a digit, or a dot for level 1"
            raise Fault("ragged-plan", message.format(*size, board.columns, board.rows), hint)
        for letter, place, at in _unknown(rows, {*_LEVELS, ".", GAP}):
            message = f"{quote(letter)}, at {place_name(place)}, is no level"
            hint = "the lowest level is 1, even for water. After 9 come a, b, c and so on"
            self.faults.append(error("unknown-letter", message, hint=hint).at(at))
        cells = (
            tuple(
                cell._replace(level=_LEVELS.get(sign, cell.level))
                for cell, sign in zip(line, row.letters, strict=True)
            )
            for line, row in zip(board.cells, rows, strict=True)
        )
        return replace(board, cells=tuple(cells))

    def _listed(self, key: str) -> Iterator[tuple[int, str, Position]]:
        for index, item in enumerate(getattr(self.entry, key)):
            for part in places.parts(item):
                yield index, part, self._at(key, index)

    def _with_lists(self, board: Board) -> Board:
        walls: list[Wall] = list(board.walls)
        for key, kind in _WALLS.items():
            for _, text, at in self._listed(key):
                with reporting(self.faults, at):
                    walls += places.walls(text, kind, board)
        ramps = list(board.ramps)
        for _, text, at in self._listed("ramps"):
            with reporting(self.faults, at):
                ends = places.ramp(text, board)
                if not all(map(board.cell, ends)):
                    raise Fault("off-the-grid", f"{quote(text)} leads into a gap in the map")
                ramps.append(ends)
        board = replace(board, walls=places.once_each(walls, board), ramps=tuple(ramps))
        return self._with_starts(board)

    def _with_starts(self, board: Board) -> Board:
        """The listed areas come first. Then each patch of starting squares is one."""
        names: dict[Place, str] = {}
        for index, text, at in self._listed("starts"):
            with reporting(self.faults, at):
                name = str(index + 1)
                if not (area := [each for each in places.area(text, board) if board.cell(each)]):
                    raise Fault("off-the-grid", f"{quote(text)} lies in a gap in the map")
                for place in area:
                    if names.setdefault(place, name) != name:
                        message = f"{place_name(place)} is in two starting areas"
                        raise Fault("bad-place", message, "take it out of one")
        count = len(self.entry.starts)
        marked = (place for place, cell in board.places() if cell.start == START)
        for patch in regions(board, marked):
            listed = next((names[place] for place in patch if place in names), None)
            count += not listed
            for place in patch:
                names.setdefault(place, listed or str(count))
        cells = [list(row) for row in board.cells]
        for (column, row), name in names.items():
            cells[row][column] = cells[row][column]._replace(start=name)
        return replace(board, cells=tuple(map(tuple, cells)))


def _unknown(rows: Sequence[Row], known: set[str]) -> Iterator[tuple[str, Place, Position]]:
    """Gives the first use of each letter that is not known."""
    named: set[str] = set()
    for y, row in enumerate(rows):
        for x, letter in enumerate(row.letters):
            if letter not in known and letter not in named and len(named) < _MOST_NAMED:
                named.add(letter)
                yield letter, (x, y), row.at(x)
