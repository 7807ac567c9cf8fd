import pytest
from PIL import ImageChops, ImageOps

from cardgen.formats.pdf import sheets_pdf
from cardgen.model.pieces import TOKEN
from cardgen.model.printed.sheets import RULER_STRIP, TITLE_STRIP
from cardgen.pipeline.options import sheet_options
from cardgen.sheets.impose import impose
from tests.pdf.drawings import flat_face, printable
from tests.sheets.paper import MM, read
from tests.support import MIXED_SET, page_texts, raster, run, write_set

pytestmark = pytest.mark.slow

WHITE = (1, 1, 1)
OWN = "paper: a4\ndiameter: 39mm\ncolumns: 3\nrows: 2\nleft: 10mm\ntop: 3mm\npitch: 50mm\n"
# In mm: the paper, the circle, the grid, the left and top margins, and the pitches.
STOCKS = {
    "avery-8293": ((215.9, 279.4), 38.1, (4, 5), (12.7, 19.05), (50.8, 50.8)),
    "ol2088": ((215.9, 279.4), 38.1, (5, 6), (6.35, 17.4625), (41.275, 41.275)),
    "hisago-gb3019": ((210, 297), 40, (4, 6), (16, 13.5), (46, 46)),
    "own.yaml": ((210, 297), 39, (3, 2), (10, 3), (50, 44)),
}


def printed(stock, color=(1, 0, 0), bleed="0"):
    sheets = impose([printable(TOKEN, 31, [color])], sheet_options("a5", bleed, labels=stock))
    return sheets_pdf(
        sheets, (flat_face(TITLE_STRIP, WHITE), flat_face(RULER_STRIP, WHITE)), "", ""
    )


@pytest.mark.parametrize("bleed", [0, 1])
@pytest.mark.parametrize("stock", STOCKS)
def test_every_circle_lies_on_its_label_and_fills_it(folder, stock, bleed):
    write_set(folder, OWN + "Row pitch: 4,4 cm\n", "own.yaml")
    paper, circle, (columns, rows), (left, top), (across, down) = STOCKS[stock]
    pdf, dots = printed(stock, bleed=f"{bleed}mm"), 20  # to the mm
    page = read(pdf)[0]
    assert (page.width / MM, page.height / MM) == pytest.approx(paper, abs=0.01)
    assert len(page.pieces) == columns * rows
    red = ImageChops.subtract(*raster(pdf, dpi=dots * 25.4).split()[:2])
    for place in range(columns * rows):
        x, y = left + place % columns * across, top + place // columns * down
        window = [round(mm * dots) for mm in (x - 1.5, y - 1.5, x + circle + 1.5, y + circle + 1.5)]
        box = red.crop(window).point(lambda level: level > 127).getbbox()
        found = [(start + side) / dots for start, side in zip(window[:2] * 2, box, strict=True)]
        expected = [x - bleed, y - bleed, x + circle + bleed, y + circle + bleed]
        assert found == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("stock", ["ol2088", "hisago-gb3019"])
def test_labels_have_no_cut_guides(stock):
    image = raster(printed(stock, WHITE))
    assert not ImageOps.invert(image).crop((0, 70, image.width, image.height)).getbbox()


def test_bleed_stops_halfway_to_the_next_label():
    (sheet,) = impose([printable(TOKEN)], sheet_options(bleed="3mm", labels="OL2088"))
    assert sheet.bleed == pytest.approx(0.0625 * 72)


def test_cards_stay_on_plain_paper_and_the_margin_names_the_stock(folder):
    write_set(folder, MIXED_SET)
    assert run("build", ".", "--labels", "hisago-gb3019", "--paper", "letter").code == 0
    (tokens,), (cards,) = read("output/set/tokens.pdf"), read("output/set/cards.pdf")
    assert (round(tokens.width), cards.width) == (595, 612)
    assert "hisago-gb3019" in tokens.text and "hisago" not in cards.text


def test_a_label_file_among_the_sets_is_not_taken_for_one(folder):
    write_set(folder, MIXED_SET)
    write_set(folder, OWN, "own.yaml")
    assert run("build", ".", "--labels", "own.yaml").code == 0
    assert "DOCTOR" in page_texts("output/set/tokens.pdf")[0].upper()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("39mm", "39", "own.yaml:2:11: error: `diameter`: `39` is not a length"),
        ("columns", "colums", "did you mean `columns`?"),
        ("rows: 2\n", "", "has no `rows`"),
        ("rows: 2", "rows: 0", "own.yaml:4:7: error"),
        ("rows: 2", "rows: [2]", "own.yaml:4:7: error"),
        (
            "columns: 3",
            "columns: 5",
            "own.yaml:3:10: error: with 5 `columns`, the labels run 39.0mm",
        ),
        ("50mm", "5mm", "own.yaml:7:8: error: `pitch` is less than `diameter`"),
        ("10mm", "-1mm", "own.yaml:5:7: error"),
        ("a4", "b9", "own.yaml:1:8: error: `paper`: `b9` is not a paper size"),
        ("top: 3mm", "top: [3mm", "own.yaml:6:"),
        (OWN, "", "own.yaml:1:1: error: a label file holds"),
    ],
)
def test_a_fault_in_a_label_file_has_its_line(folder, old, new, said):
    write_set(folder, OWN.replace(old, new), "own.yaml")
    ran = run("build", write_set(folder, MIXED_SET), "--labels", "own.yaml")
    assert ran.code == 2 and said in ran.err
    assert not (folder / "output").exists()


def test_a_token_is_never_shrunk_to_a_small_label(folder):
    write_set(folder, OWN.replace("39mm", "1in"), "own.yaml")
    ran = run("build", write_set(folder, MIXED_SET), "--labels", "own.yaml")
    assert ran.code == 1 and "does not fit on the 25.4 mm labels" in ran.err
