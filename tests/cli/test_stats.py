import json

from tests.support import BAD_SET, TOKEN_SET, run, write_set


def test_json_lists_entries_in_the_order_written(folder):
    text = """
        game: heroclix
        objects:
          - {name: Dumpster, weight: Heavy}
        innocents:
          - {name: Zookeeper, evasion: "4", copies: 0}
          - {name: Actor, evasion: 3}
    """
    write_set(folder, text, "town/east.yaml")
    code, out, err = run("stats", "--json", folder)
    dumpster, zookeeper, actor = rows = json.loads(out)
    assert (code, err) == (0, "")
    assert all(list(row) == ["set", "game", "section", "name", "fields", "derived"] for row in rows)
    assert list(actor.values())[:4] == ["town/east", "heroclix", "innocents", "Actor"]
    assert dumpster["fields"]["weight"] == "heavy"
    assert zookeeper["fields"]["evasion"] == 4
    assert {"move", "roll_needed", "capture_chance", "max_from_center"} <= set(actor["derived"])


def test_the_table_shows_the_same_numbers(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    path = write_set(folder, TOKEN_SET.replace("Doctor", "Dr [bold]No"))
    derived = json.loads(run("stats", "--json", path).out)[0]["derived"]
    (row,) = (line for line in run("stats", path).out.splitlines() if "Dr [bold]No" in line)
    assert [float(cell) for cell in row.split()[2:]] == [round(n, 3) for n in derived.values()]


def test_a_narrow_terminal_gets_a_row_for_each_stat(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    lines = run("stats", write_set(folder, TOKEN_SET)).out.splitlines()
    assert max(map(len, lines)) <= 40
    assert any(line.strip().startswith("capture chance") for line in lines)


def test_a_bad_set_is_left_out_and_the_json_stays_valid(folder):
    write_set(folder, BAD_SET, "bad.yaml")
    write_set(folder, TOKEN_SET, "good.yaml")
    code, out, err = run("stats", "--json", folder)
    assert code == 1
    assert [row["set"] for row in json.loads(out)] == ["good"]
    assert err.startswith("bad.yaml:4:14: error: ")
