import json
from dataclasses import replace
from functools import cache, partial

import pytest

from cardgen.formats.tts.saved_object import plan_saved_object
from cardgen.model.pieces import FULL_PAGE, TOKEN
from tests.formats.exports import GREY, card_side, image_of, only_color, piece

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
# The fields of the game's own saves that we may write.
FIELDS = {
    "GUID", "Name", "Transform", "Nickname", "Description", "ColorDiffuse", "Locked", "Grid",
    "Snap", "Autoraise", "Sticky", "Tooltip", "Hands", "CardID", "SidewaysCard", "DeckIDs",
    "CustomDeck", "ContainedObjects", "CustomImage",
}  # fmt: skip
SHEET = {"FaceURL", "BackURL", "NumWidth", "NumHeight", "BackIsHidden", "UniqueBack", "Type"}


def table(pieces, dpi=40):
    bundle = plan_saved_object(pieces, "town/set", "Town", dpi, str)
    states = json.loads(bundle.texts["town-set.json"])["ObjectStates"]
    return states, cache(partial(image_of, bundle)), bundle


def sides(card, open_sheet):
    return tuple(only_color(card_side(card, side, open_sheet)) for side in ("FaceURL", "BackURL"))


def color(number):
    return number, 255 - number, number * 37 % 256


@pytest.mark.slow
@pytest.mark.parametrize(("dpi", "sheets"), [(41, 3), (300, 10)])
def test_each_of_150_cards_crops_to_its_own_picture_with_no_seam(dpi, sheets):
    (deck,), open_sheet, bundle = table([piece(f"c{n}", color(n)) for n in range(150)], dpi)
    assert (deck["Name"], len(deck["CustomDeck"])) == ("DeckCustom", sheets)
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(set(deck["DeckIDs"])) == 150
    for number, card in enumerate(deck["ContainedObjects"]):
        assert card["Nickname"] == f"C{number}"
        assert card["CustomDeck"].items() <= deck["CustomDeck"].items()
        assert only_color(card_side(card, "FaceURL", open_sheet)) == color(number)
    for sheet in deck["CustomDeck"].values():
        image = open_sheet(sheet["FaceURL"])
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7 and sheet["BackIsHidden"]
        assert max(image.size) <= 4096 and image.mode == "RGB"
        assert only_color(open_sheet(sheet["BackURL"])) == GREY
    assert len(bundle.images) == sheets + 2  # one back, and the thumbnail


@pytest.mark.parametrize("cards", [2, 3, 11, 67, 69, 70, 71])
def test_a_part_filled_sheet_keeps_each_back_with_its_front(cards):
    pieces = [piece(f"c{n}", color(n), back=color(n + 100)) for n in range(cards)]
    (deck,), open_sheet, _ = table(pieces)
    found = [sides(card, open_sheet) for card in deck["ContainedObjects"]]
    assert found == [(color(n), color(n + 100)) for n in range(cards)]


def test_continuations_go_on_the_back_and_on_a_further_card():
    pieces = [piece("long", RED, GREEN, BLUE, copies=2), piece("b", GREEN), piece("c", BLUE, RED)]
    (deck,), open_sheet, _ = table(pieces)
    assert [(card["Nickname"], *sides(card, open_sheet)) for card in deck["ContainedObjects"]] == [
        *[("Long", RED, GREEN)] * 2,
        *[("Long (2)", BLUE, GREY)] * 2,
        ("B", GREEN, GREY),
        ("C", BLUE, RED),
    ]


def test_a_deck_of_one_is_a_card():
    (card,), open_sheet, _ = table([piece("a", RED)])
    assert (card["Name"], card["Nickname"], sides(card, open_sheet)) == ("Card", "A", (RED, GREY))


def test_a_token_is_a_round_tile_for_each_copy_and_many_go_in_a_bag():
    pieces = [piece("a", RED, shape=TOKEN, copies=2), piece("b", BLUE, shape=TOKEN, copies=30)]
    (first, second, bag), open_image, _ = table(pieces)
    assert first["Transform"]["posY"] < second["Transform"]["posY"]
    assert (bag["Name"], len(bag["ContainedObjects"])) == ("Bag", 30)
    for tile, front in ((first, RED), (second, RED), (bag["ContainedObjects"][0], BLUE)):
        image = tile["CustomImage"]
        assert (tile["Name"], image["CustomTile"]["Type"]) == ("Custom_Tile", 2)
        assert only_color(open_image(image["ImageURL"])) == front
        assert only_color(open_image(image["ImageSecondaryURL"])) == GREY


def test_everything_has_the_games_fields_and_a_place_and_a_guid_of_its_own():
    pages = [piece(id, RED, shape=FULL_PAGE, kind="tables", back=None) for id in "pq"]
    pieces = [piece("a", RED, copies=2), piece("t", BLUE, shape=TOKEN), *pages]
    states, open_image, bundle = table(pieces, dpi=1200)
    every = [*states, *(each for state in states for each in state.get("ContainedObjects", ()))]
    sheets = [sheet for state in states for sheet in state.get("CustomDeck", {}).items()]
    assert all(state.keys() <= FIELDS for state in every)
    assert all(sheet.keys() == SHEET for _, sheet in sheets)
    assert len({state["GUID"] for state in every}) == len(every) == 7
    assert len(dict(sheets)) == 2
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in states}) == 3
    assert all(
        n * side <= 4096
        for job in bundle.images.values()
        for n, side in zip(job.grid, job.cell, strict=True)
    )
    assert max(open_image("town-set.png").size) == 256


def test_a_card_is_scaled_from_the_games_56_by_80_mm():
    (card, page), _, _ = table([piece("a", RED), piece("b", RED, shape=FULL_PAGE, kind="tables")])
    scales = card["Transform"]["scaleX"], card["Transform"]["scaleZ"]
    assert scales == pytest.approx((63.5 / 56, 88.9 / 80), abs=0.001)
    assert page["Transform"]["scaleZ"] == pytest.approx(9.5 * 25.4 / 80, abs=0.001)


def test_only_what_shows_stock_art_is_credited():
    pieces = [
        piece("a", RED),
        replace(piece("b", RED), stock_art=True),
        piece("c", RED, shape=TOKEN),
    ]
    (deck, token), _, _ = table(pieces)
    things = deck, *deck["ContainedObjects"], token
    assert ["OpenMoji" in each["Description"] for each in things] == [True, False, True, False]


def test_a_deck_is_one_sections_cards_with_one_back():
    def card(id, section, back, copies=1, **more):
        return replace(piece(id, RED, back=back, copies=copies), section=section, **more)

    pieces = [
        card("a", "events", GREY),
        card("b", "events", BLUE, copies=2),
        card("c", "loot", GREY, copies=2),
        card("d", "events", GREY),
        card("e", "heroes", BLUE, copies=2, rules_on_back=True),
        card("f", "heroes", GREEN),
    ]
    decks, _, _ = table(pieces)
    assert {
        d["Nickname"]: "".join(c["Nickname"] for c in d["ContainedObjects"]) for d in decks
    } == {
        "Town: events": "AD",
        "Town: events (2)": "BB",
        "Town: loot": "CC",
        "Town: heroes": "EEF",
    }
