import json

import pytest

import cardgen
from cardgen.pipeline.options import Request
from cardgen.pipeline.rendered_sets import no_progress
from cardgen.preview.live.sets import LiveSets
from tests.support import run, write_set

STATS = "life: 5, move: 5, range: 1, attack: 3, defense: 3"


def army(folder, name, *costs, top="", stats=STATS):
    units = (f"  - {{name: Unit {n}, {stats}, points: {cost}}}\n" for n, cost in enumerate(costs))
    return write_set(folder, f"game: heroscape\n{top}\ncharacters:\n{''.join(units)}", name)


def priced(folder, *trusted):
    against = army(folder, "ours.yaml", *trusted)
    return cardgen.balance(army(folder, "new.yaml", 300), against=against)[0]


def test_the_estimate_and_the_reasons_move_to_the_scale(folder):
    plain = cardgen.balance(army(folder, "new.yaml", 300))[0]
    ours = priced(folder, 300, 300, 300)
    assert (plain.verdict, ours.verdict, ours.estimate) == ("dear", "fair", 300)
    before, after = (int(each.reasons[0].split()[-1]) for each in (plain, ours))
    assert after / before == pytest.approx(300 / plain.estimate, rel=0.05)
    out = run("balance", folder / "new.yaml", "--against", folder / "ours.yaml").out
    assert "times published prices, from 3 trusted prices in ours.yaml" in out


def test_an_odd_price_is_ignored_and_doubt_widens_the_range(folder):
    assert priced(folder, 300, 300, 3000).estimate == 300
    groups = [300] * 20, [300] * 3, [170, 300, 530]
    many, few, split = (each.high - each.low for each in (priced(folder, *g) for g in groups))
    assert many < few < split


@pytest.mark.parametrize("others", [2, 70])
def test_a_figures_own_points_never_price_it(folder, others):
    def first(points):
        path = army(folder, "own.yaml", points, *range(280, 280 + others), top="against: .")
        figure = cardgen.balance(path)[0]
        return figure.estimate, figure.low, figure.high

    assert first(250) == first(350) == first("")


def test_a_figure_alone_with_itself_has_no_verdict(folder):
    (figure,) = cardgen.balance(army(folder, "own.yaml", 50, top="against: own.yaml"))
    assert figure.verdict is None
    assert "No other figure" in figure.reasons[0]


def test_the_option_takes_a_spreadsheet_and_overrides_the_setting(folder):
    path = army(folder, "new.yaml", 300, top="against: gone.yaml")
    table = write_set(folder, "Name,Pts,Life,MVE,RGE,ATK,DEF\nOx,240,5,5,1,3,3\n", "ours.csv")
    assert json.loads(run("balance", path, "--against", table, "--json").out)[0]["estimate"] == 240
    assert cardgen.validate(path, quick=True) == []


@pytest.mark.parametrize(
    ("against", "code"),
    [
        ("gone.yaml", "missing-file"),
        ("../ours.yaml", "outside-folder"),
        ("..", "outside-folder"),
        ("clix.yaml", "wrong-game"),
        ("free.yaml", "no-scale"),
        ("faulty.yaml", "no-scale"),
    ],
)
def test_what_sets_no_scale_is_reported_at_the_setting(folder, against, code):
    army(folder, "ours.yaml", 300)
    (inner := folder / "inner").mkdir()
    army(inner, "free.yaml", 0, "")
    army(inner, "faulty.yaml", "lots")
    write_set(inner, "game: heroclix\n", "clix.yaml")
    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.balance(army(inner, "new.yaml", 300, top=f"against: {against}"))
    here = [each for each in raised.value.diagnostics if each.file.endswith("new.yaml")]
    assert [(each.code, each.line) for each in here] == [(code, 2)]


def test_a_circle_is_a_warning(folder):
    army(folder, "b.yaml", 200, top="against: c.yaml")
    army(folder, "c.yaml", 100, top="against: a.yaml")
    ran = run("balance", "--json", army(folder, "a.yaml", 300, top="against: b.yaml"))
    assert (ran.code, json.loads(ran.out)[0]["estimate"]) == (0, 200)
    assert "goes in a circle: c.yaml" in ran.err


@pytest.mark.slow
def test_the_preview_follows_the_trusted_file(folder):
    path = army(folder, "new.yaml", 300, top="against: ours.yaml")
    live = LiveSets(Request((path,), jobs=1))
    for points, estimates in ((200, [200]), ("lots", []), (400, [400])):
        (shown,) = live.refresh([army(folder, "ours.yaml", points).resolve()], no_progress)
        assert [each.estimate for each in shown.pieces[0].prices] == estimates
        assert not shown.broken


def test_a_superhero_has_a_verdict_only_beside_other_superheroes(folder):
    hero = "life: {}, move: 6, range: 1, attack: 5, defense: 5, powers: [Super Strength]"
    path = army(folder, "new.yaml", 220, stats=hero.format(5))
    heroes = army(folder, "heroes.yaml", 240, 250, 260, stats=hero.format(6))
    plain = army(folder, "plain.yaml", 140, 150, 160)
    verdicts = [cardgen.balance(path, against=each)[0].verdict for each in (None, plain, heroes)]
    assert verdicts == [None, None, "fair"]
