"""What must hold of every estimate, whatever the fitted weights are."""

import copy
import json
import re
from random import Random

import pytest

import cardgen
from cardgen.editor.saving.adding import new_entry
from cardgen.games import heroclix, heroscape
from cardgen.games.heroclix.rules.powers import ROW_OF, ROWS
from tests.support import ROOT

HERO = {
    "points": 80, "range": 6,
    "speed": ["9 running shot", 8, 8, 7, 7, 6], "attack": [11, 10, 10, 9, 9, 9],
    "defense": ["17 toughness", 17, 16, 16, 16, 15],
    "damage": ["3 outwit", "3 outwit", "2 outwit", 2, 2, 2],
}  # fmt: skip
UNIT = {"points": 80, "life": 5, "move": 5, "range": 1, "attack": 3, "defense": 3}
FIGURES = [("heroclix", HERO), ("heroscape", UNIT)]
SPANS = {"speed": (0, 16), "attack": (5, 14), "defense": (12, 21), "damage": (0, 7)}
TEXTS = (
    "Flying: It flies.", "Double Attack: It may attack one additional time.", "Calm: It waits.",
    "Bolt Special Attack: Range 6. Attack 4.", "Poke Special Attack: Range 1. Attack 1.",
)  # fmt: skip


@pytest.fixture
def priced(folder):
    def price(game, *entries, **settings):
        named = [{"name": f"Figure {n}"} | entry for n, entry in enumerate(entries)]
        path = folder / "set.yaml"
        path.write_text(json.dumps({"game": game, **settings, "characters": named}))
        return cardgen.balance(path)

    return price


def powers_of(row):
    return [power for power in ROW_OF if ROW_OF[power] == row]


def random_cell(random, row):
    return [random.randint(*SPANS[row]), random.choice([""] * 8 + powers_of(row))]


def character_and_better(random):
    clicks = random.randint(1, 11)
    before = {row: [random_cell(random, row) for _ in range(clicks)] for row in ROWS}
    before |= {"points": 50, "range": random.randint(0, 10), "targets": random.randint(1, 3)}
    after, row, click = copy.deepcopy(before), random.choice(ROWS), random.randrange(clicks)
    match random.randrange(6):
        case 0:
            after[row][click][0] += random.choice((1, 1, 70))
        case 1:
            for each in ROWS:
                after[each].append(random.choice(([0, ""], random_cell(random, each))))
        case 2:
            before[row][click][1], after[row][click][1] = "", random.choice(powers_of(row))
        case 3:
            after["powers"] = [{"name": "Knack", "grants": [random.choice(list(ROW_OF))]}]
        case 4:
            after[random.choice(("range", "targets"))] += 1
        case 5:
            extras = {"movement": "wing", "indomitable": True, "team_abilities": ["Mystics"]}
            after.update([random.choice(list(extras.items()))])
    for entry in (before, after):
        entry |= {row: [f"{value} {power}".strip() for value, power in entry[row]] for row in ROWS}
    return before, after


def unit_and_better(random):
    before = {stat: random.randint(0, 9) for stat in ("move", "range", "attack", "defense")}
    before |= {"life": random.randint(1, 9), "figures": random.randint(1, 5)}
    change = random.choice([*before, "powers", "powers"])
    *held, new = random.sample(TEXTS, random.randint(1, 4))
    before["powers"] = held
    return before, before | {change: before[change] + ([new] if change == "powers" else 1)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "pair", "settings"),
    [
        *(("heroclix", character_and_better, {"era": era}) for era in (2010, 2017, 2022)),
        ("heroscape", unit_and_better, {}),
    ],
)
def test_an_improvement_never_lowers_the_estimate(priced, game, pair, settings):
    random = Random(f"{game} {settings}")
    entries = [entry for _ in range(150) for entry in pair(random)]
    estimates = [figure.estimate for figure in priced(game, *entries, **settings)]
    gains = [after - before for before, after in zip(estimates[::2], estimates[1::2], strict=True)]
    assert min(gains) >= 0
    assert sum(gain > 0 for gain in gains) > 50


