"""What the engine keeps from one card for the next must save work, and change nothing printed."""

import sys
from collections import Counter
from dataclasses import replace

import pytest
from PIL import ImageChops
from weasyprint import HTML
from weasyprint.css import ComputedStyle

from cardgen.pdf.document import single_page
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose
from cardgen.rendering.engine import layout
from cardgen.rendering.renderer import Renderer
from tests.rendering.faces import front_of
from tests.support import ROOT, raster

pytestmark = pytest.mark.slow

SETS = ["heroclix/characters", "heroscape/armies", "dnd/heroes", "havokk/party", "heroclix/objects"]
FIRST = 3

STYLE = """
.card { font: 8pt/1.2 {{ fonts.text }}; padding: 20pt }
p { margin: 4pt 0 } p:last-child { color: red } p::before { content: "> " }
.left { float: left; width: 30pt; height: 30pt; background: gold }
.pinned { position: absolute; right: 20pt; bottom: 20pt }
.row { display: flex } .row div { flex: 1; background: silver }
"""
BODIES = [
    "<svg viewBox='0 0 9 9' width=40><g fill=red><path d='M0 0H9V9z'/></g></svg>{{ name }}",
    "<p>Same</p><p>Same</p><div><p>Same</p></div><p>{{ name }}</p>",
    "<div><div class=left></div></div><p>Same</p><p>Same</p><p>Same</p><p>{{ name }}</p>",
    "<p>{{ name }}</p><div>Same<b class=pinned>Corner</b></div>",
    "<div class=row><div><p>Same</p></div><div>{{ name }}</div></div>",
    "<ol><li>Same<li>Same<li>{{ name }}</ol><table><tr><td><p>Same<td>Same</table>",
    "<div style='position: relative; top: 5pt'>Same<!-- c -->&amp;<br>same</div>{{ name }}",
]


def fronts(name):
    run = Run(Request((ROOT / "content" / f"{name}.yaml",), allow=(ROOT / "content",)))
    return [each.piece.front for each in choose(run.open(run.sources[0], []))[:FIRST]]


def drawn(faces):
    renderer = Renderer()
    return [each for face in faces for each in renderer.render(face, {}).drawings]


def assert_as_weasyprint_alone(faces, monkeypatch):
    ours = drawn(faces)
    monkeypatch.setattr(
        layout,
        "parse_html",
        lambda html, url, fetcher: HTML(string=html, base_url=url, url_fetcher=fetcher),
    )
    plain = drawn(faces)
    assert len(ours) == len(plain) >= len(faces)
    for pair in zip(ours, plain, strict=True):
        images = (raster(single_page(each, 198, 270)) for each in pair)
        assert max(high for _, high in ImageChops.difference(*images).getextrema()) <= 2


def own_faces(folder, body):
    (folder / "own.html").write_text(f"<div class=card>{body}</div>")
    (folder / "own.css").write_text(STYLE)
    face = front_of(folder, "reminders", name="Rule", text="Text.")
    face = replace(face, template="own.html", look=replace(face.look, template_folders=(folder,)))
    return [replace(face, context={"name": name}) for name in ("One", "Long words " * 5, "Three")]


@pytest.mark.parametrize("name", SETS)
def test_bundled_cards_are_as_weasyprint_alone_draws_them(name, monkeypatch):
    assert_as_weasyprint_alone(fronts(name), monkeypatch)


@pytest.mark.parametrize("body", BODIES)
def test_other_templates_are_as_weasyprint_alone_draws_them(tmp_path, body, monkeypatch):
    assert_as_weasyprint_alone(own_faces(tmp_path, body), monkeypatch)


def calls_to(function, renderer, face):
    """How often each module calls a function, by whatever name, while a face is drawn."""
    callers = Counter()

    def note(frame, event, _):
        if event == "call" and frame.f_code is function.__code__:
            callers[frame.f_back.f_globals["__name__"]] += 1

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        assert renderer.render(face, {}).drawings
    finally:
        sys.setprofile(before)
    return callers


def test_the_next_card_shares_the_styles_of_the_first(tmp_path):
    one, _, three = own_faces(tmp_path, BODIES[0])
    renderer = Renderer()
    first, second = (calls_to(ComputedStyle.__init__, renderer, face) for face in (one, three))
    assert first["cardgen.rendering.engine.cascade"] > 0
    assert second["cardgen.rendering.engine.cascade"] == 0


@pytest.mark.parametrize("name", SETS[:2])
def test_a_card_is_the_same_whichever_came_before_it(name):
    faces = fronts(name)
    forwards, backwards = ({each.id for each in drawn(order)} for order in (faces, faces[::-1]))
    assert forwards == backwards


def test_every_card_hears_of_a_bad_style_attribute(tmp_path):
    renderer = Renderer()
    for face in own_faces(tmp_path, "<p style='colour: red'>{{ name }}</p>"):
        assert [each.code for each in renderer.render(face, {}).findings] == ["ignored-style"]
