"""The parchment gives a user's picture a quarter of the front, and loses no word for it."""

import re

import pytest
import yaml
from PIL import Image

from cardgen.assets.folders import TEMPLATES
from tests.support import color_counts, font_sizes, page_texts, raster, run, write_set

BUNDLED = TEMPLATES.parent / "content/dnd"
HERO = {"class": "fighter", "hit_points": 8, "armour_class": 2, "move": 4}
CYAN = (0, 255, 255)


def long_winded(name, count, **fields):
    """Each word is different, so none can stand in for a lost one."""
    words = [f"{name[:3].lower()}{n}x" for n in range(count)]
    powers = [{"name": f"Feat{n}", "text": " ".join(words[n::3])} for n in range(3)]
    return {"name": name, **HERO, "powers": powers, "flavor": "Never at a loss.", **fields}


def build(folder, source, *flags):
    Image.new("RGB", (900, 900), CYAN).save(folder / "photo.png")
    path = write_set(folder, yaml.safe_dump({"game": "dnd", **source}))
    ran = run("build", path, "-o", folder / "out", "--paper", "piece", *flags)
    assert ran.code == 0, ran.err
    return folder / "out/set"


def share_of(color, pdf, page):
    image = raster(pdf, page, dpi=72)
    counts = color_counts(image).items()
    near = (
        n for each, n in counts if max(abs(a - b) for a, b in zip(each, color, strict=True)) < 40
    )
    return sum(near) / (image.width * image.height)


def check_cards(folder, source):
    characters = [{**each, "art": "photo.png", "pieces": ["card"]} for each in source["characters"]]
    items = [{**each, "copies": 0} for each in source.get("items", [])]
    pdf = build(folder, {**source, "characters": characters, "items": items}) / "cards.pdf"
    pages = page_texts(pdf)
    for each in characters:
        faces = [index for index, text in enumerate(pages) if each["name"].upper() in text]
        assert share_of(CYAN, pdf, faces[0]) >= 0.25, each["name"]
        printed = set(re.findall(r"\w+", " ".join(pages[index] for index in faces)))
        powers = (f"{power['name']} {power['text']}" for power in each.get("powers", []))
        written = re.sub(r"\{\w+\}", "", " ".join([*powers, each.get("flavor", "")]))
        assert set(re.findall(r"\w+", written)) <= printed, each["name"]
    assert min(font_sizes(pdf)) >= 6


@pytest.mark.slow
@pytest.mark.parametrize("name", ["heroes", "monsters", "crypt"])
def test_a_picture_covers_a_quarter_of_each_bundled_character(folder, name):
    check_cards(folder, yaml.safe_load((BUNDLED / f"{name}.yaml").read_text(encoding="utf-8")))


@pytest.mark.slow
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "3.5x2.5in"])
def test_a_picture_keeps_its_quarter_beside_a_long_text(folder, size):
    characters = [
        long_winded("Aldith", 45, spell_points=5),
        long_winded("Berengaria of the Nine Drowned Towers", 150, level=3),
        long_winded("Crawler", 90, role="monster", attack=["red", "red"], undead=3),
    ]
    check_cards(folder, {"look": {"size": size}, "characters": characters})


@pytest.mark.parametrize("art", ["photo.png", "🧙"])
def test_the_odds_have_the_second_face_to_themselves(folder, art):
    hero = long_winded("Aldith", 12, art=art)
    front, back = page_texts(build(folder, {"characters": [hero]}) / "cards.pdf")
    assert "Feat2" in front
    assert "Charge die" not in front
    assert "Charge die" in back
    assert "Best chance" in back
    assert "continued" not in back


@pytest.mark.parametrize("inches", [1, 2])
def test_a_picture_fills_most_of_a_token(folder, inches):
    hero = long_winded("Aldith", 3, art="photo.png", pieces=["token"], token_size=f"{inches}in")
    pdf = build(folder, {"characters": [hero]}) / "tokens.pdf"
    assert share_of(CYAN, pdf, 0) / 0.785 >= 0.55  # A disc is 0.785 of its page.
    assert "Aldith" in page_texts(pdf)[0].replace(" ", "")


def test_a_copy_of_the_shared_numbers_still_prints(folder):
    write_set(folder, "<p {{ marker }}>My numbers</p>", "templates/shared/blocks/stats.html")
    pdf = build(folder, {"characters": [{"name": "Aldith", **HERO}]}) / "cards.pdf"
    assert "My numbers" in page_texts(pdf)[0]
