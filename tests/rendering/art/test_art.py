import io

import pikepdf
import pytest
from PIL import Image

from tests.rendering.faces import card, token
from tests.support import raster

RED, BLUE = (220, 20, 20), (20, 20, 220)
LEFT, RIGHT = (50, 50), (76, 50)  # in points, inside a token's window


def halves(size=(600, 600)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def colors(drawn, *points):
    image = raster(drawn.pdfs[0], dpi=72)
    return [pytest.approx(image.getpixel(point), abs=12) for point in points]


def images_in(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        streams = (each for each in document.objects if isinstance(each, pikepdf.Stream))
        return [(int(s.Width), int(s.Height)) for s in streams if s.get("/Subtype") == "/Image"]


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGB"), ("a.png", "P"), ("a.webp", "RGB"), ("a.jpg", "CMYK")]
)
def test_each_format_and_mode_keeps_its_colours(tmp_path, name, mode):
    halves().convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name)
    drawn = token(tmp_path, art=name)
    assert (colors(drawn, LEFT, RIGHT), drawn.findings) == ([RED, BLUE], ())


def test_sixteen_bit_grey_is_not_clipped_to_white(tmp_path):
    Image.new("I;16", (600, 600), 0x4040).save(tmp_path / "a.png")
    assert colors(token(tmp_path, art="a.png"), LEFT) == [(64, 64, 64)]


def test_a_photo_is_turned_as_its_exif_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # stored a quarter turn anticlockwise
    halves((800, 600)).rotate(90, expand=True).save(tmp_path / "a.jpg", exif=exif)
    assert colors(token(tmp_path, art="a.jpg"), LEFT, RIGHT) == [RED, BLUE]


@pytest.mark.parametrize(("focus", "color"), [("left", RED), ("90% 50%", BLUE)])
def test_cropping_keeps_the_focus(tmp_path, focus, color):
    halves((3000, 600)).save(tmp_path / "a.png")
    assert colors(token(tmp_path, art="a.png", focus=focus), LEFT, RIGHT) == [color, color]


def test_transparent_art_is_shown_whole_on_the_wash(tmp_path):
    image = Image.new("RGBA", (1800, 600), (0, 0, 0, 0))
    image.paste(RED, (0, 0, 600, 600))
    image.paste(BLUE, (1200, 0, 1800, 600))
    image.save(tmp_path / "a.png")
    drawn = token(tmp_path, art="a.png")
    assert colors(drawn, (44, 55), (82, 55)) == [RED, BLUE]
    assert min(raster(drawn.pdfs[0], dpi=72).getpixel((63, 55))) > 190


@pytest.mark.slow
def test_a_phone_photo_is_stored_at_print_resolution(tmp_path):
    halves((4000, 3000)).save(tmp_path / "a.jpg")
    ((width, _),) = images_in(card(tmp_path, art="a.jpg").pdfs[0])
    assert 300 <= width / 2.75 <= 375  # the art spans the card and its bleed


@pytest.mark.parametrize(("pixels", "codes"), [(140, ["low-resolution"]), (160, [])])
def test_art_under_150_dpi_earns_a_warning(tmp_path, pixels, codes):
    halves((pixels, pixels)).save(tmp_path / "a.png")  # the window is 74 pt: 154 pixels
    assert token(tmp_path, art="a.png").codes == codes


def test_a_picture_cut_short_is_an_error_at_the_art(tmp_path):
    Image.effect_noise((600, 600), 60).save(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes((tmp_path / "a.png").read_bytes()[:5000])
    (finding,) = token(tmp_path, art="a.png").findings
    assert (finding.code, finding.field) == ("bad-art", ("art",))


@pytest.mark.slow
@pytest.mark.parametrize("size", ['viewBox="0 0 20 20"', 'width="20" height="20"'])
def test_an_svg_with_a_gradient_and_opacity_keeps_its_colours(tmp_path, size):
    (tmp_path / "a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}><linearGradient id="g">'
        '<stop stop-color="#dc1414"/><stop offset="1" stop-color="#dc1515"/></linearGradient>'
        '<rect width="20" height="20" fill="url(#g)"/>'
        '<g opacity=".5"><rect x="10" width="10" height="20" fill="#1414dc"/></g></svg>'
    )
    drawn = token(tmp_path, art="a.svg")
    assert colors(drawn, LEFT, RIGHT) == [RED, (120, 20, 120)]
