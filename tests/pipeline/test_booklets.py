"""Booklets, from Markdown to the sheets that are folded."""

import base64
import io
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image

import cardgen
from tests.support import font_sizes, run

CHAPTERS = ["Anchor", "Beacon", "Capstan", "Dinghy", "Estuary"]
FILLER = "The tide turns, and every boat in the harbour swings round on its rope. " * 6
CARDS = "reminders:\n  - {name: Tide, text: It turns twice.}\n"


def write(folder, markdown, more="", game="dnd"):
    (folder / "rules.md").write_bytes(markdown.encode())
    booklet = f"booklets:\n  - {{name: Nights, file: rules.md{more}}}\n"
    (folder / "set.yaml").write_text(f"game: {game}\n{CARDS}{booklet}", encoding="utf-8")
    return folder / "set.yaml"


def built(path, **options):
    cardgen.build([path], output=path.parent / "out", jobs=1, **options)
    return path.parent / "out" / "set" / "booklets.pdf"


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def faults(path):
    found = cardgen.validate([path], jobs=1)
    return [(each.severity, each.code, each.file.rpartition("/")[2], each.line) for each in found]


def folded(pdf, flip):
    """Prints the sheets on both sides, nests them, and reads the book from its cover."""
    sides = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf)):
        width, height = page.get_size()
        words = page.get_textpage()
        halves = [words.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2)]
        # A sheet that turns about its long edge comes up with its head down.
        is_turned = flip == "long" and number % 2 == 1
        angle = pypdfium2.raw.FPDFText_GetCharAngle(words, 0) if words.count_chars() else None
        assert angle is None or round(angle) == (3 if is_turned else 0)
        sides.append(halves[::-1] if is_turned else halves)
    book = []
    for outside, inside in reversed(list(zip(sides[::2], sides[1::2], strict=True))):
        book = [outside[1], inside[0], *book, inside[1], outside[0]]
    return book


@pytest.mark.parametrize(("paper", "flip"), [("letter", None), ("a4", "long"), ("a3", "short")])
def test_the_folded_sheets_read_in_order_and_as_the_contents_say(tmp_path, paper, flip):
    markdown = "".join(f"# {name}\n\n" + f"{FILLER}\n\n" * 4 for name in CHAPTERS)
    book = folded(
        built(write(tmp_path, markdown, ", binding: folded"), paper=paper, duplex=flip), flip
    )
    assert len(book) == 8
    assert "Nights" in book[0]
    assert f"flip on the {flip or 'short'} edge" in book[-1]
    numbers = [re.findall(r"^(?:Nights )?(\d)\b(?: Nights)?\s*$", page, re.M) for page in book[2:6]]
    assert numbers == [["3"], ["4"], ["5"], ["6"]]
    for name in CHAPTERS if flip != "long" else ():  # PDFium jumbles lines that are upside down
        number = int(re.search(rf"{name}[\s.]+(\d)", book[1])[1])
        assert book[number - 1].count(name) == (2 if number == 2 else 1)


