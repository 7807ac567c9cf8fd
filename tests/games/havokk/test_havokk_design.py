"""The saga's cards and tokens, measured in the PDF."""

import pytest
from PIL import Image

from tests.support import (
    color_counts,
    font_names,
    font_sizes,
    page_texts,
    pdf_text,
    raster,
    run,
    write_set,
)

pytestmark = pytest.mark.slow

RED = (255, 0, 0)


def built(folder, text, *flags):
    path = write_set(folder, f"game: havokk\n{text}")
    ran = run("build", path, "-o", folder, "--paper", "piece", *flags)
    assert ran.code == 0 and "warning" not in ran.out + ran.err, ran.out + ran.err
    return folder / "set/cards.pdf"


def red_share(image):
    counts = color_counts(image).items()
    red = sum(count for (r, g, b), count in counts if r > 235 and g < 25 and b < 25)
    return red / (image.width * image.height)


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "poker landscape"])
@pytest.mark.parametrize("length", [4, 70, 200])
def test_a_picture_keeps_a_quarter_of_the_front_and_no_word_is_lost(folder, size, length):
    Image.new("RGB", (1200, 1200), RED).save(folder / "ada.png")
    words = [f"w{number}x" for number in range(length)]
    ada = f"{{name: Ada, size: small, hp: 9, art: ada.png, text: {' '.join(words)}}}"
    pdf = built(folder, f"look: {{size: {size}}}\ncharacters: [{ada}]")
    assert red_share(raster(pdf, dpi=72)) >= 0.25
    assert set(words) <= set(pdf_text(pdf).split())
    assert "FALL DAMAGE" in pdf_text(pdf)
    assert min(font_sizes(pdf)) >= 6
    assert any("Cinzel" in name for name in font_names(pdf))


def test_the_look_ups_leave_the_front_before_the_words_do(folder):
    Image.new("RGB", (1200, 1200), RED).save(folder / "ada.png")
    text = "She holds the bridge. " * 18 + "Finis"
    ada = f"{{name: Ada, size: small, hp: 9, art: ada.png, text: {text}}}"
    front, back = page_texts(built(folder, f"characters: [{ada}]"))
    assert "Finis" in front and "FALL DAMAGE" not in front
    assert "FALL DAMAGE" in back


def test_a_photo_fills_most_of_a_token(folder):
    Image.new("RGB", (1200, 1200), RED).save(folder / "ada.png")
    ada = "{name: Ada, size: medium, hp: 9, art: ada.png, pieces: [token]}"
    pdf = built(folder, f"characters: [{ada}]").with_name("tokens.pdf")
    disc = 3.1416 / 4  # of the square page
    assert red_share(raster(pdf)) / disc > 0.6


@pytest.mark.parametrize(
    ("given", "shown"),
    [(", vigor: 4, spirit: 0", "VIGOR 4 SPIRIT 0 MOVE 5"), (", spirit: 7", "SPIRIT 7 MOVE 5")],
)
def test_vigor_and_spirit_are_printed_if_given(folder, given, shown):
    text = pdf_text(built(folder, f"characters: [{{name: Ada, size: small, hp: 9{given}}}]"))
    assert shown in text
    assert ("VIGOR" in text) == ("vigor" in given)
