import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.games.heroclix.rules.innocents import evasion_counts
from tests.support import font_sizes, pdf_text, run, write_set

CAST = """
innocents:
  - {name: Kid, evasion: 3, copies: 9}
  - {name: Doctor, evasion: 4, copies: 9}
  - {name: Actor, evasion: 5, copies: 9}
characters:
  - {name: Chief, points: 50, range: 0, speed: [8, 7], attack: [9, 9], defense: [17, 16],
     damage: [2 leadership, 2]}
  - {name: Heir, points: 50, range: 0, speed: [8, 7], attack: [9, 9], defense: [17, 16],
     damage: [2, 2 leadership]}
"""
HEIST = (
    "teams: [{name: Villains, figures: [Chief, {name: Thug, count: 3}, "
    "{name: Boss, leadership: true}]}, {name: Heroes, figures: 4}]"
)


def scenario(fields, rest=CAST):
    return f"scenarios:\n  - {{name: Heist, {fields}}}\n{rest}"


def but_for_one_team(faults):
    """One team is enough for most counts."""
    return [fault for fault in faults if fault.code != "one-team"]


def derived(card_set):
    return next(each.derived for each in card_set.records if each.name == "Heist")


@pytest.mark.parametrize(
    ("fields", "counts"),
    [
        (HEIST, {"3": 3, "4": 4, "5": 4}),  # 5 figures + 2 leaders, and 4
        (f"{HEIST}, innocents: [kid, Actor, Kid]", {"3": 5, "5": 6}),
        (f"{HEIST}, mode: Regular", {"3": 0, "4": 1, "5": 1}),
        ("mode: regular, teams: [{objects: 3, figures: [Chief]}]", {"3": 1, "4": 1, "5": 2}),
        ("teams: [{figures: [Heir]}]", {"3": 0, "4": 0, "5": 1}),
        ("teams: [{figures: [{character: Chief, count: 3}]}]", {"3": 2, "4": 2, "5": 2}),
        ("teams: [{figures: [{name: Chief}]}]", {"3": 0, "4": 0, "5": 1}),
        ("teams: 'Villains: Chief, 3; Heroes: 4'", {"3": 3, "4": 3, "5": 3}),
        ("teams: [{figures: 0}]", {"3": 0, "4": 0, "5": 0}),
    ],
)
def test_counts(open_set, fields, counts):
    card_set, faults = open_set(scenario(fields))
    assert but_for_one_team(faults) == []
    assert derived(card_set)["by_evasion"] == counts
    assert derived(card_set)["innocents"] == sum(counts.values())


@pytest.mark.slow
@given(st.integers(0, 60), st.sets(st.integers(2, 12), min_size=1))
def test_the_mix_is_that_of_dealing_from_the_highest_down(total, evasions):
    dealt = (sorted(evasions, reverse=True) * total)[:total]
    assert evasion_counts(total, evasions) == {each: dealt.count(each) for each in evasions}


@pytest.mark.parametrize(
    ("fields", "severity", "code"),
    [
        ("teams: [{figures: [Cheif]}]", "error", "unknown-reference"),
        ("teams: [{figures: 2}], innocents: [Nurse]", "error", "unknown-reference"),
        ("teams: [{figures: -1}]", "error", "out-of-range"),
        ("teams: [{figures: '2,5'}]", "error", "bad-number"),
        ("teams: []", "error", "missing-field"),
        ("mode: duel, teams: [{figures: 2}]", "error", "unknown-choice"),
        ("teams: [{figures: 28}]", "warning", "too-few-tokens"),
        ("mode: regular, teams: [{objects: 3}, {objects: 3}]", "warning", "many-innocents"),
        ("teams: [{figures: 2, objects: 1}]", "warning", "objects-ignored"),
        ("teams: [{name: Heroes}]", "warning", "no-figures"),
    ],
)
def test_each_fault_is_reported_once_on_its_line(open_set, fields, severity, code):
    _, faults = open_set(scenario(fields))
    found = [fault.as_json() for fault in but_for_one_team(faults)]
    assert [(f["severity"], f["code"], f["line"]) for f in found] == [(severity, code, 2)]


@pytest.mark.parametrize("fields", ["teams: [27]", "mode: regular, teams: [{objects: 5}]"])
def test_the_limits_themselves_earn_no_warning(open_set, fields):
    assert but_for_one_team(open_set(scenario(fields))[1]) == []


