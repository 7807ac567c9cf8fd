"""A step changes all of its files or none, and no two editors overwrite each other."""

import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.editor.saving.writer import UndoStep, Writer
from cardgen.files.writing import FileChange, Stale
from cardgen.model.diagnostics import CardgenError

BEFORE = {"changed": b"old", "deleted": b"gone"}


def listing(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


@pytest.fixture
def step(folder):
    for name, data in BEFORE.items():
        (folder / name).write_bytes(data)
    files = ("deleted", b"gone", None), ("made", None, b"fresh"), ("changed", b"old", b"new")
    return UndoStep([FileChange(folder / name, *data) for name, *data in files], "all three")


def test_one_step_changes_makes_and_deletes_files(folder, step):
    writer = Writer([folder])
    writer.save(step)
    assert listing(folder) == {"changed": b"new", "made": b"fresh"}
    writer.undo()
    assert listing(folder) == BEFORE


@pytest.mark.parametrize("name", ["changed", "deleted", "made"])
def test_one_file_that_was_changed_elsewhere_stops_the_whole_step(folder, step, name):
    (folder / name).write_bytes(b"theirs")
    with pytest.raises(Stale):
        Writer([folder]).save(step)
    assert listing(folder) == BEFORE | {name: b"theirs"}


def test_a_file_that_cannot_be_replaced_takes_the_others_back(folder, step, monkeypatch):
    def unless_open(path, target, replace=Path.replace):
        if target.name == "changed":
            raise PermissionError(13, "It is open in another program")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", unless_open)
    with pytest.raises(CardgenError, match="open in another program"):
        Writer([folder]).save(step)
    assert listing(folder) == BEFORE


@pytest.mark.parametrize("held", [2, 100])
def test_on_windows_a_save_waits_briefly_for_an_open_file(folder, step, monkeypatch, held):
    refusals = [PermissionError(13, "Access is denied") for _ in range(held)]

    def as_windows(path, target, replace=Path.replace):
        if target.name == "changed" and refusals:
            refusals[-1].winerror = 5
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", as_windows)
    monkeypatch.setattr("time.sleep", lambda _: None)
    if held == 2:
        Writer([folder]).save(step)
        assert listing(folder) == {"changed": b"new", "made": b"fresh"}
    else:
        with pytest.raises(CardgenError, match=r"cannot write changed: .* open in another program"):
            Writer([folder]).save(step)
        assert listing(folder) == BEFORE


# The pause stands for a busy machine, at the worst moment: just after the file was compared.
ADDING = """
import sys, time
from pathlib import Path
from cardgen.files import writing

holds, file = writing.holds, Path(sys.argv[1])
writing.holds = lambda *given: (holds(*given), time.sleep(0.01))[0]
print(flush=True)
input()
added = 0
while added < 15:
    try:
        writing.replace_file(file, old := file.read_bytes(), old + sys.argv[2].encode())
        added += 1
    except writing.Stale:
        pass
"""


@pytest.mark.process
def test_every_write_of_two_processes_is_in_the_file(folder):
    (file := folder / "set.yaml").write_bytes(b"")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", ADDING, file, mark], **pipes) for mark in "ab"]
    for each in both:
        each.stdout.readline()
    for each in both:
        each.stdin.write(b"\n")
        each.stdin.flush()
    for each in both:
        each.communicate(timeout=60)
    assert sorted(file.read_text()) == ["a"] * 15 + ["b"] * 15
    assert list(folder.iterdir()) == [file]
