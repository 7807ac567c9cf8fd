import json
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from cardgen.formats.services import SERVICES, plan_service_cards
from cardgen.formats.tts.saved_object import plan_saved_object
from cardgen.model.outlines import circle
from cardgen.model.pieces import POKER
from tests.formats.exports import image_of, piece
from tests.pdf.odd_piece import AREA, DPI, agree, area_of, odd_piece, red


def opaque(bundle, token):
    image = image_of(bundle, token["CustomImage"]["ImageURL"])
    return image, image.getchannel("A").point(lambda value: 255 * (value > 127))


def test_a_shaped_piece_is_a_token_cut_from_its_picture_at_its_size():
    tall = piece("tall", (255, 0, 0), back=None, shape=replace(POKER, holes=(circle(20),)))
    bundle = plan_saved_object([odd_piece(2), tall], "set", "Set", DPI, str)
    odd, _, card = tokens = json.loads(bundle.texts["set.json"])["ObjectStates"]
    assert {each["Name"] for each in tokens} == {"Custom_Token"} and "States" not in card

    image, front = opaque(bundle, odd)
    assert area_of(front) == pytest.approx(AREA, rel=0.005)
    assert agree(front, ImageChops.darker(front, red(image)))
    assert min(front.getbbox()) > 0
    _, back = opaque(bundle, odd["States"]["2"])
    assert agree(front, back.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def width(token):
        _, mask = opaque(bundle, token)
        left, _, right, _ = mask.getbbox()
        assert mask.width == mask.height
        return token["Transform"]["scaleX"] * (right - left) / mask.width

    assert width(odd) / width(card) == pytest.approx(2 / 2.5, rel=0.005)


@pytest.mark.parametrize("more", [{"holes": (circle(20),)}, {"folds": (((-90, 0), (90, 0)),)}])
def test_a_print_service_takes_only_plain_rectangles(more):
    shaped = piece("shaped", (255, 0, 0), shape=replace(POKER, **more))
    bundle = plan_service_cards([shaped], "Set", SERVICES["mpc"])
    assert (bundle.left_out, bundle.images) == ([shaped], {})
