"""What a set's own templates get of an entry, what that costs the cache, and what they drop."""

import pytest

from cardgen.assets.folders import TEMPLATES
from cardgen.rendering import batch
from cardgen.rendering.templates.loader import ENTRY_VARIABLES
from cardgen.rendering.templates.usage import _read
from tests.support import pdf_text, run, write_set

pytestmark = pytest.mark.slow

WARES = """
custom:
  wares: {template: w.html, fields: {price: whole number, items: line, text: text}}
wares:
  - {name: Lamp, price: 3}
  - {name: Rope, price: 5}
"""
KNIGHT = """
game: heroscape
characters:
  - name: Knight
    life: 4
    move: 5
    range: 1
    attack: 3
    defense: 2
    powers: [{Guard: Adjacent friends add **1** die.}]
"""


def template(folder, text, name="w.html"):
    write_set(folder, f'<p style="margin: 30pt">[{text}]</p>', f"templates/{name}")


def build(folder, text, *flags):
    ran = run("build", write_set(folder, text), "-j", "1", *flags)
    assert ran.code == 0, ran.err
    return pdf_text(folder / "output/set/cards.pdf"), ran.err


@pytest.fixture
def drawn(monkeypatch):
    """The names on the faces that are drawn, and not taken from the cache."""
    names, draw = [], batch.draw

    def watched(faces):
        names.extend(face.context["name"] for face in faces if "name" in face.context)
        return draw(faces)

    monkeypatch.setattr(batch, "draw", watched)
    return names


def test_a_card_knows_its_place_whatever_is_printed(folder):
    template(folder, "{{ number }}/{{ total }}")
    text = WARES.replace("price: 3", "copies: 0") + "reminders: [{name: Rule, text: Be kind.}]"
    assert "[2/2]" in build(folder, text)[0]


def test_a_built_in_section_gives_its_fields_and_what_is_derived(folder):
    text = "{{ entry.life }} {{ markup(entry.powers[0].text) }} {{ derived is mapping }}"
    template(folder, text, "shared/card.html")
    printed, said = build(folder, KNIGHT)
    assert ("[4 Adjacent friends add 1 die. True]" in printed, said) == (True, "")


@pytest.mark.parametrize(
    "way", ['include "part.html"', 'include "pa" ~ "rt.html"', 'extends "part.html"']
)
def test_what_an_included_template_reads_counts(folder, way):
    template(folder, "{{ entry['price'] }} of {{ total }}", "part.html")
    write_set(folder, f"{{% {way} %}}", "templates/w.html")
    write_set(folder, "", "templates/w.css")
    assert "[5 of 2]" in build(folder, WARES)[0]


def test_a_block_and_a_back_see_the_entry(folder):
    template(folder, "b{{ number }}", "shared/card_back.html")
    write_set(
        folder, "<p {{ marker }}>[{{ entry.life }}]</p>", "templates/shared/blocks/stats.html"
    )
    printed, _ = build(folder, KNIGHT, "--duplex", "long")
    assert ("[4]" in printed, "[b1]" in printed) == (True, True)


def test_a_field_wins_over_a_method_and_a_typo_gets_a_hint(folder):
    template(folder, "{{ entry.items }}")
    assert "[<b>wick]" in build(folder, WARES.replace("price: 3", "items: <b>wick"))[0]
    template(folder, "{{ entry.prise }}")
    assert "did you mean `price`" in run("build", "set.yaml").err


@pytest.mark.parametrize("name", ENTRY_VARIABLES)
def test_a_declared_field_keeps_its_name(folder, name):
    template(folder, f"{{{{ {name} if {name} is defined else 'none' }}}}")
    text = WARES.replace("price", name).replace("custom:", "custom:\n  junk: {template: w.html}")
    printed, _ = build(folder, text + "junk: [name: Rag]")
    assert all(each in printed for each in ("[3]", "[5]", "[none]"))


@pytest.mark.parametrize(
    ("text", "again"),
    [
        ("{{ entry.price }}{% for total in [1] %}{{ total }}{% endfor %}", ["Nail"]),
        ("{{ number }}", ["Nail", "Rope"]),
        ("{{ total }}", ["Lamp", "Nail", "Rope"]),
        ("{{ entry | length }}", ["Lamp", "Nail"]),
    ],
)
def test_only_a_face_that_reads_what_changed_is_drawn_again(folder, drawn, text, again):
    template(folder, text)
    build(folder, WARES)
    drawn.clear()
    build(folder, WARES.replace("price: 3}", "price: 3, copies: 2}\n  - {name: Nail}"))
    assert drawn == again


def test_our_own_templates_read_none_of_these():
    """So only a set's own need to be searched."""
    readings = {path: _read(path.read_text("utf-8")) for path in TEMPLATES.rglob("*.html")}
    assert all(each.own for each in readings.values())
    assert [path for path, each in readings.items() if any(map(each.keys, ENTRY_VARIABLES))] == []


def test_text_that_is_printed_nowhere_is_named_once_and_from_the_cache_too(folder):
    template(folder, "{{ name }}", "shared/card.html")
    for _ in range(2):
        _, said = build(folder, KNIGHT + "  - {from: Knight, name: Squire}")
        assert said.count("warning:") == 1
        assert "set.yaml:9:22: warning: the template prints `Adjacent friends" in said
        assert "`powers` of 1 more entry" in said


@pytest.mark.parametrize(
    ("front", "change", "warns"),
    [
        ("{{ name }}", ("", ""), True),
        ('<span style="display: none">{{ text }}</span>', ("", ""), True),
        ("{{ text }}", ("", ""), False),
        ("{{ entry.text | upper }}", ("", ""), False),
        ("{% for each in blocks %}{{ each.text }}{% endfor %}", ("", ""), False),
        ("{{ name }}", ("text: text", "text: {type: text, show: false}"), False),
        ("{{ name }}", ("w.html", "w.html, back_template: b.html"), False),
    ],
)
def test_text_counts_wherever_it_is_printed(folder, front, change, warns):
    template(folder, front)
    template(folder, "{{ text }}", "b.html")
    text = WARES.replace("price: 3", 'text: "Gain *one* {star} at the café."').replace(*change)
    assert ("nowhere" in build(folder, text)[1]) == warns
