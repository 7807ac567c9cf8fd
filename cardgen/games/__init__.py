"""The games that cardgen knows: what may be written, their rules, and what is printed."""

from collections.abc import Mapping

from cardgen.games.dnd import DND
from cardgen.games.havokk import HAVOKK
from cardgen.games.heroclix import HEROCLIX
from cardgen.games.heroscape import HEROSCAPE
from cardgen.model.games import Game

GAMES: Mapping[str, Game] = {game.name: game for game in (HEROCLIX, HEROSCAPE, DND, HAVOKK)}
