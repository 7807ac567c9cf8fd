"""The cut files, read back: pixels of the PDF and PNG against the paths of the SVG and DXF."""

import re
from dataclasses import replace
from io import BytesIO
from math import dist
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw

from cardgen.assets.folders import CONTENT
from cardgen.model.pieces import FULL_PAGE, POKER, TOKEN, Shape
from cardgen.model.printed.drawings import Printable
from cardgen.model.printed.sheets import Paper
from cardgen.pipeline.export.targets.cut import cut_files
from cardgen.pipeline.options import Request
from cardgen.pipeline.rendered_sets import no_progress, render_set
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose
from cardgen.sheets.cut_pages import cut_pages
from cardgen.sheets.papers import A4, LETTER
from tests.pdf.drawings import form
from tests.pdf.odd_piece import AREA, agree, area_of, odd_piece, red, unbroken
from tests.support import MIXED_SET, page_texts, raster, write_set

pytestmark = pytest.mark.slow

AREAS = {LETTER: (7.44 * 25.4, 9.94 * 25.4), A4: (7.2 * 25.4, 10.62 * 25.4)}
PAGES = {LETTER: (215.9, 279.4), A4: (210, 297)}
BLEED = 1.27
DPI = 508  # 20 pixels to the millimetre
FULL_PAGES = [
    (LETTER, TOKEN, 20), (A4, TOKEN, 24), (LETTER, POKER, 6), (A4, POKER, 6),
    (A4, Shape(124.7, 190), 10),
]  # fmt: skip


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    run = Run(Request((write_set(tmp_path_factory.mktemp("cut"), MIXED_SET),)))
    return render_set(run.open(run.sources[0], []), [], no_progress, backs=True)


def files_of(rendered, paper, dpi=30):
    faults = []
    files = dict(cut_files(rendered, paper, dpi, faults))
    assert faults == []
    return files


def targets(rendered, shape, copies):
    """Pieces that are red within the cut, blue in the bleed, and green near the top."""
    width, height = shape.width, shape.height
    content = (
        f"0 0 1 rg 0 0 {width + 18} {height + 18} re f 1 0 0 rg 9 9 {width} {height} re f "
        f"0 1 0 rg {width / 2 + 4} {height - 11} 10 10 re f"
    )
    face = form(content.encode(), width + 18, height + 18, {})
    piece = Printable("target", "Target", "cards", shape, copies, (face,), face)
    return replace(rendered, printables=[piece])


def svg_cuts(data):
    """The box of each closed path, in millimetres from the page's top left."""
    root = ElementTree.fromstring(data)
    scale = (
        float(root.get("width").removesuffix("in")) * 25.4 / float(root.get("viewBox").split()[2])
    )
    (path,) = root
    boxes = []
    for loop in path.get("d").split("Z")[:-1]:
        values = [float(each) * scale for each in re.findall(r"[\d.]+", loop)]
        boxes.append((min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])))
    return boxes


def only(image, channel):
    """Where one channel is strong and the others are not."""
    strong = [band.point(lambda value: 255 * (value > 127)) for band in image.split()[:3]]
    return ImageChops.subtract(strong.pop(channel), ImageChops.lighter(*strong))


def found(mask, box, around):
    """The bounds of what a mask holds near a box, in millimetres."""
    left, top = (round((side - around) * 20) for side in box[:2])
    window = (left, top, *(round((side + around) * 20) for side in box[2:]))
    inside = mask.crop(window).getbbox()
    return [(side + start) / 20 for side, start in zip(inside, (left, top) * 2, strict=True)]


@pytest.mark.parametrize(("paper", "shape", "count"), FULL_PAGES)
def test_cuts_lie_on_the_printed_pieces_with_bleed_inside_the_area(rendered, paper, shape, count):
    files = files_of(targets(rendered, shape, count + 3), paper)
    size = sorted((shape.width / 72 * 25.4, shape.height / 72 * 25.4))
    for page, expected in enumerate((count, 3)):
        cuts = svg_cuts(files[f"cards-0{page + 1}.svg"])
        assert len(cuts) == expected
        image = raster(files["cards.pdf"], page, DPI)
        inside = only(image, 0)
        inked = ImageChops.lighter(inside, only(image, 2))
        for cut in cuts:
            assert sorted((cut[2] - cut[0], cut[3] - cut[1])) == pytest.approx(size, abs=0.01)
            assert found(inside, cut, 1) == pytest.approx(cut, abs=0.1)
            bled = [side + BLEED * way for side, way in zip(cut, (-1, -1, 1, 1), strict=True)]
            assert found(inked, cut, BLEED) == pytest.approx(bled, abs=0.1)
            for axis in (0, 1):
                middle, half = PAGES[paper][axis] / 2, AREAS[paper][axis] / 2 + 0.01
                assert middle - half <= bled[axis] < bled[axis + 2] <= middle + half
        for axis in (0, 1):
            ends = min(cut[axis] for cut in cuts) + max(cut[axis + 2] for cut in cuts)
            assert ends == pytest.approx(PAGES[paper][axis], abs=0.01)


