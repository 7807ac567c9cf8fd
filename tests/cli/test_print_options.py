"""The print options of `build`, from YAML to the PDF."""

import re
from pathlib import Path

import pytest
from PIL import ImageOps, ImageStat

import cardgen
from cardgen.rendering.renderer import Renderer
from tests.sheets.paper import duplex_pairs, folded_pairs, read
from tests.support import (
    BAD_SET,
    MIXED_SET,
    TOKEN_SET,
    page_texts,
    pdf_text,
    raster,
    run,
    write_set,
)

pytestmark = pytest.mark.slow

CARDS, TOKENS = "output/set/cards.pdf", "output/set/tokens.pdf"
LONG = " ".join(f"Rule {n} is that ties go to the defender." for n in range(75))
TWO_SIDED = f"""
    game: heroclix
    innocents:
      - {{name: Doctor, evasion: 4}}
      - {{name: Baker, evasion: 3}}
    objects:
      - {{name: Crate, weight: heavy}}
    reminders:
      - {{name: Long, text: {LONG}}}
      - {{name: Short, text: Roll again., copies: 2}}
"""


def files():
    return {path.as_posix(): path.read_bytes() for path in Path("output").glob("[!.]*/*")}


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--duplex", "long", "--paper", "letter"], "flip on the long edge"),
        (["--duplex", "short", "--paper", "a4", "--bleed", "3mm"], "flip on the short edge"),
        (["--fold"], "fold on the dashed line"),
    ],
)
def test_real_pieces_have_their_own_backs(folder, flags, advice):
    assert run("build", write_set(folder, TWO_SIDED), *flags).code == 0
    tokens, cards = (
        folded_pairs(pdf, [size])
        if flags == ["--fold"]
        else duplex_pairs(read(pdf, [size]), flags[1])
        for pdf, size in ((TOKENS, (108, 108)), (CARDS, (180, 252)))
    )
    assert [(re.sub(r"\D", "", front), "captor" in back.lower()) for front, back in tokens] == [
        ("4", True), ("3", True), ("2", False),
    ]  # fmt: skip
    (start, rest), *shorts = cards
    assert "Rule 0 " in start and "Rule 74 " in rest
    assert [("Roll" in front, "Roll" in back) for front, back in shorts] == [(True, False)] * 2
    assert all(advice in page for pdf in (TOKENS, CARDS) for page in page_texts(pdf))


@pytest.mark.parametrize("sides", [{"duplex": "short"}, {"fold": True}])
def test_a_full_page_table_stays_one_sided(folder, sides):
    path = write_set(folder, "game: havokk\nencumbrance:\n  - name: Gritty\n")
    cardgen.build(path, language="es", **sides)
    (page,) = page_texts("output/set/tables.pdf")
    assert "sin «ajustar" in page


def test_only_writes_files_of_its_own(folder):
    path = write_set(folder, TWO_SIDED)
    run("build", path)
    full = files()
    assert run("build", path, "--only", "baker", "--only", "Short").code == 0
    assert files().keys() - full.keys() == {
        "output/set/only-cards.pdf",
        "output/set/only-tokens.pdf",
    }
    text = pdf_text("output/set/only-tokens.pdf").lower()
    assert "baker" in text and "doctor" not in text
    (built,) = cardgen.build(path, only="short")
    assert [(file.path.name, file.pieces) for file in built.files] == [("only-cards.pdf", 2)]
    assert files().keys() - full.keys() == {"output/set/only-cards.pdf"}
    assert full.items() <= files().items()


