"""The emblem of an entry that has no art."""

import re
from xml.etree import ElementTree

import pytest

from cardgen.assets.vocabulary import word_lists
from cardgen.model.looks import palette
from cardgen.rendering.art.emblems import emblem_svg
from cardgen.rendering.art.signs import sign_path

DESIGNS = ("heroclix", "heroscape", "dnd", "havokk", "custom")
COLORS = palette("#123456", "#abcdef")


def test_every_listed_sign_has_a_drawing_of_its_own():
    lists = ("shared", "things"), ("shared", "kinds_of_thing"), ("dnd", "spell_signs")
    signs = {sign for each in lists for sign in word_lists(*each) if sign} | {"creation"}
    assert len(set(map(sign_path, signs))) == len(signs) > 100


def test_each_game_has_its_own_mount():
    assert len({emblem_svg("ring", "", design, COLORS, False) for design in DESIGNS}) == 5


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize(("sign", "initials"), [("helmet", ""), ("", "ÑЖ"), ("", "東京"), ("", "")])
def test_in_low_ink_only_the_sign_is_filled_and_it_is_never_text(design, sign, initials):
    svg = emblem_svg(sign, initials, design, COLORS.low_ink(), True).decode()
    *mount, middle = re.findall(r'fill="(.*?)"', svg)
    assert set(mount) <= {"#ffffff", "none"}
    assert middle == "#123456"
    assert not "".join(ElementTree.fromstring(svg).itertext())
