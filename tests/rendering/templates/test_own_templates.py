"""A user's templates: copying them, their faults, and the sandbox."""

from pathlib import Path

import pytest

import cardgen
from tests.support import MIXED_SET, ROOT, font_names, pdf_text, run, write_set

pytestmark = pytest.mark.usefixtures("deck")

CARDS = "game: dnd\nreminders:\n" + "".join(f"  - {{name: R{n}, text: Go.}}\n" for n in range(3))
CARD, STYLE = "templates/shared/card.html", "templates/shared/card.css"


def own(name, text):
    write_set(".", text, name)


def faults():
    write_set(".", CARDS)
    # Most of these templates are too short to print the text.
    return [each for each in cardgen.validate("set.yaml") if each.code != "not-printed"]


def built(folder):
    assert run("build", "set.yaml", "-o", folder, "--duplex", "long").code == 0
    return {path.name: path.read_bytes() for path in Path(folder).rglob("*.pdf")}


@pytest.mark.slow
def test_an_unchanged_copy_of_every_template_prints_the_same_bytes():
    write_set(".", MIXED_SET)
    before = built("before")
    names = [line.split()[0] for line in run("template").out.splitlines() if "/" in line[:12]]
    assert len(names) == len(list((ROOT / "templates").rglob("*.html")))
    assert all(run("template", name, "set.yaml").code == 0 for name in names)
    # A copy of a shared face, or of its style, would turn the game's design off.
    for face in ("card", "page", "scenario", "card_back", "token", "token_back", "figure_token"):
        for copy in Path("templates/shared").glob(f"{face}.*"):
            copy.unlink()
    assert len(before) == 2 and built("after") == before


def test_a_copy_takes_precedence_and_is_never_overwritten():
    write_set(".", CARDS)
    run("template", "shared/card", "set.yaml")
    copied = {path.name for path in Path("templates").rglob("*.*")}
    assert copied == {"card.html", "card.css", "blocks.css", "frame.css"}
    own(CARD, Path(CARD).read_text("utf-8").replace("{{ set_title }}", "Our club"))
    assert run("template", "card").out.count("Kept") == 4
    built("out")
    assert "Our club" in pdf_text("out/set/cards.pdf")


def test_a_wrong_name_or_place_is_wrong_usage():
    assert "did you mean `token`" in run("template", "tokn").err
    assert run("template", "card", "nowhere.yaml").code == 2
    assert not Path("templates").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("<b>{{ nmae }}</b>", 7, "did you mean `name`"),
        ("<b>{{ shape.depth }}</b>", 13, "no attribute 'depth'"),
        ("  {% iff name %}", 6, "unknown tag"),
        ("{% include 'gone.html' %}", 13, "no template"),
        ("{{ icon('nothing') }}", 10, "no symbol"),
        ("<i style='colr: red'>x</i>", 11, "unknown property"),
        ("<img src='gone.png'>", 11, "no file"),
    ],
)
def test_a_fault_names_its_line_once(text, column, words):
    own(CARD, f"<div style='padding: 30pt'>\n{text}\n</div>")
    (fault,) = faults()
    assert (Path(fault.file), fault.line, fault.column) == (Path(CARD), 2, column)
    assert (fault.source, fault.caret) == (text, column - 1)
    assert words in f"{fault.message} {fault.hint}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "column"),
    [("p { colr: red }", 5), ("p { color: redd }", 5), ("p { color: red", 3),
     ("p { top: {{ x }} }", 13), ("p:nope { color: red }", 1), ("@nope { }", 1)],
)  # fmt: skip
def test_a_fault_in_an_included_style_names_its_line(text, column):
    run("template", "shared/card")  # It includes the blocks last, so an open brace takes no more.
    loop = "{% for n in range(5) %}\n.a{{ n }} { color: red }\n{% endfor %}\n"
    own("templates/shared/blocks/blocks.css", f"{loop}{text}\nb {{ color: red }}\n")
    (fault,) = faults()
    assert (Path(fault.file).name, fault.line, fault.source) == ("blocks.css", 4, text)
    assert fault.column == column


