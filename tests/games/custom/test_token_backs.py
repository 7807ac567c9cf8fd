"""What a token's front has no room for is printed all the same."""

import json
from pathlib import Path

import pytest

from tests.support import pdf_text, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

FIELDS = "fields: {harm: number, reach: number, text: text, note: {type: line, show: false}}"
PIT = "name: Pit, harm: 3, reach: 72, note: Secret, flavor: Deep., copies: 3"


def printed(text):
    """The text of each PDF, and the codes of the warnings."""
    path = write_set(".", text)
    assert run("build", path, "-o", "out").code == 0
    codes = [each["code"] for each in json.loads(run("validate", "--json", path).out)]
    return {pdf.stem: pdf_text(pdf) for pdf in Path("out").rglob("*.pdf")}, codes


def traps(kind, entry="text: Lose a turn.", top=""):
    return printed(f"{top}\ncustom:\n  traps: {{{kind}, {FIELDS}}}\ntraps: [{{{PIT}, {entry}}}]")


@pytest.mark.parametrize("kind", ["shape: token", "shape: square", "shape: hex, size: 1.25in"])
def test_the_rest_is_on_the_back(kind):
    texts, codes = traps(kind)
    assert (list(texts), codes) == (["tokens"], [])
    assert [texts["tokens"].count(each) for each in ("Lose a turn.", "72", "Deep.")] == [3, 3, 3]
    assert "Secret" not in texts["tokens"]


@pytest.mark.parametrize(
    ("kind", "entry", "top", "codes", "cards"),
    [
        ("shape: token", "text: Lose a turn." + " And so on." * 40, "", ["text-on-card"], 1),
        ("shape: square, size: 0.5in", "text: Lose a turn. Then hop and skip home.", "",
         ["text-on-card"], 1),
        ("shape: token", "text: Lose a turn.", "back: 🐕", [], 1),
        ("shape: token", "text: Lose a turn., pieces: [token, card]", "", [], 3),
    ],
)  # fmt: skip
def test_or_else_on_a_card(kind, entry, top, codes, cards):
    texts, found = traps(kind, entry, top)
    assert (texts["cards"].count("Lose a turn."), found) == (cards, codes)


def test_a_derived_value_with_no_place_is_on_the_back():
    texts, _ = traps("shape: token, derived: {twice: reach * 2}")
    assert texts["tokens"].count("Twice: 144") == 3


@pytest.mark.parametrize(
    ("section", "own"), [("innocents", "evasion: 4"), ("objects", "wt: light")]
)
def test_what_is_added_to_a_games_token_is_on_one_card(section, own):
    extend = f"extend: {{{section}: {{fields: {{wave: line}}}}}}"
    entries = f"[{{name: A, {own}, wave: Second, copies: 3}}, {{name: B, {own}}}]"
    texts, codes = printed(f"game: heroclix\n{extend}\n{section}: {entries}")
    assert (texts["cards"].count("Wave"), texts["cards"].count("Second"), codes) == (1, 1, [])


def test_an_objects_flavor_is_on_its_back():
    texts, codes = printed("game: heroclix\nobjects: [{name: A, weight: light, flavor: Dusty.}]")
    assert ("Dusty." in texts["tokens"], codes) == (True, [])


def test_an_innocents_flavor_is_on_one_card():
    texts, codes = printed(
        "game: heroclix\ninnocents: [{name: A, evasion: 4, copies: 3, flavor: Help!}]"
    )
    assert (texts["cards"].count("Help!"), codes) == (1, [])
