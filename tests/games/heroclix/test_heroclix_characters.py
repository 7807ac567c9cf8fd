"""HeroClix characters: reading a dial, what is derived, the checks and the printed card."""

import json
import random
from itertools import pairwise

import pypdfium2 as pdfium
import pytest
import yaml

from cardgen.games.heroclix.characters.dial import power_name
from cardgen.games.heroclix.characters.dial_cells import read_cell
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROW_OF
from cardgen.model.diagnostics import Fault
from tests.support import font_sizes, pdf_text, raster, run, write_set

PLAIN = {
    "name": "Tester",
    "points": 50,
    "speed": "10 charge, 9, 2",
    "attack": "11, 10, 9",
    "defense": "18, 17, 16",
    "damage": "4, 3, 2",
}


def characters(**fields):
    return yaml.safe_dump({"characters": [PLAIN | fields]}, allow_unicode=True)


@pytest.fixture
def derived(open_set):
    def derived_of(**fields):
        card_set, faults = open_set(characters(**fields))
        assert faults == []
        return card_set.records[0].derived

    return derived_of


@pytest.fixture
def printed(tmp_path):
    def pdf_of(*flags, **fields):
        path = write_set(tmp_path, "game: heroclix\n" + characters(**fields))
        ran = run("build", path, "-o", tmp_path / "out", *flags)
        assert ran.code == 0, ran
        assert "warning:" not in ran.out + ran.err
        return tmp_path / "out/set/cards.pdf"

    return pdf_of


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("10", (10, None)),
        ("10.0", (10, None)),
        ("0", (0, None)),
        ("10 CHARGE", (10, "Charge")),
        ("Charge (10)", (10, "Charge")),
        ("10 - running_shot", (10, "Running Shot")),
        ("9 bcf", (9, "Blades/Claws/Fangs")),
        ("9 teleport", (9, "Phasing/Teleport")),
        ("17 regeneracion", (17, "Regeneration")),
        ("3 Special", (3, "special")),
        ("KO", (None, None)),
        ("-", (None, None)),
        ("- special", (None, "special")),
    ],
)
def test_a_cell_is_read_as_players_write_it(text, cell):
    assert read_cell(text, "speed") == cell


def test_any_cell_is_a_value_or_a_fault():
    parts = ["10", "9" * 30, "-", "KO", " ", "charge", "(", ".", ",", "/", "²", "٣", "ss", "🙂"]
    chance, read = random.Random(1), 0
    for _ in range(3000):
        try:
            cell = read_cell("".join(chance.choices(parts, k=chance.randint(0, 4))), "speed")
        except Fault:
            continue
        read += 1
        assert read_cell(cell.written(), "speed") == cell
    assert read


def test_the_48_powers_fill_12_colours_in_4_rows():
    assert len({(COLOR_OF[power], ROW_OF[power]) for power in ROW_OF}) == 48
    assert (COLOR_OF["Outwit"], ROW_OF["Outwit"]) == ("black", "damage")


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_printed_name_of_a_power_reads_back(open_set, language):
    words = open_set(f"language: {language}\n" + characters())[0].words
    assert [
        read_cell(f"9 {power_name(power, words)}", row).power for power, row in ROW_OF.items()
    ] == list(ROW_OF)


@pytest.mark.parametrize(
    ("fields", "sizes", "passengers", "speeds"),
    [
        ({}, ["tiny"], 1, [9, 8, 1]),
        ({"size": "tiny"}, [], 0, [10, 9, 2]),
        ({"size": "giant"}, ["tiny", "standard"], 1, [9, 8, 1]),
        ({"movement": "wing"}, ["tiny", "standard"], 1, [9, 8, 1]),
        ({"passenger": "carry"}, ["tiny", "standard"], 1, [9, 8, 1]),
        ({"movement": "wing", "passenger": 6}, ["tiny", "standard"], 6, [7, 6, 0]),
        ({"movement": "wing", "passenger": 0}, [], 0, [10, 9, 2]),
    ],
)
def test_carrying(derived, fields, sizes, passengers, speeds):
    stats = derived(**fields)
    assert stats["carry_sizes"] == sizes
    assert (stats["passengers"], stats["carry_speed"]) == (passengers, speeds)


