"""A whole set on the table: its board, its standing figures, and its words."""

import json
from dataclasses import replace
from itertools import combinations

import pypdfium2
import pytest

from cardgen.formats.archive import without_local_paths
from cardgen.formats.tts.descriptions import without_bbcode
from cardgen.formats.tts.saved_object import plan_saved_object
from cardgen.model.pieces import FULL_PAGE
from tests.formats.exports import GREY, open_url, piece, read_json
from tests.support import run, write_set

CLIX = """\
game: heroclix
glossary: {Toughness: Shrug off 1., Moor: It cannot be pushed.}
characters:
  - name: Tug [b]
    pieces: [card, token, standee, dial]
    points: [40, 60]
    starts: [2, 1]
    speed: [9 charge, 8, 7]
    attack: [11, 10 special, 9]
    defense: [18, 17 toughness, 16]
    damage: [3, 2, 1]
    powers:
      - Moor
      - {name: Hook, slot: attack, text: 'Roll **one** {skull} [i]"now" [twice].'}
maps:
  - name: Quay
    plan: |
      ....
      ....
      ....
      ....
      ....
      ....
"""
SQUAD = """\
game: heroscape
characters:
  - {name: Guards, unit: squad, figures: 3, copies: 2, size: medium, height: 5, life: 1, move: 5,
     range: 1, attack: 2, defense: 3, points: 60}
"""


def exported(text):
    ran = run("export", write_set(".", text), "--to", "tts", "--dpi", 50)
    assert ran.code == 0, ran.err
    return read_json("output/set/tts/set.json")["ObjectStates"]


@pytest.mark.slow
def test_a_figure_steps_through_its_dial_beside_a_board_that_snaps(folder):
    card, figure, board = exported(CLIX)
    assert (figure["Name"], figure["Nickname"]) == (
        "Figurine_Custom",
        "Tug (b) · Click 2 · 8/10/17/2",
    )
    others = figure["States"]
    assert {number: each["Nickname"] for number, each in others.items()} == {
        "1": "Tug (b) · Click 1 · 9/11/18/3",
        "3": "Tug (b) · Click 3 · 7/9/16/1",
        "4": "Tug (b) · KO",
    }
    hook = 'Roll one (skull) (i)"now" [twice].'
    assert hook in card["Description"] and hook in figure["Description"]
    assert "Defense 17: Toughness. Shrug off 1." in figure["Description"]
    assert all("It cannot be pushed." in each["Description"] for each in (card, figure))
    assert "Hook" not in others["1"]["Description"]
    urls = [each["CustomImage"]["ImageURL"] for each in (figure, *others.values())]
    assert len({open_url(url).tobytes() for url in urls}) == 4

    # A tile is two units square, a unit is an inch, and a square is 1.5 in.
    place = board["Transform"]
    assert (board["Locked"], 2 * place["scaleX"], 2 * place["scaleZ"]) == (True, 6, 9)
    snaps = [each["Position"] for each in board["AttachedSnapPoints"]]
    inches = [
        (round(s["x"] * place["scaleX"], 2), round(s["z"] * place["scaleZ"], 2)) for s in snaps
    ]
    assert inches == [(2.25 - 1.5 * x, 1.5 * y - 3.75) for y in range(6) for x in range(4)]
    assert open_url(board["CustomImage"]["ImageURL"]).size == (450, 450)
    assert place["posX"] + 3 < min(each["Transform"]["posX"] for each in (card, figure)) - 1.25


@pytest.mark.slow
def test_each_figure_of_a_squad_stands_though_only_its_card_prints(folder):
    _, *figures = exported(SQUAD)
    assert [each["Nickname"] for each in figures] == [f"Guards {n}" for n in (1, 1, 2, 2, 3, 3)]
    assert all("Defense 3" in each["Description"] and "States" not in each for each in figures)
    places = [complex(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in figures]
    assert min(abs(a - b) for a, b in combinations(places, 2)) > 1.75


def test_a_booklet_is_one_pdf_whose_local_path_stays_out_of_a_zip():
    book = replace(piece("rules", GREY, GREY, GREY, shape=FULL_PAGE, back=None), kind="booklets")
    plan = plan_saved_object([book], "set", "Set", 40, "file:///home/me/{}".format)
    (pdf,) = json.loads(without_local_paths(plan.texts["set.json"]))["ObjectStates"]
    pages = pypdfium2.PdfDocument(plan.texts[pdf["CustomPDF"]["PDFUrl"]])
    assert (pdf["Name"], [page.get_size() for page in pages]) == ("Custom_PDF", [(504, 684)] * 3)


def test_only_brackets_that_the_game_would_swallow_are_changed():
    typed = "[B]a[/b] [ff0000]b[-] [12] [url=x]c[/url] [3] [Fire]"
    assert without_bbcode(typed) == "(B)a(/b) (ff0000)b(-) (12) (url=x)c(/url) [3] [Fire]"
