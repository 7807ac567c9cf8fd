"""Keeps `make quick` quick. The markers are explained in pyproject.toml.

A test that uses the `browser` or `firefox` fixture is marked by that alone. Any other marker is
written on the test, or on its whole file as `pytestmark`.
"""

import sys
import traceback
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
# A release's program is frozen, so it cannot carry a marker. The manual's examples are all built.
SLOW_FILES = (
    "promises/*/test_program.py",
    "docs/test_adding_a_game.py",
    "docs/test_examples.py",
    "docs/test_making_a_game.py",
)
STARTS = ("subprocess.Popen", "os.fork", "os.posix_spawn", "os.system")

_started = []


def _note_a_start(event, arguments):
    if event in STARTS:
        # Python itself may run `ldconfig` to find Pango, for whichever test draws first.
        callers = {frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(None)}
        if "ctypes.util" not in callers:
            _started.append(f"{event}{arguments[:2]}")


sys.addaudithook(_note_a_start)


@pytest.hookimpl(tryfirst=True)  # `-m` must see these markers
def pytest_collection_modifyitems(items):
    slow_files = {path for pattern in SLOW_FILES for path in TESTS.glob(pattern)}
    for item in items:
        if {"browser", "firefox"} & set(item.fixturenames):
            item.add_marker("browser")
        if item.path in slow_files:
            item.add_marker("slow")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fails a test that starts a process or a browser, itself or in a fixture, with no marker."""
    result = yield
    markers = {marker.name for marker in item.iter_markers()}
    for command in _started:
        if "playwright" in command and "browser" not in markers:
            pytest.fail("This test starts a browser, so it must use the `browser` fixture.")
        # Whether a slow test starts a process can depend on what the cache holds by then.
        if not markers & {"browser", "process", "slow"}:
            pytest.fail(f"This test needs @pytest.mark.process, as it starts {command[:300]}")
    return result


def pytest_runtest_logstart():
    _started.clear()