def test_captors_terrain_and_objects(derived):
    stats = derived(range=4, attack="11 super strength, 10, 9 super strength")
    assert (stats["captor_speed"], stats["destroy_clicks"]) == ([7, 6, 0], [1, 2])
    assert (stats["throw_range"], stats["heavy_object_clicks"]) == (6, [1, 3])
    assert len(stats["inherent_abilities"]) == 10
    assert derived(range=9)["throw_range"] == 9
    assert "Hide" not in derived(size="giant")["inherent_abilities"]


def test_a_vehicle_has_no_hands_and_may_have_empty_cells(derived):
    stats = derived(vehicle=True, speed="10, -, 8", damage="-, 3, -")
    assert (stats["captor_speed"], stats["throw_range"]) == (None, None)
    assert (stats["carry_speed"], stats["destroy_clicks"]) == ([9, None, 7], [2])
    assert len(stats["inherent_abilities"]) == 6


def test_a_ko_inside_the_dial_counts_and_one_at_its_end_does_not(derived):
    rows = {"attack": "9, KO, 9", "defense": "9, KO, 9", "damage": "1, KO, 1"}
    stats = derived(speed="8, KO, 6, KO", **rows, points=[20, 10], starts=[1, 3])
    assert (stats["clicks"], stats["captor_speed"]) == (3, [5, None, 3])


LEADS = {"name": "Boss", "grants": ["leadership"]}


@pytest.mark.parametrize(
    ("fields", "leads"),
    [
        ({"damage": "4 leadership, 3, 2"}, True),
        ({"damage": "4, 3 leadership, 2"}, False),
        ({"damage": "4, 3 leadership, 2", "starts": 2}, True),
        ({"powers": [LEADS]}, True),
        ({"powers": [LEADS | {"cost": 5}]}, False),
        ({"powers": [LEADS | {"slot": "attack"}], "attack": "9 special, 9, 9"}, True),
        ({"powers": [LEADS | {"slot": "attack"}], "attack": "9, 9 special, 9"}, False),
    ],
)
def test_starting_with_leadership(derived, fields, leads):
    assert derived(**fields)["starts_with_leadership"] is leads


@pytest.mark.parametrize(
    ("fields", "severity", "code"),
    [
        ({"attack": "11 charge, 10, 9"}, "error", "power-in-wrong-row"),
        ({"attack": "11, 10"}, "error", "unequal-rows"),
        ({"attack": "11, 10, 9, 8"}, "error", "unequal-rows"),
        ({"attack": "11 10 9"}, "error", "bad-click"),
        ({"attack": "11, quake, 9"}, "error", "bad-click"),
        ({"attack": "11, -10, 9"}, "error", "out-of-range"),
        ({"attack": "11 quak, 10, 9"}, "error", "unknown-power"),
        ({"attack": "11 SS, 10, 9"}, "error", "ambiguous-power"),
        ({"attack": "11 special, 10, 9"}, "error", "special-without-power"),
        ({"attack": "11 special, 10, 9", "powers": [LEADS]}, "warning", "special-without-power"),
        ({"attack": "11, -, 9"}, "warning", "empty-cell"),
        ({"damage": "17, 3, 2"}, "warning", "unusual-value"),
        (dict.fromkeys(["speed", "attack", "defense", "damage"], "KO"), "error", "dial-length"),
        ({"powers": [{"name": "Zap", "slot": "attack"}]}, "warning", "power-without-box"),
        (
            {"powers": [{"name": "Zap", "slot": "attack", "cost": 5}], "attack": "9 sp, 9, 9"},
            "error",
            "cost-not-on-trait",
        ),
        ({"points": [50, 25]}, "error", "starts-mismatch"),
        ({"points": "1,800"}, "error", "starts-mismatch"),
        ({"starts": [1, 2]}, "error", "starts-mismatch"),
        ({"points": [50, 25], "starts": 1}, "warning", "shared-start"),
        ({"points": [50, 25], "starts": [1, 4]}, "error", "start-off-dial"),
    ],
)
def test_each_fault_is_reported_once(open_set, fields, severity, code):
    _, faults = open_set(characters(**fields))
    assert [(fault.severity, fault.code) for fault in faults] == [(severity, code)]


