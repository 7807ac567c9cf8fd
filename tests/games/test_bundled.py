"""What holds for every game and every bundled set."""

from collections import Counter

import pytest

from cardgen.assets.folders import CONTENT
from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.games.shared.diagrams import has_diagram
from cardgen.loading.reader import FileReader
from cardgen.model.fields import ValueType
from cardgen.model.structure import slots
from cardgen.model.written.sources import Source

SETS = sorted(path.relative_to(CONTENT).as_posix() for path in CONTENT.rglob("*.yaml"))


def open_bundled(name):
    card_set, faults = SetLoader(FileReader(), GAMES).open(Source(CONTENT / name, name, (CONTENT,)))
    assert faults == []
    return card_set


@pytest.mark.parametrize("name", SETS)
def test_every_bundled_piece_has_its_own_picture(name):
    card_set = open_bundled(name)
    # Each team may have the same figure in its own colour.
    records = {(each.name, each.art): each for each in card_set.records if not each.no_art}.values()
    # Whole pages need no picture, and the cards of one entry share theirs.
    unpictured = ("tables", "maps", "scenarios", "booklets")
    shown = {
        (each.name, piece.front.art)
        for each in records
        for piece in each.section.pieces(each, card_set)
        if piece.kind not in unpictured and not has_diagram(piece.front.blocks)
    }
    pictures = [art for _, art in shown]
    assert pictures
    assert len(set(pictures)) == len(pictures)


def test_the_cast_of_innocents_is_whole_and_no_two_share_a_figure():
    records = open_bundled("heroclix/innocents.yaml").records
    cast = [record for record in records if record.section.name == "innocents"]
    evasions = {record.name: record.entry.evasion for record in cast}
    given = {
        "Schoolkid": 3,
        "Shopper": 3,
        "Scientist": 4,
        "Doctor": 4,
        "Magician": 5,
        "Customer": 5,
    }
    assert given.items() <= evasions.items()
    assert Counter(evasions.values()) == {3: 11, 4: 11, 5: 11}
    assert len({record.art.files[0] for record in cast}) == 33


def undescribed(model):
    for name, slot in slots(model).items():
        if not slot.description:
            yield f"{model.__name__}.{name}"
        if not isinstance(slot.holds, ValueType):
            yield from undescribed(slot.holds)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_field_has_a_description(game):
    models = [game.settings, *(section.model for section in game.sections)]
    assert [field for model in models for field in undescribed(model)] == []
