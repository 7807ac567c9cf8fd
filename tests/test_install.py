"""Getting cardgen onto a machine: the package, Pango, make's checks and `cardgen doctor`."""

import ast
import ctypes.util
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import pypdfium2
import pytest
import typer

from cardgen.assets import system
from cardgen.cli import doctor
from tests.support import not_on_windows

ROOT = Path(__file__).parent.parent
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")


def run(*command, cwd):
    # A git hook that runs the tests would otherwise aim `git` at the project's own repository.
    env = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_", "PYTHONPATH"))}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "-w", "../dist", ".", cwd=source)
    return next(source.parent.glob("dist/*.whl"))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    settings = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), ("commit", "--no-verify", "-m", "Snapshot")):
        run("git", *settings, *step, cwd=source)
    return f"git+{source.as_uri()}"


def copy_of_the_tree(folder):
    for name in ("cardgen", "content", "templates"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def install(package, home):
    """An environment with its own cardgen, which borrows only the dependencies from this one."""
    run(sys.executable, "-m", "venv", "--without-pip", home, cwd=home.parent)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    pip = (sys.executable, "-m", "pip", "install", *OFFLINE, "--no-compile")
    run(*pip, "--target", paths["purelib"], package, cwd=home.parent)
    # Python does not follow the .pth files in a folder added this way, so the checkout stays out.
    borrowed = dict.fromkeys(sysconfig.get_path(name) for name in ("purelib", "platlib"))
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(borrowed))
    return Path(paths["scripts"], "python"), next(Path(paths["purelib"], "bin").glob("cardgen*"))


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder): path.read_bytes() for path in found}


def installed(package, tmp_path):
    """Installs a copy that holds every file of the tree, and gives an empty folder to use it in."""
    source = copy_of_the_tree(tmp_path / "source")
    python, script = install(package(source), tmp_path / "env")
    trees = [files_in(source / name) for name in ("cardgen", "content", "templates")]
    shutil.rmtree(source, ignore_errors=True)
    empty = tmp_path / "empty"
    empty.mkdir()

    where = "from cardgen.assets.folders import *; print(PACKAGE, CONTENT, TEMPLATES, sep='\\n')"
    for folder, tree in zip(run(python, "-c", where, cwd=empty).splitlines(), trees, strict=True):
        assert Path(folder).is_relative_to(tmp_path.resolve() / "env")
        held = files_in(Path(folder))
        assert [name for name, data in tree.items() if held.get(name) != data] == []
    return python, script, empty


@pytest.mark.process
def test_a_copy_installed_from_git_is_whole_and_prints(tmp_path):
    python, script, empty = installed(git_url, tmp_path)
    run(python, script, "init", "dnd", cwd=empty)
    run(python, script, "build", cwd=empty)
    assert list(empty.glob("output/**/*.pdf"))


@pytest.mark.process
def test_an_installed_wheel_prints_the_bundled_sets_in_an_empty_folder(tmp_path):
    python, script, empty = installed(wheel, tmp_path)
    run(python, script, "build", cwd=empty)

    content, output = ROOT / "content", empty / "output"
    sets = {path.relative_to(content).with_suffix("") for path in content.rglob("*.yaml")}
    assert {pdf.parent.relative_to(output) for pdf in output.rglob("*.pdf")} == sets
    tokens = pypdfium2.PdfDocument(output / "heroclix/innocents/tokens.pdf")
    text = "".join(page.get_textpage().get_text_range() for page in tokens)
    assert "doctor" in "".join(text.lower().split())

    run(python, script, "init", "dnd", cwd=empty)
    run(python, script, "init", "dnd", "--spreadsheet", cwd=empty)
    assert "Checked 2 sets" in run(python, script, "validate", "--quick", cwd=empty)


class Machine:
    """Stands in for a Linux without Pango, where any install command works."""

    def __init__(self, monkeypatch, *programs, root=False, password=False):
        self.ran, self.pango, self.password = [], None, password
        monkeypatch.setattr(sys, "platform", "linux")
        monkeypatch.setattr(os, "geteuid", lambda: 0 if root else 1000, raising=False)
        monkeypatch.setattr(shutil, "which", lambda name: name if name in programs else None)
        monkeypatch.setattr(subprocess, "run", self.run)
        monkeypatch.setattr(system, "pango_version", lambda: self.pango)

    def run(self, command, **options):
        refused = command[0] == "sudo" and self.password
        if not refused and command[-1] != "true":
            self.ran.append(" ".join(command))
            self.pango = (1, 50, 0)
        return subprocess.CompletedProcess(command, int(refused))


@pytest.mark.parametrize("program", ["apt-get", "dnf", "pacman", "apk", "zypper"])
def test_without_the_right_to_install_pango_it_gives_the_command(monkeypatch, program):
    machine = Machine(monkeypatch, program, "sudo", password=True)
    assert f"sudo {program} " in system.ensure_pango()
    assert "pango" in system.pango_command()
    assert machine.ran == []