def test_the_card_prints_its_dial_legend_and_the_numbers_of_stats(printed, tmp_path):
    zap = {"name": "Zap", "slot": "attack", "grants": ["super strength"], "text": "Sparks fly."}
    pdf = printed(range=8, passenger=2, attack="11, 10 special, 9 special", powers=[zap])
    stats = json.loads(run("stats", tmp_path / "set.yaml", "--json").out)[0]["derived"]
    assert (stats["carry_speed"], stats["captor_speed"]) == ([8, 7, 0], [7, 6, 0])
    text = pdf_text(pdf)
    for words in (
        "18 17 16 KO", "Charge 1", "Zap (2–3). Sparks fly. Grants Super Strength.",
        "Carrying 2 8 7 0", "With Innocent 7 6 0", "on clicks 1–2", "8 squares for 2 damage",
    ):  # fmt: skip
        assert words in text


def test_each_derived_row_has_its_own_line_above_the_footer(printed):
    labels = ["Damage", "Carrying", "With Innocent", "Light object", "Carries", "HeroClix"]
    with pdfium.PdfDocument(printed()) as document:
        text = document[0].get_textpage()
        bottoms = [text.get_charbox(text.search(label).get_next()[0])[1] for label in labels]
    assert all(upper - lower >= 6 for upper, lower in pairwise(bottoms))


def test_point_values_that_share_a_starting_line_are_listed_together(printed):
    text = pdf_text(printed(points=[90, 60, 30], starts=[1, 1, 2]))
    assert "90 or 60 pts on click 1, 30 pts on click 2." in text


def test_the_longest_name_and_text_print_whole(printed):
    words = [f"word{number:04}" for number in range(208)]
    name = "Montgomery Wallingford, Master of Machines"
    pdf = printed(name=name, powers=[{"name": "Saga", "text": " ".join(words)}])
    text = pdf_text(pdf)
    assert name.upper() in text
    assert [word for word in words if word not in text] == []
    assert min(font_sizes(pdf)) >= 6


def test_a_power_fills_its_cell_with_its_colour(printed):
    picture = raster(printed(speed="10 sidestep, 9, 8"), dpi=72)
    colors = picture.getcolors(picture.width * picture.height)
    assert sum(n for n, (r, g, b) in colors if r > 240 and 150 < g < 190 < b < 220) > 150


def test_the_largest_dial_prints_whole_in_spanish(printed):
    rows = {"speed": "21 charge", "attack": "16 quake", "defense": "21 barrier", "damage": "8"}
    points = list(range(1800, 1300, -20))
    dial = {row: [cell] * 25 for row, cell in rows.items()}
    pdf = printed("--lang", "es", points=points, starts=list(range(1, 26)), **dial)
    text = pdf_text(pdf)
    assert all(str(each) in text for each in points)
    assert "Terremoto 1–25" in text
    assert min(font_sizes(pdf)) >= 6


@pytest.mark.slow
def test_the_longest_dial_prints_with_a_new_power_on_every_click(folder):
    rows = {row: [power for power in ROW_OF if ROW_OF[power] == row] for row in ROW_OF.values()}
    dial = {row: [f"3 {powers[n % 12]}" for n in range(99)] for row, powers in rows.items()}
    path = write_set(folder, "game: heroclix\n" + characters(**dial))
    assert run("build", path)[0] == 0
    text = " ".join(pdf_text(folder / "output/set/cards.pdf").split())
    assert "Leadership" in text and ", ".join(map(str, range(3, 100, 12))) in text
