"""Pieces that are neither plain rectangles nor plain circles."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw

from cardgen.formats.pdf import sheets_pdf
from cardgen.model.outlines import circle, polygon
from cardgen.model.pieces import POKER, TOKEN, Shape
from cardgen.model.printed.sheets import NUMBER_STRIP, RULER_STRIP, TITLE_STRIP
from cardgen.pdf.raster import rasterise
from cardgen.pipeline.options import sheet_options
from cardgen.sheets.impose import impose
from cardgen.sheets.too_large import PieceTooLarge
from tests.pdf.drawings import flat_face, printable
from tests.pdf.odd_piece import AREA, DPI, EDGE, ODD, agree, area_of, odd_piece, red, unbroken
from tests.sheets.test_impose import overlap

WHITE, BLACK = (1, 1, 1), (0, 0, 0)
MARGIN = (flat_face(TITLE_STRIP, WHITE), flat_face(RULER_STRIP, WHITE))
ACROSS, DOWN = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM


def holed(width, height):
    return Shape(width, height, holes=(circle(8),))


def backed(shape, copies=1):
    return replace(printable(shape, copies), back=flat_face(shape))


def pages(pieces, *args, **options):
    sheets = impose(pieces, sheet_options(*args, **options))
    pdf = sheets_pdf(sheets, MARGIN, "", "en")
    return sheets, [rasterise(pdf, DPI, page) for page in range(len(sheets))]


def pixel(sheet, x, y):
    """Where a point of the first piece is, if that is upright."""
    spot = sheet.placements[0].spot
    return (spot.x + x) * DPI / 72, (sheet.height - spot.y - y) * DPI / 72


def test_different_shapes_share_a_sheet_in_reading_order():
    shapes = [holed(200, 200), holed(100, 100), holed(200, 150), holed(100, 100)]
    (sheet,) = impose([printable(shape) for shape in shapes], sheet_options("letter"))
    assert [each.shape for each in sheet.placements] == shapes
    first, second, third, fourth = (each.box for each in sheet.placements)
    assert first.top == second.top == third.top and first.right < second.left < third.left
    assert fourth.top < first.bottom and fourth.left == pytest.approx(first.left)


def test_the_page_turns_if_that_saves_paper():
    # 8 × 10.5 in holds two of 5 × 3.6 in upright, and four on its side.
    (sheet,) = impose([printable(holed(360, 259), 4)], sheet_options("letter"))
    assert sheet.width > sheet.height and {each.spot.turns for each in sheet.placements} == {0}


def test_a_piece_turns_only_if_it_must():
    shapes = holed(700, 60), holed(60, 700), holed(100, 50)
    sheets = impose([printable(shape) for shape in shapes], sheet_options("letter"))
    turns = [each.spot.turns for sheet in sheets for each in sheet.placements]
    assert turns in ([0, 1, 0], [1, 0, 0])


@settings(max_examples=60)
@given(
    sizes=st.lists(st.tuples(st.floats(30, 235), st.floats(30, 520)), min_size=1, max_size=12),
    paper=st.sampled_from(["letter", "a4"]),
    bleed=st.sampled_from(["0", "1mm", "0.125in"]),
    sides=st.sampled_from([{}, {"fold": True}, {"duplex": "short"}]),
)
def test_nothing_is_lost_overlaps_or_leaves_the_printable_area(sizes, paper, bleed, sides):
    pieces = [backed(holed(*size), 2) for size in sizes]
    sheets = impose(pieces, sheet_options(paper, bleed, **sides))
    assert sum(len(sheet.placements) for sheet in sheets) == 2 * len(sizes)
    for sheet in sheets:
        boxes = [each.box.grown(sheet.bleed) for each in (*sheet.placements, *sheet.backs)]
        strips = zip(sheet.margin, (TITLE_STRIP, RULER_STRIP, NUMBER_STRIP), strict=True)
        boxes += [spot.box(strip) for spot, strip in strips]
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
        for left, bottom, right, top in boxes:
            assert min(left, bottom, sheet.width - right, sheet.height - top) > 18 - 1e-4


def test_the_printed_edge_is_true():
    (sheet,), (image,) = pages([printable(ODD, colors=[BLACK])], "a6")
    true = Image.new("L", image.size)
    ImageDraw.Draw(true).polygon([pixel(sheet, *point) for point in EDGE], 255)
    inked = unbroken(unbroken(image.convert("L").point(lambda value: 255 * (value < 200))))
    assert agree(inked, true)  # 0.1 mm is 0.004 in


@pytest.mark.slow
@pytest.mark.parametrize("bleed", ["0", "2mm"])
@pytest.mark.parametrize(
    ("sides", "turn", "drift"),
    [
        ({"duplex": "long"}, ACROSS, (0, 0)),
        ({"duplex": "short"}, DOWN, (0, 0)),
        ({"duplex": "long", "offset": "1.5,-1"}, ACROSS, (-30, -20)),
    ],
)
def test_backs_lie_behind_their_fronts(bleed, sides, turn, drift):
    _, (front, back) = pages([odd_piece(2)], "a6", bleed, **sides)
    here, behind = unbroken(red(front)), ImageChops.offset(red(back), *drift).transpose(turn)
    assert area_of(behind) == pytest.approx(2 * AREA, rel=0.01)
    assert agree(here, behind)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a6", "95x125mm"])
def test_folding_brings_each_back_behind_its_front(paper):
    (sheet,), (image,) = pages([odd_piece()], paper, "1mm", fold=True)
    both = unbroken(red(image))
    assert area_of(both) == pytest.approx(2 * AREA, rel=0.01)
    assert agree(both, both.transpose(ACROSS if sheet.fold.x1 == sheet.fold.x2 else DOWN))


@pytest.mark.slow
@pytest.mark.parametrize("bleed", ["0", "2mm"])
@pytest.mark.parametrize("color", [WHITE, BLACK, (0.45, 0.45, 0.45)])
def test_cuts_are_solid_and_folds_dashed_on_any_colour(bleed, color):
    (sheet,), (image,) = pages([printable(ODD, colors=[color])], "a6", bleed)

    def shows(x, y):
        """Whether a line runs up the page here."""
        low, high = (
            image.convert("L")
            .crop((*pixel(sheet, x - 1, y), *pixel(sheet, x + 1, y - 0.2)))
            .getextrema()
        )
        return high - low > 70

    assert all(shows(72, y) and shows(-40, y) for y in range(-37, -29))
    assert shows(51, -25) and not shows(60, -25)
    dashes = {shows(5, y + 0.5) for y in range(-20, -12)}
    assert dashes == ({True, False} if color in (WHITE, BLACK) else {True})


def test_the_bleed_of_a_sharp_corner_stays_off_the_next_piece():
    spike = Shape(60, 20, edge=polygon([(-30, 0), (30, -10), (30, 10)]))
    pieces = [printable(holed(60, 20), colors=[WHITE]), printable(spike)]
    (sheet,), (image,) = pages(pieces, "a6", "1mm")
    assert red(image).getbbox()[0] > pixel(sheet, 30 + 2, 0)[0]


def test_a_piece_with_no_back_is_not_folded_and_ends_with_no_empty_page():
    pieces = [backed(POKER), printable(holed(500, 500))]
    folded, flat = impose(pieces, sheet_options("letter", fold=True))
    assert folded.fold and not flat.fold
    sheets = impose(pieces, sheet_options("letter", duplex="long"))
    assert [(len(each.placements), len(each.backs)) for each in sheets] == [(1, 0), (0, 1), (1, 0)]


def test_labels_take_only_plain_round_tokens():
    pieces = [printable(TOKEN), printable(replace(TOKEN, holes=(circle(8),)))]
    labels, plain = impose(pieces, sheet_options("a4", labels="ol2088"))
    assert (labels.width, labels.guides, plain.guides) == (612, False, True)
    assert plain.width == pytest.approx(595.28, abs=0.01)


@pytest.mark.parametrize(("size", "paper"), [((200, 900), "legal"), ((1200, 900), "500x500mm")])
def test_a_piece_too_large_is_named_with_a_paper_that_would_do(size, paper):
    pieces = [printable(ODD), replace(printable(holed(*size)), name="Giant")]
    with pytest.raises(PieceTooLarge, match=r"Giant.* does not fit on letter") as raised:
        impose(pieces, sheet_options("letter"))
    assert f"--paper {paper}" in raised.value.finding.hint
    assert impose(pieces, sheet_options(paper))
