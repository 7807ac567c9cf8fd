"""The JSON Schema of a set, as a file holds it."""

import json
from collections.abc import Sequence
from pathlib import Path

from cardgen.checking.json_schema import set_schema
from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.discovery import find_sets
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import CardgenError, UsageError
from cardgen.model.sets import Game


def schema_text(path: Path | None = None, allow: Sequence[Path] = ()) -> str:
    """Given a set, it knows the kinds that the set declares or uses."""
    games = dict(GAMES)
    if path:
        game = _game_of(path, allow)
        games[game.name] = game
    return json.dumps(set_schema(games), indent=1) + "\n"


def _game_of(path: Path, allow: Sequence[Path]) -> Game:
    """Faults in its entries do not matter: the schema is to help mend them."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder; name one set")
    (source,), _ = find_sets([path], allow, Path())
    card_set, faults = SetLoader(FileReader(), GAMES).open(source)
    if card_set is None:
        raise CardgenError(f"the set cannot be read\n{faults[-1]}")
    return card_set.game
