"""A game's own version of a shared face: when it is used, and what it can ask of the art."""

from pathlib import Path

import pytest
from PIL import Image

from cardgen.model.looks import Look
from cardgen.rendering.templates.loader import Templates
from tests.support import font_names, pdf_text, raster, run, write_set

pytestmark = pytest.mark.usefixtures("deck")

PDF = "out/set/cards.pdf"


def build(entry="name: Oath, text: Go."):
    write_set(".", f"game: havokk\nreminders: [{{{entry}}}]")
    ran = run("build", "set.yaml", "-o", "out", "--paper", "piece")
    assert ran.code == 0, ran.err


def has_the_games_type():
    return any("Cinzel" in name for name in font_names(PDF))


def own_card(body):
    write_set(".", body, "templates/havokk/card.html")
    write_set(".", "", "templates/havokk/card.css")


def save_pictures():
    Image.new("RGB", (900, 900), "red").save("photo.png")
    figure = Image.new("RGBA", (900, 900))
    figure.paste("red", (50, 400, 850, 500))
    figure.save("figure.png")


@pytest.mark.parametrize(
    ("design", "name", "used"),
    [
        ("havokk", "shared/card.html", "havokk/card.html"),
        ("havokk", "shared/margin_title.html", "shared/margin_title.html"),
        ("havokk", "custom/token.html", "custom/token.html"),
        ("custom", "shared/token.html", "shared/token.html"),
        ("", "shared/card.html", "shared/card.html"),
    ],
)
def test_only_a_shared_face_that_the_game_has_is_replaced(design, name, used):
    assert Templates(Look(design=design)).designed(name) == used


def test_the_template_command_copies_the_games_version_and_an_edit_shows():
    build()
    before = Path(PDF).read_bytes()
    assert run("template", "card", "set.yaml").code == 0
    card = Path("templates/havokk/card.html")
    assert card.with_suffix(".css").is_file() and not Path("templates/shared/card.html").exists()
    build()
    assert Path(PDF).read_bytes() == before
    card.write_text(card.read_text("utf-8").replace("{{ set_title }}", "Our club"), "utf-8")
    build()
    assert "Our club" in pdf_text(PDF) and has_the_games_type()


@pytest.mark.parametrize("kept", ["card.html", "card.css"])
def test_a_copy_of_a_shared_face_or_its_style_turns_the_design_off(kept):
    build()
    assert has_the_games_type()
    run("template", "shared/card", "set.yaml")
    for file in Path("templates/shared").glob("card.*"):
        if file.name != kept:
            file.unlink()
    build()
    assert "OATH" in pdf_text(PDF) and not has_the_games_type()


def test_a_face_with_no_room_in_the_design_prints_as_the_shared_one():
    """The design has two lines for a name, and the shared card has three, in capitals."""
    build(f"name: {'mmmm ' * 17}, text: Go., art: none")
    assert pdf_text(PDF).count("MMMM") == 17 and "Go." in pdf_text(PDF)


@pytest.mark.parametrize(
    ("art", "told"),
    [
        ("photo.png", "True False"),
        ("figure.png", "True True"),
        ("figure.png, fit: cover", "True False"),
        ("🐉", "False False"),
    ],
)
def test_a_template_can_tell_a_photo_a_cutout_and_stock_art(art, told):
    save_pictures()
    own_card('<p style="padding: 30pt">{{ art.is_picture }} {{ art.is_cutout }}</p>')
    build(f"name: Oath, text: Go., art: {art}")
    assert told in pdf_text(PDF)


@pytest.mark.parametrize(("stands", "foot"), [("true", 200), ("false", 112.5)])
def test_a_figure_stands_on_the_bottom_margin_or_else_floats(stands, foot):
    """The bar is 25 pt high in a room of 200 by 200, whose top is the cut's."""
    save_pictures()
    place = "position: absolute; left: 0; top: 9pt; width: 200pt; height: 220pt"
    own_card(f'<img style="{place}" src="{{{{ art.src(bottom=20, stands={stands}) }}}}">')
    build("name: Oath, text: Go., art: figure.png")
    page = raster(PDF, dpi=72)
    red = [y for y in range(page.height) if page.getpixel((90, y))[1] < 100]
    assert max(red) == pytest.approx(foot, abs=3)
