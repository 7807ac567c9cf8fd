import os
import socket
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname
from zipfile import ZipFile

import pytest

from tests.launcher.starts import desktop_in

pytestmark = [
    pytest.mark.process,
    pytest.mark.skipif(sys.platform != "linux", reason="it knows where Linux keeps these folders"),
]


@pytest.fixture
def desktop(tmp_path):
    with desktop_in(tmp_path) as made:
        yield made


def test_two_starts_at_once_share_one_app_which_a_crash_does_not_block(desktop):
    both = desktop.start(), desktop.start()
    first, second = desktop.shown(2)
    assert first == second
    assert desktop.ask("app/state").json()["open"]["path"] == str(desktop.documents / "cardgen")
    assert (desktop.state / "running.json").stat().st_mode & 0o077 == 0

    for name in ("state", "recent", "browse", "new_folder", "open", "drop", "quit"):
        assert desktop.ask(f"app/{name}", {"Cardgen-Key": "old"}).status_code == 403
    for name in ("../out", "", "nul", "cardgen"):
        made = desktop.ask("app/new_folder", path=str(desktop.documents), name=name)
        assert made.status_code == 422
    assert "much besides sets" in desktop.ask("app/open", path=str(desktop.home)).text

    # A dropped set goes to the app that runs, and the page of the folder before may not write.
    before = {"Cardgen-Project": desktop.ask("edit/start").json()["project"]}
    (club := desktop.home / "Dragón club").mkdir()
    (club / "town.yaml").write_text("game: heroclix\n")
    (club / "cardgen.toml").write_text("paper = 4 4")
    assert "cardgen.toml, line 1" in desktop.ask("app/open", path=str(club)).text
    (club / "cardgen.toml").unlink()
    assert desktop.start(club / "town.yaml").wait(120) == 0
    assert desktop.shown(3)[2] == first.replace("/#", "/?set=town#")
    assert desktop.ask("edit/create", before, title="Lost", game="dnd").status_code == 412

    with ZipFile(pack := desktop.home / "gift.cardgen.zip", "w") as archive:
        archive.writestr("gift.yaml", "game: dnd\n")
    desktop.ask("app/drop", path=str(pack))
    opened = desktop.ask("app/state").json()["open"]["path"]
    assert opened == str(desktop.documents / "cardgen packs/gift")

    for process in both:
        process.kill()
        process.wait()
    again = desktop.start(preexec_fn=lambda: os.closerange(0, 3))
    assert desktop.shown(4)[3] != first
    assert desktop.ask("edit/start").json()["sets"] == ["gift"]
    assert desktop.ask("app/quit").status_code == 200
    assert again.wait(120) == 0
    assert not (desktop.state / "running.json").exists()


def test_it_gets_past_what_it_can_and_says_so(desktop):
    desktop.documents.write_text("not a folder")
    desktop.state.mkdir(parents=True)
    (desktop.state / "folders.json").write_text('["/a", 3')
    with socket.create_server(("127.0.0.1", 0)) as taken:
        desktop.start("--port", taken.getsockname()[1], desktop.documents)
        desktop.shown(1)
    assert desktop.ask("app/state").json()["open"]["path"] == str(desktop.home / "cardgen")
    notes = desktop.ask("app/notes").json()["notes"]
    for words, note in zip(("a pack", "damaged", "cannot write", "is taken"), notes, strict=True):
        assert words in note


def test_a_forgotten_app_stops(desktop):
    hurried = "import cardgen.launcher.app as app; app._MINUTE = 0.001"
    assert desktop.start("--no-open", before=hurried).wait(120) == 0


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ("sys.modules['typer'] = sys.modules['platformdirs'] = None", "Unzip the whole download"),
        ("open('Documents', 'x'); open('cardgen', 'x')", "no folder in which to keep your sets"),
    ],
)
def test_a_start_that_fails_shows_why(desktop, before, words):
    assert desktop.start(before=f"{before}; import os; os.environ['TMPDIR'] = '.'").wait(120) == 1
    [address] = desktop.shown(1)
    assert words in Path(url2pathname(urlsplit(address).path)).read_text()
