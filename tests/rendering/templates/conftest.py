import pytest


@pytest.fixture(autouse=True)
def in_its_own_folder(tmp_path, monkeypatch):
    (tmp_path / "deck").mkdir()
    monkeypatch.chdir(tmp_path / "deck")