@pytest.mark.parametrize("shape", [TOKEN, POKER])
def test_the_picture_is_opaque_within_the_cuts_at_the_size_stated(rendered, shape):
    files = files_of(targets(rendered, shape, 5), LETTER, DPI)
    cuts = svg_cuts(files["cards-01.svg"])
    left, top = cuts[0][:2]
    image = Image.open(BytesIO(files["cards-01.png"]))
    stated = re.search(r"cards-01: (\S+) x (\S+) in", files["README.txt"].decode()).groups()
    assert image.size == tuple(round(float(side) * DPI) for side in stated)
    assert image.info["dpi"] == pytest.approx((DPI, DPI), abs=0.1)
    opaque = image.getchannel("A").point(lambda value: 255 * (value > 127))
    for cut in cuts:
        box = [side - start for side, start in zip(cut, (left, top) * 2, strict=True)]
        assert found(opaque, box, 1) == pytest.approx(box, abs=0.1)
    each = 3.14159 * 19.05**2 if shape.round else 63.5 * 88.9 - (4 - 3.14159) * 3**2
    assert opaque.histogram()[255] / 400 == pytest.approx(5 * each, rel=0.002)


@pytest.mark.parametrize("shape", [TOKEN, POKER])
def test_the_dxf_holds_the_same_cuts_in_millimetres(rendered, shape):
    files = files_of(targets(rendered, shape, 5), A4)
    entities = re.split("CIRCLE|POLYLINE", files["cards-01.dxf"].decode())[1:]
    for entity, cut in zip(entities, svg_cuts(files["cards-01.svg"]), strict=True):
        words = entity.split()
        pairs = list(zip(words[::2], words[1::2], strict=False))
        xs, ys, radii = ([float(v) for c, v in pairs if c == code] for code in ("10", "20", "40"))
        xs, ys, r = (xs, ys, radii[0]) if shape.round else (xs[1:], ys[1:], 0)
        box = min(xs) - r, 297 - max(ys) - r, max(xs) + r, 297 - min(ys) + r
        assert box == pytest.approx(cut, abs=0.01)


@pytest.mark.parametrize("shape", [TOKEN, POKER])
def test_each_back_lies_behind_its_front_with_the_same_edge_on_top(rendered, shape):
    files = files_of(targets(rendered, shape, 5), LETTER)
    front = raster(files["cards.pdf"], dpi=DPI)
    back = raster(files["cards-backs.pdf"], dpi=DPI).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for channel in (0, 1):
        here, behind = only(front, channel), only(back, channel)
        for cut in svg_cuts(files["cards-01.svg"]):
            assert found(behind, cut, 1) == pytest.approx(found(here, cut, 1), abs=0.1)


def svg_points(text):
    """In pixels of the page."""
    values = [float(each) * DPI / 72 for each in re.findall(r"[\d.]+", text)]
    return list(zip(values[::2], values[1::2], strict=True))


def dxf_entities(data):
    """Each one's kind, layer, and points in pixels from the top left of a page 135 mm high."""
    lines = data.decode().split("ENTITIES\r\n")[1].split()
    entities = []
    for code, value in zip(lines[::2], lines[1::2], strict=True):
        if code != "0":
            entities[-1].setdefault(code, []).append(value)
        elif value != "VERTEX":
            entities.append({"kind": value})
    for each in (each for each in entities if "8" in each):
        xs, ys = (each[a] + each.get(b, []) for a, b in (("10", "11"), ("20", "21")))
        points = [(20 * float(x), 20 * (135 - float(y))) for x, y in zip(xs, ys, strict=True)]
        yield each, points


def filled(size, loops):
    """What an odd number of them enclose. Each is a polygon, or a circle's centre and radius."""
    mask = Image.new("1", size)
    for loop in loops:
        draw = ImageDraw.Draw(one := Image.new("1", size))
        draw.circle(*loop, 1) if len(loop) == 2 else draw.polygon(loop, 1)
        mask = ImageChops.logical_xor(mask, one)
    return mask.convert("L")


