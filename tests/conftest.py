from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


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
