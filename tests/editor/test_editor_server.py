"""Who may write, and where."""

import io
import json

import httpx
import psutil
import pytest
from PIL import Image

from tests.support import not_on_windows, write_set
from tools.browser import previewing

pytestmark = pytest.mark.process

TOWN = "game: heroclix\ninnocents:\n  - {name: Doctor, evasion: 4}\n"
DOCTOR = {"set": "town", "at": {"part": "entry", "name": "innocents"}}
SAVE = DOCTOR | {"base": {"name": "Doctor", "evasion": "4"}, "changed": {"evasion": "5"}}


def png(color):
    Image.new("RGB", (40, 30), color).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("editor")
    write_set(home / "content", TOWN, "town.yaml")
    write_set(home / "content" / "linked", TOWN, "town.yaml")
    (home / "elsewhere").mkdir()
    (home / "content" / "linked" / "art").symlink_to(home / "elsewhere")
    return home


@pytest.fixture(scope="module")
def editor(home):
    with previewing(home, name="edit", variables={"CARDGEN_CONFIG": str(home / "none")}) as running:
        yield running


@pytest.fixture
def client(editor):
    headers = {"Cardgen-Key": editor.key}
    with httpx.Client(base_url=editor.address, headers=headers, trust_env=False, timeout=60) as it:
        yield it


def upload(client, name, data, about=DOCTOR):
    query = {"about": json.dumps(about), "name": name}
    return client.post("/edit/upload", params=query, content=data)


def test_it_listens_on_loopback_alone(editor):
    sockets = psutil.Process(editor.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


@not_on_windows("Ctrl-C for one process")
def test_each_run_has_its_own_secret_and_leaves_an_empty_folder_empty(editor, editing, folder):
    other = editing()
    assert len(other.key) >= 32
    assert other.key != editor.key
    assert other.stop() == (0, "Editor stopped.\n")
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    "headers",
    [
        {"Cardgen-Key": ""},
        {"Cardgen-Key": "guess"},
        {"Cardgen-Key": "é".encode()},
        {"Host": "cards.example"},
        {"Origin": "https://cards.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_only_its_own_page_may_ask(client, home, headers):
    for name in ("save", "arrange", "create", "history", "upload", "form"):
        assert client.post(f"/edit/{name}", json=SAVE, headers=headers).status_code == 403
    assert client.get("/edit/picture", headers=headers).status_code == 403
    assert (home / "content" / "town.yaml").read_text() == TOWN


def test_the_secret_is_in_no_page_and_the_previews_routes_stay(client, editor):
    del client.headers["Cardgen-Key"]
    for address in ("/", "/static/shell/app.js", "/static/edit/session.js"):
        assert editor.key not in client.get(address).raise_for_status().text
    assert client.get("/preview").headers["location"] == "/?view=pieces"
    assert client.post("/download", json={"set": "town"}).content.startswith(b"%PDF")
    assert client.post(f"/edit/save?key={editor.key}", json=SAVE).status_code == 403


def test_a_picture_is_stored_beside_the_set_and_overwrites_none(client, home):
    names = ["My Cat.PNG", "my-cat.png", "my cat.png", "../../x.yaml", "..\\nul.png"]
    colors = ["red", "blue", "red", "red", "red"]
    paths = [upload(client, n, png(c)).json()["path"] for n, c in zip(names, colors, strict=True)]
    stems = ["my-cat", "my-cat-2", "my-cat", "x", "picture"]
    assert paths == [f"art/{stem}.png" for stem in stems]
    assert (home / "content" / "art" / "my-cat.png").read_bytes() == png("red")


def test_what_is_no_picture_or_too_large_is_refused(client, home):
    assert "is not a picture" in upload(client, "notes.png", b"hello").text
    chunks = (bytes(2**20) for _ in range(65))  # with no stated length
    answer = upload(client, "notes.png", chunks)
    assert (answer.status_code, answer.text) == (413, "this is larger than the limit of 64 MB")
    assert not list(home.rglob("notes*"))


def test_nothing_is_written_or_read_through_a_link_or_dots(client, home):
    answer = upload(client, "cat.png", png("red"), DOCTOR | {"set": "linked/town"})
    assert (answer.status_code, list((home / "elsewhere").iterdir())) == (422, [])
    outside = write_set(home, TOWN, "town.yaml")
    assert client.post("/edit/save", json=SAVE | {"set": "../town"}).status_code == 422
    assert outside.read_text() == TOWN
    (home / "private.png").write_bytes(png("red"))
    query = {"about": json.dumps(DOCTOR), "art": "../private.png"}
    assert "outside the folders" in client.get("/edit/picture", params=query).text


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("save", "{"),
        ("save", SAVE | {"changed": {"evasion": 5}}),
        ("save", SAVE | {"at": {"part": "entry", "index": -1}}),
        ("arrange", DOCTOR | {"action": "delete", "version": "old"}),
        ("create", {"title": " ", "game": "dnd"}),
        ("create", {"title": "A", "game": "dnd", "copy_of": "../../x"}),
        ("history", {"way": "undo"}),
    ],
)
def test_a_wrong_request_gets_a_reason(client, home, name, body):
    answer = client.post(f"/edit/{name}", content=body if body == "{" else json.dumps(body))
    assert answer.status_code in (409, 422)
    assert 10 < len(answer.text) < 200
    assert (home / "content" / "town.yaml").read_text() == TOWN
