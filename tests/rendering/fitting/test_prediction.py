"""A predicted fit is the one that a search on real layouts finds, at one layout a face."""

from dataclasses import replace

import pytest

from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose
from cardgen.rendering import renderer
from cardgen.rendering.fitting.wrapping import Unpredictable, Word, wrap
from tests.rendering.faces import front_of
from tools.benchmark.layouts import CountingRenderer
from tools.benchmark.sets import generate, write_set

pytestmark = pytest.mark.slow


def fronts(folder, kind, **fields):
    entries = [entry | fields for entry in generate(kind, 8)]
    run = Run(Request((write_set(folder / "set.yaml", kind, entries),)))
    return [each.piece.front for each in choose(run.open(run.sources[0], []))]


def drawn(faces):
    counting = CountingRenderer()
    results = [counting.render(face, {}) for face in faces]
    assert not [finding for each in results for finding in each.findings]
    return [drawing.id for each in results for drawing in each.drawings], counting.layouts


def unpredictable(*arguments):
    raise Unpredictable


@pytest.mark.parametrize(
    ("kind", "piece"), [("heroscape", "card"), ("heroscape", "army-card"), ("heroclix", "card")]
)
def test_prediction_draws_what_a_search_does(tmp_path, kind, piece, monkeypatch):
    faces = fronts(tmp_path, kind, pieces=[piece])
    predicted, layouts = drawn(faces)
    monkeypatch.setattr(renderer, "predict", unpredictable)
    searched, searching = drawn(faces)
    assert predicted == searched
    assert layouts == len(predicted) < searching


def test_a_wrong_prediction_is_caught_by_the_layout(tmp_path, monkeypatch):
    faces = fronts(tmp_path, "heroscape")[:3]
    right, _ = drawn(faces)
    predict = renderer.predict
    monkeypatch.setattr(renderer, "predict", lambda *given: replace(predict(*given), room=500))
    assert drawn(faces)[0] == right


def test_a_template_that_no_sketch_can_measure_is_still_fitted(tmp_path):
    (tmp_path / "own.html").write_text(
        "<div class=card {{ fit.body(14, 6) }}><div class=row><p>{{ name }}</p></div></div>"
    )
    (tmp_path / "own.css").write_text(".card { margin: 20pt; height: 220pt } .row {display: flex}")
    face = front_of(tmp_path, "reminders", name="Rule", text="Text.")
    look = replace(face.look, template_folders=(tmp_path,))
    face = replace(face, template="own.html", look=look, blocks=(), context={"name": "word " * 130})
    drawings, layouts = drawn([face])
    assert len(drawings) == 1 < layouts


def test_words_wrap_beside_a_float_and_then_under_it():
    words = [Word(width=20, space=5, letters=4) for _ in range(6)]
    lines = wrap(words, Word(above=8, below=2), 0, lambda top: 45 if top < 10 else 70)
    assert [(line.bottom, line.width) for line in lines] == [(10, 45), (20, 70), (30, 20)]
