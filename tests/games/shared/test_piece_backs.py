"""The backs of cards and tokens, as they print."""

from dataclasses import replace
from math import hypot

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageStat

from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.games.heroclix.rules import innocents
from cardgen.games.shared import faces
from cardgen.loading.reader import FileReader
from cardgen.model.pieces import POKER, TOKEN, Shape
from cardgen.model.written.sources import Source
from cardgen.pdf.document import single_page
from cardgen.rendering.batch import render_faces
from tests.support import ROOT, font_sizes, pdf_text, raster

INNOCENT = "innocents:\n  - {name: Doctor, evasion: 4}\n"
RULE = "reminders:\n  - {name: Ties, text: Reroll.}\n"
DRIFT = 2 / 25.4 * 72
# A declared kind may have a back template of its own.
GAME_SETS = [path for path in sorted(ROOT.glob("content/*/*.yaml")) if path.parent.name != "custom"]
ONE_SIDED = ("tables", "maps", "booklets")


def pieces(card_set):
    return [piece for each in card_set.records for piece in each.section.pieces(each, card_set)]


def printed(face):
    (rendered,) = render_faces([face])
    assert rendered.findings == ()
    (drawing,) = rendered.drawings
    return single_page(drawing, face.shape.width + 18, face.shape.height + 18)


@pytest.mark.parametrize("path", GAME_SETS, ids=lambda path: path.stem)
def test_a_sets_cards_share_one_back_and_so_do_its_tokens_but_for_innocents(path):
    card_set, _ = SetLoader(FileReader(), GAMES).open(Source(path, "set", (path.parent,)))
    records = (each for each in card_set.records if each.section.name != "innocents")
    backs = {}
    for piece in (piece for each in records for piece in each.section.pieces(each, card_set)):
        has_rules = piece.overflow is not None
        assert has_rules or backs.setdefault(piece.kind, piece.back) == piece.back
        assert (
            piece.back is None if piece.kind in ONE_SIDED else piece.back.shape == piece.front.shape
        )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("shape", [POKER, TOKEN])
def test_a_back_fills_its_bleed_and_in_low_ink_leaves_the_cut_bare(open_set, game, shape):
    card_set, _ = open_set("title: Harbour", game)
    pdf = printed(faces.back(card_set, shape))
    assert ("HARBOUR" in pdf_text(pdf).upper()) != shape.round
    image = raster(pdf, dpi=72).convert("L")
    assert image.crop((0, 0, image.width, 9)).getextrema()[1] < 160
    card_set.look = replace(card_set.look, low_ink=True)
    image = raster(printed(faces.back(card_set, shape)), dpi=72).convert("L")
    assert ImageStat.Stat(image).mean[0] > 0.93 * 255
    left, top, right, bottom = image.point(lambda value: 255 * (value < 250)).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) > 9 + 2 * DRIFT


@pytest.mark.slow
@pytest.mark.parametrize("title", ["W" * 150, "Mammoth Women " * 10, "X"])
@pytest.mark.parametrize("shape", [POKER, Shape(126, 180), Shape(198, 342)])
def test_any_title_fits_a_back(open_set, title, shape):
    card_set, faults = open_set(f"title: {title}\n{RULE}", "havokk")
    assert faults == []
    assert min(font_sizes(printed(faces.back(card_set, shape)))) >= 6


@pytest.mark.parametrize(
    ("language", "phrases"),
    [("en", ("SPEED −3", "Passenger:0", "Sharpshooters")), ("es", ("VELOCIDAD −3", "Pasajero:0"))],
)
def test_an_innocents_back_has_the_captors_rules_clear_of_drift(open_set, language, phrases):
    card_set, _ = open_set(f"language: {language}\nback: 🚌\n{INNOCENT}")
    (token,) = pieces(card_set)
    assert token.back.art == token.front.art
    pdf = printed(token.back)
    assert all(phrase.upper() in pdf_text(pdf).upper() for phrase in phrases)
    assert min(font_sizes(pdf)) >= 6
    with pdfium.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        boxes = [text.get_charbox(index) for index in range(text.count_chars())]
    reach = max(hypot(x - 63, y - 63) for box in boxes for x in box[::2] for y in box[1::2])
    assert reach < 54 - DRIFT


def test_the_captors_speed_comes_from_the_rules(open_set, monkeypatch):
    monkeypatch.setattr(innocents, "CAPTOR_SPEED_PENALTY", 4)
    (token,) = pieces(open_set(INNOCENT)[0])
    assert "SPEED −4" in pdf_text(printed(token.back))


def test_a_sets_own_picture_covers_backs_and_their_bleed(open_set, tmp_path):
    Image.new("RGB", (825, 1125), (0, 200, 0)).save(tmp_path / "back.png")
    objects = "objects:\n  - {name: Crate, weight: light}\n"
    card_set, faults = open_set(f"back: back.png\n{objects}{RULE}")
    assert faults == []
    for piece in pieces(card_set):
        colours = raster(printed(piece.back), dpi=72).getextrema()
        assert [end for ends in colours for end in ends] == pytest.approx(
            [0, 0, 200, 200, 0, 0], abs=3
        )


def test_an_emoji_on_the_back_earns_the_credit(open_set):
    (card,) = pieces(open_set("back: 🚌\n" + RULE)[0])
    assert next(render_faces([card.back])).stock_art


@pytest.mark.parametrize("art", ["gone.png", "bus", "🚌🚌🚌", "../up.png", "set.yaml", "[a, b]"])
def test_a_bad_back_is_refused_as_bad_art_is(open_set, art):
    _, (of_art,) = open_set(f"{RULE}  - name: Two\n    text: Again.\n    art: {art}")
    _, (of_back,) = open_set(f"{RULE}back: {art}")
    assert (of_back.code, of_back.severity, of_back.line) == (of_art.code, "error", 3)
