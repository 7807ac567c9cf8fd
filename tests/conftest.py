import gc
import os
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import Environment

from cardgen.assets.folders import TEMPLATES
from cardgen.assets.system import reveal_libraries
from cardgen.pipeline import session
from cardgen.sandbox import Bounded

reveal_libraries()  # some tests import WeasyPrint themselves
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(50_000, 4, 4)  # as the command does, since looking for garbage more often is waste


def pytest_collection_finish():
    gc.freeze()  # the tests and their modules live to the end, so no collection need visit them


@pytest.fixture(autouse=True, scope="session")
def bundled_templates_compiled_once():
    """A set in a new folder has a new look, for which Jinja would compile each template again."""
    compiled = {}

    def once(compile):
        def compile_once(self, source, name=None, filename=None, *more, **options):
            is_bundled = isinstance(source, str) and str(filename).startswith(str(TEMPLATES))
            if more or options or not is_bundled:
                return compile(self, source, name, filename, *more, **options)
            key = type(self), self.autoescape, self.finalize, source, name, filename
            if key not in compiled:
                compiled[key] = compile(self, source, name, filename)
            return compiled[key]

        return compile_once

    with pytest.MonkeyPatch.context() as patch:
        for kind in (Environment, Bounded):
            patch.setattr(kind, "compile", once(kind.compile))
        yield


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """One cache for the whole session, which is never the developer's."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE", str(shared / "cache"))
        yield


@pytest.fixture(autouse=True, scope="session")
def no_workers_unless_asked():
    """The tests already fill every core, so a worker would only add the cost of its start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(session, "default_jobs", lambda: 1)
        yield


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    """Where the user's own cardgen.toml would be, so that a developer's is never read."""
    home = tmp_path_factory.getbasetemp() / "settings" / uuid4().hex
    monkeypatch.setenv("CARDGEN_CONFIG", str(home / "cardgen.toml"))
    return home / "cardgen.toml"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def deck(tmp_path, monkeypatch):
    """An empty working folder, with room beside it for what a set may not read."""
    (tmp_path / "deck").mkdir()
    monkeypatch.chdir(tmp_path / "deck")
