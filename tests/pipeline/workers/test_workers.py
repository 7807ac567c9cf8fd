import io
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import cardgen
from cardgen.model.printed.drawings import Drawing, Glyphs, Typeface
from cardgen.pipeline import session
from cardgen.pipeline.workers import pipes, pool
from tests.support import MIXED_SET, TOKEN_SET, run, write_set

pytestmark = pytest.mark.process

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def tokens(count):
    entries = (f"  - name: Person {n}\n    evasion: 4\n" for n in range(count))
    return "game: heroclix\ninnocents:\n" + "".join(entries)


def files_in(folder):
    found = (path for path in Path(folder).glob("[!.]*/**/*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in found}


@pytest.fixture
def started(monkeypatch):
    processes, start = [], subprocess.Popen

    def recording(*args, **options):
        processes.append(start(*args, **options))
        return processes[-1]

    monkeypatch.setattr(pool.subprocess, "Popen", recording)
    return processes


def test_one_pool_draws_and_exports_many_sets_to_the_same_bytes(folder, monkeypatch, started):
    write_set(folder, tokens(6), "sets/a.yaml")
    write_set(folder, MIXED_SET, "sets/b.yaml")
    monkeypatch.setattr(session, "FACES_A_WORKER", 1)
    monkeypatch.setattr(session, "_HEAD_START", 1)
    for jobs in (1, 2):
        cardgen.export("sets", to="png,cut", dpi=60, output=str(jobs), jobs=jobs, cache=False)
    assert files_in("1") == files_in("2") != {}
    assert [each.poll() is not None for each in started] == [True, True]


def test_small_work_starts_no_worker(folder, started):
    assert run("build", write_set(folder, MIXED_SET), "--jobs", 4, "--no-cache").code == 0
    assert not started


def test_the_work_is_done_here_if_no_process_can_start(folder, monkeypatch):
    monkeypatch.setattr(session, "FACES_A_WORKER", 1)
    monkeypatch.setattr(sys, "executable", str(folder / "absent"))
    assert cardgen.build(write_set(folder, tokens(8)), jobs=2, cache=False)[0].files[0].pieces == 8


@pytest.mark.parametrize("command", ["build", "validate", "export --to png"])
def test_jobs_start_at_one(folder, command):
    ran = run(*command.split(), write_set(folder, TOKEN_SET), "--jobs", 0)
    assert ran.code == 2
    assert "--jobs takes a whole number from 1 up" in ran.err


def test_a_script_with_no_main_guard_runs_once_and_leaves_nothing(folder):
    write_set(folder, tokens(32))
    (folder / "temp").mkdir()
    script = "import cardgen, sys\nprint('start')\n"
    script += "cardgen.build('set.yaml', jobs=2, cache=False)\n"
    script += "print('weasyprint' in sys.modules)\n"
    script += "cardgen.build('set.yaml', only='person-1', cache=False)\n"
    command = [sys.executable, write_set(folder, script, "script.py")]
    said = subprocess.check_output(command, env=os.environ | {"TMPDIR": str(folder / "temp")})
    assert said.split() == [b"start", b"False"]
    assert not list((folder / "temp").iterdir())


@pytest.mark.parametrize(("remembered", "crossings"), [(2**30, 1), (0, 3)])
def test_a_font_crosses_the_pipe_once_and_is_held_once(monkeypatch, remembered, crossings):
    monkeypatch.setattr(pipes, "_MOST_REMEMBERED", remembered)
    font, wire = Typeface.of(b"the outlines"), io.BytesIO()
    pipe = pipes.Pipe(wire, wire)
    for number in range(3):
        pipe.send(Drawing.of(b"", bytes([number]), glyphs=(Glyphs(font, "a", "a"),)))
    assert wire.getvalue().count(font.data) == crossings
    wire.seek(0)
    received = [pipe.receive() for _ in range(3)]
    assert [each.stream for each in received] == [b"\0", b"\1", b"\2"]
    assert len({id(each.glyphs[0].typeface) for each in received}) == 1


def workers_of(build):
    children = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(status.read_text().rpartition(")")[2].split()[1]) == build.pid:
                children.append(int(status.parent.name))
    return children


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


@on_linux
@pytest.mark.parametrize(
    ("stop", "code", "line"),
    [
        (lambda build, workers: os.killpg(build.pid, signal.SIGINT), 130, "Interrupted."),
        (lambda build, workers: os.kill(workers[0], signal.SIGKILL), 1, "a worker process died"),
        (lambda build, workers: build.kill(), -9, None),
    ],
    ids=["ctrl-c", "dead worker", "dead build"],
)
def test_a_stopped_build_leaves_nothing_behind(folder, stop, code, line):
    cardgen.build(write_set(folder, TOKEN_SET))
    earlier, temp = files_in("output"), folder / "temp"
    temp.mkdir()
    build = subprocess.Popen(
        [sys.executable, "-m", "cardgen", "build", write_set(folder, tokens(900)), "-j", "2"],
        env=os.environ | {"TMPDIR": str(temp)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    )
    try:
        wait_until(lambda: len(list(temp.glob("*/cardgen-fonts-*"))) == 2)
        workers = workers_of(build)
        assert len(workers) == 2
        stop(build, workers)
        _, said = build.communicate(timeout=120)
    finally:
        build.kill()
    assert build.returncode == code
    if line:
        assert [line in each for each in said.splitlines()] == [True]
    else:
        wait_until(lambda: not any(map(is_running, workers)))
    assert not any(map(is_running, workers))
    assert not list(temp.iterdir())
    assert files_in("output") == earlier
