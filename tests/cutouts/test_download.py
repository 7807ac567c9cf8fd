"""Fetching the model, from a hub of the test's own."""

import hashlib
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from cardgen.cutouts import download
from tests.support import run
from tools.tiny_model import photo


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(self.server.length))
        self.send_header("ETag", '"tag"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.body)

    def log_message(self, *parts):
        pass


@pytest.fixture
def hub(model, folder, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Hub)
    server.body, server.status, server.asked = model.read_bytes(), 200, []
    server.length = len(server.body)
    monkeypatch.setattr(download, "SHA256", hashlib.sha256(server.body).hexdigest())
    monkeypatch.setattr(time, "sleep", lambda seconds: None)  # between the client's retries
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("HF_TOKEN", "private")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    photo().save("a.png")
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def files(cache):
    return [path for path in cache.rglob("*") if path.is_file()]


def test_it_is_fetched_once_with_progress_and_no_token(hub, empty_cache):
    steps = []
    assert not download.is_fetched()
    assert download.fetched_model(lambda *step: steps.append(step)).read_bytes() == hub.body
    assert len(steps) >= 2 and download.is_fetched() and len(files(empty_cache)) == 1
    path = "/onnx-community/ormbg-ONNX/resolve/main/onnx/model_quantized.onnx"
    assert (path, None) in hub.asked and not any(token for _, token in hub.asked)
    hub.asked.clear()
    assert run("cutout", "a.png").code == 0 and hub.asked == []


@pytest.mark.parametrize("fault", ["cut short", "other bytes", "not found", "busy"])
def test_a_failed_download_leaves_nothing_and_the_next_works(hub, empty_cache, fault):
    sound = hub.body
    hub.body = {"cut short": sound[:50], "other bytes": sound[::-1]}.get(fault, sound)
    hub.status = {"not found": 404, "busy": 503}.get(fault, 200)
    ran = run("cutout", "a.png")
    assert ran.code == 1 and ran.err.startswith("error: the model") and "--model" in ran.err
    assert files(empty_cache) == [] and not Path("a-cutout.png").exists()
    hub.body, hub.status = sound, 200
    assert run("cutout", "a.png").code == 0


def test_ctrl_c_leaves_nothing(hub, empty_cache):
    def interrupt(*step):
        if hub.asked:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        download.fetched_model(interrupt)
    assert files(empty_cache) == []


def test_a_damaged_copy_is_fetched_again(hub):
    download.fetched_model().write_bytes(hub.body[:50])
    assert download.fetched_model().read_bytes() == hub.body


def test_nothing_is_fetched_for_a_bad_photo_or_with_a_model_of_ones_own(hub, model):
    Path("notes.jpg").write_text("Buy more paint.")
    assert run("cutout", "notes.jpg").code == 1
    assert run("cutout", "a.png", "--model", model).code == 0
    assert hub.asked == []
