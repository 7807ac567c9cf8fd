"""What a new map, scenario or booklet starts with, beyond the fields that it must have."""

from cardgen.editor.sets.form_values import Values
from cardgen.games.shared.booklets.section import Booklet
from cardgen.games.shared.maps.boards import board_of
from cardgen.games.shared.maps.legends import START
from cardgen.games.shared.scenarios.schema import Scenario
from cardgen.model.entries import Model
from cardgen.model.sets import CardSet

_BOOKLET = """# Setting up
Say what each player needs, and where it goes.

# Your turn
1. Say what a player does first.
2. Say what comes **next**.

# Winning
Say how the game ends."""
_LEAST_START = 12  # squares, which hold a new scenario's team in any game
_USUAL_SIZES = {"heroclix": (16, 24), "dnd": (11, 11)}


def new_map(game: str) -> Values:
    """Open ground, with a starting area at each end."""
    columns, rows = _USUAL_SIZES.get(game, (12, 12))
    starts = [START * (columns - 4)] * 2
    lines = (row.center(columns, ".") for row in (*starts, *[""] * (rows - 4), *starts))
    return {"plan": "\n".join(lines)}


def useful_start(model: type[Model], card_set: CardSet) -> Values:
    """A scenario is played on the set's last map that has room for two teams."""
    if issubclass(model, Booklet):
        return {"text": _BOOKLET}
    if not issubclass(model, Scenario):
        return {}
    for record in reversed(card_set.records):
        areas = list(board.starting_areas().values()) if (board := board_of(record)) else []
        if len(areas) > 1 and min(map(len, areas)) >= _LEAST_START:
            start: Values = {"map": str(record.name), "pieces": ["card", "page"]}
            return {**start, "printed_elsewhere": True} if _borrows_innocents(card_set) else start
    return {}


def _borrows_innocents(card_set: CardSet) -> bool:
    """With none of its own, it places those of another set, which is printed by itself."""
    has_own = any(each.section.name == "innocents" for each in card_set.records)
    return card_set.game.name == "heroclix" and not has_own
