import os
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
import typer

from cardgen.cli.app import app
from tests.support import BAD_SET, ROOT, TOKEN_SET, run, run_process, write_set

COMMAND = [sys.executable, "-m", "cardgen"]


@pytest.mark.process
def test_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run_process("--version") == (0, f"cardgen {version}\n", "")


def test_every_command_and_option_is_documented():
    manual = (ROOT / "docs" / "reference/commands.md").read_text(encoding="utf-8")
    sections = dict(part.split("\n", 1) for part in manual.split("\n## "))
    group = typer.main.get_command(app)
    assert {"build", "validate", "stats", "doctor"} <= set(group.commands)
    assert all(flag in manual for option in group.params for flag in option.opts)
    for name, command in group.commands.items():
        text = sections[name] + sections["Choosing sets"]
        text += sections["preview"] * ("[the preview's options]" in text)
        for option in command.params:
            assert option.help, (name, option.name)
            for flag in (flag for flag in option.opts if flag.startswith("-")):
                assert f"`{flag}`" in text or f"`{flag} " in text, (name, flag)


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["build", "--frobnicate"], "frobnicate"),
        (["build", "nowhere.yaml"], "nowhere.yaml"),
        (["build", "--paper", "napkin"], "napkin"),
        (["build", "--bleed", "3"], "3mm"),
        (["build", "--bleed", "-1mm"], "bleed"),
        (["build", "--bleed", "1in"], "bleed"),
        (["validate", "--lang", "klingon"], "klingon"),
        (["stats", "--allow", "nowhere"], "nowhere"),
    ],
)
def test_wrong_usage_exits_2(folder, args, named):
    code, out, err = run(*args)
    assert (code, out) == (2, "")
    assert named in err
    assert not list(folder.iterdir())


@pytest.mark.process
@pytest.mark.parametrize("args", [["--help"], ["stats"], ["validate", "--quick"]])
def test_quick_commands_do_not_import_weasyprint(folder, args):
    code, _, imports = run_process(*args, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert code == 0
    assert "cardgen.cli.app" in imports
    assert "weasyprint" not in imports


@pytest.mark.process
@pytest.mark.parametrize(
    ("args", "expected"), [(["validate", "--quick"], 1), (["stats"], 1), (["--help"], 0)]
)
def test_an_ascii_console_gets_no_traceback(folder, args, expected):
    write_set(folder, TOKEN_SET.replace("Doctor", "医者"), "content/médico.yaml")
    write_set(folder, BAD_SET.replace("four", "四"), "content/bad.yaml")
    code, out, err = run_process(*args, env={"PYTHONIOENCODING": "ascii"})
    assert code == expected
    assert out and (out + err).isascii()
    assert "Traceback" not in err


@pytest.mark.process
@pytest.mark.parametrize("args", [["stats"], ["stats", "--json"], ["validate", "--quick"]])
def test_a_closed_pipe_gets_no_traceback(folder, args):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *args], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.process
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("args", [["stats"], ["stats", "--json"], ["schema"], ["doctor"]])
def test_a_full_disk_behind_stdout_is_a_clear_error(folder, args):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, *args], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "error: cannot write to standard output: no space left on device\n"


@pytest.mark.process
@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(folder):
    write_set(folder, TOKEN_SET, "[red]town.yaml")
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "TTY_INTERACTIVE": "1"}
    with subprocess.Popen(
        [*COMMAND, "build", "."], stdout=subprocess.PIPE, stderr=terminal, env=environment
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux says that the other end is closed
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert b"Wrote 1 file" in process.stdout.read()
    assert b"[red]town" in shown and b"1/1" in shown
