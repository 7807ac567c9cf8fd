"""A character's card: which side holds what, the rows under the dial, and copied templates."""

import json
import re
import shutil
from dataclasses import replace

import pypdfium2 as pdfium
import pytest

from cardgen.model.pieces import CARD_SIZES
from tests.rendering.faces import draw, front_of
from tests.support import ROOT, font_sizes, pdf_text, run, write_set

pytestmark = pytest.mark.slow

TESTER = {
    "name": "Tester",
    "points": 50,
    "speed": "10 charge, 8, 2",
    "attack": "11 super strength, 10, 9",
    "defense": "18, 17, 16",
    "damage": "4, 3, 1",
}
RELEASED = ROOT / "tests/promises/c6cec6e/stored/copied/templates/heroclix"


def plain_text(pdf):
    return " ".join(re.sub("[\U000f0000-\U000fffff]", " ", pdf_text(pdf)).split())


def faces(folder, **fields):
    drawn = draw(front_of(folder, "characters", **TESTER | fields))
    assert drawn.codes == []
    return [plain_text(pdf) for pdf in drawn.pdfs]


def saga(count):
    return [{"name": "Saga", "text": " ".join(f"w{number}x" for number in range(count))}]


def dial_of(clicks):
    speeds = [20 - click % 7 for click in range(clicks)]
    return {"speed": speeds, "attack": [12] * clicks, "defense": [18] * clicks,
            "damage": [1 + click % 4 for click in range(clicks)]}  # fmt: skip


def built(folder, *flags, size="poker", **fields):
    text = json.dumps({"game": "heroclix", "look": {"size": size}, "characters": [TESTER | fields]})
    ran = run("build", write_set(folder, text), "-o", folder / "out", *flags)
    assert ran.code == 0 and "warning:" not in ran.out + ran.err, ran
    return folder / "out/set/cards.pdf"


def test_a_card_that_fits_one_face_has_its_dial_above_its_powers(tmp_path):
    (text,) = faces(tmp_path, powers=saga(5))
    assert text.index("Defense 18 17 16 KO") < text.index("Saga")


def test_powers_go_on_the_front_with_the_art_and_the_dial_on_the_back(tmp_path):
    face = front_of(tmp_path, "characters", **TESTER, powers=saga(130))
    pdfs = draw(face).pdfs
    front, back = map(plain_text, pdfs)
    assert "w0x" in front and "w129x" in front and "Saga" not in back
    for words in ("Range 0", "Defense 18 17 16 KO", "Charge 1", "Carrying 1", "Throws"):
        assert words in back and words not in front
    bare = draw(replace(face, art=None)).pdfs[0]
    assert place(pdfs[0], "Saga")[1] < place(bare, "Saga")[1] - 30  # the art's room


def test_powers_too_long_for_the_front_go_on_after_the_dial(tmp_path):
    texts = faces(tmp_path, powers=saga(400))
    assert "Defense 18 17 16 KO" in texts[1]
    assert re.findall(r"w(\d+)x", " ".join(texts)) == [str(number) for number in range(400)]


def test_a_little_overflow_shares_the_back_and_takes_no_third_face(tmp_path):
    front, back = faces(tmp_path, powers=saga(260))
    assert "w0x" in front and back.index("Defense 18 17 16 KO") < back.index("w259x")


def place(pdf, words):
    """The middle of the first words, across, and their foot."""
    with pdfium.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        start, count = text.search(words).get_next()
        first, last = (text.get_charbox(at, loose=True) for at in (start, start + count - 1))
    return (first[0] + last[2]) / 2, first[1]


def test_each_step_of_a_load_and_each_object_has_a_row(tmp_path):
    (text,) = faces(tmp_path, passenger=5)
    rows = (
        "Damage 4 3 1 KO Carrying 1 9 7 1 Carrying 2 8 6 0 Carrying 3–5 7 5 0 "
        "With Innocent 7 5 0 Light object 5 4 2 Heavy object 6 – –"
    )
    assert rows in text
    assert "Carries 5 friends, each smaller or a non-flier of its size." in text


def test_a_derived_number_stands_under_its_own_click(tmp_path):
    (pdf,) = draw(front_of(tmp_path, "characters", **TESTER | {"speed": "10, 24, 2"})).pdfs
    printed, carrying, captor = (place(pdf, value) for value in ("24", "23", "21"))
    assert printed[1] > carrying[1] > captor[1]
    assert [carrying[0], captor[0]] == pytest.approx([printed[0]] * 2, abs=0.3)


def test_a_row_that_never_changes_is_a_sentence(tmp_path):
    (text,) = faces(tmp_path, speed="8, 8, 8", damage="2, 2, 2", attack="9, 9, 9")
    assert "Speed is 7 carrying 1 and 5 holding an Innocent." in text
    assert "Hits for 3 with a light object." in text
    assert "Carrying" not in text and "Light object" not in text


def test_show_derived_leaves_out_rows_and_sentences(tmp_path):
    (text,) = faces(tmp_path, show_derived=False)
    assert "18 17 16 KO" in text
    assert not re.search("Carr|Innocent|object|terrain", text)


def test_a_dial_too_long_for_rows_gets_the_rules(tmp_path):
    text = " ".join(faces(tmp_path, passenger=4, **dial_of(30)))
    assert "Each costs 1 speed, 3 at most. Holding an Innocent costs 3 speed." in text
    assert "A light object adds 1 to close damage." in text


@pytest.mark.parametrize(
    ("size", "clicks"),
    [*((size, 12) for size in CARD_SIZES), ("mini", 7), ("mini", 99), ("40x40mm", 5)],
)
def test_every_value_prints_in_order_on_any_card(tmp_path, size, clicks):
    dial = dial_of(clicks)
    pdf = built(tmp_path, "--lang", "es", "--low-ink", size=size, **dial)
    speeds = re.findall(r"\b(?:1[4-9]|20)(?: (?:1[4-9]|20))+(?= (?:KO )?(?:Ataque )?12 12)",
                        pdf_text(pdf).replace("\U000f0a4f ", ""))  # fmt: skip
    assert " ".join(speeds).split() == [str(speed) for speed in dial["speed"]]
    assert min(font_sizes(pdf)) >= 6


@pytest.mark.parametrize(
    ("copied", "words"),
    [
        ("dial.html", "Click 1 2 3 4 Carrying 1 9 7 1"),
        ("dial.css", "Damage 4 3 1 KO Carrying 1 9 7 1"),
        ("legend.html", "Charge 1"),
        ("derived.css", "Throws an object 6 squares"),
    ],
)
def test_one_file_copied_from_a_released_template_folder_loses_nothing(tmp_path, copied, words):
    (tmp_path / "templates/heroclix").mkdir(parents=True)
    shutil.copy(RELEASED / copied, tmp_path / "templates/heroclix")
    text = plain_text(built(tmp_path))
    assert words in text and "18 17 16 KO" in text and "With Innocent 7 5 0" in text
