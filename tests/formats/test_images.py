"""The `png`, `mpc` and `tgc` targets, on plain drawings."""

import json
import math
import pickle
import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageOps

from cardgen.formats.images import ImageJob, encode_png, make_png
from cardgen.formats.services import SERVICES, plan_service_cards
from cardgen.model.pieces import FULL_PAGE, POKER, TOKEN, Shape
from cardgen.pipeline.export.targets.png import plan_face_images
from tests.formats.exports import GREY, face, image_of, only_color, piece
from tests.pdf.drawings import form

RED, GREEN, BLUE, WHITE = (200, 0, 0), (0, 200, 0), (0, 0, 200), (255, 255, 255)


def manifest(bundle):
    return json.loads(bundle.texts["manifest.json"])


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (7, 5), (301, 200)])
def test_pillow_reads_back_every_pixel(mode, size):
    noise = random.Random(1).randbytes(size[0] * size[1] * len(mode))
    png = encode_png(Image.frombytes(mode, size, noise), 300)
    Image.open(BytesIO(png)).verify()
    read = Image.open(BytesIO(png))
    assert (read.mode, read.size, read.tobytes()) == (mode, size, noise)


@pytest.mark.parametrize(
    ("shape", "dpi", "size"),
    [
        (POKER, 300, (750, 1050)),
        (POKER, 600, (1500, 2100)),
        (POKER, 75, (188, 263)),
        (TOKEN, 300, (450, 450)),
        (TOKEN, 96, (144, 144)),
        (FULL_PAGE, 300, (2100, 2850)),
    ],
)
def test_an_image_is_exact_to_the_pixel_and_records_its_dpi(shape, dpi, size):
    bundle = plan_face_images([piece("a", RED, shape=shape)], "Set", dpi)
    image = image_of(bundle, "a.png")
    assert image.size == size == tuple(manifest(bundle)["pieces"][0]["pixels"])
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    assert only_color(image.convert("RGB")) == RED


def test_a_token_is_a_smooth_circle_with_its_own_colour_at_the_rim():
    image = image_of(plan_face_images([piece("a", RED, shape=TOKEN)], "Set", 300), "a.png")
    pixels, rim = image.load(), set()
    for x in range(450):
        for y in range(450):
            *color, alpha = pixels[x, y]
            beyond = math.hypot(x + 0.5 - 225, y + 0.5 - 225) - 225
            if abs(beyond) > 1:
                assert alpha == (0 if beyond > 0 else 255)
            else:
                rim.add(alpha)
            assert tuple(color) == RED
    assert len(rim) > 50


def test_every_face_is_a_file_and_a_shared_back_is_one():
    pieces = [
        piece("long", RED, GREEN, BLUE, copies=3),
        piece("b", RED),
        piece("c", RED, back=BLUE),
    ]
    bundle = plan_face_images([*pieces, piece("bare", GREEN, back=None)], "Set", 30)
    listed = [
        (each["name"], each["copies"], each["front"], each["continuations"], each["back"])
        for each in manifest(bundle)["pieces"]
    ]
    assert listed == [
        ("Long", 3, "long.png", ["long_2.png", "long_3.png"], "backs/cards.png"),
        ("B", 1, "b.png", [], "backs/cards.png"),
        ("C", 1, "c.png", [], "c_back.png"),
        ("Bare", 1, "bare.png", [], None),
    ]
    names = ("long.png", "long_2.png", "long_3.png", "backs/cards.png", "c_back.png")
    colors = [only_color(image_of(bundle, name)) for name in names]
    assert colors == [RED, GREEN, BLUE, GREY, BLUE]
    assert len(bundle.distinct_images()) == 4


def test_a_job_can_go_to_another_process():
    job = ImageJob((face(RED),), POKER, 30)
    function, copy = pickle.loads(pickle.dumps((make_png, job)))
    assert function(copy) == make_png(job)


@pytest.mark.parametrize(
    ("target", "inches", "size"),
    [
        ("mpc", (2.5, 3.5), (822, 1122)),
        ("mpc", (2.75, 4.75), (897, 1497)),
        ("tgc", (2.5, 3.5), (825, 1125)),
        ("tgc", (2.25, 3.5), (750, 1125)),
        ("tgc", (1.75, 2.5), (600, 825)),
    ],
)
def test_a_service_gets_its_size_with_colour_to_the_last_pixel(target, inches, size):
    shape = Shape(inches[0] * 72, inches[1] * 72)
    bundle = plan_service_cards([piece("a", RED, shape=shape)], "Set", SERVICES[target])
    (card,) = manifest(bundle)["cards"]
    for side, color in (("front", RED), ("back", GREY)):
        image = image_of(bundle, card[side])
        assert (image.size, image.mode, only_color(image)) == (size, "RGB", color)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.02)


