import ctypes
import os
import sys
from types import SimpleNamespace

import pytest

from cardgen.launcher import clicks


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(clicks, "IS_APP", True)

    def on(platform, terminal=None, program="cardgen", sharers=0):
        system = SimpleNamespace(platform=platform, argv=[program])
        kernel = SimpleNamespace(GetConsoleProcessList=lambda *_: sharers)
        desktop = SimpleNamespace(
            isatty=lambda _: bool(terminal), ttyname=lambda _: terminal, environ={"DISPLAY": ":0"}
        )
        monkeypatch.setattr(clicks, "sys", system)
        monkeypatch.setattr(clicks, "os", desktop)
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        return clicks.clicked_with([]) == []

    return on


def test_a_double_click_is_told_from_a_typed_command(app, monkeypatch, tmp_path):
    assert app("linux") and app("linux", "/dev/tty2") and not app("linux", "/dev/pts/0")
    assert app("win32") and app("win32", sharers=1) and not app("win32", sharers=2)
    monkeypatch.setenv("USERPROFILE" if os.name == "nt" else "HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert app("darwin") and app("darwin", "/dev/ttys001", sys.executable)
    assert not app("darwin", "/dev/ttys001")


def test_only_whole_paths_are_a_drop(app, tmp_path):
    assert clicks.clicked_with([str(tmp_path)]) == [str(tmp_path)]
    assert clicks.clicked_with(["build", str(tmp_path)]) is None


def test_the_installed_command_is_never_clicked(tmp_path):
    assert clicks.clicked_with([]) is None
    assert clicks.clicked_with([str(tmp_path)]) is None
