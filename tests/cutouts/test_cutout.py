"""`cardgen cutout` and `cardgen.cutout`, with a tiny model."""

import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from packaging.requirements import Requirement
from PIL import Image, ImageDraw
from scipy import ndimage

import cardgen
from cardgen.cli import doctor
from cardgen.cutouts import runtime
from cardgen.cutouts.patches import number_patches
from tests.support import ROOT, TOKEN_SET, run, write_set
from tools.tiny_model import GREEN, GREY, RED, photo

pytestmark = pytest.mark.usefixtures("folder")


def cut(picture, model):
    picture.save("a.png")
    return Image.open(*cardgen.cutout("a.png", model=model))


def overlap(cutout, picture):
    red, green, _ = np.moveaxis(np.asarray(picture, int), 2, 0)
    true, found = red > green, np.asarray(cutout)[..., 3] > 127
    return (true & found).sum() / (true | found).sum()


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp", "gif", "tiff", "bmp", "avif", "heic"])
def test_each_format_gives_the_figure_beside_the_photo(model, suffix):
    path = Path("my photos", f"Sir Élan.{suffix}")
    path.parent.mkdir()
    (pillow_heif.from_pillow(photo()) if suffix == "heic" else photo()).save(path)
    before = path.read_bytes()
    ran = run("cutout", path, "--model", model)
    assert (ran.code, ran.err) == (0, "") and "Sir Élan-cutout.png" in ran.out
    assert overlap(Image.open("my photos/Sir Élan-cutout.png"), photo()) > 0.98
    assert path.read_bytes() == before and len(list(path.parent.iterdir())) == 2


@pytest.mark.process
def test_an_svg_is_drawn_first(model):
    Path("a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
        '<path d="M0 0h10v10H0z" fill="lime"/><circle cx="5" cy="5" r="4" fill="red"/></svg>'
    )
    small = Image.open(*cardgen.cutout("a.svg", model=model)).resize((20, 20), Image.NEAREST)
    assert (small.getpixel((10, 10)), small.getpixel((0, 0))[3]) == ((255, 0, 0, 255), 0)


def test_it_is_upright_and_keeps_no_metadata(model):
    exif = Image.Exif()
    exif.update({274: 6, 271: "Secret Phone"})
    upright = photo((30, 20, 240, 260))
    upright.rotate(90, expand=True).save("a.jpg", exif=exif, comment="Secret Street")
    (path,) = cardgen.cutout("a.jpg", model=model)
    assert overlap(Image.open(path), upright) > 0.98
    assert b"Secret" not in path.read_bytes() and Image.open(path).info == {}


def test_no_colour_of_the_ground_is_left_on_the_edge_or_under_it(model):
    pixels = np.asarray(cut(photo(), model))
    assert pixels[..., 1].max() < 60  # the figure has 40 of green, and the ground 200
    assert ((pixels[..., 3] > 0) & (pixels[..., 3] < 255)).any()


def test_a_speck_goes_but_a_second_figure_and_a_true_hole_stay(model):
    picture = photo((20, 20, 190, 380))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((260, 20, 272, 32), RED)
    draw.ellipse((210, 250, 290, 380), RED)
    draw.ellipse((80, 100, 120, 140), GREEN)
    draw.ellipse((80, 250, 120, 290), GREY)  # a glint, of which the model is unsure
    alpha = cut(picture, model).getchannel("A")
    spots = (266, 26), (250, 310), (100, 120), (100, 270)
    assert [alpha.getpixel(spot) for spot in spots] == [0, 255, 0, 255]


def test_a_small_figure_gets_a_closer_look(model):
    picture = photo((700, 500, 780, 620), (1200, 900))
    ImageDraw.Draw(picture).rectangle((738, 480, 741, 510), RED)  # under half a pixel from afar
    cutout = cut(picture, model)
    assert overlap(cutout, picture) > 0.97 and cutout.getpixel((739, 485))[3] == 255


def test_a_small_figure_is_found_within_a_haze(model):
    picture = photo(size=(900, 900), box=(0, 0, 0, 0), ground=GREY)
    picture.paste(photo((160, 150, 240, 250), (400, 400)), (300, 300))
    assert cut(picture, model).getbbox() == pytest.approx((460, 450, 540, 550), abs=3)


def test_what_is_transparent_already_stays_so(model):
    picture = photo().convert("RGBA")
    picture.paste((*RED, 0), (140, 190, 160, 210))
    assert cut(picture, model).getpixel((150, 200))[3] == 0


def tiles():
    picture = Image.new("RGB", (512, 512), GREEN)
    for at in range(20, 512, 64):
        picture.paste(RED, (at, 0, at + 4, 512))
        picture.paste(RED, (0, at, 512, at + 4))
    return picture


