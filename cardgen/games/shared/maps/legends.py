"""What each letter of a plan stands for."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.games.shared.maps.plans import GAP
from cardgen.games.shared.maps.schema import Letter
from cardgen.model.diagnostics import Fault, closest, quote
from cardgen.model.hints import did_you_mean
from cardgen.model.maps import Cell, Terrain
from cardgen.model.written.values import fold, slug

START = "S"
STARTS = ("start", "starts", "startingarea", "startingzone", "startzone", "inicio", "salida")
GAPS = ("gap", "none", "void", "hueco")
ALIKE = {"clear": ".", "open": ".", "floor": ".", "wall": "#", "blocking": "#", "blocked": "#"}
ALIKE |= {"hindering": "h", "difficult": "h"}


class Legend:
    """The game's letters, and then a map's own. A starting square's area is not yet named."""

    def __init__(self, terrains: Sequence[Terrain], indoors: bool) -> None:
        self.terrains = {each.key: each for each in terrains}
        self._game = tuple(terrains)
        self._plain = Cell(terrains[0].key, indoors=indoors)
        self._own: set[str] = set()
        self.cells = {each.letter: self._plain._replace(terrain=each.key) for each in terrains}
        self.cells |= {START: self._plain._replace(start=START), GAP: Cell("")}
        self.cells["~"] = self.cells["w"]

    def add(self, line: Letter) -> None:
        if line.letter in self._own:
            raise Fault(
                "duplicate-key", f"{quote(line.letter)} is in the legend twice", "remove one"
            )
        self._own.add(line.letter)
        for key, each in self.terrains.items():
            if each.letter == line.letter:
                self.terrains[key] = replace(each, letter="")
        word = fold(line.terrain or "")
        if word in GAPS and not line.color:
            self.cells[line.letter] = Cell("")
            return
        is_start = word in STARTS
        terrain = self._terrain(None if is_start else line.terrain, line)
        cell = Cell(
            terrain.key,
            line.level,
            self._plain.indoors if line.indoors is None else line.indoors,
            START if is_start or line.start else "",
            line.label or "",
            scenery=line.scenery or "",
        )
        self.cells[line.letter] = cell
        is_bare = cell == self._plain._replace(terrain=terrain.key)
        self.terrains[terrain.key] = replace(
            terrain,
            letter=line.letter if is_bare else terrain.letter,
            color=(line.color or terrain.color).upper(),
            blocks=terrain.blocks if line.blocks is None else line.blocks,
        )

    def _terrain(self, name: str | None, line: Letter) -> Terrain:
        if not name:
            if line.color or line.blocks:
                message = f"{quote(line.letter)} would change all the ordinary ground"
                hint = "give it a `terrain` with a name of your own, as in `terrain: lava`"
                raise Fault("unknown-terrain", message, hint)
            return self.terrains[self._plain.terrain]
        for each in self.terrains.values():
            if (fold(name) or name) in (fold(each.key), fold(each.name), each.name):
                return each
        if line.color:
            key = slug(name).replace("-", "_") or name
            return Terrain(key, name[:1].upper() + name[1:], line.color)
        for each in self._game:
            if each.letter == ALIKE.get(fold(name)):
                return self.terrains[each.key]
        known = [*self.terrains, "start", "gap"]
        hint = f"choose from: {', '.join(known)}. For a terrain of your own, give it a `color`"
        near = closest(name, known)
        message = f"this game has no terrain called {quote(name)}"
        raise Fault("unknown-terrain", message, did_you_mean(name, near) if near else hint)

    def hint(self) -> str:
        meanings = (
            f"`{each}` {'start' if cell.start else cell.terrain or 'gap'}"
            for each, cell in list(self.cells.items())[:30]
        )
        return f"use {', '.join(meanings)}; or say in the `legend` what it means"
