"""Every back lies behind its own front, upright, in the PDF itself."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.formats.pdf import sheets_pdf
from cardgen.model.diagnostics import UsageError
from cardgen.model.pieces import POKER, TOKEN
from cardgen.model.printed.drawings import Printable
from cardgen.model.printed.sheets import NUMBER_STRIP, RULER_STRIP, TITLE_STRIP
from cardgen.pdf.captions import make_caption
from cardgen.pipeline.options import sheet_options
from cardgen.sheets.impose import impose
from tests.pdf.drawings import flat_face, form
from tests.sheets.paper import MM, duplex_pairs, folded_pairs, read
from tests.sheets.test_impose import overlap

PAPERS = ["letter", "a4", "legal", "a3", "a5", "200x280mm", "280x200mm", "9x9in"]
MARGIN = (flat_face(TITLE_STRIP), flat_face(RULER_STRIP))


def face(shape, text):
    label, width, height = make_caption(text, 9), shape.width + 18, shape.height + 18
    content = b"0.9 g 0 0 %f %f re f 0 g 1 0 0 1 40 60 cm %s" % (width, height, label.content)
    return form(content, width, height, {}, (label.glyphs,))


def deck(shape):
    """41 leaves, which part-fill the last of any sheets, and what each should show."""
    pieces, leaves = [], []

    def add(name, faces, back, copies, expected):
        drawn = tuple(face(shape, f"{name}{n}") for n in range(1, faces + 1))
        behind = face(shape, f"{name}back") if back else None
        pieces.append(Printable(name, name, "cards", shape, copies, drawn, behind))
        leaves.extend(expected * copies)

    add("two", 2, True, 1, [("two1", "two2")])
    add("bare", 1, False, 1, [("bare1", None)])
    add("three", 3, True, 2, [("three1", "three2"), ("three3", "threeback")])
    for name in (f"p{n}x" for n in range(35)):
        add(name, 1, True, 1, [(f"{name}1", f"{name}back")])
    return pieces, leaves


DECKS = {"cards": deck(POKER), "tokens": deck(TOKEN)}


def printed(kind, *args, **options):
    return sheets_pdf(impose(DECKS[kind][0], sheet_options(*args, **options)), MARGIN, "", "en")


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("bleed", ["0", "3mm"])
@pytest.mark.parametrize("paper", [*PAPERS, "a6"])
@pytest.mark.parametrize("kind", DECKS)
def test_duplex(kind, paper, bleed, flip):
    assert duplex_pairs(read(printed(kind, paper, bleed, duplex=flip)), flip) == DECKS[kind][1]


@pytest.mark.parametrize(
    ("bleed", "flip", "landscape", "up"),
    [
        ("0", "long", False, 1),
        ("0", "short", False, -1),
        ("3mm", "long", True, -1),
        ("3mm", "short", True, 1),
    ],
)
def test_which_back_pages_stand_on_their_heads(bleed, flip, landscape, up):
    back = read(printed("cards", "letter", bleed, duplex=flip))[1]
    assert (back.width > back.height, {each.up for each in back.pieces}) == (landscape, {(0, up)})


@pytest.mark.slow
@pytest.mark.parametrize("bleed", ["0", "3mm"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("kind", DECKS)
def test_fold(kind, paper, bleed):
    assert folded_pairs(printed(kind, paper, bleed, fold=True)) == DECKS[kind][1]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("bleed", ["0", "3mm"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_an_offset_cancels_a_printers_drift(paper, bleed, flip):
    pages = read(printed("cards", paper, bleed, duplex=flip, offset="1.5,-0.75"))
    assert all(page.height > page.width for page in pages)
    for page in pages[1::2]:
        page.pieces[:] = [
            each._replace(centre=(each.centre[0] - 1.5 * MM, each.centre[1] + 0.75 * MM))
            for each in page.pieces
        ]
    assert duplex_pairs(pages, flip) == DECKS["cards"][1]


@settings(max_examples=150)
@given(
    kind=st.sampled_from(list(DECKS)),
    size=st.tuples(st.integers(50, 450), st.integers(50, 450)),
    bleed=st.sampled_from(["0", "1mm", "0.125in"]),
    sides=st.sampled_from([{}, {"fold": True}, {"duplex": "long"}, {"duplex": "short"}]),
    marks=st.sampled_from([None, True]),
)
def test_on_any_paper_nothing_overlaps_or_leaves_the_printable_area(
    kind, size, bleed, sides, marks
):
    options = sheet_options("{}x{}mm".format(*size), bleed, crop_marks=marks, **sides)
    try:
        sheets = impose(DECKS[kind][0], options)
    except UsageError:
        assert min(size) < 180
        return
    for sheet in sheets[:2]:
        pieces = (*sheet.placements, *sheet.backs)
        boxes = [each.box.grown(sheet.bleed) for each in pieces]
        strips = zip(sheet.margin or (), (TITLE_STRIP, RULER_STRIP, NUMBER_STRIP), strict=False)
        boxes += [spot.box(strip) for spot, strip in strips]
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
        for left, bottom, right, top in boxes:
            assert min(left, bottom, sheet.width - right, sheet.height - top) > 18 - 1e-4
        for x1, y1, x2, y2 in (*sheet.marks, *filter(None, [sheet.fold])):
            line = (x1 - 0.001, y1 - 0.001, x2 + 0.001, y2 + 0.001)
            assert not any(overlap(line, box.grown(-0.01)) for box in boxes)