def test_no_fitted_weight_is_negative():
    files = list((ROOT / "cardgen").rglob("fitted.json"))
    assert len(files) == 2
    for file in files:
        assert min(map(min, json.loads(file.read_bytes())["formula"]["weights"].values())) >= 0


@pytest.mark.parametrize(("game", "entry"), FIGURES)
def test_only_the_verdict_reads_the_points_and_nothing_the_name(priced, game, entry):
    (first,) = priced(game, entry)
    costs = first.low - 1, first.low, first.high, first.high + 1
    figures = priced(game, *(entry | {"points": n, "name": f"Flying Outwit {n}"} for n in costs))
    assert [each.verdict for each in figures] == ["cheap", "fair", "fair", "dear"]
    assert {(each.estimate, each.low, each.high, each.reasons) for each in figures} == {
        (first.estimate, first.low, first.high, first.reasons)
    }


def test_a_reason_is_what_the_estimate_would_lose(priced):
    whole, without = priced("heroclix", HERO, HERO | {"damage": [3, 3, 2, 2, 2, 2]})
    worth = re.search(r"Outwit on clicks 1-3 adds (\d+)", "\n".join(whole.reasons))[1]
    assert int(worth) == pytest.approx(whole.estimate - without.estimate, abs=1)


def test_each_point_value_is_priced_from_its_own_click(priced):
    cut = HERO | {row: HERO[row][2:] for row in ROWS}
    top, lower, alone = priced("heroclix", HERO | {"points": [80, 40], "starts": [1, 3]}, cut)
    assert (top.points, lower.points) == (80, 40)
    assert top.estimate > lower.estimate == alone.estimate
    assert any(reason.startswith("Outwit on click 3 ") for reason in lower.reasons)


def test_a_dial_past_a_ko_is_priced_apart(priced):
    twice = HERO | {row: [*HERO[row], "KO", *HERO[row]] for row in ROWS}
    figures = priced("heroclix", HERO, twice | {"points": [80, 80], "starts": [1, 8]})
    assert [each.estimate for each in figures] == [figures[0].estimate] * 3


def test_an_optional_trait_and_ko_clicks_add_nothing(priced):
    trait = {"name": "Hired Help", "text": "A boon.", "cost": 10, "grants": ["Perplex"]}
    with_ko = HERO | {row: [*HERO[row], "KO"] for row in ROWS}
    figures = priced("heroclix", HERO, HERO | {"powers": [trait]}, with_ko)
    assert len({each.estimate for each in figures}) == 1


def test_the_era_sets_the_prices(priced):
    default, usual, early, last, beyond = (
        priced("heroclix", HERO, **era)[0]
        for era in ({}, {"era": 2017}, {"era": 2010}, {"era": 2022}, {"era": 2030})
    )
    assert default == usual
    assert early.estimate > usual.estimate > last.estimate == beyond.estimate
    assert "2030 is outside the data" in beyond.reasons[0]
    assert beyond.reasons[1:] == last.reasons


@pytest.mark.parametrize(
    ("game", "entry"),
    [
        ("heroclix", {"points": 10, "range": 99} | {row: [99] * 99 for row in ROWS}),
        ("heroscape", dict.fromkeys(UNIT, 99) | {"points": 10, "figures": 24}),
    ],
)
def test_a_giant_is_said_to_be_outside_the_data(priced, game, entry):
    (giant,) = priced(game, entry)
    assert giant.verdict is None
    assert giant.high < 5000
    assert "attack 99" in giant.reasons[1]
    assert all("outside the data" in reason.lower() for reason in giant.reasons[1:])


def dial(clicks, attack, defense, damage):
    values = zip(ROWS, (8, attack, defense, damage), strict=True)
    return {"points": 40} | {row: [value] * clicks for row, value in values}


def unit(life, attack, defense, **more):
    return UNIT | {"life": life, "attack": attack, "defense": defense} | more


