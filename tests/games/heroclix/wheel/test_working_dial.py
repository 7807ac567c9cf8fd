import json
import re
from itertools import permutations

import pytest

import cardgen
from tests.games.heroclix.wheel.printed_dials import MM, ZOOM, Assembled, inside
from tests.support import pdf_text, run, write_set

pytestmark = pytest.mark.slow

ROWS = ("speed", "attack", "defense", "damage")
KO = ["KO"] * 4
START, RED, ORANGE, YELLOW = "#0b6b35", "#d2232a", "#f7941d", "#ffe234"
POWERS = {
    RED: ("flurry", "blades", "super senses", "ranged combat expert"),
    ORANGE: ("leap", "energy explosion", "toughness", "battle fury"),
    YELLOW: ("phasing", "pulse wave", "defend", "support"),
}


def values(click):
    """Each differs from its neighbours', and the widest occur."""
    return [24 - click % 17, 18 - click % 11, 14 + click % 11, 10 - click % 10]


def color(click):
    return list(POWERS)[click % 3]


def character(clicks, **fields):
    rows = {
        row: [f"{values(click)[n]} {POWERS[color(click)][n]}" for click in range(1, clicks + 1)]
        for n, row in enumerate(ROWS)
    }
    return {"name": "Night Heron", "points": 50, "range": 6, "pieces": ["dial"], **rows, **fields}


def written(folder, entry):
    return write_set(folder, json.dumps({"game": "heroclix", "characters": [entry]}, indent=1))


def assembled(folder, entry, codes=(), **options):
    (built,) = cardgen.build(written(folder, entry), output=folder / "output", **options)
    assert [fault.code for fault in built.diagnostics] == list(codes)
    (file,) = built.files
    assert file.path.name == "dials.pdf"
    return Assembled(file.path)


@pytest.mark.parametrize(
    ("clicks", "starts", "size", "inches"),
    [
        (1, [1], None, 1.5),
        (11, [1, 4, 11], None, 1.5),
        (11, [2], "1.21in", 1.21),
        (11, [1], "50.8 mm", 2),
        (12, [1], None, 1.75),
        (25, [1, 2, 13, 20], None, 3),
        (25, [25], "2.35in", 2.35),
    ],
)
def test_the_window_shows_one_click_at_a_time(tmp_path, clicks, starts, size, inches):
    entry = character(clicks, starts=starts, points=[50] * len(starts), dial_size=size)
    dial = assembled(tmp_path, entry)
    assert dial.positions == max(12, clicks + 1)
    for click in range(1, dial.positions + 1):
        words, colors = KO, set()
        if click <= clicks:
            speed, attack, defense, damage = map(str, values(click))
            words = [speed, attack, defense, str(click), damage]
            colors = {color(click), START} if click in starts else {color(click)}
        assert dial.seen(click - 1) == words
        assert dial.colors(click - 1, least=4) & {START, *POWERS} == colors
    assert dial.wheel.radius == pytest.approx(inches * 36, abs=0.18)
    assert dial.cover.radius == pytest.approx(max(inches, 1.5) * 36, abs=0.18)
    glyphs = dial.wheel.glyphs + dial.cover.glyphs
    assert min(glyph.size for glyph in glyphs) > 5.99
    corners = [corner for glyph in dial.wheel.glyphs for corner in glyph.corners]
    assert max(map(abs, corners)) < dial.wheel.radius - 1.4 * MM


@pytest.mark.parametrize(("name", "shown"), [("Night Heron", "NightHeron"), ("WWWWW WWWWW", "W…")])
def test_the_wheel_carries_the_name_clear_of_its_values(tmp_path, name, shown):
    glyphs = assembled(tmp_path, character(3, name=name)).wheel.glyphs
    assert shown in "".join(glyph.text for glyph in glyphs)
    reach = {is_value: [] for is_value in (True, False)}
    for glyph in glyphs:
        reach[glyph.text in "0123456789KO"] += map(abs, glyph.corners)
    assert max(reach[False]) < min(reach[True])


