"""The preview's server, without a browser."""

import io
import json
import zipfile
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from tests.support import TOKEN_SET, not_on_windows, pdf_text, run, write_set
from tools.browser import previewing

pytestmark = pytest.mark.process


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("preview")


@pytest.fixture(scope="module")
def served(home):
    write_set(home, TOKEN_SET, "given.yaml")
    write_set(home, TOKEN_SET, "other.yaml")
    settings = {"CARDGEN_CONFIG": str(home / "none.toml")}
    with previewing(home, "given.yaml", variables=settings) as preview:
        yield preview


@pytest.fixture
def client(served):
    with connect(served) as connected:
        yield connected


def connect(preview):
    return httpx.Client(base_url=preview.address, trust_env=False, timeout=60)


def test_it_listens_on_loopback_only(served):
    sockets = psutil.Process(served.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://cards.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.get("/events", headers=headers).status_code == 403
    assert client.post("/download", json={}, headers=headers).status_code == 403


def test_the_page_has_a_strict_policy_under_either_name(client):
    answer = client.get("/", headers={"Host": f"localhost:{client.base_url.port}"})
    policy = answer.headers["Content-Security-Policy"]
    assert answer.status_code == 200
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_only_the_given_sets_are_served(client):
    assert client.post("/download", json={"set": "given"}).content.startswith(b"%PDF")
    assert client.post("/download", json={"set": "other"}).status_code == 422
    assert client.post("/sheets", json={"set": "other"}).json() == []
    for address in ("/given.yaml", "/static/given.yaml", "/faces/0/96.png", "/sheets/0/0/96.png"):
        assert client.get(address).status_code == 404


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"labels": "other.yaml"}, "is not a label stock"),
        ({"paper": "b9"}, "is not a paper size"),
        ({"backs": "long", "offset": "far"}, "takes X,Y"),
        ({"to": "png", "dpi": "many"}, "dpi cannot be read"),
    ],
)
def test_a_bad_choice_is_explained(client, choices, cause):
    answer = client.post("/download", json=choices)
    assert answer.status_code == 422
    assert cause in answer.text


def test_a_saved_object_names_images_that_stay_and_its_zip_names_no_folder(client, home):
    archive = zipfile.ZipFile(io.BytesIO(client.post("/download", json={"to": "tts"}).content))
    assert not any(bytes(home) in archive.read(name) for name in archive.namelist())
    assert b"--base-url" in archive.read("given/tts/README.txt")
    saved = (home / "output/given/tts/given.json").read_text()
    images = list((home / "output/given/tts/images").rglob("*.png"))
    assert images
    assert all(each.resolve().as_uri() in saved for each in images)


def test_a_broken_set_leaves_nothing_in_the_output_folder(folder):
    write_set(folder / "content", TOKEN_SET, "good.yaml")
    write_set(folder / "content", TOKEN_SET.replace("Doctor", "Doctor " * 14), "long.yaml")
    with previewing(folder) as preview, connect(preview) as client:
        answer = client.post("/download", json={"to": "tts", "dpi": 30})
        (left_out,) = client.get(answer.headers["Cardgen-Report"]).json()["left_out"]
    assert (left_out["set"], left_out["whole"]) == ("long", True)
    assert "good/tts/good.json" in zipfile.ZipFile(io.BytesIO(answer.content)).namelist()
    assert sorted(each.name for each in (folder / "output").iterdir()) == [".cardgen", "good"]


def test_a_busy_port_is_one_line(served, folder):
    port = urlsplit(served.address).port
    ran = run("preview", "--no-open", "--port", port)
    assert (ran.code, ran.err) == (1, f"error: port {port} is in use; choose another with --port\n")


@not_on_windows("Ctrl-C for one process")
def test_the_usual_options_and_ctrl_c_with_a_page_open(folder):
    write_set(folder, "name,evasion\nDoctor,4\n", "cast.csv")
    options = "cast.csv", "--as", "heroclix.innocents", "--lang", "es"
    with previewing(folder, *options) as preview, connect(preview) as client:
        assert "EVASIÓN" in pdf_text(client.post("/download", json={}).content).replace(" ", "")
        with client.stream("GET", "/events") as events:
            lines = events.iter_lines()
            sent = next(line for line in lines if '"pieces"' in line).removeprefix("data: ")
            assert json.loads(sent)["pieces"][0]["derived"]["move"] == 4
            assert preview.stop() == (0, "Preview stopped.\n")
