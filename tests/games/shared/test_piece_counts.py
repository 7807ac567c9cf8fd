"""How many of each piece an entry prints, and how large a character's token is."""

import json
from collections import Counter

import jsonschema
import pytest

from cardgen.checking.json_schema import set_schema
from cardgen.games import GAMES
from cardgen.pipeline.selection import choose
from tests.support import run, write_set

UNIT = "life: 1, move: 5, range: 1, attack: 2, defense: 2"
FIELDS = {
    "heroscape": UNIT,
    "heroclix": "points: 10, speed: 8, attack: 9, defense: 16, damage: 2",
    "dnd": "hit_points: 4",
    "havokk": "hp: 4, size: tiny",
}


def printed(card_set):
    counts = Counter()
    for each in choose(card_set):
        counts[each.piece.kind] += each.copies
    assert counts.total() == sum(each.entry.piece_count() for each in card_set.records)
    return counts


@pytest.mark.parametrize(
    ("fields", "cards", "tokens"),
    [
        ("pieces: {card: 1, token: 6}", 1, 6),
        ("pieces: [card, token: 6]", 1, 6),
        ("pieces: {Card, Tokens: 6}", 1, 6),
        ("pieces: '1 card, 6 tokens'", 1, 6),
        ("pieces: [card, token x6]", 1, 6),
        ("pieces: {card: 0, token: 2}", 0, 2),
        ("pieces: {card: 1, token: 3}, copies: 2", 2, 6),
        ("pieces: [card, token, token], copies: 3", 3, 3),
    ],
)
def test_each_piece_has_its_own_count(open_set, fields, cards, tokens):
    card_set, faults = open_set(f"characters: [{{name: Imp, hp: 1, {fields}}}]", game="dnd")
    assert (faults, printed(card_set)) == ([], Counter(cards=cards, tokens=tokens))


def test_counts_come_from_defaults_and_cells_and_suit_any_section(open_set, tmp_path):
    (tmp_path / "imps.csv").write_text('name,hp,pieces\nImp,1,"card: 1, token: 6"\nOrc,2,\n')
    text = """
        custom: {coins: {shape: token}}
        defaults: {characters: {pieces: {token: 2}}}
        characters: imps.csv
        items: [{name: Rope, pieces: {card: 4}}]
        coins: [{name: Penny, pieces: {token: 10}}]
    """
    card_set, faults = open_set(text, game="dnd")
    assert (faults, printed(card_set)) == ([], Counter(cards=1 + 4, tokens=6 + 2 + 10))


def test_a_squad_gets_the_count_for_each_figure(open_set):
    text = f"characters: [{{name: Rats, {UNIT}, figures: 3, pieces: {{card: 1, token: 2}}}}]"
    assert printed(open_set(text, game="heroscape")[0]) == Counter(cards=1, tokens=6)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ("pieces: {token: -1}", "out-of-range"),
        ("pieces: {token: 2.5}", "bad-number"),
        ("pieces: {token: many}", "bad-number"),
        ("pieces: {token: [2]}", "wrong-shape"),
        ("pieces: {dial: 2}", "unknown-choice"),
        ("pieces: [token: 2, token: 3]", "duplicate-key"),
        ("pieces: {token: 999}, copies: 999", "too-many-pieces"),
        ("token_size: 1", "bad-length"),
        ("token_size: 5mm", "out-of-range"),
    ],
)
def test_a_bad_count_or_size_is_an_error(open_set, fields, code):
    faults = open_set(f"characters: [{{name: Imp, hp: 1, {fields}}}]", game="dnd")[1]
    assert [(each.severity, each.code) for each in faults] == [("error", code)]


@pytest.mark.parametrize("pieces", [["card", "token"], {"card": 1, "token": 6}])
def test_stats_and_the_schema_keep_either_form(folder, pieces):
    document = {"game": "dnd", "characters": [{"name": "Imp", "hit_points": 1, "pieces": pieces}]}
    jsonschema.validate(document, set_schema(GAMES))
    ran = run("stats", "--json", write_set(folder, json.dumps(document)))
    assert json.loads(ran.out)[0]["fields"]["pieces"] == pieces


@pytest.mark.parametrize(
    ("game", "top", "more", "inches"),
    [
        ("dnd", "", "", 1),
        ("heroclix", "", "", 1.5),
        ("havokk", "", "", 1.5),
        ("heroscape", "", "", 1.5),
        ("heroscape", "hex_size: 1.25in\n", "", 1.25),
        *((game, "", ", token_size: 50.8mm", 2) for game in FIELDS),
    ],
)
def test_a_token_suits_the_map_unless_it_has_a_size(open_set, game, top, more, inches):
    text = f"{top}characters: [{{name: Imp, pieces: token, {FIELDS[game]}{more}}}]"
    (chosen,) = choose(open_set(text, game=game)[0])
    for face in (chosen.piece.front, chosen.piece.back):
        assert face.shape.width == face.shape.height == pytest.approx(inches * 72)


@pytest.mark.slow
def test_a_long_name_fits_a_small_token(folder):
    text = """
        game: dnd
        defaults: {characters: {hp: 1, pieces: token}}
        characters:
          - {name: Wilhelmina Montgomery-Wolfeschlegel of Mow}
          - {name: Warden of the Mammoth Meadow Maw}
          - {name: Imp, token_size: 19mm}
          - {name: Imp Lord, token_size: 7in}
    """
    ran = run("validate", "--strict", write_set(folder, text))
    assert ran.code == 0, ran.err
