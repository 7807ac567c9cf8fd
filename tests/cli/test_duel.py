import json

import pytest

import cardgen
from tests.support import BAD_SET, run, write_set

KEYS = ["set", "first", "second", "first_wins", "second_wins", "draw", "turns", "ignored"]


def army(folder, *units, stats="life: 1, attack: 1, defense: 0"):
    rows = (f"  - {{name: {unit}, move: 5, range: 1, {stats}}}\n" for unit in units)
    return write_set(folder, "game: heroscape\ncharacters:\n" + "".join(rows), "army.yaml")


def words(text):
    return " ".join(text.split())


def test_the_list_the_json_and_the_api_agree(folder):
    path = army(folder, "Ant, powers: [Flying]", "Bee", "Cat")
    rows = json.loads(run("duel", "--json", path).out)
    assert [list(row) for row in rows] == [KEYS] * 6
    assert rows == [vars(each) | {"ignored": [*each.ignored]} for each in cardgen.duel(path)]
    assert [(each.first, each.second, each.ignored) for each in cardgen.duel(path, only="cat")] == [
        ("Cat", "Ant", ("Flying",)),
        ("Ant", "Cat", ("Flying",)),
        ("Cat", "Bee", ()),
        ("Bee", "Cat", ()),
    ]
    listed = words(run("duel", path, "--only", "cat").out)
    assert "Bee 67% 33% 0% 2.0 33% 67% 0% 2.0 Not counted Ant: Flying" in listed
    assert "2 Bee 67 - 67" in words(run("duel", path).out)
    assert run("duel", path, "--only", "dog").code == 2


def test_a_grid_of_thirty_fits_the_terminal(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    out = run("duel", army(folder, *(f"Guard of the Very Long Road {n}" for n in range(30)))).out
    assert max(map(len, out.splitlines())) <= 80
    assert out.split().count("67") == 30 * 29


def test_figures_of_one_name_are_told_apart(folder):
    duels = cardgen.duel(army(folder, "Ant", "Ant", "Ant, id: queen"))
    assert {each.first for each in duels} == {"Ant [1]", "Ant [2]", "Ant [queen]"}


def test_what_cannot_fight_is_explained(folder):
    out = run("duel", army(folder, "Ant", "Bees, unit: squad")).out
    assert "Bees has no number of `figures`" in out and "this set has one" in out
    other = write_set(folder, "game: havokk\nreminders: []\n", "other.yaml")
    ran = run("duel", "--json", other)
    assert (ran.code, ran.out) == (0, "[]\n") and "has no duels" in ran.err
    assert run("duel", write_set(folder, BAD_SET, "bad.yaml")).code == 1
    huge = army(folder, "Ants", "Bees", stats="figures: 20, life: 99, attack: 30, defense: 30")
    assert "Ants against Bees is left out" in run("duel", huge).out
    with pytest.raises(cardgen.CardgenError, match=r"Ants against Bees .* 100,000,000 steps"):
        cardgen.duel(huge)


def test_too_many_steps_in_a_set_are_refused(folder):
    units = (f"Ants {n}, attack: {n}" for n in range(1, 31))
    path = army(folder, *units, stats="figures: 10, life: 20, defense: 3")
    ran = run("duel", path)
    assert ran.code == 1 and "300,000,000 steps; use `--only ID`" in words(ran.err)


def test_too_many_pairs_are_refused_but_one_figures_are_not(folder):
    path = army(folder, *(f"Ant {n}" for n in range(142)))
    with pytest.raises(cardgen.CardgenError, match=r"10,011 pairs.*--only"):
        cardgen.duel(path)
    assert len(cardgen.duel(path, only="ant-7")) == 2 * 141
