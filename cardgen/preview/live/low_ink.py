"""A set's pieces as they print with low ink. Each page makes that choice for itself."""

from dataclasses import replace

from cardgen.pipeline.rendered_sets import no_progress, render_set
from cardgen.pipeline.session import RenderSession
from cardgen.preview.live.one_set import LivePiece, live_pieces
from cardgen.preview.live.sets import LiveSets


def low_ink_pieces(live: LiveSets, name: str) -> list[LivePiece]:
    chosen = live.sets.get(name)
    if chosen is None or chosen.card_set is None:
        return []
    card_set = replace(chosen.card_set, look=replace(chosen.card_set.look, low_ink=True))
    with RenderSession(live.request) as session:
        render = chosen.remembering(session.render)
        rendered = render_set(card_set, [], no_progress, backs=True, render=render)
    return [each for each in live_pieces(rendered) if each.printable.faces]