def test_the_cache_replays_a_warning_from_another_working_folder(monkeypatch):
    run("template", "card")
    own(STYLE, "p { colr: red }\n" + Path(STYLE).read_text("utf-8"))
    (first,) = faults()
    monkeypatch.chdir("..")
    monkeypatch.setattr("cardgen.rendering.renderer.Renderer.render", None)
    (again,) = cardgen.validate("deck/set.yaml")
    assert (Path(again.file), again.line, again.source) == (Path("deck", STYLE), 1, first.source)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "{{ name.__class__.__mro__ }}",
        "{{ icon.__globals__ }}",
        "{{ fit._setting }}",
        "{{ name | attr('__class__') }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ art._art.files[0].read_text() }}",
        "{{ fonts.clear() }}",
        "{% include '../notes.txt' %}",
        "{% include '../../notes.txt' %}",
        "{% include 'OUTSIDE' %}",
        "{% include 'link.txt' %}",
        "{{ picture('../../notes.txt') }}",
        "{% include 'shared/card.html' %}",
        "{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) ~ m(n - 1) }}{% endif %}{% endmacro %}{{ m(50) }}",
        "{% for a in range(99999) %}some words{% endfor %}",
        "{{ range(10 ** 9) }}",
        "{{ 'x' * 10 ** 10 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'x' | center(10000000000) }}",
        "{{ 'x'.ljust(10000000000) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ '{:{}}'.format(1, 10 ** 10) }}",
        "{{ ('x' * 99999).replace('x', 'y' * 99999) }}",
        "{{ range(99999) | map('center', 99999) | list }}",
        "{% set n = namespace(s='x') %}{% for _ in range(60) %}"
        "{% set n.s = n.s ~ n.s %}{% endfor %}",
        "{% set n = namespace(s=1) %}{% for _ in range(60) %}"
        "{% set n.s = [n.s, n.s] %}{% endfor %}",
    ],
)
def test_the_sandbox_stops_it_with_one_diagnostic(text, tmp_path):
    for folder in (tmp_path, "."):
        write_set(folder, "private words", "notes.txt")
    own(CARD, "<p>\n" + text.replace("OUTSIDE", (tmp_path / "notes.txt").as_posix()))
    if "link" in text:
        Path("templates/link.txt").symlink_to(tmp_path / "notes.txt")
    (fault,) = faults()
    assert (fault.severity, Path(fault.file), fault.line) == ("error", Path(CARD), 2)
    assert "private words" not in fault.message


def test_ordinary_jinja_works_within_the_limits():
    own(
        CARD,
        """
        {% macro twice(x) %}{{ x * 2 }}{% endmacro %}{% set n = namespace(sum=0) %}
        <p style="padding: 30pt">{{ absent | default("none") }} {{ twice("ab") }}
        {% for key, each in {"a": 1, "b": 2}.items() %}{% set n.sum = n.sum + each %}
        {{ key ~ loop.length }} {% endfor %}{{ "%03d" % n.sum }}
        {{ ["x", "y"] | map("upper") | join("-") }} {{ "{:.1f}".format(2 ** 3) }}</p>
        """,
    )
    assert faults() == []
    built("out")
    assert "none abab a2 b2 003 X-Y 8.0" in pdf_text("out/set/cards.pdf")


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        "Words",
        "<h1>Words</h1><table><tr><td>Words</td></tr></table><ol><li>Words</li></ol>",
        "<pre>Words</pre><code>Words</code>",
        '<svg width="90" height="30"><text y="20">Words</text></svg>',
    ],
)
def test_a_template_that_names_no_font_prints_in_a_bundled_one(body):
    own(CARD, f'<div style="padding: 30pt">{body}</div>')
    own(STYLE, "")
    assert faults() == []
    built("out")
    assert "Words" in pdf_text("out/set/cards.pdf")
    assert all("Barlow" in name or "Material" in name for name in font_names("out/set/cards.pdf"))


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_template_is_read_in_the_encodings_that_a_set_is(encoding):
    own(CARD, "")
    Path(CARD).write_bytes('<p style="padding: 30pt">\r\nCafé – 5€</p>'.encode(encoding))
    assert faults() == []
    built("out")
    assert "Café – 5€" in pdf_text("out/set/cards.pdf")


def test_a_font_for_every_element_wins_over_the_bundled_one():
    own(CARD, '<p style="padding: 30pt"><code>Words</code></p>')
    own(STYLE, "* { font-family: cardgen-fallback }")
    assert faults() == []
    built("out")
    assert any("Fira" in name for name in font_names("out/set/cards.pdf"))


def test_a_page_that_takes_too_long_to_lay_out_is_stopped(monkeypatch):
    monkeypatch.setattr("cardgen.rendering.templates.loader._LAYOUT_SECONDS", 0.05)
    own(CARD, "{% for _ in range(9000) %}<p>x</p>{% endfor %}")
    (fault,) = faults()
    assert Path(fault.file) == Path(CARD) and "to lay out" in fault.message


def test_a_folder_that_leads_outside_is_refused(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    Path("templates").symlink_to(tmp_path / "elsewhere")
    assert [fault.code for fault in faults()] == ["outside-folder"]


def test_with_no_set_named_a_template_goes_beside_the_sets_in_content(folder):
    (folder / "content").mkdir()
    assert run("template", "token").code == 0
    assert (folder / "content/templates/shared/token.html").is_file()
