from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.model.diagnostics import UsageError
from cardgen.model.pieces import FULL_PAGE, POKER, TOKEN, Shape
from cardgen.model.printed.sheets import NUMBER_STRIP, RULER_STRIP, TITLE_STRIP, Box
from cardgen.sheets.impose import impose
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import A4, LETTER
from tests.pdf.drawings import printable


@pytest.mark.parametrize(
    ("paper", "shape", "bleed", "count", "landscape"),
    [
        (LETTER, TOKEN, 0, 5 * 6, False),
        (LETTER, TOKEN, 9, 4 * 6, False),
        (LETTER, POKER, 0, 3 * 3, False),
        (LETTER, POKER, 9, 3 * 2, True),
        (LETTER, FULL_PAGE, 9, 1, False),
        (A4, TOKEN, 0, 5 * 7, False),
        (A4, TOKEN, 9, 4 * 6, False),
        (A4, POKER, 0, 3 * 3, False),
        (A4, POKER, 9, 4 * 2, True),
        (A4, FULL_PAGE, 9, 1, False),
    ],
)
def test_what_a_sheet_holds(paper, shape, bleed, count, landscape):
    full, rest = impose([printable(shape, count + 1)], SheetOptions(paper, bleed))
    assert (len(full.placements), len(rest.placements)) == (count, 1)
    assert (full.width > full.height) == landscape
    assert rest.placements[0].spot == full.placements[0].spot


def test_each_copy_is_followed_by_its_continuations_in_reading_order():
    long = printable(POKER, 2, colors=[(1, 0, 0), (0, 1, 0)])
    short = printable(POKER, colors=[(0, 0, 1)])
    cards, tokens = impose([long, printable(TOKEN), short], SheetOptions(LETTER))
    assert [each.drawing for each in cards.placements] == [*long.faces, *long.faces, *short.faces]
    assert [each.spot[:2] for each in cards.placements] == [
        (126, 648), (306, 648), (486, 648), (126, 396), (306, 396),
    ]  # fmt: skip
    assert [each.shape for each in tokens.placements] == [TOKEN]


def test_nothing_to_print_gives_no_sheet():
    assert impose([printable(POKER, copies=0)], SheetOptions(A4)) == []


def test_a_piece_larger_than_the_paper_is_refused():
    with pytest.raises(UsageError, match="254 × 254 mm does not fit on a4"):
        impose([printable(Shape(720, 720))], SheetOptions(A4))


def overlap(a, b):
    return all(min(a[axis + 2], b[axis + 2]) - max(a[axis], b[axis]) > 1e-4 for axis in (0, 1))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    paper=st.sampled_from([LETTER, A4]),
    shape=st.sampled_from([TOKEN, POKER, FULL_PAGE])
    | st.builds(Shape, st.floats(70, 500), st.floats(70, 680)),
    bleed=st.sampled_from([0, 4.5, 9]) | st.floats(0, 9),
    copies=st.integers(1, 40),
)
def test_nothing_overlaps_or_leaves_the_printable_area(paper, shape, bleed, copies):
    sheets = impose([printable(shape, copies)], SheetOptions(paper, bleed))
    assert sum(len(sheet.placements) for sheet in sheets) == copies
    for sheet in (sheets[0], sheets[-1]):
        strips = zip(sheet.margin, (TITLE_STRIP, RULER_STRIP, NUMBER_STRIP), strict=True)
        boxes = [spot.box(strip) for spot, strip in strips]
        boxes += [each.spot.box(shape).grown(bleed) for each in sheet.placements]
        marks = [Box(*mark) for mark in sheet.marks]
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
        assert not any(
            overlap(mark.grown(0.001), box.grown(-0.01)) for mark, box in product(marks, boxes)
        )
        for left, bottom, right, top in boxes + marks:
            assert min(left, bottom, sheet.width - right, sheet.height - top) > 18 - 1e-4


def test_crop_marks_continue_every_cut():
    (sheet,) = impose([printable(POKER, 6)], SheetOptions(LETTER, 9))
    assert {mark.x1 for mark in sheet.marks if mark.x1 == mark.x2} == {108, 288, 306, 486, 504, 684}
    assert {mark.y1 for mark in sheet.marks if mark.y1 == mark.y2} == {45, 297, 315, 567}