@pytest.mark.parametrize(
    ("rest", "codes", "counts"),
    [
        ("", ["too-few-tokens"], {"3": 1, "4": 1, "5": 2}),
        ("use: ['cardgen:heroclix/innocents']", [], {"3": 1, "4": 1, "5": 2}),
        ("innocents: [{name: Kid, evasion: 3, copies: 0}]", ["too-few-tokens"], {"3": 4}),
    ],
)
def test_where_the_evasions_come_from(open_set, rest, codes, counts):
    card_set, faults = open_set(scenario("teams: [2, 2]", rest))
    assert [fault.code for fault in faults] == codes
    assert derived(card_set)["by_evasion"] == counts


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "evasion", "reasons"),
    [("en", "Evasion", "5figures+2Leadership"), ("es", "Evasión", "5figuras+2Liderazgo")],
)
def test_the_card_prints_the_counts(folder, language, evasion, reasons):
    path = write_set(folder, f"game: heroclix\nlanguage: {language}\n{scenario(HEIST)}")
    assert run("build", path).code == 0
    text = "".join(pdf_text("output/set/cards.pdf").split())
    for count, value in [(3, 3), (4, 4), (4, 5)]:
        assert f"{count}×{evasion}{value}" in text
    assert reasons in text
    assert "Chief,3×Thug,Boss" in text
    assert min(font_sizes("output/set/cards.pdf")) >= 6


@pytest.mark.slow
@pytest.mark.parametrize(
    ("evasion", "squares"), [(3, "321123"), (9, "987654321123456789"), (12, "1212")]
)
def test_the_diagram_numbers_its_squares_at_any_evasion(folder, evasion, squares):
    cast = f"innocents: [{{name: Kid, evasion: {evasion}}}]"
    path = write_set(folder, f"game: heroclix\n{scenario('teams: [1]', cast)}")
    assert run("build", path).code == 0
    assert squares in "".join(pdf_text("output/set/cards.pdf").split())


PRICED = f"""{CAST}  - {{name: Duo, points: [90, 35], starts: [1, 2], speed: [8, 7], attack: [9, 9],
     defense: [17, 16], damage: [2 leadership, 2]}}
bystanders:
  - {{name: Dog, points: 5, speed: 8, attack: 9, defense: 16, damage: 1}}
  - {{name: Cat, speed: 8, attack: 9, defense: 16, damage: 1}}
"""


@pytest.mark.parametrize(
    ("figures", "points", "leaders"),
    [
        ("[Chief, {character: Heir, count: 2}, Dog]", 50 + 2 * 50 + 5, 1),
        ("[Duo]", 90, 1),
        ("[{character: Duo, points: 35}]", 35, 0),
        ("[Heir, {name: Thug, count: 3, points: 20}]", 50 + 3 * 20, 0),
        ("[Heir, {name: Thug, count: 0}]", 50, 0),
        ("[Heir, {name: Thug}]", None, 0),
        ("[Heir, Cat]", 50, 0),
        ("4", None, 0),
    ],
)
def test_a_teams_total(open_set, figures, points, leaders):
    card_set, faults = open_set(scenario(f"teams: [{{figures: {figures}}}, 1]", PRICED))
    team = derived(card_set)["by_team"][0]
    assert (faults, team["points"], team["leaders"]) == ([], points, leaders)


def test_the_known_figures_alone_may_cost_too_much(open_set):
    fields = "points: 80, teams: [{name: Mob, figures: [Duo, {name: Thug}]}, 1]"
    (fault,) = open_set(scenario(fields, PRICED))[1]
    assert "costs at least 90" in fault.message


@pytest.mark.slow
def test_the_card_prints_the_totals(folder):
    fields = "points: 300, teams: [{name: Watch, heroic: true, figures: [Duo, Heir]}, 1]"
    assert run("build", write_set(folder, f"game: heroclix\n{scenario(fields, PRICED)}")).code == 0
    text = pdf_text("output/set/cards.pdf")
    for words in ("300 points a team", "Watch, 140 pts", "Duo (90)", "Protectors"):
        assert words in text


RAID = """
characters:
  - {name: Boss, points: [60, 30], starts: [1, 2], speed: "8, 7", attack: "9, 9",
     defense: "17, 16", damage: "2 leadership, 2"}
bystanders:
  - {name: Goon, speed: 6, attack: 9, defense: 15, damage: 1, pieces: {token: %d}}
innocents: [{name: Clerk, evasion: 3, pieces: {token: 9}}]
scenarios:
  - name: Heist
    teams: [{figures: [%s, {character: Goon, count: 2}]}, {figures: [Goon]}]
"""


@pytest.mark.parametrize(("tokens", "codes"), [(2, ["too-few-tokens"]), (3, [])])
def test_a_bystander_with_no_points_is_free_and_needs_its_tokens(open_set, tokens, codes):
    card_set, faults = open_set(RAID % (tokens, "Boss"))
    assert [team["points"] for team in card_set.records[-1].derived["by_team"]] == [60, 0]
    assert [fault.code for fault in faults] == codes


def test_a_cost_that_leaves_leadership_open_is_an_error(open_set):
    (fault,) = open_set(RAID % (3, "{character: Boss, points: 45}"))[1]
    assert (fault.severity, fault.code) == ("error", "unknown-point-value")
    assert fault.upgrade.edits[0].value == "true"
    (fault,) = open_set(RAID % (3, "{character: Boss, points: 45, leadership: true}"))[1]
    assert fault.severity == "warning"