@pytest.mark.parametrize(
    ("target", "box"), [("mpc", (36, 36, 786, 1086)), ("tgc", (37.5, 37.5, 787.5, 1087.5))]
)
def test_the_card_is_true_to_size_within_the_bleed(target, box):
    white_on_black = form(b"0 0 198 270 re f 1 g 9 9 180 252 re f", 198, 270, {})
    job = ImageJob((white_on_black,), POKER, 300, SERVICES[target].bleed)
    image = Image.open(BytesIO(make_png(job))).convert("L")
    assert image.point(lambda level: level > 32).getbbox() == pytest.approx(box, abs=0.5)


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize(("target", "size"), [("mpc", (816, 1110)), ("tgc", (825, 1125))])
def test_63_by_88_mm_is_true_to_size_with_colour_to_the_last_pixel(target, size, landscape):
    width, height = sorted((63 / 25.4 * 72, 88 / 25.4 * 72), reverse=landscape)
    red = b"1 0 0 rg 0 0 %f %f re f" % (width + 18, height + 18)
    white_on_red = form(red + b" 1 g 9 9 %f %f re f" % (width, height), width + 18, height + 18, {})
    card = replace(piece("a", RED, shape=Shape(width, height)), faces=(white_on_red,))
    image = image_of(plan_service_cards([card], "Set", SERVICES[target]), "63x88mm/fronts/a.png")
    left, top, right, bottom = image.getchannel("G").point(lambda level: level > 127).getbbox()
    assert image.size == size
    assert (right - left, bottom - top) == pytest.approx((744.1, 1039.4), abs=1.5)
    assert (left + right, top + bottom) == pytest.approx(size, abs=1)


def test_a_landscape_card_is_turned_with_the_top_of_its_back_behind_the_top_of_its_front():
    black_top = form(b"1 g 0 0 270 198 re f 0 g 0 99 270 99 re f", 270, 198, {})
    card = replace(piece("a", RED, shape=Shape(252, 180)), faces=(black_top,), back=black_top)
    bundle = plan_service_cards([card], "Set", SERVICES["mpc"])
    front, back = (image_of(bundle, name) for name in ("fronts/a.png", "back.png"))
    assert front.size == back.size == (822, 1122)
    assert ImageOps.invert(front).getbbox() == pytest.approx((0, 0, 411, 1122), abs=1)
    # A service prints the back as it is seen once the card is turned from left to right.
    assert ImageOps.invert(back).getbbox() == pytest.approx((411, 0, 822, 1122), abs=1)


def test_a_size_that_was_rounded_in_another_unit_is_taken():
    shape = Shape(63.5 / 25.4 * 72, 89 / 25.4 * 72)
    bundle = plan_service_cards([piece("a", RED, shape=shape)], "Set", SERVICES["tgc"])
    assert image_of(bundle, "fronts/a.png").size == (825, 1125)


def test_fronts_and_backs_are_paired_with_their_quantities():
    pieces = [piece("long", RED, GREEN, BLUE, copies=2), piece("b", WHITE, copies=5)]
    bundle = plan_service_cards(pieces, "Set", SERVICES["mpc"])
    head, *rows = (
        line.split(",") for line in bundle.texts["quantities.csv"].decode("utf-8-sig").split()
    )
    assert head == ["quantity", "front", "back"]
    assert rows == [
        [str(card["copies"]), card["front"], card["back"]] for card in manifest(bundle)["cards"]
    ]
    assert all(back == front.replace("fronts/", "backs/") for _, front, back in rows)
    cards = [(n, *(only_color(image_of(bundle, side)) for side in sides)) for n, *sides in rows]
    assert cards == [("2", RED, GREEN), ("2", BLUE, GREY), ("5", WHITE, GREY)]
    assert (manifest(bundle)["total"], len(bundle.distinct_images())) == (9, 5)


def test_a_deck_with_one_back_has_one_file_for_it():
    bundle = plan_service_cards([piece("a", RED), piece("b", BLUE)], "Set", SERVICES["tgc"])
    assert sorted(bundle.images) == ["back.png", "fronts/a.png", "fronts/b.png"]


def test_a_service_names_what_it_cannot_take():
    shapes = {"card": POKER, "token": TOKEN, "page": FULL_PAGE, "odd": Shape(170, 250)}
    pieces = [piece(id, RED, shape=shape) for id, shape in shapes.items()]
    left_out = manifest(plan_service_cards(pieces, "Set", SERVICES["mpc"]))["left_out"]
    assert [each["id"] for each in left_out] == ["token", "page", "odd"]
