"""What a painted map shows, read from the printed page."""

import json
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from cardgen.model.maps import Board, Cell
from cardgen.rendering.art.maps.areas import outline
from tests.support import page_texts, raster, run, write_set

pytestmark = pytest.mark.usefixtures("folder")

PDF = "output/set/maps.pdf"


def build(game, *options, **entry):
    path = write_set(".", json.dumps({"game": game, "maps": [{"name": "Quay", **entry}]}))
    assert run("build", path, *options).code == 0


def test_a_line_runs_inside_an_area_and_round_its_hole():
    board = Board("", "squares", 100, ((Cell("clear"),) * 3,) * 3, ())
    ring = [(x, y) for y in range(3) for x in range(3) if (x, y) != (1, 1)]
    points = re.findall(rb"([\d.]+) ([\d.]+)", outline(board, ring, 5))
    corners = [(x, y) for ends in ((5, 295), (95, 205)) for x in ends for y in ends]
    assert sorted((float(x), float(y)) for x, y in points) == sorted(corners)


def test_low_ink_has_each_line_in_its_own_square_and_no_ground():
    build("heroclix", "--low-ink", "--paper", "piece", plan="h..\n...\n..w", walls=["B1 right"])
    page = raster(PDF, dpi=144).convert("RGB")
    with pikepdf.open(PDF) as pdf:
        margin = 2 * float(pdf.pages[0].TrimBox[0])

    def colours(column, row):
        left, top = margin + 216 * column, margin + 216 * row
        inside = page.crop((left + 3, top + 3, left + 213, top + 213))
        return {colour for _, colour in inside.getcolors(10**6)}

    squares = [(column, row) for column in range(3) for row in range(3)]
    assert [each for each in squares if (0x3A, 0xCE, 0x3A) in colours(*each)] == [(0, 0)]
    assert [each for each in squares if (0x1F, 0xA9, 0xE1) in colours(*each)] == [(2, 2)]
    assert page.getpixel((margin + 434, margin + 108)) == (0, 0, 0)
    assert page.getpixel((margin + 324, margin + 270)) == (255, 255, 255)


def test_a_large_picture_keeps_its_pixels_and_is_stored_once():
    Image.new("RGB", (3600, 900), "teal").save("ground.jpg")
    build("heroclix", plan="........\n........", art="ground.jpg")
    with pikepdf.open(PDF) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        assert [each.Width for each in streams if each.get("/Subtype") == "/Image"] == [3600]


def test_each_level_has_a_plan_that_counts_the_hexes_under_higher_ones():
    build("heroscape", plan=".r\nw-", levels="12\n2-")
    text = " ".join(page_texts(PDF)[-1].split())
    counts = re.findall(r"Finished map|Level \d|\d × [A-Z]\w+", text)
    assert " ".join(counts) == (
        "Finished map 2 × Grass 2 × Rock 1 × Water "
        "Level 1 2 × Grass 1 × Rock Level 2 1 × Rock 1 × Water"
    )


def test_a_legend_chooses_what_stands_on_a_square():
    legend = {"r": {"terrain": "hindering", "scenery": "seats"}}
    build("heroclix", "--paper", "piece", plan="r.\n..", legend=legend)
    page = raster(PDF, dpi=72).convert("RGB")
    left, right = (page.crop((x, 0, x + 108, page.height)) for x in (0, page.width - 108))
    plush = 0xA8, 0x35, 0x3B
    assert [plush in {c for _, c in each.getcolors(10**6)} for each in (left, right)] == [1, 0]


def test_a_long_label_keeps_to_its_square():
    label = "Zygzwyzzy wyzzy zyzzyg wyzzygzwyzzygzwyzzygzwyzzy"
    legend = {"v": {"terrain": "special", "label": label}}
    build("heroclix", "--paper", "piece", plan="...\n.v.\n...", legend=legend)
    text = pypdfium2.PdfDocument(PDF)[0].get_textpage()
    within = text.get_text_bounded(112, 108, 212, 216)
    assert re.sub("[^gwyzZ]", "", within) == label.replace(" ", "")


def test_jungle_stands_on_grass():
    build("heroscape", plan="h.\n..", levels="31\n11")
    finished = " ".join(page_texts(PDF)[-1].split()).partition("Level 1")[0]
    assert "5 × Grass" in finished and "1 × Jungle" in finished
