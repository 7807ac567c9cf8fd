import json

import pytest

from tests.support import run, write_set


@pytest.mark.parametrize(
    ("written", "game"), [("D&D", "dnd"), ("Heroes of Havokk", "havokk"), ("Hero Clix", "heroclix")]
)
def test_a_game_goes_by_what_players_call_it(folder, written, game):
    path = write_set(folder, f"game: {written}\nreminders:\n  - name: Rule\n    text: Roll.\n")
    assert [row["game"] for row in json.loads(run("stats", "--json", path).out)] == [game]


def test_a_misspelt_game_key_is_pointed_out(folder):
    ran = run("validate", write_set(folder, "title: Town\ngmae: heroclix\n"))
    assert "set.yaml:2:1" in ran.out
    assert "did you mean `game`?" in ran.out
