import os
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from cardgen.pipeline import session

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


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