def test_markdown_from_other_programs_prints_as_it_was_meant(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (300, 200), "teal").save(picture, "PNG")
    (tmp_path / "a b.png").write_bytes(picture.getvalue())
    rows = "".join(f"| {number} | wave |\n" for number in range(60))
    markdown = (
        "\ufeff---\nauthor: Nobody\n---\n# Sums {#sums}\n\n"
        "Roll 2*3*4, or 2**3**4, *now*. <img src=x> [Site](https://example.org/a)\n\n"
        "[^1]: Footnote\n\n"
        '![Embedded][one] ![Spaced](a b.png) ![Coded](a%20b.png){width="2in"}\n\n'
        "![](reminders/Tide) ![Again](reminders/tide)\n\n"
        f"| Roll | Result |\n|---|---|\n{rows}\n"
        f"[one]: <data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}>\n"
    )
    pdf = built(write(tmp_path, markdown.replace("\n", "\r\n")))
    pages = texts(pdf)
    whole = " ".join(" ".join(pages).split())
    assert "Roll 2*3*4, or 2**3**4, now. <img src=x> Site (example.org/a)" in whole
    assert all(each in whole for each in ("[^1]: Footnote", "Embedded", "Spaced", "Coded"))
    assert not any(each in whole for each in ("Nobody", "#sums", "width"))
    assert whole.count("It turns twice.") == 2
    assert sum("wave" in page for page in pages) > 1
    assert all("Roll Result" in page for page in pages if "wave" in page)
    with pikepdf.open(pdf) as opened:
        streams = [each for each in opened.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 1
        assert sum(list(each.get("/BBox", ())) == [0, 0, 198, 270] for each in streams) <= 2


def test_each_fault_names_its_line_in_the_markdown(tmp_path):
    (folder := tmp_path / "set").mkdir()
    Image.new("RGB", (9, 9)).save(tmp_path / "beyond.png")
    markdown = (
        "# One\n\nA line\nand {atack}.\n\n![](gone.png)\n\n![](reminders/Tida)\n\n"
        "![](../beyond.png)\n\n![Badge](https://example.invalid/a.png)\n\n|a|\n|-|\n|1|2|\n"
    )
    assert sorted(faults(write(folder, markdown)), key=lambda each: each[3]) == [
        ("error", "unknown-symbol", "rules.md", 4),
        ("error", "missing-file", "rules.md", 6),
        ("error", "unknown-reference", "rules.md", 8),
        ("error", "outside-folder", "rules.md", 10),
        ("warning", "outside-folder", "rules.md", 12),
        ("error", "wrong-shape", "rules.md", 16),
    ]
    assert faults(write(folder, "One\n\nTwo \U0010fffd\n")) == [
        ("error", "missing-glyph", "rules.md", 3)
    ]


def test_a_typed_text_has_its_faults_on_the_lines_of_the_set(tmp_path):
    typed = "game: havokk\nbooklets:\n  - name: A\n    text: |\n      _One_\n\n      {atack}\n"
    (path := tmp_path / "set.yaml").write_text(typed, encoding="utf-8")
    assert faults(path) == [("error", "unknown-symbol", "set.yaml", 7)]


@pytest.mark.parametrize(
    "markdown",
    ["word " * 80_001, "a\n\n" * 9_000, "![](a.png)\n" * 301, "> " * 60 + "deep"],
    ids=["characters", "pages", "figures", "nesting"],
)
def test_a_booklet_past_a_limit_is_refused(tmp_path, markdown):
    assert faults(write(tmp_path, markdown)) == [("error", "booklet-too-long", "rules.md", 1)]


def test_a_reprint_follows_the_markdown_and_its_pictures(tmp_path):
    Image.new("RGB", (300, 200), "teal").save(tmp_path / "a.png")
    path = write(tmp_path, "Ebb\n\n![](a.png)\n")
    folder = built(path).parent
    changed = folder / "changed-booklets.pdf"
    built(path, since=folder)
    assert not changed.exists()
    Image.new("RGB", (300, 201), "red").save(tmp_path / "a.png")
    built(path, since=folder)
    assert "Ebb" in texts(changed)[0]
    built(write(tmp_path, "Flood\n\n![](a.png)\n"), since=folder)
    assert "Flood" in texts(changed)[0]


def test_cards_in_a_folded_booklet_keep_their_size_and_the_build_says_how_to_print(tmp_path):
    path = write(tmp_path, "![](reminders/Tide) ![](reminders/Tide)", ", binding: folded")
    ran = run("build", path, "-o", tmp_path / "out", "--duplex", "long")
    assert "flipping on the long edge" in ran.out
    run("build", path, "-o", tmp_path / "flat")
    card, book = (font_sizes(tmp_path / f"flat/set/{each}.pdf") for each in ("cards", "booklets"))
    assert max(card) in book


def test_the_layout_stops_at_the_page_limit(tmp_path, monkeypatch):
    Image.new("RGB", (900, 1200)).save(tmp_path / "a.png")
    monkeypatch.setattr("cardgen.model.limits.BOOKLET_PAGES", 3)
    assert faults(write(tmp_path, "![](a.png)\n\n" * 3)) == []
    assert [each[1] for each in faults(write(tmp_path, "![](a.png)\n\n" * 4))] == [
        "booklet-too-long"
    ]
