import json

import pytest

import cardgen
from tests.support import BAD_SET, TOKEN_SET, run, write_set

STATS = "life: 5, move: 5, range: 1, attack: 3, defense: 3"
KEYS = ["set", "game", "name", "points", "estimate", "low", "high", "verdict", "reasons"]


def army(folder, *costs):
    units = (f"  - {{name: Unit {n}, {STATS}, points: {cost}}}\n" for n, cost in enumerate(costs))
    return write_set(folder, "game: heroscape\ncharacters:\n" + "".join(units), "army.yaml")


def test_the_table_the_json_and_the_api_agree(folder):
    path = army(folder, 5, 900, "")
    rows = json.loads(run("balance", "--json", path).out)
    assert [list(row) for row in rows] == [KEYS] * 3
    assert [row["verdict"] for row in rows] == ["cheap", "dear", None]
    assert rows == [vars(each) | {"reasons": [*each.reasons]} for each in cardgen.balance(path)]
    ran, first = run("balance", path), rows[0]
    expected = "Unit 0 5 {estimate} {low}-{high} underpriced {reasons[0]}".format(**first)
    assert ran.code == 0
    assert expected in " ".join(ran.out.split())
    assert ran.out.endswith("3 prices: 1 underpriced, 1 overpriced, 1 unpriced.\n")
    assert cardgen.validate(path, quick=True) == []


def test_strict_fails_unless_all_are_fair(folder):
    fair = cardgen.balance(army(folder, 1))[0].estimate
    codes = [run("balance", "--strict", army(folder, fair, n)).code for n in (fair, 1, 900, "")]
    assert codes == [0, 1, 1, 1]


def test_a_set_with_an_error_is_left_out(folder):
    paths = write_set(folder, BAD_SET), army(folder, 5)
    ran = run("balance", "--json", *paths)
    assert (ran.code, [row["set"] for row in json.loads(ran.out)]) == (1, ["army"])
    assert "set.yaml:4" in ran.err
    with pytest.raises(cardgen.CardgenError):
        cardgen.balance(paths)


def test_a_set_with_no_figures(folder):
    assert run("balance", "--strict", write_set(folder, TOKEN_SET)) == (
        0,
        "No figure to price.\n",
        "",
    )


def test_the_table_gives_four_reasons_unless_asked_for_all(folder):
    stats = "life: 5, move: 9, range: 7, attack: 5, defense: 5, size: huge"
    path = write_set(folder, f"game: heroscape\ncharacters: [{{name: Ox, {stats}}}]")
    assert run("balance", path).out.count("\n    ") == 4
    reasons = cardgen.balance(path)[0].reasons
    assert run("balance", path, "--all-reasons").out.count("\n    ") == len(reasons) > 4


def test_a_spreadsheet(folder):
    path = write_set(folder, "Name,Pts,Life,MVE,RGE,ATK,DEF\n[b]Ox,5,5,5,1,3,3\n", "units.csv")
    assert "[b]Ox" in run("balance", path, "--as", "heroscape.characters").out