@pytest.mark.parametrize(("root", "prefix"), [(True, ""), (False, "sudo -n ")])
def test_pango_is_installed_once_where_that_takes_no_password(monkeypatch, root, prefix):
    machine = Machine(monkeypatch, "dnf", "sudo", root=root)
    assert (system.ensure_pango(), system.ensure_pango()) == (None, None)
    assert machine.ran == [f"{prefix}dnf install -y pango"]


@pytest.mark.parametrize(
    ("platform", "advice", "ran"),
    [("darwin", "brew install pango", ["brew install pango"]), ("win32", "MSYS2", [])],
)
def test_macos_and_windows(monkeypatch, platform, advice, ran):
    machine = Machine(monkeypatch, "brew", "pacman")
    monkeypatch.setattr(sys, "platform", platform)
    system.ensure_pango()
    assert advice in system.pango_command()
    assert machine.ran == ran


def test_an_old_pango_is_named(monkeypatch):
    Machine(monkeypatch).pango = (1, 42, 4)
    assert "Pango 1.42 is too old" in system.ensure_pango()


@pytest.mark.slow
def test_doctor_passes_where_the_tests_run(capsys):
    doctor.doctor()
    assert {line.split()[0] for line in capsys.readouterr().out.splitlines()} == {"ok"}


def test_doctor_reports_all_that_is_missing_with_its_remedy(monkeypatch, capsys, tmp_path):
    Machine(monkeypatch, "dnf")
    monkeypatch.setattr(doctor, "TEMPLATES", tmp_path)
    with pytest.raises(typer.Exit) as raised:
        doctor.doctor()
    report = capsys.readouterr().out
    missing = [line.split()[1] for line in report.splitlines() if line.startswith("missing")]
    assert (raised.value.exit_code, missing) == (1, ["Pango", "WeasyPrint", "Templates", "Test"])
    assert "sudo dnf install -y pango" in report


@pytest.mark.slow
def test_doctor_fails_where_all_is_installed_but_nothing_can_be_drawn(monkeypatch, capsys):
    def broken(*_):
        raise TypeError("a library has changed")

    monkeypatch.setattr("cardgen.pipeline.session.draw_here", broken)
    with pytest.raises(typer.Exit):
        doctor.doctor()
    (line,) = (each for each in capsys.readouterr().out.splitlines() if each.startswith("missing"))
    assert "Test card" in line and "a library has changed" in line


@pytest.mark.process
@not_on_windows("shell for the Makefile")
@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ("sys.version_info = (3, 10, 0)", "needs Python 3.11 or newer"),
        ("sys.modules['ensurepip'] = None", f"install python3.{sys.version_info[1]}-venv"),
    ],
)
def test_make_stops_at_a_python_that_cannot_do_the_job(tmp_path, change, advice):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "sitecustomize.py").write_text(f"import sys\n{change}\n")
    done = subprocess.run(
        ["make", "-f", ROOT / "Makefile", f"PYTHON='{sys.executable}'"],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert advice in done.stderr
    assert not (tmp_path / ".venv").exists()


def weasyprints_loader():
    source = Path(find_spec("weasyprint").origin).parent / "text" / "ffi.py"
    return [each for each in ast.walk(ast.parse(source.read_bytes())) if isinstance(each, ast.Call)]


@pytest.mark.parametrize(
    ("name", "version"),
    [("gobject-2.0", 0), ("pango-1.0", 0), ("pangoft2-1.0", 0), ("harfbuzz", 0), ("fontconfig", 1)],
)
def test_every_name_that_weasyprint_tries_is_opened_and_searched_for(monkeypatch, name, version):
    calls = (each for each in weasyprints_loader() if getattr(each.func, "id", "") == "_dlopen")
    lists = ({argument.value for argument in call.args[1:]} for call in calls)
    (theirs,) = (names for names in lists if name in names)
    opened, sought = set(), set()

    def refuse(file):
        opened.add(file)
        raise OSError(file)

    monkeypatch.setattr(ctypes, "CDLL", refuse)
    monkeypatch.setattr(ctypes.util, "find_library", sought.add)
    assert system.load_library(name, version) is None
    assert theirs <= opened & sought


def test_windows_looks_in_weasyprints_folders_and_in_condas(monkeypatch):
    (call,) = (each for each in weasyprints_loader() if getattr(each.func, "attr", "") == "getenv")
    added = []
    with monkeypatch.context() as patch:
        patch.delenv("WEASYPRINT_DLL_DIRECTORIES", raising=False)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "add_dll_directory", added.append, raising=False)
        patch.setattr(Path, "is_absolute", lambda _: True)
        patch.setattr(Path, "is_dir", lambda _: True)
        system.reveal_libraries()
    assert added == [*call.args[1].value.split(";"), str(Path(sys.prefix, "Library", "bin"))]
