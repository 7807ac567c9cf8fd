import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cardgen.assets.emoji import CREDIT
from tests.support import BAD_SET, MIXED_SET, TOKEN_SET, pdf_text, run, run_process, write_set


def pdfs(output="output"):
    files = Path(output).rglob("*.pdf")
    return {file.relative_to(output).as_posix(): file.read_bytes() for file in files}


def test_each_kind_gets_a_file_and_a_line_of_summary(folder):
    write_set(folder, MIXED_SET.replace("4", "4\n    copies: 3"), "content/town/east.yaml")
    code, out, err = run("build")
    assert (code, err) == (0, "")
    assert set(pdfs()) == {"town/east/tokens.pdf", "town/east/cards.pdf"}
    assert out.splitlines()[:2] == [
        "output/town/east/tokens.pdf  3 tokens on 1 page",
        "output/town/east/cards.pdf   1 card on 1 page",
    ]
    assert "Wrote 2 files: 4 pieces on 2 pages." in out


def test_no_copies_means_no_file(folder):
    path = write_set(folder, TOKEN_SET + "    copies: 0\n")
    assert run("build", path) == (0, "set: nothing to print\n", "")
    assert not pdfs()


def test_only_sheets_with_stock_art_credit_it(folder):
    Image.new("RGB", (600, 600), "teal").save("own.png")
    write_set(folder, TOKEN_SET + "    art: own.png\n", "own.yaml")
    write_set(folder, TOKEN_SET + "    art: 🐈\n", "cat.yaml")
    assert run("build", folder).code == 0
    assert CREDIT in pdf_text("output/cat/tokens.pdf")
    assert CREDIT not in pdf_text("output/own/tokens.pdf")


def test_a_bad_set_keeps_its_pdfs_and_does_not_stop_the_others(folder):
    write_set(folder, MIXED_SET, "a.yaml")
    run("build", folder)
    before = pdfs()
    write_set(folder, BAD_SET, "a.yaml")
    write_set(folder, TOKEN_SET, "b.yaml")
    code, out, err = run("build", folder)
    assert code == 1
    assert err.startswith("a.yaml:4:14: error: ")
    assert "a: not built" in out
    assert before and before.items() < pdfs().items()
    assert "b/tokens.pdf" in pdfs()


@pytest.mark.process
def test_the_same_bytes_from_other_processes_and_folders(folder):
    for seed, place in enumerate(("here", "some/where else")):
        write_set(folder / place, MIXED_SET.replace("4", "4\n    art: 🐈"))
        env = {"PYTHONHASHSEED": str(seed + 1), "TZ": f"UTC+{seed}"}
        assert run_process("build", "set.yaml", cwd=place, env=env).code == 0
    assert len(pdfs("here/output")) == 2
    assert pdfs("here/output") == pdfs("some/where else/output")


# Sends itself the signal between a set's two PDFs: tokens.pdf is staged, cards.pdf is not.
SIGNAL_MIDWAY = """
import os, sys
from cardgen.cli import main
from cardgen.pipeline.printouts import Printout

number, pdf = int(sys.argv.pop()), Printout.pdf
Printout.pdf = lambda self: os.kill(os.getpid(), number) if self.kind == "cards" else pdf(self)
main()
"""


@pytest.mark.process
@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_an_interrupted_build_leaves_the_earlier_pdfs_whole(folder, name, code):
    run("build", write_set(folder, MIXED_SET))
    before = pdfs()
    write_set(folder, MIXED_SET.replace("Doctor", "Nurse"))
    done = subprocess.run(
        [sys.executable, "-c", SIGNAL_MIDWAY, "build", "set.yaml", str(signal.Signals[name].value)],
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a job may ignore it
    )
    assert done.returncode == code
    assert b"Traceback" not in done.stderr
    assert len(before) == 2 and pdfs() == before
    assert run("build", "set.yaml").code == 0
    assert "nurse" in pdf_text("output/set/tokens.pdf").lower()


def test_stale_files_go_and_the_users_stay(folder):
    write_set(folder, MIXED_SET, "content/a.yaml")
    renamed = write_set(folder, TOKEN_SET, "content/b.yaml")
    run("build")
    Path("output/a/mine.pdf").write_bytes(b"mine")
    write_set(folder, TOKEN_SET, "content/a.yaml")
    renamed.unlink()
    write_set(folder, BAD_SET, "content/c.yaml")
    assert run("build").code == 1
    assert set(pdfs()) == {"a/tokens.pdf", "a/mine.pdf", "b/tokens.pdf"}
    write_set(folder, TOKEN_SET, "content/c.yaml")
    assert run("build").code == 0
    assert set(pdfs()) == {"a/tokens.pdf", "a/mine.pdf", "c/tokens.pdf"}


def test_an_output_that_is_a_file_is_a_clear_error(folder):
    path = write_set(folder, TOKEN_SET)
    code, _, err = run("build", path, "-o", "set.yaml/out")
    assert code == 1
    assert "set.yaml is not a folder" in err


def test_one_blocked_set_does_not_stop_the_others(folder):
    write_set(folder, TOKEN_SET, "a.yaml")
    write_set(folder, TOKEN_SET, "b.yaml")
    write_set(folder, "in the way", "output/a")
    code, _, err = run("build", folder)
    assert code == 1
    assert "error: cannot write output/a" in err
    assert set(pdfs()) == {"b/tokens.pdf"}