@pytest.mark.parametrize(("width", "copies"), [(110, 2), (72, 1)], ids=["upright", "turned"])
def test_every_file_follows_an_outline_with_holes_and_a_fold(rendered, width, copies):
    paper = Paper("small", width / 25.4 * 72, 135 / 25.4 * 72)
    files = files_of(replace(rendered, printables=[odd_piece(copies)]), paper, DPI)
    dashed = red(raster(files["dials.pdf"], dpi=DPI))
    printed = unbroken(dashed)
    assert area_of(printed) == pytest.approx(copies * AREA, rel=0.01)
    back = raster(files["dials-backs.pdf"], dpi=DPI).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert agree(printed, red(back))

    paths = {
        each.get("id"): each.get("d") for each in ElementTree.fromstring(files["dials-01.svg"])
    }
    loops = [svg_points(loop) for loop in paths["cut"].split("Z")[:-1]]
    entities = list(dxf_entities(files["dials-01.dxf"]))
    cuts = [
        (points[0], 20 * float(each["40"][0])) if each["kind"] == "CIRCLE" else points[1:]
        for each, points in entities
        if each["8"][0] == "0"
    ]
    assert agree(printed, filled(printed.size, cuts))
    for loop, cut in zip(loops, cuts, strict=True):
        if len(cut) == 2:
            assert [dist(each, cut[0]) for each in loop[::3]] == pytest.approx(
                [cut[1]] * 5, abs=0.1
            )
        else:
            assert max(map(dist, loop, cut)) < 0.1

    folds = [svg_points(line) for line in paths["score"].split("M")[1:]]
    scores = [points for each, points in entities if each["8"] == ["SCORE"]]
    assert len(folds) == copies
    for fold, score in zip(folds, scores, strict=True):
        assert max(map(dist, fold, score)) < 0.1 and dist(*fold) == pytest.approx(762, abs=0.1)
        in_a_dash = tuple(round(a + (b - a) * 55.5 / 108) for a, b in zip(*fold, strict=True))
        assert (dashed.getpixel(in_a_dash), printed.getpixel(in_a_dash)) == (0, 255)
    assert "score" in files["README.txt"].decode()

    alpha = Image.open(BytesIO(files["dials-01.png"])).getchannel("A")
    opaque = Image.new("L", printed.size)
    corner = ((page - side) // 2 for page, side in zip(printed.size, alpha.size, strict=True))
    opaque.paste(alpha.point(lambda value: 255 * (value > 127)), tuple(corner))
    assert agree(printed, opaque)


def test_registration_marks_are_where_the_instructions_say(rendered):
    files = files_of(targets(rendered, TOKEN, 1), A4)
    dark = raster(files["cards.pdf"], dpi=DPI).convert("L").point(lambda value: 255 * (value < 128))
    for mark in ((10, 10, 15, 15), (180, 9.75, 200.25, 30), (9.75, 267, 30, 287.25)):
        assert found(dark, mark, 8) == pytest.approx(mark, abs=0.1)
    assert "inset 10 mm, length 20 mm, thickness 0.5 mm" in files["README.txt"].decode()


def test_a_real_set_gives_the_same_files_each_time(rendered):
    files = files_of(rendered, LETTER)
    ends = (".pdf", "-backs.pdf", "-01.png", "-01.svg", "-01.dxf")
    assert set(files) == {"README.txt", *(k + end for k in ("tokens", "cards") for end in ends)}
    (text,) = page_texts(files["tokens.pdf"])
    assert "tokens-01" in text
    assert "OpenMoji" in page_texts(files["cards.pdf"])[0]
    assert files == files_of(rendered, LETTER)


def test_tables_are_not_cut(rendered):
    table = replace(rendered.printables[0], kind="tables", shape=FULL_PAGE)
    assert files_of(replace(rendered, printables=[table]), A4) == {}


@pytest.mark.parametrize("size", [(250, 330), (40, 40)])
def test_a_piece_beyond_the_area_is_an_error_and_nothing_is_written(rendered, size):
    faults = []
    assert list(cut_files(rendered, Paper("small", *size), 30, faults)) == []
    (fault,) = faults
    assert fault.code == "piece-too-large" and "--paper a" in fault.hint
    assert fault.line in [record.written.position.line for record in rendered.records]


def test_every_bundled_piece_fits_a_cutter_and_keeps_out_of_its_corners():
    run = Run(Request((CONTENT,)))
    pieces = (each.piece for source in run.sources for each in choose(run.open(source, [])))
    face = form(b"", 1, 1, {})
    pages = ("tables", "maps", "scenarios", "booklets")
    for shape in {each.front.shape for each in pieces if each.kind not in pages}:
        for paper, (width, height) in AREAS.items():
            (page,) = cut_pages([Printable("a", "A", "cards", shape, 1, (face,))], paper)
            sides = page.bounds.width, page.bounds.height
            across, down = (side * 25.4 / 72 + 2 * BLEED for side in sides)
            spare = (width - across) / 2, (height - down) / 2
            assert min(spare) >= 0 and (min(spare) >= 8.7 or max(spare) >= 25.4)