def test_merge_fills_sheets_and_leaves_out_a_bad_set(folder):
    write_set(folder, MIXED_SET, "sets/town.yaml")
    write_set(folder, TOKEN_SET.replace("Doctor", "Baker"), "sets/merged.yaml")
    run("build", "sets")
    full = files()
    write_set(folder, BAD_SET, "sets/bad.yaml")
    ran = run("build", "sets", "--merge")
    assert ran.code == 1 and "bad: left out" in ran.out and "nothing to print" not in ran.out
    (page,) = read("output/merged/all-tokens.pdf")
    assert len(page.pieces) == 2 and "baker" in page.text.lower() and "doctor" in page.text.lower()
    assert "House Rule".lower() in pdf_text("output/merged/all-cards.pdf").lower()
    assert full.items() <= files().items()
    merged = files()
    assert run("build", "sets/bad.yaml", "--merge").code == 1
    assert files() == merged
    *sets, last = cardgen.build(["sets/town.yaml", "sets/merged.yaml"], merge=True, only=["baker"])
    assert [each.files for each in sets] == [()]
    assert [file.path.as_posix() for file in last.files] == ["output/merged/only-tokens.pdf"]


def test_low_ink_uses_less_and_keeps_the_words(folder):
    path = write_set(folder, MIXED_SET.replace("House Rule", "House Rule\n    copies: 9"))
    found = []
    for flag in ("--full-color", "--low-ink"):
        run("build", path, flag)
        ink = ImageStat.Stat(ImageOps.invert(raster(CARDS).convert("L"))).sum[0]
        found.append((ink, pdf_text(CARDS)))
    assert found[1][0] < found[0][0] * 0.75 and found[1][1] == found[0][1]


@pytest.mark.parametrize(
    ("flags", "beside", "above"),
    [([], True, False), (["--crop-marks"], True, True), (["--no-crop-marks"], False, False)],
)
def test_crop_marks_on_a_letter_sheet_of_nine_cards(folder, flags, beside, above):
    path = write_set(folder, MIXED_SET.replace("House Rule", "House Rule\n    copies: 9"))
    run("build", path, "--paper", "letter", *flags)
    assert len(page_texts(CARDS)) == 1
    image = ImageOps.invert(raster(CARDS, dpi=144))
    boxes = (62, 500, 69, 580), (400, 0, 460, 33), (400, 1551, 460, 1584)
    assert [bool(image.crop(box).getbbox()) for box in boxes] == [beside, above, above]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--duplex long --fold", "choose one"),
        ("--labels ol2088 --duplex long", "--labels cannot go with --duplex"),
        ("--labels ol2088 --fold", "--labels cannot go with --fold"),
        ("--offset 1,1", "needs --duplex"),
        ("--offset 1,1 --fold", "needs --duplex"),
        ("--duplex both", "long, short or off"),
        ("--duplex long --offset 1", "X,Y"),
        ("--duplex long --offset 1,5,2,5", "X,Y"),
        ("--duplex long --offset a,b", "not a length"),
        ("--duplex long --offset 1,1in", "at most 10mm"),
        ("--labels avery8239", "did you mean `avery-8293`?"),
        ("--labels .", "does not describe"),
        ("--paper 200x280", "200x280mm"),
        ("--paper 20x28mm", "from 50 to 1200mm"),
        ("--only docter", "did you mean `doctor`?"),
    ],
)
def test_wrong_usage(folder, flags, said):
    ran = run("build", write_set(folder, TOKEN_SET), *flags.split())
    assert ran.code == 2 and said in ran.err
    assert not Path("output").exists()


@pytest.mark.parametrize("typed", ["", "--fold", "--labels ol2088", "--duplex off"])
def test_a_saved_offset_waits_for_a_two_sided_build(folder, typed):
    write_set(folder, 'offset = "1,1"', "cardgen.toml")
    assert run("build", write_set(folder, TOKEN_SET), *typed.split()).code == 0
    assert len(page_texts(TOKENS)) == 1


def test_validate_lays_out_every_face_that_a_duplex_build_does(folder, monkeypatch):
    path, drawn = write_set(folder, MIXED_SET), []
    render = Renderer.render
    monkeypatch.setattr(
        Renderer, "render", lambda *args: drawn.append(repr(args[1])) or render(*args)
    )
    cardgen.validate(path, cache=False)
    validated, drawn[:] = set(drawn), []
    cardgen.build(path, duplex="long", cache=False)
    assert set(drawn) == validated
