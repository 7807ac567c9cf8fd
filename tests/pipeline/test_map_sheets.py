"""Joins a map's printed sheets as a player would: by their marks and their neighbours' names."""

import json
import re
from itertools import dropwhile, pairwise

import pikepdf
import pytest
from PIL import Image

from cardgen.model.maps import Board, Cell
from cardgen.sheets.map_tiles import tile
from cardgen.sheets.papers import A4, LETTER
from tests.support import font_sizes, page_texts, raster, run, write_set

pytestmark = pytest.mark.usefixtures("folder")

PDF = "output/set/maps.pdf"
SQUARE = 108  # 1.5 in
CLOSE = 0.005 * 72


def write_map(columns, rows, **more):
    entry = {"name": "Quay", "plan": "\n".join(["." * columns] * rows), **more}
    return write_set(".", json.dumps({"game": "heroclix", "maps": [entry]}))


def colour(column, row):
    return 15 + 15 * column, 10 + 10 * row, 128


def chequered(columns, rows):
    picture = Image.new("RGB", (columns, rows))
    picture.putdata([colour(column, row) for row in range(rows) for column in range(columns)])
    picture.resize((columns * 40, rows * 40), Image.Resampling.NEAREST).save("ground.png")
    return "ground.png"


def read_marks(page):
    """The box that a page's short lines point to, and the matrix that places its map."""
    xs, ys, start, matrix, placed = set(), set(), None, None, None
    steps = pikepdf.parse_content_stream(page)
    # The strip with the map's name comes first, in coordinates of its own.
    for operands, operator in dropwhile(lambda step: str(step.operator) != "Do", steps):
        if str(operator) == "cm":
            matrix = list(map(float, operands))
        elif str(operator) == "Do" and operands[0] == "/map":
            placed = matrix
        elif str(operator) in ("m", "l"):
            x, y = map(float, operands)
            assert 18 <= round(x, 2) <= float(page.MediaBox[2]) - 17.99  # a printer's reach
            assert 18 <= round(y, 2) <= float(page.MediaBox[3]) - 17.99
            if str(operator) == "l" and abs(x - start[0]) + abs(y - start[1]) < 15:
                (xs if x == start[0] else ys).add(x if x == start[0] else y)
            start = x, y
    return sorted(xs), sorted(ys), placed


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_joined_sheets_hold_each_square_once_at_its_true_size(paper):
    path = write_map(16, 24, art=chequered(16, 24))
    ran = run("build", path, "--paper", paper, "--duplex", "long", "--no-cut-lines")
    assert "1 map on 16 pages" in ran.out, ran.err
    key, *texts = page_texts(PDF)
    assert "16 × 24 squares" in key and "15 sheets" in key and "3 cm" in key
    assert min(font_sizes(PDF)) >= 6
    corners, ends, found, origins = {}, {}, [], []
    with pikepdf.open(PDF) as pdf:
        for number, text in enumerate(texts, 1):
            assert f"Sheet {number} of 15" in text
            page = pdf.pages[number]
            (left, right), (bottom, top), matrix = read_marks(page)
            before, above = (re.search(rf"(\d+) {side}", text) for side in ("on the left", "above"))
            x = ends[int(before[1])][0] if before else 0
            y = ends[int(above[1])][1] if above else 0
            corners[number], ends[number] = (x, y), (x + right - left, y + top - bottom)
            assert matrix[:4] == [1, 0, 0, 1]
            origins.append((matrix[4] - left + x, top - matrix[5] + y))
            first, last = ([round(at / SQUARE) for at in each[number]] for each in (corners, ends))
            assert ends[number] == pytest.approx([at * SQUARE for at in last], abs=CLOSE)
            image = raster(PDF, number, dpi=18)
            for column in range(first[0], last[0]):
                for row in range(first[1], last[1]):
                    across = left + (column + 0.5) * SQUARE - x
                    down = float(page.MediaBox[3]) - top + (row + 0.5) * SQUARE - y
                    seen = image.getpixel((int(across / 4), int(down / 4)))
                    assert seen == pytest.approx(colour(column, row), abs=4)
                    found.append((column, row))
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert sum(int(each.get("/Height", 0)) > 500 for each in streams) == 1
    assert sorted(found) == [(column, row) for column in range(16) for row in range(24)]
    assert all(a == pytest.approx(b, abs=CLOSE) for a, b in pairwise(origins))


@pytest.mark.parametrize("paper", [LETTER, A4])
def test_hexes_are_parted_along_their_own_edges(paper):
    board = Board("Moor", "hexes", 126, ((Cell("grass"),) * 9,) * 11, ())
    tiling = tile(board, paper)
    places = [(c, r) for each in tiling.tiles for c in each.columns for r in each.rows]
    assert sorted(places) == [(column, row) for column in range(9) for row in range(11)]
    for each in tiling.tiles:
        points = each.outline(board)
        area = sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise((*points, points[0]))) / 2
        assert area == pytest.approx(len(each.columns) * len(each.rows) * 126**2 * 3**0.5 / 2)
        xs, ys = zip(*points, strict=True)
        assert max(xs) - min(xs) <= tiling.width - 36 and max(ys) - min(ys) <= tiling.height - 36


@pytest.mark.slow
def test_a_print_shop_gets_one_page_whose_trim_box_is_the_grid():
    run("build", write_map(8, 6), "--paper", "piece", "--bleed", "0.125in", "--duplex", "long")
    with pikepdf.open(PDF) as pdf:
        assert [list(page.TrimBox) for page in pdf.pages] == [[9, 9, 9 + 864, 9 + 648]]


def test_too_many_sheets_are_refused_before_anything_is_drawn(monkeypatch):
    monkeypatch.setattr("cardgen.pipeline.build.render_set", None)
    ran = run("build", write_map(16, 24, copies=67), "--paper", "letter")
    assert ran.code == 1 and "1,005 sheets" in ran.err and "limit is 1,000" in ran.err


def test_a_reprint_follows_the_key_sheet_and_counts_only_the_sheets_that_it_needs(monkeypatch):
    art = chequered(4, 4)
    run("build", write_map(4, 4, art=art, rules="Ebb."))

    def again(**more):
        entry = {"art": art, "rules": "Ebb.", **more}
        return run("build", write_map(4, 4, **entry), "--since", "output")

    assert "nothing new or changed" in again().out
    assert "1 map on 2 pages" in again(rules="Flood.").out
    assert "Flood." in page_texts("output/set/changed-maps.pdf")[0]
    assert "1 map on 2 pages" in again(name="Pier").out
    monkeypatch.setattr("cardgen.pipeline.build.render_set", None)
    ran = run("build", write_map(16, 24, copies=70), "--since", "output")
    assert ran.code == 1 and "limit is 1,000" in ran.err
