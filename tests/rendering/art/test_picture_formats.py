import io
import subprocess
import sys

import pytest
from PIL import Image, ImageCms

from cardgen.files.pixels import decode
from cardgen.model.diagnostics import Fault
from tests.rendering.art import heic
from tests.rendering.art.test_art import BLUE, LEFT, RED, RIGHT, colors, halves
from tests.rendering.faces import token


def saved(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def sides(data):
    image, size = decode(data, "a")
    points = ((image.width * quarters // 4, image.height // 2) for quarters in (1, 3))
    return size, *(pytest.approx(image.getpixel(point), abs=12) for point in points)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("GIF", "P"), ("BMP", "RGB"), ("BMP", "P"), ("AVIF", "RGB")]
    + [("TIFF", mode) for mode in ("RGB", "RGBA", "P", "CMYK", "LAB")],
)
def test_each_format_keeps_its_colours(kind, mode):
    image = halves((128, 64)).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert sides(saved(image, kind)) == ((128, 64), RED, BLUE)


@pytest.mark.parametrize("name", ["HALVES", "TURNED", "TEN_BITS"])
def test_a_heic_prints_upright_whatever_its_suffix(tmp_path, name):
    assert sides(getattr(heic, name)) == ((128, 64), RED, BLUE)
    (tmp_path / "a.jpg").write_bytes(getattr(heic, name))
    assert colors(token(tmp_path, art="a.jpg"), LEFT, RIGHT) == [RED, BLUE]


@pytest.mark.slow
@pytest.mark.parametrize("width", [128, 4000])
@pytest.mark.parametrize(
    ("kind", "options"),
    [("TIFF", {}), ("TIFF", {"compression": "packbits"}), ("AVIF", {"speed": 10}), ("JPEG", {})],
)
def test_a_picture_is_turned_once(kind, options, width):
    exif = Image.Exif()
    exif[0x0112] = 6
    size = width, width * 2 // 5
    data = saved(halves(size).rotate(90, expand=True), kind, exif=exif, **options)
    assert sides(data) == (size, RED, BLUE)


@pytest.mark.parametrize(("mode", "value"), [("I;16", 0x4040), ("I;16B", 0x4040), ("F", 0.25)])
def test_a_deep_grey_scan_keeps_its_shade(mode, value):
    assert sides(saved(Image.new(mode, (8, 8), value), "TIFF"))[1] == (64, 64, 64)


@pytest.mark.parametrize("kind", ["TIFF", "AVIF"])
def test_a_colour_profile_is_applied(kind):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert sides(saved(halves((128, 64)), kind, icc_profile=swapped))[1:] == (BLUE, RED)


@pytest.mark.parametrize("kind", ["GIF", "TIFF", "AVIF"])
def test_the_first_frame_prints_with_its_transparency(kind):
    first = Image.new("RGBA", (64, 64))
    first.paste(RED, (0, 0, 32, 64))
    data = saved(first, kind, save_all=True, append_images=[Image.new("RGBA", (64, 64), BLUE)])
    _, left, right = sides(data)
    assert (left, right.expected[3]) == ((*RED, 255), 0)


@pytest.mark.parametrize(
    ("name", "data", "called"),
    [
        ("a.png", b"8BPS\0\1" + bytes(40), "Photoshop"),
        ("a.jxl", b"\0\0\0\x0cJXL \r\n\x87\n", "JPEG XL"),
        ("a.xcf", b"gimp xcf v011\0", "GIMP"),
        ("a.cr3", b"\0\0\0\x18ftypcrx \0\0\0\1", "camera RAW"),
        ("a.NEF", saved(halves((8, 8)), "TIFF"), "camera RAW"),
        ("a.tif", saved(halves((8, 8)), "TIFF", tiffinfo={50706: b"\1\4\0\0"}), "camera RAW"),
        ("a.ai", saved(halves((8, 8)), "PDF"), "PDF"),
        ("a.eps", saved(halves((8, 8)), "EPS"), "EPS"),
        ("a.ico", saved(halves((16, 16)), "ICO"), "ICO"),
        ("a.tga", saved(halves((8, 8)), "TGA"), "TGA"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_that_cannot_be_read_is_named(name, data, called):
    with pytest.raises(Fault, match=f"is in .*{called}.* format"):
        decode(data, name)


def test_a_heic_cut_short_is_called_damaged():
    with pytest.raises(Fault, match="damaged"):
        decode(heic.HALVES[:-40], "a.heic")


@pytest.mark.process
def test_reading_a_heic_leaves_pillow_as_it_was():
    program = (
        "from PIL import Image; from cardgen.files.pixels import decode; import sys;"
        "Image.init(); state = lambda: (dict(Image.OPEN), Image.MAX_IMAGE_PIXELS);"
        "before = state(); decode(sys.stdin.buffer.read(), 'a'); assert state() == before"
    )
    assert subprocess.run([sys.executable, "-c", program], input=heic.HALVES).returncode == 0
