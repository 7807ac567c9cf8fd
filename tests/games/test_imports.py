import subprocess
import sys

import pytest

from cardgen.games import GAMES

_OPEN = """
import sys
from pathlib import Path
from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.written.sources import Source

path = Path(sys.argv[1])
SetLoader(FileReader(), GAMES).open(Source(path, "set", (path.parent,)))
print(*(name for name in GAMES if f"cardgen.games.{name}" in sys.modules))
"""


def test_each_game_is_listed_under_its_own_name():
    assert [game.name for game in GAMES.values()] == list(GAMES)
    assert "shared" not in GAMES


@pytest.mark.process
def test_a_set_imports_only_its_own_game(tmp_path):
    path = tmp_path / "set.yaml"
    path.write_text("game: Havokk\nreminders: []\n")
    assert subprocess.check_output([sys.executable, "-c", _OPEN, path]).split() == [b"havokk"]
