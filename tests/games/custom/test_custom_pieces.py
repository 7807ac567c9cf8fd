"""What a declared kind prints."""

import json
import pickle
import re

import pytest
from PIL import Image

from cardgen.checking.kinds.names import ENTRY_KEYS, TEMPLATE_VARIABLES
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose
from cardgen.rendering.templates.loader import Templates
from tests.support import ROOT, font_sizes, page_texts, pdf_text, run, write_set

pytestmark = pytest.mark.slow

# These came later than the first release.
LATER = ("look_frame", "number_scale", "wide_labels", "paint", "arrange_part")
MONSTERS = """
custom:
  monsters:
    label: Monster
    fields:
      Hit Points: whole number
      speed: number
      flying: true/false
      swims: true/false
      habitat: [Cave, Marsh]
      keywords: list of lines
      tactics: text
      secret: {type: line, show: false}
monsters:
  - name: Troll
    hit points: 12
    speed: 2.25
    flying: yes
    habitat: marsh
    keywords: [Big, <q>Wet]
    secret: Ticklish
    tactics: Goes for the **nearest**.
"""


def build(folder, text, *flags):
    ran = run("build", write_set(folder, text), "-o", folder / "out", *flags)
    assert ran.code == 0, ran.err
    assert "warning" not in ran.out + ran.err
    return folder / "out" / "set"


def pieces_of(path):
    session = Run(Request((path,)))
    return [each.piece for each in choose(session.open(session.sources[0], []))]


def test_the_shared_card_shows_every_field(folder):
    text = pdf_text(build(folder, MONSTERS) / "cards.pdf")
    shown = "Monster · Flying", "HIT POINTS", "12", "2.25", "Marsh", "Big, <q>Wet"
    assert [each for each in (*shown, "Tactics. Goes for the nearest.") if each not in text] == []
    assert "Swims" not in text
    assert "Ticklish" not in text


def test_long_text_continues_with_every_word(folder):
    words = [f"w{number}x" for number in range(600)]
    pdf = build(folder, MONSTERS.replace("Goes for", " ".join(words))) / "cards.pdf"
    assert sorted(re.findall(r"w\d+x", pdf_text(pdf))) == sorted(words)
    assert "continued" in pdf_text(pdf)
    assert min(font_sizes(pdf)) >= 6


@pytest.mark.parametrize(
    ("kind", "pixels"),
    [
        ("size: tarot", (275, 475)),
        ("shape: token", (150, 150)),
        ("shape: token, size: 0.75in", (75, 75)),
        ("shape: token, size: 3in", (300, 300)),
    ],
)
def test_a_kind_is_exported_at_its_size(folder, kind, pixels):
    text = f"custom: {{bits: {{{kind}, fields: {{hp: number}}}}}}\nbits: [{{name: Imp, hp: 3}}]"
    ran = run("export", write_set(folder, text), "--to", "png", "--dpi", 100, "-o", folder / "out")
    assert (ran.code, "warning" in ran.out + ran.err) == (0, False)
    assert {Image.open(each).size for each in (folder / "out").rglob("*.png")} == {pixels}


def test_the_manuals_template_extends_the_shared_card(folder):
    page = (ROOT / "docs" / "how-to/custom.md").read_text(encoding="utf-8")
    for text, name in re.findall(r"```jinja\n(\{# (\S+) #\}.*?)```", page, re.DOTALL):
        write_set(folder, text, name)
    example = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    example = example.replace("label: Spell", "template: spell.html")
    example = example.replace("required: true", "show: false")
    text = pdf_text(build(folder, example) / "cards.pdf")
    assert ("MANA" in text, "COST" in text, text.count("Fire")) == (True, False, 2)


def test_a_used_kind_brings_its_templates_and_its_back(folder):
    text = """
        use: cardgen:custom/night-market
        potions: [{from: Bottled Dawn, name: Bottled Noon, price: 17}]
        ingredients: [{from: Glowcap, raw: See in the dark.}]
    """
    out = build(folder, text, "--duplex", "long")
    assert "Bottled Noon" in pdf_text(out / "cards.pdf")
    assert "See in the dark." in page_texts(out / "tokens.pdf")[1]


def test_text_that_is_too_long_for_a_template_is_reported_at_its_field(folder):
    write_set(folder, '<p {{ fit.text("motto", 9, 6) }}>{{ motto }}</p>', "templates/flag.html")
    write_set(folder, "p { margin: 30pt; height: 9pt }", "templates/flag.css")
    text = "custom: {flags: {template: flag.html, fields: {motto: text}}}\n"
    text += f"flags:\n  - name: A\n    motto: {'Onward ' * 30}"
    (fault,) = json.loads(run("validate", "--json", write_set(folder, text)).out)
    assert (fault["code"], fault["line"]) == ("does-not-fit", 4)


def test_a_face_is_plain_data_that_does_not_depend_on_its_line(folder):
    first = pieces_of(write_set(folder, MONSTERS))
    again = pieces_of(write_set(folder, f"# moved down\n{MONSTERS}"))
    assert repr(first) == repr(again) == repr(pickle.loads(pickle.dumps(first)))
    assert b"Position" not in pickle.dumps(first)


def test_no_field_can_be_named_like_what_a_template_gets(folder, monkeypatch):
    given, render = set(), Templates._render

    def noting(self, environment, name, variables):
        if "margin" not in name:
            given.update(variables, environment.globals)
        return render(self, environment, name, variables)

    monkeypatch.setattr(Templates, "_render", noting)
    text = "custom: {a: , b: {shape: token}}\na: [{name: A}]\nb: [{name: B}]"
    build(folder, text, "--duplex", "long", "--no-cache", "--jobs", 1)
    jinjas_own = {"range", "dict", "lipsum", "cycler", "joiner", "namespace"}  # none of ours uses
    assert given - jinjas_own - TEMPLATE_VARIABLES - set(ENTRY_KEYS) == {"value", *LATER}


@pytest.mark.parametrize("name", [*LATER, "parts", "formula"])
def test_a_field_keeps_its_name_when_a_template_variable_has_it(folder, name):
    (folder / "templates").mkdir()
    html = f'<p style="margin: 40pt">Has {{{{ {name} }}}}</p>'
    (folder / "templates" / "own.html").write_text(html, encoding="utf-8")
    fields = f"fields: {{{name}: text}}"
    kinds = f"own: {{template: own.html, {fields}}}, plain: {{{fields}}}"
    entries = f"own: [{{name: A, {name}: moss}}]\nplain: [{{name: B, {name}: fern}}]"
    build(folder, f"custom: {{{kinds}}}\n{entries}")
    text = pdf_text(next(folder.rglob("cards.pdf")))
    assert "Has moss" in text and "fern" in text
