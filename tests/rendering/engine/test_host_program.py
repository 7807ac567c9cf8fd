"""A program that calls cardgen, and uses WeasyPrint itself."""

import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
import weasyprint

import cardgen
from tests.support import ROOT, write_set

pytestmark = pytest.mark.slow

NAMES_BEFORE_AND_AFTER = """
import importlib, pkgutil, sys, weasyprint

for found in pkgutil.walk_packages(weasyprint.__path__, "weasyprint."):
    importlib.import_module(found.name)

def names():
    modules = [module for name, module in sys.modules.items() if name.startswith("weasyprint")]
    classes = [each for module in modules for each in vars(module).values()
               if isinstance(each, type) and each.__module__.startswith("weasyprint")]
    return {(repr(owner), name): value for owner in modules + classes
            for name, value in vars(owner).items() if name != "__slotnames__"}

before = names()
import cardgen
cardgen.build(sys.argv[1], output=sys.argv[2], jobs=1, cache=False)
after = names()
print(len(before), [key for key in after if key not in before or after[key] is not before[key]])
"""


def own_set(folder, style="", name="Rule"):
    (folder / "templates/shared").mkdir(parents=True)
    (folder / "templates/shared/card.html").write_text("<p>{{ name }}</p>")
    (folder / "templates/shared/card.css").write_text(f"p {{ margin: 40pt; {style} }}")
    return write_set(folder, f"game: heroclix\nreminders: [{{name: {name}, text: {name}}}]")


@pytest.mark.process
def test_no_name_in_weasyprint_changes(tmp_path):
    path = own_set(tmp_path, "background: linear-gradient(gold, transparent)", "שלום עולם")
    line = [sys.executable, "-c", NAMES_BEFORE_AND_AFTER, path, tmp_path / "output"]
    count, changed = subprocess.check_output(line, cwd=ROOT, text=True).split(maxsplit=1)
    assert int(count) > 1000
    assert changed.strip() == "[]"


@pytest.fixture
def host():
    """It renders a faulty page in a thread of its own, until the test ends."""
    stop, started = Event(), Event()

    def render():
        while not stop.is_set():
            weasyprint.CSS(string="p { host-bogus: 1 }")
            started.set()
            stop.wait(0.001)

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(render)
        started.wait()
        yield
        stop.set()
        running.result()


def test_neither_sees_the_others_warnings(tmp_path, caplog, host):
    with caplog.at_level(logging.WARNING, "weasyprint"):
        (found,) = cardgen.validate(own_set(tmp_path, "colour: red"), jobs=1, cache=False)
    assert "colour" in found.message
    assert "host-bogus" in caplog.text
    assert "colour" not in caplog.text


def test_a_muted_log_stays_muted_and_hides_nothing_from_cardgen(tmp_path, caplog, host):
    with caplog.at_level(logging.CRITICAL, "weasyprint"):
        caplog.handler.setLevel(logging.NOTSET)
        caplog.clear()
        found = cardgen.validate(own_set(tmp_path, "colour: red"), jobs=1, cache=False)
        assert logging.getLogger("weasyprint").level == logging.CRITICAL
        assert not caplog.records
    assert [each.code for each in found] == ["ignored-style"]


def test_builds_in_several_threads_give_what_each_gives_alone(tmp_path):
    def build(number, output):
        folder = tmp_path / str(number)
        folder.mkdir(exist_ok=True)
        objects = ", ".join(f"{{name: Z {number} {n}, life: 3, defense: 2}}" for n in range(3))
        path = write_set(folder, f"game: heroscape\nobjects: [{objects}]")
        (built,) = cardgen.build(path, output=folder / output, jobs=1, cache=False)
        return built.files[0].path.read_bytes()

    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(build, range(3), ["together"] * 3))
    assert together == [build(number, "alone") for number in range(3)]
