"""`cardgen template LAYOUT` writes a template that prints the layout's own card."""

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.support import page_texts, raster, run, write_set

pytestmark = pytest.mark.slow

SPELLS = """game: custom
custom:
  spells:
    fields: {cost: whole number, level: whole number, school: line, power: number, text: text}
    derived: {double: cost * 2}
    #template
defaults: {spells: {layout: spell}}
spells:
  - {name: "Bolt <x> & *1", cost: 5, level: 3, school: Fire, power: 1.5, art: Fire.png,
     text: "Deal **3** damage to each figure in a long and winding line.\\nThen draw."}
  - {name: Mist, level: 0, school: Ice, art: 🐸}
layouts:
  spell:
    boxes:
      - {shape: rectangle, fill: tint}
      - {picture: "{{ art }}", at: [6, 14, 51, 25], radius: 2}
      - {picture: "{{ School }}.png", at: [48, 3, 9, 9]}
      - {shape: circle, at: [4, 3, 9, 9], fill: navy, when: cost > 2}
      - {text: "{{ round(cost / 2) }}", at: [4, 3, 9, 9], size: 16, color: white, align: center,
         valign: middle}
      - {text: "{{ name }}", at: [15, 4, 30, 7], size: 30, bold: true, font: display}
      - {text: "{{ text }}", at: [6, 52, 51, 12], size: 14, fill: white, stroke: band}
      - {text: "100% {{ '{{' }} 7 * 7 <y>\\" #} {{ power }}", at: [6, 66, 51, 5], outline: yellow}
      - {text: Hot, at: [6, 73, 20, 5], when: school == 'fire', rotate: 10}
      - {shape: hex, at: [6, 80, 4, 4], fill: "{{ 'red' if index == 2 else 'band' }}", gap: 1,
         repeat: level}
      - {shape: rectangle, at: [30, 80, "{{ level * 5 }}", 3], fill: green}
      - {part: stats, at: [6, 41, 51, 9]}
      - {part: derived, at: [30, 72, 27, 7]}
"""
HERO = """game: heroclix
#template
characters:
  - {name: Ace, points: 50, layout: hero, speed: [8 charge, 7], attack: [10, 9], defense: [17, 16],
     damage: [3, 2], powers: ["Brave: Never flees."]}
layouts:
  hero:
    boxes:
      - {shape: rectangle, fill: "#101830"}
      - {text: "{{ name }} ({{ points }})", at: [5, 5, 50, 8], size: 14, color: white}
      - {part: powers, at: [5, 20, 53, 25], color: white}
      - {part: dial, at: [5, 50, 53, 33], valign: bottom}
"""


def printed():
    done = run("build", "set.yaml", "--paper", "piece", "-j1")
    assert (done.code, done.err) == (0, "")
    pdf = "output/set/cards.pdf"
    texts = page_texts(pdf)
    return ["".join(each.split()) for each in texts], [raster(pdf, n) for n in range(len(texts))]


@pytest.mark.parametrize(
    ("text", "name", "added", "words"),
    [
        (SPELLS, "spell", "template: spell.html", ["Bolt<x>&*1", '100%{{7*7<y>"#}1.5', "Hot"]),
        (HERO, "hero", "extend: {characters: {template: hero.html}}", ["Ace(50)", "Charge1"]),
    ],
    ids=["spell", "hero"],
)
def test_the_template_prints_the_same_card(tmp_path, monkeypatch, text, name, added, words):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (900, 900), "orange").save("Fire.png")
    Image.new("RGB", (900, 900), "teal").save("Ice.png")
    write_set(tmp_path, text)
    texts, pages = printed()
    assert all(word in texts[0] for word in words)
    assert f"template: {name}.html" in run("template", name, "set.yaml").out

    write_set(tmp_path, text.replace(f"layout: {name}", "copies: 1").replace("#template", added))
    own_texts, own_pages = printed()
    assert list(map(sorted, own_texts)) == list(map(sorted, texts))
    for page, own in zip(pages, own_pages, strict=True):
        # The blur forgives a shift of under a pixel, which is 0.17 mm.
        blurred = (each.filter(ImageFilter.GaussianBlur(2)) for each in (page, own))
        assert ImageChops.difference(*blurred).convert("L").getextrema()[1] < 25

    write_set(tmp_path, text)
    (style := tmp_path / f"templates/{name}.css").write_text("mine")
    (tmp_path / f"templates/{name}.html").unlink()
    assert "Nothing was written" in run("template", name, "set.yaml").out
    assert [each.read_text() for each in style.parent.iterdir()] == ["mine"]


def test_paint_reads_only_where_the_set_may(tmp_path, monkeypatch):
    Image.new("RGB", (900, 900)).save(tmp_path / "secret.png")
    write_set(
        tmp_path,
        '<img width=9 height=9 src="{{ paint(picture=entry.file) }}">',
        "in/templates/a.html",
    )
    kind = "custom: {things: {fields: {file: line}, template: a.html}}"
    write_set(
        tmp_path, f"game: custom\n{kind}\nthings: [{{name: A, file: ../secret.png}}]", "in/set.yaml"
    )
    monkeypatch.chdir(tmp_path / "in")
    done = run("build", "set.yaml", "-j1")
    assert done.code == 1
    assert "outside" in done.err