STRONG = {"powers": ["Super Strength"]}
UNLIKE = {
    "heroclix": [
        dial(6, 14, 21, 3), dial(6, 10, 21, 3), dial(2, 13, 19, 2), dial(3, 12, 19, 3),
        dial(5, 14, 16, 2), dial(4, 10, 17, 7), dial(20, 9, 16, 2),
    ],
    "heroscape": [
        unit(4, 4, 4, **STRONG), unit(8, 8, 8, **STRONG), unit(7, 7, 7), unit(3, 11, 2),
        unit(1, 2, 2, figures=8), unit(3, 3, 3, figures=3), unit(1, 4, 3, figures=4, range=7),
    ],
}  # fmt: skip
ALIKE = {
    "heroclix": [HERO, dial(6, 10, 17, 3), dial(3, 8, 15, 1)],
    "heroscape": [UNIT, unit(5, 5, 5), unit(5, 4, 3, **STRONG), unit(1, 2, 2, figures=4)],
}


@pytest.mark.parametrize("game", UNLIKE)
def test_a_figure_unlike_the_data_has_an_estimate_and_a_reason_but_no_verdict(priced, game):
    for figure in priced(game, *UNLIKE[game]):
        assert (figure.verdict, figure.estimate > 0) == (None, True), figure.name
        assert figure.reasons[0].startswith("Too unlike the published figures")
    assert all(figure.verdict for figure in priced(game, *ALIKE[game]))


def test_few_published_figures_were_measured_to_have_no_verdict():
    for file in (ROOT / "cardgen").rglob("fitted.json"):
        assert json.loads(file.read_bytes())["measured"]["no_verdict"] <= 0.03


def test_a_defense_that_is_seldom_hit_costs_far_more(priced):
    figures = priced("heroclix", *(dial(6, 10, defense, 3) for defense in (17, 19, 20, 21)))
    estimates = [each.estimate for each in figures]
    assert estimates == sorted(set(estimates))
    assert estimates[-1] > 1.8 * estimates[0]


@pytest.mark.parametrize("game", UNLIKE)
def test_every_bundled_and_starter_figure_is_fair(game):
    starter = ROOT / "cardgen/games" / game / "starter.yaml"
    figures = [*cardgen.balance(ROOT / "content" / game), *cardgen.balance(starter)]
    assert len(figures) > 10
    # Captain Halyard is a superhero. A set in tests/promises reprints her, which fixes her stats.
    others = {(each.name, each.verdict) for each in figures if each.verdict != "fair"}
    assert others <= {("Captain Halyard", None)}


@pytest.mark.parametrize(("game", "entry"), FIGURES)
def test_worth_in_special_text_is_said_to_be_so(priced, game, entry):
    wordy = entry | {"powers": [{"name": "Scheme", "text": "Then something happens. " * 50}]}
    plain, special = priced(game, entry, wordy)
    assert "special text" in special.reasons[0]
    assert not any(re.search("special text|outside", each, re.I) for each in plain.reasons)


def test_a_kind_called_era_keeps_its_meaning(folder):
    text = "game: heroclix\ncustom: {era: {shape: card}}\nera: [{name: Golden Age}]\n"
    (folder / "old.yaml").write_text(f"{text}characters: [{json.dumps(HERO | {'name': 'Ann'})}]")
    assert [each.name for each in cardgen.balance(folder / "old.yaml")] == ["Ann"]


@pytest.mark.parametrize("game", [heroclix.HEROCLIX, heroscape.HEROSCAPE], ids=UNLIKE)
def test_the_editors_new_figure_and_the_manuals_first_are_fair(priced, folder, game):
    section = next(each for each in game.sections if each.prices)
    figures = priced(game.name, new_entry(game.name, section, [], ()))
    for page in (f"games/{game.name}.md", "how-to/balance.md"):
        blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)
        first = next(block for block in blocks if "\ncharacters:" in block)
        (folder / "manual.yaml").write_text(first, "utf-8")
        figures += cardgen.balance(folder / "manual.yaml")
    assert {each.verdict for each in figures} == {"fair"}
