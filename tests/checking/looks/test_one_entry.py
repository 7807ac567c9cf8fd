"""An entry's own `color`, `back`, `face` and `art: none`."""

from pathlib import Path

import pytest
from PIL import Image

from cardgen.model.pieces import BLEED, POKER, TOKEN, Finished
from tests.checking.looks.printing import (
    CYAN,
    MAGENTA,
    UNIT,
    WARES,
    build,
    exported,
    faults,
    picture,
    places,
    share,
)
from tests.support import pdf_text

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]
RED = (139, 0, 0)


def test_a_colour_wins_on_every_front_and_marks_no_back():
    images = exported(f"""
        game: heroscape
        look: {{color: teal}}
        generals: [{{name: Maren, color: blue}}]
        defaults: {{characters: {{{UNIT}, general: Maren}}}}
        characters:
          - {{name: A, color: darkred, pieces: [card, army-card, token, standee]}}
          - {{name: B}}
    """)
    red = {name for name, image in images.items() if share(image, RED) > 0.02}
    assert red == {"a", "a-army", "a-token", "a-standee"}


def test_columns_and_defaults_give_them():
    picture("night.png", (825, 1125), CYAN)
    picture("whole.png", (750, 1050))
    Path("w.csv").write_text(
        "Name,Colour,Card back,Finished face,Art\nA,,night,,none\nB,,,whole,\nC,teal,,,\n"
    )
    images = exported(
        WARES + "defaults: {wares: {color: darkred}}\nwares: {file: w.csv, art_folder: .}"
    )
    assert share(images["a"], RED) and share(images["a"], (255, 255, 255)) > 0.7
    assert share(images["a_back"], CYAN) == share(images["b"], MAGENTA) == 1
    assert share(images["c"], (0, 128, 128)) and not share(images["c"], RED)


@pytest.mark.parametrize(
    ("size", "shape", "bleed"),
    [
        ((750, 1050), POKER, 0), ((745, 1040), POKER, 0), ((825, 1125), POKER, BLEED),
        ((816, 1110), POKER, BLEED), ((1050, 750), POKER, None), ((800, 1200), POKER, None),
        ((450, 450), TOKEN, 0), ((512, 512), TOKEN, 0), ((1050, 1050), TOKEN, BLEED),
    ],
)  # fmt: skip
def test_proportions_tell_whether_a_picture_has_bleed(size, shape, bleed):
    assert Finished((), size=size).bleed_on(shape) == bleed


def test_a_face_is_cut_at_its_bleed_and_prints_no_words():
    bled = Image.new("RGB", (825, 1125), CYAN)
    bled.paste(MAGENTA, (36, 36, 789, 1089))
    bled.save("face.png")
    text = WARES + "wares: [{name: Lamp, text: Light, face: face.png}]"
    assert share(exported(text)["lamp"], MAGENTA) > 0.97
    assert "light" not in pdf_text(build(text)).lower()


def test_a_face_with_no_bleed_gets_one_for_a_print_shop():
    picture("face.png", (750, 1050))
    images = exported("game: dnd\nreminders: [{name: Lamp, face: face.png}]", "--to=mpc")
    (front,) = Path("output/set/mpc/fronts").iterdir()
    assert images and share(Image.open(front).convert("RGB"), MAGENTA) > 0.995


def test_a_face_goes_on_the_first_card_or_token_alone():
    picture("face.png", (450, 450))
    entry = f"{{name: A, {UNIT}, face: face.png, pieces: [standee, token, card]}}"
    images = exported(f"game: heroscape\ncharacters: [{entry}]")
    assert [name for name, image in images.items() if share(image, MAGENTA)] == ["a-token"]


@pytest.mark.parametrize(
    ("size", "hint"), [((800, 800), "750 × 1,050 pixels, or 825 × 1,125"), ((1050, 750), "turn")]
)
def test_a_face_of_other_proportions_is_told_what_to_be(size, hint):
    picture("face.png", size)
    (fault,) = faults(WARES + "wares:\n- name: A\n  face: face.png")
    assert (fault.code, fault.line) == ("wrong-proportions", 4)
    assert hint in fault.hint


def test_with_no_art_the_text_starts_under_the_band():
    pdf = build(WARES + "wares: [{name: Lamp, art: None, text: Gain}]")
    name, text = places(pdf, "LAMP", "Gain")
    assert text[1] - name[1] < 40


def test_a_token_with_no_art_has_its_name_in_the_middle():
    pdf = build(
        "game: heroclix\ninnocents: [{name: Nun, evasion: 4, art: none}]", file="tokens.pdf"
    )
    name, value = places(pdf, "NUN", "4")
    assert 15 < value[1] - name[1] < 45


def test_declared_fields_keep_the_names():
    printed = pdf_text(
        build("""
        custom: {wares: {fields: {Color: line, back: line, face: line, frame: line}}}
        wares: [{name: A, color: plaid, back: stiff, face: none, frame: oak}]
    """)
    )
    assert all(word in printed for word in ("plaid", "stiff", "none", "oak"))


@pytest.mark.parametrize(("heading", "cell"), [("Back", "yes"), ("Face", "🙂")])
def test_a_plain_face_or_back_with_no_pictures_stays_unused(heading, cell):
    Path("w.csv").write_text(f"Name,{heading}\nA,{cell}\n", encoding="utf-8")
    assert [each.code for each in faults(WARES + "wares: w.csv")] == ["unused-column"]


def test_a_picture_called_none_is_still_art():
    picture("none.png", (900, 900))
    Path("w.csv").write_text("Name,Art\nA,none\nB,none.png\n")
    images = exported(WARES + "wares: {file: w.csv, art_folder: .}")
    assert share(images["a"], MAGENTA) > 0.3 < share(images["b"], MAGENTA)
