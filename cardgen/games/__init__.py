"""The games that cardgen knows, by the name that follows `game:`."""

from collections.abc import Mapping

from cardgen.games.heroclix import HEROCLIX
from cardgen.model.games import Game

GAMES: Mapping[str, Game] = {game.name: game for game in (HEROCLIX,)}
