import pytest

from tools.tiny_model import tiny_model


@pytest.fixture(autouse=True)
def empty_cache(tmp_path_factory, monkeypatch):
    cache = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("CARDGEN_CACHE", str(cache))
    return cache


@pytest.fixture
def model(tmp_path_factory):
    from cardgen.cutouts.runtime import missing_runtime

    if missing := missing_runtime():
        pytest.skip(missing)
    path = tmp_path_factory.mktemp("model") / "tiny.onnx"
    path.write_bytes(tiny_model())
    return path
