"""The comic page: the art's share of a character's front, the dial's side, and the burst."""

import re
from dataclasses import replace

import pytest
from PIL import Image

from tests.games.heroclix.test_character_card import TESTER, faces, plain_text, saga
from tests.rendering.faces import draw, front_of
from tests.support import color_counts, font_sizes, raster

pytestmark = pytest.mark.slow

MAGENTA = (255, 0, 255)
POKER_POINTS = 180 * 252


@pytest.mark.parametrize("words", [1, 40, 130, 300])
def test_a_picture_keeps_a_quarter_of_the_front_however_long_the_powers(tmp_path, words):
    Image.new("RGB", (900, 900), MAGENTA).save(tmp_path / "photo.png")
    drawn = draw(front_of(tmp_path, "characters", **TESTER, art="photo.png", powers=saga(words)))
    assert drawn.codes == []
    assert color_counts(raster(drawn.pdfs[0], dpi=72))[MAGENTA] >= POKER_POINTS / 4
    text = " ".join(map(plain_text, drawn.pdfs))
    assert re.findall(r"w(\d+)x", text) == [str(number) for number in range(words)]
    assert "Defense 18 17 16 KO" in text
    assert min(min(font_sizes(pdf)) for pdf in drawn.pdfs) >= 6


def test_the_second_face_is_the_dials_side_and_no_continuation(tmp_path):
    front, back = (text.lower() for text in faces(tmp_path, powers=saga(130)))
    assert "combat dial" in back and "defense 18 17 16 ko" in back
    assert "continue" not in front + back


def test_the_front_shows_every_point_value(tmp_path):
    front, _ = faces(tmp_path, points=[150, 95, 45], starts=[1, 2, 3], powers=saga(130))
    assert re.search(r"150/ ?95/ ?45", front)


@pytest.mark.parametrize("art", ["🦸", "none"])
@pytest.mark.parametrize("name", ["Émile Ñandú", "Deputy Undersecretary of State"])
def test_a_token_has_its_whole_name_and_its_number(tmp_path, name, art):
    face = front_of(tmp_path, "innocents", name=name, evasion=4, art=art)
    # Naming the design's own template rules out falling back on the shared one.
    drawn = draw(replace(face, template="heroclix/token.html"))
    assert drawn.codes == []
    assert plain_text(drawn.pdfs[0]) == f"{name.upper()} 4 EVASION"