def test_a_vehicle_has_empty_cells_and_a_ko_between_clicks(tmp_path):
    rows = {"speed": "12, -, KO, 8", "attack": "-, 9, KO, -", "defense": "18, 17, KO, 16"}
    entry = character(0, vehicle=True, damage="-, -, KO, 2", **rows)
    dial = assembled(tmp_path, entry, ["ko-in-mid-dial"])
    assert [dial.seen(turns) for turns in range(5)] == [
        ["12", "–", "18", "1", "–"],
        ["–", "9", "17", "2", "–"],
        KO,
        ["8", "–", "16", "4", "2"],
        KO,
    ]


@pytest.mark.parametrize("low_ink", [False, True])
def test_frames_tell_plain_from_standard_and_special_in_grey(tmp_path, low_ink):
    entry = character(0, speed="8, 8 phasing, 8 special", attack="9,9,9", defense="16,16,16")
    entry |= {"damage": "2,2,2", "powers": [{"name": "Glide", "slot": "speed", "text": "Fly."}]}
    dial = assembled(tmp_path, entry, low_ink=low_ink)
    eight = min(dial.wheel.glyphs, key=lambda glyph: abs(glyph.middle + 25j))

    def dark_beside(turns):
        grey = dial.wheel.picture.rotate(-30 * turns).convert("L")
        x, y = grey.width // 2, round(grey.height / 2 - ZOOM * eight.middle.imag)
        return sum(grey.crop((x + 24, y, x + 42, y + 1)).histogram()[:128])

    plain, standard, special = map(dark_beside, range(3))
    assert plain == 0 < 2 * standard < special


@pytest.mark.parametrize(("language", "clicks"), [("en", 3), ("es", 3), ("en", 25)])
def test_nothing_on_the_cover_is_hidden(tmp_path, language, clicks):
    symbols = {"size": "colossal", "indomitable": True, "sharpshooter": True, "passenger": 4}
    entry = character(clicks, range=12, targets=3, movement="wing", **symbols)
    dial = assembled(tmp_path, entry, language=language)
    text = "".join(glyph.text for glyph in dial.cover.glyphs)
    assert sorted(re.findall(r"\d+", text)) == ["12", "3", "4"]
    assert "NightHeron" in text
    assert min(abs(corner) for glyph in dial.cover.glyphs for corner in glyph.corners) > 4 * MM
    assert min(map(abs, dial.cover.edge)) > 6 * MM
    for one, other in permutations(dial.cover.glyphs, 2):
        assert not inside(one.corners, other.middle)


@pytest.mark.parametrize(
    "name", ["Admiral of the Northern Marshes", "The Right Honourable Admiral of the Marsh"]
)
def test_a_long_name_is_whole_and_leaves_the_range_alone(tmp_path, name):
    def about_the_range(name):
        picture = assembled(tmp_path, character(1, name=name)).cover.picture
        middle = picture.width // 2
        corner = picture.crop(
            (middle - 10 * ZOOM, middle - 10 * ZOOM, middle + 48 * ZOOM, middle + 20 * ZOOM)
        )
        return corner.convert("L").point(lambda grey: 255 * (grey > 200))

    assert about_the_range("Heron") == about_the_range(name)
    assert name in pdf_text(next(tmp_path.rglob("dials.pdf")))


@pytest.mark.parametrize(("clicks", "size"), [(3, "1in"), (3, "0"), (3, "-2in"), (25, "1.5in")])
def test_a_wheel_too_small_names_the_least_that_builds(tmp_path, clicks, size):
    ran = run("validate", written(tmp_path, character(clicks, dial_size=size)))
    assert ran.code == 1
    for least in re.search(r"the least is (\S+) \((\S+)\)", ran.out).groups():
        ran = run("validate", "--strict", written(tmp_path, character(clicks, dial_size=least)))
        assert ran.code == 0


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (character(99), "no wheel that fits on a page holds 99 clicks"),
        (character(3, dial_size="35"), "give a unit"),
        (character(3, dial_size="35in"), "the largest is 7in"),
    ],
)
def test_a_dial_that_cannot_be_printed_says_why(tmp_path, entry, said):
    ran = run("validate", written(tmp_path, entry))
    assert ran.code == 1
    assert said in ran.out


def test_a_card_alone_needs_no_wheel(tmp_path):
    (loaded,) = cardgen.load(written(tmp_path, character(99, pieces=["card"], dial_size="1in")))
    assert not loaded.diagnostics
