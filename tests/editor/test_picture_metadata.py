"""What a picture says of its maker and its place reaches no output, and no stored copy."""

import io
import re
import zlib
from base64 import b64decode, b64encode
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from PIL.PngImagePlugin import PngInfo

from cardgen.editor.saving.metadata import without_metadata
from cardgen.editor.sets.editables import FormAddress
from cardgen.editor.sets.thumbnails import thumbnail
from cardgen.files.pixels import decode
from tests.editor.conftest import User
from tests.rendering.art import heic
from tests.support import run, write_set

SECRET = b"PRIVATE"
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><GPSLatitude>PRIVATE</GPSLatitude></x:xmpmeta>'
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def photo(kind, **options):
    """On its side, with too many colours to pass for line art."""
    ramp = Image.linear_gradient("L")
    image = Image.merge("RGB", (ramp, ramp.rotate(90), ramp.rotate(30))).resize((600, 400))
    exif, text = Image.Exif(), PngInfo()
    exif[274], exif[315], exif[34853] = 6, "PRIVATE", {1: "N", 27: SECRET}
    text.add_text("Comment", "PRIVATE")
    text.add_itxt("XML:com.adobe.xmp", XMP.decode(), zip=True)
    said = {"exif": exif.tobytes(), "xmp": XMP, "comment": SECRET, "pnginfo": text}
    image.save(file := io.BytesIO(), kind, icc_profile=PROFILE, **said, **options)
    return file.getvalue() + (SECRET if kind in ("JPEG", "PNG") else b"")


def in_svg(data):
    link = f"data:image/jpeg;base64,{b64encode(data).decode()}"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 4 6"><metadata>PRIVATE</metadata><image width="4" height="6" '
        f'xlink:href="{link}"/></svg>'
    ).encode()


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        *((k, {}) for k in ("PNG", "WEBP", "AVIF", "TIFF")),
    ],
)
def test_a_stored_photo_has_no_position_and_the_same_pixels(kind, options):
    original = photo(kind, **options)
    stored, _ = without_metadata(original, "a")
    image = Image.open(io.BytesIO(stored))
    assert SECRET in original and SECRET not in stored
    assert set(image.getexif()) <= {274} and "xmp" not in image.info
    before, after = decode(original, "a")[0], decode(stored, "a")[0]
    assert (after.size, ImageChops.difference(before, after).getbbox()) == ((400, 600), None)
    assert kind not in ("JPEG", "PNG") or image.info["icc_profile"] == PROFILE


def test_a_stored_heic_has_no_exif_and_stays_upright():
    stored, _ = without_metadata(heic.TURNED, "a.heic")
    assert not Image.open(io.BytesIO(stored)).getexif()
    apart = ImageChops.difference(decode(stored, "a")[0], decode(heic.TURNED, "a")[0])
    assert ImageStat.Stat(apart).sum == [0, 0, 0]


def test_a_photo_in_a_stored_svg_has_no_position():
    stored, suffix = without_metadata(in_svg(photo("JPEG")), "a.svg")
    inner = b64decode(re.search(rb'base64,([^"]+)', stored)[1])
    assert (suffix, SECRET in stored + inner) == (".svg", False)
    assert decode(inner, "a")[0].size == (400, 600)


def unpacked(data):
    streams = re.findall(rb"stream\r?\n(x.*?)endstream", data, re.DOTALL)
    return data + b"".join(zlib.decompressobj().decompress(each) for each in streams)


@pytest.mark.slow
def test_no_output_holds_a_pictures_metadata(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"a.jpg": photo("JPEG"), "b.png": photo("PNG"), "c.svg": in_svg(photo("JPEG"))}
    for name, data in files.items():
        Path(name).write_bytes(data)
    entries = ", ".join(f"{{name: {name[0]}, art: {name}}}" for name in files)
    path = write_set(".", f"back: a.jpg\ncustom: {{a: {{}}}}\na: [{entries}]")
    for command in ("build", "--duplex=long"), ("export", "--to=png"), ("export", "--to=tts"):
        assert run(*command, path, "-j1").code == 0
    outputs = [each.read_bytes() for each in Path("output").rglob("*") if each.is_file()]
    opened = User(path).actions.opened("set")
    outputs += (thumbnail(opened, FormAddress(part="set"), name) for name in files)
    assert any(b"DCTDecode" in each for each in outputs)
    assert not any(SECRET in unpacked(each) or b"iCCP" in each[:200] for each in outputs)
