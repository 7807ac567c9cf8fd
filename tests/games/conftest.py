from textwrap import dedent

import pytest

from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.written.sources import Source


@pytest.fixture
def open_set(tmp_path):
    """Opens YAML as a set. The `game` line goes last, so that line numbers are as written."""

    def open_text(text, game="heroclix", games=GAMES):
        path = tmp_path / "set.yaml"
        path.write_text(f"{dedent(text).strip()}\ngame: {game}\n", encoding="utf-8")
        return SetLoader(FileReader(), games).open(Source(path, "set", (tmp_path,)))

    return open_text


@pytest.fixture
def fronts(open_set):
    """The front of each entry of a set that has no faults."""

    def fronts_of(text, **options):
        card_set, faults = open_set(text, **options)
        assert faults == []
        records = card_set.records
        return [piece.front for each in records for piece in each.section.pieces(each, card_set)]

    return fronts_of
