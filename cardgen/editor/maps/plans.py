"""Turns a map that was read from a file into the values of a form."""

from collections.abc import Iterable, Sequence
from string import ascii_letters, ascii_lowercase, digits

from cardgen.editor.sets.form_values import Values
from cardgen.games.shared.maps.legends import START
from cardgen.games.shared.maps.plans import GAP
from cardgen.model.diagnostics import CardgenError
from cardgen.model.maps import SIDES, Board, Cell, Terrain, place_name

_LEVELS = "?." + digits[2:] + ascii_lowercase
_SPARE = ascii_letters.swapcase() + digits + "αβγδεζηθικλμνξπρστυφχψω"
_LISTS = {"wall": "walls", "door": "doors", "glass": "windows"}


def as_plan(board: Board, terrains: Sequence[Terrain]) -> Values:
    """`terrains` are the game's. Any other that the board has goes into the legend."""
    is_indoors = all(cell.indoors for _, cell in board.places())
    letters = {Cell(each.key): each.letter for each in terrains}
    letters |= {Cell(""): GAP, Cell(terrains[0].key, start=START): START}
    legend = []

    def letter(cell: Cell) -> str:
        indoors = cell.indoors and not is_indoors
        meaning = Cell(cell.terrain, 1, indoors, cell.start and START, cell.label)
        if meaning not in letters:
            terrain = board.terrain(cell.terrain)
            wanted = terrain.key[0].upper() + _SPARE
            if not (free := next((each for each in wanted if each not in letters.values()), "")):
                raise CardgenError("this map has too many different labels for a plan")
            is_own = all(each.key != terrain.key for each in terrains)
            line = {
                "letter": free,
                "terrain": terrain.key,
                "color": is_own and terrain.color,
                "blocks": is_own and terrain.blocks and "true",
                "start": cell.start and "true",
                "indoors": indoors and "true",
                "label": cell.label,
            }
            letters[meaning] = free
            legend.append({key: value for key, value in line.items() if value})
        return letters[meaning]

    is_flat = all(cell.level == 1 for _, cell in board.places())
    values: Values = {
        "name": str(board.name),
        "plan": _block(map(letter, row) for row in board.cells),
        "legend": legend,
        "levels": "" if is_flat else _block((_LEVELS[c.level] for c in r) for r in board.cells),
        "indoors": "true" if is_indoors else "",
        "rules": board.rules,
    }
    for kind, key in _LISTS.items():
        walls = (each for each in board.walls if each.kind == kind)
        values[key] = [f"{place_name(w.place)} {SIDES[board.grid][w.side]}" for w in walls]
    return values | {"ramps": ["-".join(map(place_name, ends)) for ends in board.ramps]}


def _block(rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(map("".join, rows))
