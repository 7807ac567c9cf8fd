from hypothesis import given
from hypothesis import strategies as st

from cardgen.pipeline.options import Request
from cardgen.pipeline.rendered_sets import render_set
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import distinct
from tests.support import write_set


def test_numbering_passes_over_ids_that_are_taken():
    assert distinct(["a", "a", "a-2", "A"]) == ["a", "a-3", "a-2", "A-4"]


@given(st.lists(st.sampled_from(["a", "A", "a-2", "a-3", "a-2-2", "b"])))
def test_ids_are_distinct_in_any_letter_case(ids):
    assert len({id.lower() for id in distinct(ids)}) == len(ids)


def test_entries_that_share_a_name_become_distinct_pieces(folder):
    entries = "".join(f"  - {{name: Clerk, evasion: 3, copies: {n}}}\n" for n in (2, 0, 1))
    run = Run(Request((write_set(folder, "game: heroclix\ninnocents:\n" + entries),)))
    steps = []
    rendered = render_set(run.open(run.sources[0], []), [], lambda *step: steps.append(step))
    assert [(each.id, each.copies) for each in rendered.printables] == [
        ("clerk", 2),
        ("clerk-3", 1),
    ]
    assert steps == [("set", 0, 2), ("set", 1, 2), ("set", 2, 2)]
