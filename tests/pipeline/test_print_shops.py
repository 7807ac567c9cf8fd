from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest

import cardgen
from cardgen.formats.services import SERVICES, autofill_orders, plan_service_cards
from tests.formats.exports import GREY, piece
from tests.support import MIXED_SET, page_texts, raster, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

CARDS = "output/set/cards.pdf"
LONG = "Every hero in the room loses one hit point. " * 40


def wares(*entries, declared=""):
    text = (
        f"custom:\n  wares: {{fields: {{text: text}}, {declared}}}\nwares: [{', '.join(entries)}]"
    )
    return write_set(".", text)


def boxes(path):
    with pikepdf.open(path) as pdf:
        names = "/MediaBox", "/BleedBox", "/TrimBox"
        return [[list(map(float, page[name])) for name in names] for page in pdf.pages]


def test_each_face_of_each_copy_has_a_page_with_its_boxes():
    path = wares("{name: Lamp, copies: 2}", "{name: Rope}")
    cardgen.build(path, paper="piece", bleed="0.125in", duplex="short")
    assert boxes(CARDS) == [[[0, 0, 198, 270], [0, 0, 198, 270], [9, 9, 189, 261]]] * 6
    firsts = [next((n for n in ("LAMP", "ROPE") if n in text), "") for text in page_texts(CARDS)]
    assert firsts == ["LAMP", "", "LAMP", "", "ROPE", ""]
    assert max(raster(CARDS).getpixel((0, 0))) < 200  # the band's colour fills the bleed


def test_crop_marks_lie_outside_the_bleed_and_a_token_has_a_square_page():
    path = write_set(".", MIXED_SET.replace("evasion: 4", "evasion: 4\n    art: 🎲"))
    cardgen.build(path, paper="piece", bleed="0.125in", crop_marks=True)
    assert boxes(CARDS) == [[[0, 0, 234, 306], [18, 18, 216, 288], [27, 27, 207, 279]]]
    page = raster(CARDS, dpi=720).convert("L")
    assert page.getpixel((270, 120)) < 128 < page.getpixel((300, 120))
    assert boxes("output/set/tokens.pdf")[0][2] == [27, 27, 135, 135]
    with pikepdf.open("output/set/tokens.pdf") as pdf:
        assert "OpenMoji" in str(pdf.docinfo.Subject)


@pytest.mark.parametrize(
    "command",
    ["build --fold", "build --duplex long --offset 1,1", "export --to cut", "calibrate"],
)
def test_what_needs_a_whole_sheet_refuses_piece(command):
    code, _, err = run(*command.split(), "--paper", "piece")
    assert code == 2 and "--paper" in err


def test_a_saved_offset_is_for_ones_own_printer():
    Path("cardgen.toml").write_text('offset = "1,1"\nduplex = "long"\n')
    assert run("build", wares("{name: Lamp}"), "--paper", "piece").code == 0


def test_paper_of_a_cards_size_is_refused_with_what_would_do():
    path = wares("{name: Lamp}")
    err = run("build", path, "--paper", "2.75x3.75in", "--bleed", "0.125in").err
    assert "margin of 0.25 in" in err and "3.25x4.25in" in err and "--paper piece" in err
    assert run("build", path, "--paper", "3.25x4.25in", "--bleed", "0.125in").code == 0


@pytest.mark.parametrize("lines", [True, False])
def test_no_cut_lines_leaves_marks_alone(lines):
    path = wares("{name: Lamp, copies: 9}")
    run("build", path, "--paper", "letter", "--cut-lines" if lines else "--no-cut-lines")
    page = raster(CARDS, dpi=300).convert("L")
    # The first cut is 3 in from the left. Here it runs through plain colour.
    across = [page.getpixel((x, 310)) for x in range(895, 906)]
    assert (max(across) - min(across) > 10) == lines
    assert (min(page.getpixel((x, 55)) for x in range(895, 906)) < 200) != lines


def order(name="mpc.xml"):
    """Each slot's front and back, as mpc-autofill reads them."""
    root = ElementTree.parse(f"output/set/{name}").getroot()
    count = int(root.findtext("details/quantity"))
    sides = {"fronts": [None] * count, "backs": [root.findtext("cardback")] * count}
    for side, images in sides.items():
        for card in root.find(side):
            for slot in card.findtext("slots").split(","):
                images[int(slot)] = card.findtext("id")
        assert all(Path("output/set", each).is_file() for each in images)
    return list(zip(*sides.values(), strict=True))


def test_the_order_gives_each_copy_a_slot_with_its_back():
    path = wares("{name: '</id> R&D', copies: 2}", f"{{name: Chest, text: {LONG}}}", "{name: Key}")
    (exported,) = cardgen.export(path, to="mpc,tgc", jobs=1)
    assert [each.orders for each in exported.targets] == [(Path("output/set/mpc.xml"),), ()]
    usual = "mpc/backs/id-r-d.png"
    assert order() == [
        *[("mpc/fronts/id-r-d.png", usual)] * 2,
        ("mpc/fronts/chest.png", "mpc/backs/chest.png"),
        ("mpc/fronts/key.png", usual),
    ]


def test_a_front_that_looks_like_the_usual_back_is_still_ordered():
    bundle = plan_service_cards(
        [piece("plain", GREY), piece("red", (200, 0, 0))], "", SERVICES["mpc"]
    )
    ((_, xml),) = autofill_orders(bundle, "mpc")
    assert b"<slots>0</slots>" in xml and b"<slots>1</slots>" in xml


def test_orders_hold_612_cards_of_the_one_size_and_none_is_left_stale():
    cardgen.export(wares("{name: Lamp, copies: 613}"), to="mpc", jobs=1)
    assert (len(order()), order("mpc_2.xml")) == (612, [("mpc/fronts/lamp.png", "mpc/back.png")])
    cardgen.export(wares("{name: Lamp}", declared="size: mini"), to="mpc", jobs=1)
    assert not list(Path("output").rglob("*.xml"))


def marked(results):
    return [(d.line, d.message) for d in results[0].diagnostics if d.code == "marked-back"]


def test_text_on_a_back_marks_a_card_wherever_backs_are_made():
    text = f"game: dnd\nitems:\n  - {{name: Potion}}\n  - {{name: Chest, text: {LONG}}}\n"
    path = write_set(".", text)
    ((line, message),) = marked(cardgen.export(path, to="mpc", jobs=1))
    assert line == 4 and "`Chest`" in message
    assert marked(cardgen.build(path, duplex="long")) == [(line, message)]
    assert [each.code for each in cardgen.validate(path)] == ["marked-back"]
    assert not marked(cardgen.build(path))
    assert not marked(
        cardgen.build(
            write_set(".", text.replace("items", "reminders").replace("Potion", "A, text: B")),
            fold=True,
        )
    )


@pytest.mark.parametrize(
    ("others", "declared", "count"),
    [(["{name: Key}"], "", 1), (["{name: Key}"], "shuffled: false", 0), ([], "", 0)],
)
def test_a_kind_is_a_deck_unless_it_says_not(others, declared, count):
    path = wares(f"{{name: Chest, text: {LONG}}}", *others, declared=declared)
    assert len(marked(cardgen.build(path, duplex="long"))) == count
