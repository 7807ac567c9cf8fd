"""How many real layouts a printed face takes. It is counted apart from the timing."""

from pathlib import Path
from typing import Any

from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose
from cardgen.rendering.renderer import Renderer

_SAMPLE = 100  # pieces; the start of a set has the same mix as the whole


class CountingRenderer(Renderer):
    layouts = 0

    def _lay_out(self, *arguments: Any) -> Any:
        self.layouts += 1
        return super()._lay_out(*arguments)


def layouts_a_face(path: Path) -> float:
    run, renderer = Run(Request((path,))), CountingRenderer()
    card_set = run.open(run.sources[0], [])
    assert card_set
    fronts = [each.piece.front for each in choose(card_set)[:_SAMPLE]]
    faces = sum(len(renderer.render(face, {}).drawings) for face in fronts)
    return renderer.layouts / faces
