"""A set's own symbols."""

from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.written.sources import Source
from tests.checking.looks.printing import (
    CYAN,
    MAGENTA,
    UNIT,
    WARES,
    build,
    exported,
    faults,
    picture,
    share,
)
from tests.support import pdf_text, write_set

pytestmark = pytest.mark.slow

GEM = "symbols: {gem: gem.png}\n"
SAYS = "'Pay {gem}.'"
POWER = "powers: [{name: '{gem} Zap', text: 'Pay {gem}.'}]"
DIAL = "speed: 8, attack: 9, defense: 16, damage: 1"
TEAMS = "{name: X, figures: 4}, {name: Y, figures: 4}"
ENTRIES = {
    "heroclix": f"""
        characters: [{{name: A, points: 50, {DIAL}, {POWER}, flavor: {SAYS}}}]
        bystanders: [{{name: B, {DIAL}, {POWER}, flavor: {SAYS}, pieces: [token, card]}}]
        objects: [{{name: C, weight: light, text: {SAYS}, pieces: [token, card]}}]
        scenarios: [{{name: D, teams: [{TEAMS}], text: {SAYS}}}]
        reminders: [{{name: E, text: {SAYS}}}]""",
    "heroscape": f"""
        characters: [{{name: A, {UNIT}, {POWER}, pieces: [card, army-card]}}]
        objects: [{{name: B, life: 3, defense: 3, {POWER}, pieces: [card, army-card]}}]""",
    "dnd": f"items: [{{name: A, text: {SAYS}}}]",
    "havokk": f"""
        characters: [{{name: A, size: medium, hp: 9, move: 4, text: {SAYS}, {POWER}}}]
        items: [{{name: B, size: small, text: {SAYS}, {POWER}}}]""",
    "custom": f"{WARES}wares: [{{name: A, text: {SAYS}, cost: '2{{gem}}'}}]",
}


@pytest.fixture(autouse=True)
def gem(folder):
    picture("gem.png")


@pytest.mark.parametrize("game", ENTRIES)
def test_every_text_of_every_game_holds_them(game):
    entries = "\n".join(line.strip() for line in ENTRIES[game].splitlines())
    path = write_set(".", f"game: {game}\n{GEM}{entries}").resolve()
    card_set, found = SetLoader(FileReader(), GAMES).open(Source(path, "set", (path.parent,)))
    assert [each.message for each in found if each.severity == "error"] == []
    for record in card_set.records:
        for piece in record.pieces(card_set):
            assert "{gem}" not in repr((piece.front, piece.back))
            assert "gem.png" in repr((piece.front, piece.back))


def test_its_ink_is_as_high_as_the_type_whatever_its_border():
    padded = Image.new("RGBA", (900, 600))
    padded.paste(MAGENTA, (300, 200, 500, 300))
    padded.save("gem.png")
    card = exported(GEM + WARES + "wares: [{name: A, art: none, text: 'Pay {gem}'}]")["a"]
    em = 10.5 / 72 * 100
    assert share(card, MAGENTA) * 250 * 350 == pytest.approx(2 * em * em, rel=0.2)


def test_a_changed_picture_is_drawn_again():
    text = GEM + WARES + "wares: [{name: A, text: 'Pay {Gem}'}]"
    assert share(exported(text)["a"], MAGENTA)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0" fill="cyan"/></svg>'  # noqa: E501
    Path("gem.png").write_text(svg)
    card = exported(text)["a"]
    assert share(card, CYAN) and not share(card, MAGENTA)


def test_from_keeps_the_symbol_of_the_set_that_it_borrows_from():
    picture("other.png", color=CYAN)
    for name, file in (("one", "gem"), ("two", "other")):
        entry = f"reminders: [{{name: {name}, text: {SAYS}}}]"
        write_set("lent", f"game: dnd\nsymbols: {{gem: ../{file}.png}}\n{entry}", f"{name}.yaml")
    cards = exported(
        "game: dnd\nuse: [lent/one.yaml, lent/two.yaml]\nreminders: [{from: one}, {from: two}]"
    )
    assert share(cards["one"], MAGENTA) and share(cards["two"], CYAN)
    assert not share(cards["two"], MAGENTA)


def test_an_escaped_one_is_text_and_a_long_text_loses_no_word():
    words = " ".join(f"w{number}x {{gem}}" for number in range(400))
    printed = pdf_text(build(GEM + WARES + f"wares: [{{name: A, text: '\\{{gem}} {words}'}}]"))
    assert printed.count("{gem}") == 1
    assert all(printed.count(f"w{number}x") == 1 for number in range(400))


@pytest.mark.parametrize(
    ("symbols", "code"),
    [
        ("{gem: lost.png}", "missing-file"),
        ("{gem: [a, b]}", "wrong-shape"),
        ("{gem: gem.png, 2x: gem.png}", "bad-value"),
        ("{gem: gem.png, GEM: gem.png}", "duplicate-key"),
    ],
)
def test_a_fault_is_told_once_on_its_line(symbols, code):
    found = faults(f"{WARES}symbols: {symbols}\nwares: [{{name: A, text: {SAYS}}}]")
    assert [(each.code, each.line) for each in found] == [(code, 2)]


def test_a_kind_keeps_the_name():
    text = "custom: {symbols: {fields: {cost: number}}}\nsymbols: [{name: A, cost: 2}]"
    (loaded,) = cardgen.load(write_set(".", text))
    assert [(each.section, each.name) for each in loaded.entries] == [("symbols", "A")]
    assert not loaded.diagnostics
