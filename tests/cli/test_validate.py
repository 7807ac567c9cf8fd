import json

from tests.support import BAD_SET, ROOT, TOKEN_SET, run, write_set

WARNED_SET = "game: heroclix\nreminders:\n  - name: Odd\n    text: Roll {nonsense}.\n"


def test_a_good_set_passes_and_nothing_is_written(folder):
    path = write_set(folder, TOKEN_SET)
    assert run("validate", path) == (0, "Checked 1 set: 0 errors, 0 warnings.\n", "")
    assert list(folder.iterdir()) == [path]


def test_a_fault_prints_as_the_manual_shows(folder):
    code, out, err = run("validate", write_set(folder, BAD_SET, "town.yaml"))
    assert (code, err) == (1, "")
    assert out.startswith("town.yaml:4:14: error: ")
    assert out in (ROOT / "docs" / "reference/commands.md").read_text(encoding="utf-8")


def test_json(folder):
    code, out, _ = run("validate", "--json", write_set(folder, BAD_SET))
    (fault,) = json.loads(out)
    assert code == 1
    assert list(fault) == ["severity", "code", "file", "line", "column", "message", "hint"]
    assert list(fault.values())[:5] == ["error", "bad-number", "set.yaml", 4, 14]


def test_warnings_fail_only_when_strict(folder):
    path = write_set(folder, WARNED_SET)
    code, out, _ = run("validate", "--quick", path)
    assert code == 0
    assert "set.yaml:4:11: warning: " in out
    assert run("validate", "--quick", "--strict", path).code == 1


def test_faults_are_sorted_and_a_shared_one_appears_once(folder):
    write_set(folder, "game: heroclix\nuse: [z.yaml]\n", "a.yaml")
    write_set(folder, BAD_SET + "\n" * 6 + "  - {name: Nurse, evasion: x}\n", "m.yaml")
    write_set(folder, BAD_SET, "z.yaml")
    faults = json.loads(run("validate", "--quick", "--json", folder).out)
    places = [(fault["file"], fault["line"]) for fault in faults]
    assert places == [("m.yaml", 4), ("m.yaml", 11), ("z.yaml", 4)]


def test_faults_of_layout_are_those_that_build_reports(folder):
    path = write_set(folder, TOKEN_SET.replace("Doctor", "Doctor of Philosophy " * 9))
    assert run("validate", "--quick", path).code == 0
    checked, built = run("validate", path), run("build", path)
    assert (checked.code, built.code) == (1, 1)
    assert checked.out.startswith("set.yaml:3:")
    assert checked.out.splitlines()[:-1] == built.err.splitlines()[:-1]


def test_allow_opens_another_folder(folder):
    write_set(folder, TOKEN_SET, "shared/people.yaml")
    path = write_set(folder, "game: heroclix\nuse: [../shared/people.yaml]\n", "mine/set.yaml")
    assert json.loads(run("validate", "--json", path).out)[0]["code"] == "outside-folder"
    assert run("validate", "--json", "--allow", "shared", path) == (0, "[]\n", "")
