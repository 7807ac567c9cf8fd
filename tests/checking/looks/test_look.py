"""The `look` of a set, as it prints."""

import shutil
from pathlib import Path

import pytest
from PIL import ImageChops, ImageColor

import cardgen
from cardgen.assets.fonts import FALLBACK, bundled_font
from cardgen.model.looks import WHITE, contrast, palette
from tests.support import MIXED_SET, ROOT, color_counts, font_names, raster, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("deck")]

ITEM = "game: dnd\nitems:\n  - {name: Rope, text: Climb **fast**.}\n"
FIRA = bundled_font(FALLBACK).parent


def build(look, *flags, text=ITEM, kind="cards", name="set"):
    write_set(".", f"{text}look: {look}\n", f"{name}.yaml")
    ran = run("build", f"{name}.yaml", "-o", "out", *flags)
    assert ran.code == 0, ran.err
    return Path("out", name, f"{kind}.pdf")


def faults(look):
    return cardgen.validate(write_set(".", f"{ITEM}look:\n  {look}\n"))


def pixels_of(color, image):
    return color_counts(image)[color]


@pytest.mark.parametrize(
    ("size", "millimetres"),
    [
        ("poker", (63.5, 88.9)),
        ("Bridge", (57.15, 88.9)),
        ("tarot", (69.85, 120.65)),
        ("mini", (44.45, 63.5)),
        ("tarot landscape", (120.65, 69.85)),
        ("7x7cm", (70, 70)),
        ("40x40mm", (40, 40)),
        ("9.5x7in", (241.3, 177.8)),
    ],
)
def test_the_cut_has_the_size_asked_for(size, millimetres):
    write_set(".", "<div style='height: 100%; background: #f0f'>", "templates/shared/card.html")
    page = raster(build(f"{{size: {size}}}", "--bleed", "0"), dpi=254)
    red, green, _ = page.split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda v: v > 128).getbbox()
    measured = sorted(((right - left) / 10, (bottom - top) / 10))  # a sheet may turn it
    assert measured == pytest.approx(sorted(millimetres), abs=0.25)  # the cut line covers 0.1


@pytest.mark.parametrize("size", ["mini", "bridge", "tarot", "landscape"])
@pytest.mark.parametrize(
    "name", ["dnd/reminders", "havokk/party", "heroclix/characters", "heroscape/classic"]
)
def test_the_densest_bundled_cards_fit_each_size(name, size):
    shutil.copytree((ROOT / "content" / name).parent, ".", dirs_exist_ok=True)
    path = Path(f"{Path(name).name}.yaml")
    path.write_text(f"{path.read_text('utf-8')}\nlook:\n  size: {size}\n", "utf-8")
    assert cardgen.validate(path) == []


@pytest.mark.parametrize("written", ["teal", "'#008080'", "008080", "TEAL"])
@pytest.mark.parametrize(("text", "kind"), [(ITEM, "cards"), (MIXED_SET, "tokens")])
def test_the_colour_wins_over_a_kinds_own(written, text, kind):
    pdf = build(f"{{colour: {written}}}", text=text, kind=kind)
    assert pixels_of((0, 128, 128), raster(pdf)) > 3000


def test_the_colours_reach_the_back():
    back = raster(build("{color: teal, accent: '#f0f'}", "--duplex", "long"), page=1)
    assert pixels_of((0, 128, 128), back) > 3000 and pixels_of((255, 0, 255), back) > 300


def test_an_accent_alone_keeps_each_kinds_colour():
    page = raster(build("{accent: red}"))
    assert pixels_of((0x4A, 0x2F, 0x73), page) > 3000 and pixels_of((255, 0, 0), page) > 300


def test_text_is_readable_in_every_named_colour():
    for name in ImageColor.colormap:
        p = palette("#" + bytes(ImageColor.getrgb(name)).hex())
        pairs = (p.band, p.on_band), (p.foot, p.on_foot), (p.tint, p.main), (WHITE, p.main)
        assert all(contrast(*pair) >= 4.5 for pair in (*pairs, (p.tint, p.muted))), name


def test_a_bundled_family_goes_by_its_name():
    assert "FiraSansCondensed-SemiBold" in font_names(build("{fonts: fira sans condensed}"))


def test_two_sets_with_one_file_name_keep_their_own_fonts():
    look = "{fonts: {text: {regular: a.ttf, bold: b.ttf, italic: a.ttf}}}"
    for weight in ("Light", "Thin"):
        Path(weight).mkdir()
        shutil.copy(FIRA / f"FiraSansCondensed-{weight}.ttf", f"{weight}/a.ttf")
        shutil.copy(FIRA / "FiraSansCondensed-Black.ttf", f"{weight}/b.ttf")
        write_set(weight, f"{ITEM}look: {look}\n")
    assert run("build", ".", "-o", "out", "--jobs", "1", "--no-cache").code == 0
    for weight in ("Light", "Thin"):
        own = {name for name in font_names(f"out/{weight}/set/cards.pdf") if "Fira" in name}
        assert own == {f"FiraSansCondensed-{weight}", "FiraSansCondensed-Black"}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:8],
        lambda data: data[: len(data) // 2],
        lambda data: b"wOF2" + data[4:],
        lambda data: data[:400] + bytes(len(data) - 400),
    ],
)
def test_a_damaged_font_is_a_diagnostic(spoil):
    Path("a.ttf").write_bytes(spoil(bundled_font(FALLBACK).read_bytes()))
    assert [(fault.code, fault.line) for fault in faults("fonts: a.ttf")] == [("bad-font", 5)]


def test_a_text_font_without_bold_is_a_warning():
    shutil.copy(bundled_font(FALLBACK), "a.ttf")
    assert [fault.code for fault in faults("fonts: a.ttf")] == ["plain-font"]


@pytest.mark.parametrize(
    ("look", "code"),
    [
        ("color: teel", "bad-value"),
        ("color: #008080", "text-cut"),
        ("color: [red]", "wrong-shape"),
        ("size: tarrot", "unknown-choice"),
        ("size: 63x88", "bad-length"),
        ("size: 39x88mm", "out-of-range"),
        ("size: 8x8in", "out-of-range"),
        ("fonts: Arial", "bad-font"),
        ("fonts: gone.ttf", "missing-file"),
        ("fonts: ../a.ttf", "outside-folder"),
        ("fonts: [a.ttf]", "wrong-shape"),
        ("fonts: {text: {bold: a.ttf}}", "missing-field"),
        ("sise: mini", "unknown-field"),
        ("teal", "wrong-shape"),
    ],
)
def test_a_wrong_look_is_one_diagnostic(look, code):
    assert [(fault.code, fault.line) for fault in faults(look)] == [(code, 5)]