@pytest.mark.parametrize(
    "picture",
    [
        Image.new("RGB", (200, 200), GREEN),
        Image.new("RGB", (200, 200), RED),
        Image.new("RGB", (1, 1), GREY),
        photo().point(lambda level: 120 if level > 120 else 200 - level // 8).convert("L"),
        photo(ground=GREY),
        tiles(),
    ],
    ids=["nothing", "everything", "a dot", "a haze", "a figure in a haze", "tiles"],
)
def test_a_photo_with_no_clear_figure_is_refused_and_the_next_is_done(model, picture):
    picture.save("a.png")
    photo().save("b.png")
    ran = run("cutout", "a.png", "b.png", "--model", model)
    assert ran.code == 1 and "`a.png` has no clear figure" in ran.err and "plain ground" in ran.err
    assert [path.name for path in Path().glob("*-cutout.png")] == ["b-cutout.png"]


def test_a_second_run_keeps_the_cutout_and_does_not_cut_it_again(model):
    photo().save("a.jpg")
    Path("a-cutout.png").write_bytes(b"touched up")
    ran = run("cutout", "a-cutout.png", "a.jpg", "--model", model)
    assert ran.code == 0 and "is there already" in ran.out
    assert Path("a-cutout.png").read_bytes() == b"touched up" and len(list(Path().iterdir())) == 2


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        ("lost.jpg", 2, "there is no file lost.jpg"),
        (".", 2, "is a folder"),
        ("notes.jpg", 1, "is not a picture"),
        ("short.jpg", 1, "cut short"),
        ("wide.png", 1, "the limit is"),
        ("a.jpg a.png", 1, "would both give `a-cutout.png`"),
        ("a.jpg --model lost.onnx", 2, "there is no model"),
        ("a.jpg --model notes.jpg", 1, "is not a model"),
    ],
)
def test_bad_input_is_named(model, args, code, words):
    photo().save("a.jpg")
    photo().save("a.png")
    Path("notes.jpg").write_text("Buy more paint.")
    Path("short.jpg").write_bytes(Path("a.jpg").read_bytes()[:2000])
    Image.new("1", (30_001, 1)).save("wide.png")
    ran = run("cutout", "--model", model, *args.split())
    assert ran.code == code and words in ran.err


def test_the_function_does_the_rest_before_it_raises_and_prints_nothing(model, capfd):
    Image.new("RGB", (50, 50), GREEN).save("a.png")
    photo().save("b.png")
    with pytest.raises(cardgen.CardgenError, match="no clear figure"):
        cardgen.cutout(["a.png", Path("b.png")], model=str(model))
    assert Path("b-cutout.png").is_file() and capfd.readouterr() == ("", "")


def test_without_onnxruntime_the_command_and_the_doctor_say_so(monkeypatch, capsys):
    monkeypatch.setattr(runtime, "find_spec", lambda name: None if name == "onnxruntime" else name)
    monkeypatch.setattr(doctor, "_test_card", lambda: "drawn")
    photo().save("a.png")
    ran = run("cutout", "a.png")
    assert ran.code == 1 and "cut-outs need onnxruntime" in ran.err
    doctor.doctor()
    assert "cut-outs need onnxruntime" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("python", "system", "machine", "has_wheel"),
    [
        ("3.11", "linux", "x86_64", True),
        ("3.14", "linux", "aarch64", True),
        ("3.14", "win32", "AMD64", True),
        ("3.14", "darwin", "arm64", True),
        ("3.13", "darwin", "x86_64", True),
        ("3.14", "darwin", "x86_64", False),
        ("3.13", "linux", "armv7l", False),
        ("3.15", "linux", "x86_64", False),
    ],
)
def test_pip_asks_for_onnxruntime_only_where_it_has_a_wheel(python, system, machine, has_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (line,) = (each for each in project["dependencies"] if each.startswith("onnxruntime"))
    where = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    assert Requirement(line).marker.evaluate(where) is has_wheel


@pytest.mark.process
def test_a_build_imports_nothing_of_the_model():
    write_set(".", TOKEN_SET + "    art: a.png\n")
    photo().save("a.png")
    script = (
        "import sys, cardgen, cardgen.cli.app; cardgen.build('set.yaml', jobs=1); "
        "print({'onnxruntime', 'huggingface_hub', 'cardgen.cutouts'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("density", [0, 0.2, 0.4, 0.6, 1])
def test_patches_are_those_that_scipy_finds(density):
    marked = np.random.default_rng(1).random((60, 45)) < density
    theirs, ours = ndimage.label(marked, np.ones((3, 3)))[0], number_patches(marked)
    pairs = set(zip(theirs.flat, ours.flat, strict=True))
    assert len(pairs) == len(set(theirs.flat)) == len(set(ours.flat))
    assert ((ours > 0) == marked).all()


def test_a_folders_settings_may_name_a_model_only_inside_it(model):
    photo().save("a.png")
    Path("cardgen.toml").write_text(f"[cutout]\nmodel = '{model}'\n")
    assert run("cutout", "a.png").code == 2
    Path("mine.onnx").write_bytes(model.read_bytes())
    Path("cardgen.toml").write_text("[cutout]\nmodel = 'mine.onnx'\n")
    assert run("cutout", "a.png").code == 0
